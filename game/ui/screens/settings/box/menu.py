"""The timer boxes' menu: choosing a box, installing its firmware, testing it and changing its settings."""

import threading
from collections.abc import Callable
from functools import partial

from controllers.box import protocol
from controllers.box.link import Link
from controllers.box.protocol import LEAST, MOST, ClockFace, Lamp, Setup
from controllers.box.uf2 import Drive
from controllers.intents import Device, Intent
from controllers.text import printable
from game.match.seats import next_period
from game.text import Words, _, device_name, join, say
from game.text import box as words
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.card_pair import card_pair
from game.ui.screens.settings.box.checkup import Checkup, box_picture, ring_size
from game.ui.screens.settings.box.install_card import InstallCard
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.widgets import Stepper, Text, Widget, button, card, cards, choice, toggle
from sprites import theme


def poll(name: str, look: Callable[[], object]) -> threading.Event:
    """Look once a second until the event is set. It takes a thread, as the system may answer slower than a frame."""
    stop = threading.Event()

    def run() -> None:
        while not stop.is_set():
            look()
            stop.wait(1.0)

    threading.Thread(target=run, name=name, daemon=True).start()
    return stop


class BoxMenu(Screen):
    overlay = True
    shade = 1.0
    linear = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.drives: list[Drive] = []
        self._picked: str | Drive | None = None
        self._closing = poll("drives", lambda: setattr(self, "drives", app.boxes.drives()))

    def closed(self) -> None:
        self._closing.set()
        self.app.boxes.darken()

    @property
    def _boards(self) -> list[str | Drive]:
        return [*self.drives, *self.app.boxes.statuses]

    @property
    def chosen(self) -> str | Drive | None:
        boards = self._boards
        return self._picked if self._picked in boards else next(iter(boards), None)

    def _box_on(self, board: str | Drive | None) -> tuple[Device, Link] | None:
        return next((each for each in self.app.boxes.connected.items() if each[1].port == board), None)

    def update(self, dt: float) -> None:
        super().update(dt)
        box = self._box_on(self.chosen)
        self.app.boxes.show_each({box[0]: ClockFace.full(theme.GOLD)} if box else {})

    def handle(self, intent: Intent) -> None:
        """A box is chosen by pressing it."""
        if link := self.app.boxes.connected.get(intent.source):
            self._picked = link.port
            link.beep("turn")
        else:
            super().handle(intent)

    def _install(self) -> None:
        if board := self.chosen:
            self.app.screens.open(InstallCard(self.app, board, self._test))

    def _test(self, port: str) -> None:
        self._picked = port
        self.app.screens.open(Checkup(self.app, port))

    def _name(self, board: str | Drive) -> Words:
        if isinstance(board, Drive):
            return f"{board.model.name} · {printable(str(board.folder))}"
        box = self._box_on(board)
        return join(" · ", (device_name(box[0]) if box else "", printable(board)))

    def _state(self, link: Link | None) -> tuple[Words, theme.Colour]:
        board = self.chosen
        if isinstance(board, Drive):
            return _("This Pico is in BOOTSEL mode, and ready for MicroPython."), theme.TEXT
        if link and link.about and link.about.firmware >= protocol.FIRMWARE:
            return _("The firmware is up to date."), theme.GOOD
        if link:
            return _("This box works, but its firmware is older. Update it to test and adjust it."), theme.WARNING
        if status := self.app.boxes.statuses.get(board or ""):
            return say(words.describe(status)), theme.WARNING
        return _(words.NO_BOARD), theme.TEXT

    def compose(self, viewer: Viewer) -> list[Panel]:
        link = box[1] if (box := self._box_on(self.chosen)) else None
        return card_pair(self, viewer, (self._firmware(link), _kept_on_the_box(link)), (920, 860), 800)

    def _firmware(self, link: Link | None) -> Widget:
        board, leds = self.chosen, ring_size(link)
        which: Widget = Text(self._name(board) if board else _("Not connected"), colour=theme.MUTED, align=CENTRE)
        if len(boards := self._boards) > 1:
            options = [(each, self._name(each)) for each in boards]
            which = choice("board", "", options, board, partial(setattr, self, "_picked"))
        message, colour = self._state(link)
        absent = None if board else _(words.NO_BOARD)
        untestable = None if link and link.setup else absent or _("Install the firmware first.")
        install = _("Update the firmware") if link else _("Install the firmware")
        lamp = Lamp(0, leds if link else 0, theme.GOLD)
        return card(
            _("Timer box"),
            which.sized(height=68),
            box_picture(leds, lamp, theme.DANGER if board else theme.LINE).growing(),
            Text(message, colour=colour, align=CENTRE).padded(theme.PAD, 0).sized(height=150),
            button("install", install, self._install, "box", absent),
            button("test", _("Test the wiring"), partial(self._test, str(board)), "check", untestable),
            gap=4,
            finish=cards.PLAQUE,
        )


def _kept_on_the_box(link: Link | None) -> Widget:
    about = _(
        "A box with this game’s firmware keeps its turn length, brightness, volume and ring size. "
        "They are set here. How to build one is in the manual, under “The timer box”."
    )
    rows: list[Widget] = []
    if link and (setup := link.setup):
        labels = _("Turn, without a computer"), _("Brightness"), _("Volume"), _("LEDs in the ring")
        for key, label, value in zip(Setup._fields, labels, setup, strict=False):
            shown = _("{count} seconds", count=value) if key == "seconds" else str(value)
            rows.append(Stepper(key, label, shown, partial(_adjust, link, key), 0.44))
        switch = partial(_adjust, link, "power_bank")
        rows.append(toggle("bank", _("Keep a power bank awake"), bool(setup.power_bank), lambda on: switch(2 * on - 1)))
        about = _(
            "A power bank switches off under a light load. So a box without a computer fills its ring with blue "
            "for one second in ten."
        )
    explanation = Text(about, theme.BODY if rows else theme.HEADING, theme.MUTED, CENTRE).padded(theme.PAD).growing()
    return card(_("Kept on the box"), *(row.sized(height=84) for row in rows), explanation, gap=4, finish=cards.PLAQUE)


def _adjust(link: Link, key: str, step: int) -> None:
    if setup := link.setup:
        value = next_period(setup.seconds, step) if key == "seconds" else getattr(setup, key) + step
        link.set_up(setup._replace(**{key: min(getattr(MOST, key), max(getattr(LEAST, key), value))}))
        if key == "volume":
            link.beep("turn")
