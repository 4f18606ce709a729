"""What is plugged in, and what it sends."""

import threading
from typing import Final, NamedTuple

from controllers.box.ports import PortInfo, PortWatch
from controllers.box.status import BoxState
from controllers.devices import PadInfo
from controllers.glyphs import stick_label
from controllers.intents import BOX, DIRECTIONS, KEYBOARD, MOUSE, TOUCH, Action, Device, Intent
from controllers.text import printable
from game.rules.words import N_
from game.text.box import describe
from game.text.message import Words, _, ngettext
from game.text.names import device_name, say
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.screens.settings.box.menu import BoxMenu
from game.ui.screens.settings.controls import ACTION_NAMES, FAMILY_NAMES
from game.ui.toolkit import frames, legacy_widgets, prompts
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import BOLD

_LOOK_SECONDS: Final = 1.0
_LIT_SECONDS: Final = 0.5
_ROW: Final = 96
_MOST_PADS: Final = 4
_MOST_PORTS: Final = 4
_INPUT_NAMES: Final = {
    **ACTION_NAMES,
    Action.PRESS: N_("Pressed"),
    Action.DRAG: N_("Dragged"),
    Action.RELEASE: N_("Released"),
    Action.BOX_PRESS: N_("Short press"),
    Action.BOX_HOLD: N_("Long press"),
}


class Heard(NamedTuple):
    glyph: str
    words: Words
    age: float
    """The screen's age at the time."""


