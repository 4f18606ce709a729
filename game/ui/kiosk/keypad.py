"""Entering digits that bystanders must not read."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.records.operator_code import LONGEST
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.widgets import Drawing, Text, Tile, Widget, button, card, cards, grid, picture
from sprites import theme
from sprites.text import BOLD

_KEY: Final = 108
_DOT: Final = 40
_KEYS: Final = (*"123456789", "erase", "0", "enter")
_ICONS: Final = {"erase": "undo", "enter": "check"}


class Keypad(Screen):
    overlay = True
    shade = 1.0
    card_width = 640
    also_hears = frozenset({Action.ERASE})

    def __init__(
        self, app: App, title: Words, about: Words, enter: Callable[[str], Words], wait: Callable[[], float] = lambda: 0
    ) -> None:
        """`enter` returns a complaint, or "" if it takes the digits. `wait` is the seconds until it may be asked."""
        super().__init__(app)
        self.digits = ""
        self.complaint: Words = ""
        self.focus = "enter" if app.source == KEYBOARD else "5"
        self._title, self._about = title, about
        self._enter, self._wait = enter, wait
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

    def content(self, viewer: Viewer) -> Widget:
        waiting = _("Too many wrong codes. Try again in {seconds} s.", seconds=ceil(self._wait()))
        warning = waiting if self._wait() else self.complaint
        colour = theme.WARNING if warning else theme.MUTED
        return card(
            self._title,
            Text(warning or self._about, theme.BODY, colour, CENTRE).sized(height=100),
            Drawing(self._draw_dots, height=80).padded(2, theme.GAP),
            grid([self._key(key).sized(height=_KEY) for key in _KEYS], 3, 4),
            button("cancel", _("Cancel"), self.back),
            finish=cards.PLAQUE,
        )

    def _draw_dots(self, panel: Panel, box: Box) -> None:
        panel.plate(box, theme.SPACE, theme.OLD_GOLD)
        for dot in Box.around(box.centre, _DOT * len(self.digits), _DOT).columns(len(self.digits), 0):
            panel.disc(dot.centre, 11, theme.GOLD)

    def _key(self, key: str) -> Widget:
        icon = picture(_ICONS.get(key, ""), 48)
        return Tile(key, lambda ink: icon or Text(key, 48, ink, CENTRE, BOLD), partial(self._press, key), cue="adjust")
