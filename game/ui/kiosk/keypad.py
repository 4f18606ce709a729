"""Entering digits that bystanders must not read."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.operator_code import LONGEST
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme

_KEY: Final = 96
_DOT: Final = 40
_KEYS: Final = (*"123456789", "erase", "0", "enter")
_ICONS: Final = {"erase": "undo", "enter": "check"}


class Keypad(Screen):
    overlay = True
    shade = 1.0
    also_hears = frozenset({Action.ERASE})

    def __init__(
        self, app: App, title: Words, about: Words, enter: Callable[[str], str], wait: Callable[[], float] = lambda: 0
    ) -> None:
        """`enter` returns a complaint, or "" if it takes the digits. `wait` is the seconds until it may be asked."""
        super().__init__(app)
        self.digits = ""
        self.complaint = ""
        self.focus = "enter" if app.source == KEYBOARD else "5"
        self._title = title
        self._about = about
        self._enter = enter
        self._wait = wait
        app.devices.typist.start()

    def closed(self) -> None:
        self.app.devices.typist.stop()

    def meaning(self) -> Hashable:
        """The keys never move, so quick fingers are no mistake."""
        return id(self)

    def handle(self, intent: Intent) -> None:
        if intent.action is Action.TYPE:
            self.focus = "enter"
            for digit in (typed for typed in intent.text if typed in _KEYS):
                self._press(digit)
        elif intent.action in (Action.BACK, Action.ERASE) and self.digits and not intent.source.is_pointer:
            self._press("erase")
        else:
            super().handle(intent)
            if intent.source.is_pointer:
                self.focus = "enter"  # Or the last digit would stay lit.

    def _press(self, key: str) -> None:
        self.complaint = ""
        if key == "erase":
            self.digits = self.digits[:-1]
        elif key != "enter":
            self.digits = (self.digits + key)[:LONGEST]
        elif self.digits and not self._wait():
            digits, self.digits = self.digits, ""
            self.complaint = self._enter(digits)
            self.app.audio.play("refuse" if self.complaint else "confirm")

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(640, 880)
        note, room = legacy_widgets.card(panel, self._title).cut_top(110, theme.GAP)
        field, room = room.cut_top(80, theme.PAD)
        cancel, room = room.cut_bottom(legacy_widgets.ROW, theme.PAD)
        waiting = _("Too many wrong codes. Try again in {seconds} s.", seconds=ceil(self._wait()))
        warning = waiting if self._wait() else self.complaint
        panel.text(warning or self._about, note, theme.BODY, theme.WARNING if warning else theme.MUTED, CENTRE)
        panel.plate(field, theme.SPACE, theme.OLD_GOLD)
        for dot in Box.around(field.centre, _DOT * len(self.digits), _DOT).columns(len(self.digits), 0):
            panel.disc(dot.centre, 11, theme.GOLD)
        cells = (cell for row in room.rows(4) for cell in row.columns(3))
        for key, cell in zip(_KEYS, cells, strict=True):
            self._key(panel, key, cell)
        legacy_widgets.button(panel, "cancel", cancel, _("Cancel"), self.back)
        return [panel]

    def _key(self, panel: Panel, key: str, box: Box) -> None:
        focused = panel.control(Control(key, box, partial(self._press, key), cue="adjust"))
        frames.tile(panel, box, focused)
        if key in _ICONS:
            panel.icon(_ICONS[key], box.centre, _KEY / 2)
        else:
            panel.word(key, box.centre, _KEY // 2, theme.GOLD if focused else theme.TEXT)
