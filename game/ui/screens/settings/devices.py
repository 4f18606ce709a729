"""The device check: what is plugged in, and what it sends."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Final, NamedTuple

from controllers.box.ports import PortInfo, PortWatch
from controllers.box.status import BoxState
from controllers.devices import PadInfo
from controllers.glyphs import stick_label
from controllers.intents import BOX, DIRECTIONS, KEYBOARD, MOUSE, TOUCH, Action, Device, Intent
from controllers.text import printable
from game.text import Words, _, device_name, join, ngettext, say
from game.text.box import describe
from game.text.menus import ACTION_NAMES, PAD_FAMILIES
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.card_pair import card_pair
from game.ui.components.key_cap import KeyCap
from game.ui.screens.settings.box.menu import BoxMenu, poll
from game.ui.toolkit import CENTRE, RIGHT, Panel, Viewer, frames
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Child, Column, Row, Text, Widget, button, card, cards, note, picture, rule
from sprites import theme
from sprites.text import BOLD

_LIT_SECONDS: Final = 0.5
_ROW: Final = 92
_MOST_PADS: Final = 4
_MOST_PORTS: Final = 4
_INPUT_NAMES: Final = {
    **ACTION_NAMES,
    Action.PRESS: _("Pressed"),
    Action.DRAG: _("Dragged"),
    Action.RELEASE: _("Released"),
    Action.BOX_PRESS: _("Short press"),
    Action.BOX_HOLD: _("Long press"),
}


class LastInput(NamedTuple):
    glyph: str
    words: Words
    age: float
    """The screen's age when the input came."""


class DeviceCheck(Screen):
    """Every input but Back only shows itself, so that all buttons can be tried. The one button has to be steered to."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heard: dict[Device, LastInput] = {}
        self.ports: list[PortInfo] | None = None
        self._steered = False
        """The last press was a direction, which leads to the button."""
        self.focus = "box"
        app.devices.take_unmapped()
        watch = PortWatch()
        self._closing = poll("serial ports", lambda: setattr(self, "ports", watch.ports()))

    def closed(self) -> None:
        self._closing.set()

    def handle(self, intent: Intent) -> None:
        if intent.action in _INPUT_NAMES:
            glyph = self.app.devices.glyph(intent.source, intent.action)
            self.heard[intent.source] = LastInput(glyph, _INPUT_NAMES[intent.action], self.age)
        if intent.source.is_box:
            self.app.boxes.beep("turn", intent.source)
        if intent.action is Action.BACK or intent.action in POINTING:
            super().handle(intent)
        elif intent.action is Action.CONFIRM and self._steered:
            self._open_box_menu()
        elif not intent.repeat:
            self._steered = intent.action in DIRECTIONS
            self.app.audio.play("focus")
            self.app.devices.rumble(intent.source, 0.5, 0.1)

    def update(self, dt: float) -> None:
        super().update(dt)
        for source, control in self.app.devices.take_unmapped():
            self.heard[source] = LastInput(stick_label(control), _INPUT_NAMES[Action.PRESS], self.age)

    def _open_box_menu(self) -> None:
        self._steered = False
        self.app.screens.open(BoxMenu(self.app))

    def prompts(self) -> list[Prompt]:
        way = Prompt(Action.CONFIRM, _("Select")) if self._steered else Prompt(Action.UP, _("To the button"))
        return [*[way] * (not self.app.source.is_pointer), Prompt(Action.BACK, _("Back"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        shown = viewer if self._steered else replace(viewer, focus="")
        return card_pair(self, shown, (self._hand_devices(), self._timer_box()), (920, 860))

    def _hand_devices(self) -> Widget:
        rows = [self._device(source, source, device_name(source)) for source in (KEYBOARD, MOUSE, TOUCH)]
        for pad in (pads := self._pads()):
            kind = PAD_FAMILIES.get(pad.family, "") if pad.mapped else _("Not set up")
            rows.append(self._device(pad.source, "pad", join(" · ", (device_name(pad.source), kind)), pad.name))
        if not pads:
            none = Text(_("No pad is connected. Plug one in at any time."), theme.SMALL, theme.MUTED, CENTRE)
            rows.append(none.sized(height=_ROW).over(lambda panel, box: panel.plate(box, None)))
        return card(
            _("Check devices"), Column(*rows).growing(), note(_("Press anything to see it here.")), finish=cards.PLAQUE
        )

    def _pads(self) -> list[PadInfo]:
        """The pads to list. If not all fit, those that were used last."""
        pads = self.app.devices.pads()
        recent = sorted(pads, key=lambda pad: -self.heard[pad.source].age if pad.source in self.heard else 1)
        return [pad for pad in pads if pad in recent[:_MOST_PADS]]

    def _device(self, source: Device, icon: str, title: Words, detail: Words = "") -> Widget:
        heard = self.heard.get(source)
        lit = heard is not None and self.age - heard.age < _LIT_SECONDS
        words = Text(heard.words, theme.BODY, theme.GOOD if lit else theme.MUTED, RIGHT, BOLD, 1) if heard else None
        row = _entry(icon, title, detail, words, KeyCap(heard.glyph) if heard and heard.glyph else None)
        return row.sized(height=_ROW).over(lambda panel, box: frames.tile(panel, box, lit, theme.GOOD))

    def _timer_box(self) -> Widget:
        status, boxes = self.app.boxes.status, self.app.boxes.connected
        connected, searching = status.state is BoxState.CONNECTED, status.state is BoxState.SEARCHING
        last = max((box for box in self.heard if box.is_box), key=lambda box: self.heard[box].age, default=BOX)
        title = _("Connected") if connected else _("Not connected")
        hint = _("For a board other than a Pico, start the game with {option}.", option="--timer-box PORT")
        message = join(" ", (say(describe(status)), hint if searching else ""))
        colour = theme.GOOD if connected else theme.TEXT if searching else theme.WARNING
        return card(
            _("Timer box"),
            self._device(last, "box", title, device_name(last) if len(boxes) > 1 else ""),
            Text(message, colour=colour, align=CENTRE).padded(theme.PAD, 0).sized(height=130),
            button("box", _("Install, test and adjust"), self._open_box_menu, "settings"),
            Text(_("Serial ports"), theme.BODY, theme.GOLD, CENTRE, BOLD),
            rule(),
            *self._ports([printable(link.port) for link in boxes.values()]),
            finish=cards.PLAQUE,
        )

    def _ports(self, with_boxes: list[str]) -> Iterator[Child]:
        ports = {printable(port.device): port for port in self.ports or ()}
        ports |= {port: PortInfo(port, "", False) for port in with_boxes if port not in ports}
        names = sorted(ports, key=lambda port: (port not in with_boxes, not ports[port].known_board))
        for port in names[:_MOST_PORTS]:
            is_box = port in with_boxes
            detail = _("This is the timer box.") if is_box else ports[port].description
            ground = partial(frames.tile, focused=False, usable=is_box)
            yield _entry("box" if is_box else "swap", port, detail).over(ground)
        if not names and self.ports is not None:
            yield note(_("No serial port was found."))
        if (hidden := len(names) - _MOST_PORTS) > 0:
            yield note(ngettext("There is {count} more port.", "There are {count} more ports.", hidden))


def _entry(icon: str, title: Words, detail: Words, *at_the_right: Child) -> Widget:
    lines = Text(title, face=BOLD, lines=1), Text(detail, theme.SMALL, theme.MUTED, lines=1)
    words = Column(*lines, gap=0, align=CENTRE).growing()
    return Row(picture(icon, 48), words, *at_the_right, gap=theme.PAD).padded(theme.PAD, 5)