class DeviceCheck(Screen):
    """Every input but Back only shows itself, so that all buttons can be tried. The one button has to be steered to."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.heard: dict[Device, Heard] = {}
        self.ports: list[PortInfo] | None = None
        self._steered = False
        """The last press was a direction, which leads to the button."""
        self._closing = threading.Event()
        app.devices.take_unmapped()
        threading.Thread(target=self._watch_ports, name="serial ports", daemon=True).start()

    def _watch_ports(self) -> None:
        """Asking the system for its ports can take far longer than a frame."""
        watch = PortWatch()
        while not self._closing.is_set():
            self.ports = watch.ports()
            self._closing.wait(_LOOK_SECONDS)

    def closed(self) -> None:
        self._closing.set()

    def handle(self, intent: Intent) -> None:
        if intent.action in _INPUT_NAMES:
            glyph = self.app.devices.glyph(intent.source, intent.action)
            self.heard[intent.source] = Heard(glyph, _(_INPUT_NAMES[intent.action]), self.age)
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
            self.heard[source] = Heard(stick_label(control), _(_INPUT_NAMES[Action.PRESS]), self.age)

    def _open_box_menu(self) -> None:
        self._steered = False
        self.app.screens.open(BoxMenu(self.app))

    def prompts(self) -> list[Prompt]:
        way = Prompt(Action.CONFIRM, _("Select")) if self._steered else Prompt(Action.UP, _("To the button"))
        return [*[way] * (not self.app.source.is_pointer), Prompt(Action.BACK, _("Back"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        hands, box = self.pair(920, 860)
        self._hands(hands, legacy_widgets.card(hands, _("Check devices")))
        self._timer_box(box, legacy_widgets.card(box, _("Timer box")))
        return [hands, box]

    def _hands(self, panel: Panel, area: Box) -> None:
        note, area = area.cut_bottom(56)
        rows = area.stack(3 + _MOST_PADS, _ROW)
        for source, row in zip((KEYBOARD, MOUSE, TOUCH), rows, strict=False):
            self._device(panel, row, source, source, device_name(source))
        pads = self._pads()
        for pad, row in zip(pads, rows[3:], strict=False):
            kind = FAMILY_NAMES.get(pad.family) if pad.mapped else _("Not set up")
            title = f"{device_name(pad.source)} · {kind}" if kind else device_name(pad.source)
            self._device(panel, row, pad.source, "pad", title, pad.name)
        if not pads:
            panel.plate(rows[3], None)
            panel.text(_("No pad is connected. Plug one in at any time."), rows[3], colour=theme.MUTED, align=CENTRE)
        panel.text(_("Press anything to see it here."), note, colour=theme.MUTED, align=CENTRE)

    def _pads(self) -> list[PadInfo]:
        """Of more pads than fit, those used last."""
        pads = self.app.devices.pads()
        recent = sorted(pads, key=lambda pad: -self.heard[pad.source].age if pad.source in self.heard else 1)
        return [pad for pad in pads if pad in recent[:_MOST_PADS]]

    def _device(self, panel: Panel, box: Box, source: Device, icon: str, title: Words, detail: Words = "") -> None:
        heard = self.heard.get(source)
        lit = heard is not None and self.age - heard.age < _LIT_SECONDS
        frames.tile(panel, box, lit, theme.GOOD)
        signal, rest = box.inset(theme.PAD, theme.GAP).cut_right(340, theme.GAP)
        _entry(panel, rest, icon, title, detail)
        if heard:
            if heard.glyph:
                spot, signal = signal.cut_right(prompts.cap_width(heard.glyph), theme.PAD)
                prompts.cap(panel, heard.glyph, spot.centre)
            panel.text(heard.words, signal, theme.BODY, theme.GOOD if lit else theme.MUTED, RIGHT, BOLD)

    def _timer_box(self, panel: Panel, area: Box) -> None:
        status = self.app.boxes.status
        connected, searching = status.state is BoxState.CONNECTED, status.state is BoxState.SEARCHING
        row, rest = area.cut_top(_ROW, theme.GAP)
        boxes = self.app.boxes.connected
        last = max((box for box in self.heard if box.is_box), key=lambda box: self.heard[box].age, default=BOX)
        title = _("Connected") if connected else _("Not connected")
        self._device(panel, row, last, "box", title, device_name(last) if len(boxes) > 1 else "")
        words, rest = rest.cut_top(176)
        button, rest = rest.cut_top(legacy_widgets.ROW, theme.GAP)
        panel.viewer.focus = "box" if self._steered else ""
        legacy_widgets.button(panel, "box", button, _("Install, test and adjust"), self._open_box_menu, "settings")
        message = say(describe(status))
        if searching:
            message += " " + _(
                "For a board other than a Pico, start the game with {option}.", option="--timer-box PORT"
            )
        colour = theme.GOOD if connected else theme.TEXT if searching else theme.WARNING
        panel.text(message, words.inset(theme.PAD, 0), theme.BODY, colour, CENTRE)
        heading, rest = rest.cut_top(48)
        panel.text(_("Serial ports"), heading, theme.BODY, theme.GOLD, CENTRE, BOLD)
        line, rest = rest.cut_top(12, theme.GAP)
        frames.rule(panel, line)
        self._ports(panel, rest, [printable(link.port) for link in boxes.values()])

    def _ports(self, panel: Panel, area: Box, with_boxes: list[str]) -> None:
        ports = {printable(port.device): port for port in self.ports or ()}
        ports |= {port: PortInfo(port, "", False) for port in with_boxes if port not in ports}
        names = sorted(ports, key=lambda port: (port not in with_boxes, not ports[port].known_board))
        more, area = area.cut_bottom(44)
        for port, row in zip(names, area.rows(_MOST_PORTS), strict=False):
            detail = _("This is the timer box.") if port in with_boxes else ports[port].description
            frames.tile(panel, row, False, usable=port in with_boxes)
            _entry(panel, row.inset(theme.PAD, 4), "box" if port in with_boxes else "swap", port, detail)
        if not names and self.ports is not None:
            panel.text(_("No serial port was found."), area.rows(_MOST_PORTS)[0], colour=theme.MUTED, align=CENTRE)
        if (hidden := len(names) - _MOST_PORTS) > 0:
            words = ngettext("There is {count} more port.", "There are {count} more ports.", hidden)
            panel.text(words, more, colour=theme.MUTED, align=CENTRE)


def _entry(panel: Panel, box: Box, icon: str, title: Words, detail: Words) -> None:
    spot, words = box.cut_left(52, theme.PAD)
    panel.icon(icon, spot.centre, 48)
    if detail:
        words, lower = words.rows(2, 0)
        panel.text(detail, lower, colour=theme.MUTED)
    panel.text(title, words, theme.BODY, face=BOLD)
