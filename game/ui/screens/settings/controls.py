"""Remapping keys and buttons, and the guided mapping of an unknown joystick."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Final

from controllers.bindings import BINDABLE, Bindings
from controllers.glyphs import stick_label
from controllers.intents import DIRECTIONS, KEYBOARD, Action, Device
from game.text import Words, _, device_name, ngettext
from game.text.menus import ACTION_NAMES
from game.ui.app.app import App
from game.ui.app.dialog import question
from game.ui.app.screen import Screen
from game.ui.components.key_cap import KeyCap
from game.ui.toolkit import CENTRE, Viewer, frames, prompts
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import (
    SEAM,
    Column,
    EvenRow,
    Row,
    Text,
    Tile,
    Widget,
    button,
    card,
    cards,
    centred,
    choice,
    heading,
    note,
    picture,
)
from sprites import theme
from sprites.text import BOLD

LISTEN_SECONDS: Final = 6
GUIDE_SECONDS: Final = 20
"""A joystick with too few buttons cannot finish the guide, and may be the only device there is."""
_GUIDE_ICONS: Final = {
    **{direction: direction.value for direction in DIRECTIONS},
    **prompts.POINTER_ICONS,
    Action.CONFIRM: "check",
    Action.LESS: "minus",
    Action.MORE: "plus",
}
_ROW: Final = theme.TARGET + 2 * SEAM
_NOTE_HEIGHT: Final = 112


@dataclass
class _PendingBinding:
    action: Action
    before: Bindings
    pause_control: int | str | None
    left: float = LISTEN_SECONDS


class Remap(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen = app.source
        self._pending: _PendingBinding | None = None

    def _sources(self) -> list[Device]:
        return [KEYBOARD, *(pad.source for pad in self.app.devices.pads() if pad.mapped)]

    @property
    def device(self) -> Device:
        return self._chosen if self._chosen in self._sources() else KEYBOARD

    def content(self, viewer: Viewer) -> Widget:
        half = len(BINDABLE) // 2
        columns = (Column(*map(self._binding, actions), gap=4) for actions in (BINDABLE[:half], BINDABLE[half:]))
        device, words, buttons = self._while_listening(self._pending) if self._pending else self._while_choosing()
        bindings = EvenRow(*columns, gap=4)
        return card(
            _("Remap keys and buttons"),
            device,
            bindings,
            words.sized(height=_NOTE_HEIGHT),
            buttons,
            finish=cards.PLAQUE,
        )

    def _binding(self, action: Action) -> Widget:
        asked = bool(self._pending and self._pending.action is action)
        glyph = "?" if asked else self.app.devices.glyph(self.device, action) or "–"

        def face(colour: theme.Colour) -> Widget:
            return Row(Text(ACTION_NAMES[action], colour=colour, face=BOLD, lines=1).growing(), KeyCap(glyph))

        if not self._pending:
            return Tile(f"bind/{action}", face, partial(self._ask, action))
        row = face(theme.GOLD if asked else theme.TEXT).padded(theme.PAD, 0).sized(height=_ROW)
        return row.over(lambda panel, box: frames.tile(panel, box.inset(SEAM), asked, usable=False))

    def _while_choosing(self) -> tuple[Widget, Widget, Widget]:
        """The device, a note and the buttons."""
        sources = [(source, device_name(source)) for source in self._sources()]
        words = _("Choose an action, then press its new key or button. If that is taken, the two change places.")
        guide = button("guide", _("Guided set-up"), partial(self.app.devices.start_guide, self.device))
        buttons = button("reset", _("Reset all"), self._offer_reset), button("done", _("Done"), self.back)
        return (
            choice("device", _("Device"), sources, self.device, partial(setattr, self, "_chosen")),
            Text(words, theme.SMALL, theme.MUTED, CENTRE),
            EvenRow(None if self.device == KEYBOARD else guide, *buttons, gap=4),
        )

    def _while_listening(self, asked: _PendingBinding) -> tuple[Widget, Widget, Widget]:
        words = _("Press the new key for “{action}”.", action=ACTION_NAMES[asked.action])
        if self.device != KEYBOARD:
            words = _("Press the new button for “{action}”.", action=ACTION_NAMES[asked.action])
        return (
            Text(device_name(self.device), align=CENTRE, face=BOLD).sized(height=_ROW),
            Column(Text(words, theme.BODY, theme.GOLD, CENTRE, BOLD), note(_giving_up(asked.left)), align=CENTRE),
            closing_button("cancel", _("Cancel"), self),
        )

    def prompts(self) -> list[Prompt]:
        if not self._pending:
            return super().prompts()
        cancels = self._pending.action is not Action.PAUSE and self._pending.pause_control is not None
        return [Prompt(Action.PAUSE, _("Cancel"))] * cancels

    def prompt_source(self) -> Device:
        return self.device if self._pending else self.app.source

    def _ask(self, action: Action) -> None:
        devices = self.app.devices
        self._pending = _PendingBinding(action, deepcopy(devices.bindings), devices.control(self.device, Action.PAUSE))
        self._chosen = self.device
        devices.listen(self.device, action)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (asked := self._pending):
            return
        asked.left -= dt
        devices = self.app.devices
        if devices.listening:
            if asked.left <= 0:
                self.back()
            return
        # People press Esc or Start to get out, so that button is not given away.
        if asked.action is not Action.PAUSE and devices.control(self._chosen, Action.PAUSE) != asked.pause_control:
            self._copy_bindings(asked.before)
        self.app.audio.play("back" if devices.bindings == asked.before else "confirm")
        self.back()

    def back(self) -> None:
        if self._pending:
            self.app.devices.stop_listening()
            self.focus, self._pending = f"bind/{self._pending.action}", None
        else:
            super().back()

    def closed(self) -> None:
        self.app.devices.stop_listening()

    def _offer_reset(self) -> None:
        words = _("Every key and button goes back to its default, and guided set-ups are forgotten.")
        reset = partial(self._copy_bindings, Bindings())
        self.app.screens.open(question(self.app, _("Reset all"), words, _("Reset"), reset))

    def _copy_bindings(self, other: Bindings) -> None:
        bindings = self.app.devices.bindings
        bindings.keys, bindings.buttons, bindings.sticks = other.keys, other.buttons, other.sticks


class GuideCard(Screen):
    """Shows the questions of `app.devices.guide`, which takes the answers by itself."""

    overlay = True
    shade = 1.0  # It can open at any time, and must not be a way to study the board with the clock stopped.
    card_width = 900

    def __init__(self, app: App) -> None:
        super().__init__(app)
        assert app.devices.guide
        self.guide = app.devices.guide
        self._step = self.guide.step
        self._left: float = GUIDE_SECONDS

    def content(self, viewer: Viewer) -> Widget:
        guide = self.guide
        ask = _("Push the stick this way:") if guide.asking in DIRECTIONS else _("Press the button for this:")
        skip: Words = ""
        if guide.optional:
            back = stick_label(guide.table[Action.BACK][0])
            skip = _("No button to spare? Press the one for “Back” ({button}) to skip this.", button=back)
        patience = note(_giving_up(self._left)) if self._left <= GUIDE_SECONDS / 2 else None
        return card(
            _("Guided set-up"),
            note(guide.name[:48]),
            EvenRow(*(self._step_tile(*each) for each in enumerate(BINDABLE, 1))),
            Text(ask, align=CENTRE).padded(0, theme.PAD),
            centred(picture(_GUIDE_ICONS[guide.asking], 104, theme.GOLD)),
            heading(ACTION_NAMES[guide.asking], size=theme.TITLE),
            Column(note(skip, theme.TEXT), patience, align=CENTRE).sized(height=_NOTE_HEIGHT + 2 * theme.PAD),
            closing_button("cancel", _("Cancel"), self),
            finish=cards.PLAQUE,
        )

    def _step_tile(self, number: int, action: Action) -> Widget:
        now = self.guide.step
        colour = theme.GOOD if action in self.guide.table else theme.GOLD if number == now else theme.MUTED
        icon = centred(picture(_GUIDE_ICONS[action], 32, colour)).sized(height=60)
        return icon.over(lambda panel, box: frames.tile(panel, box, number == now, usable=number < now))

    def prompts(self) -> list[Prompt]:
        return [] if self.app.source == self.guide.source else [Prompt(Action.BACK, _("Cancel"))]

    def update(self, dt: float) -> None:
        super().update(dt)
        app, guide = self.app, self.guide
        self._left -= dt
        if guide.finished:
            app.source = guide.source
            app.notify(_("{device} is ready to play.", device=device_name(guide.source)), theme.GOOD, "pad", "connect")
        elif guide.step != self._step:
            self._step, self._left = guide.step, GUIDE_SECONDS
            app.audio.play("confirm")
        if app.devices.guide is not guide or self._left <= 0:
            app.screens.close(self)

    def closed(self) -> None:
        if self.app.devices.guide is self.guide:
            self.app.devices.cancel_guide()


def closing_button(key: str, label: Words, screen: Screen) -> Widget:
    """The one button at the foot of a card."""
    return centred(button(key, label, screen.back).sized(360))


def _giving_up(seconds: float) -> Words:
    return ngettext(
        "With no press, this is cancelled in {count} second.",
        "With no press, this is cancelled in {count} seconds.",
        ceil(seconds),
    )
