"""Being a good guest on the computer: the mouse pointer, the screen saver, and other programs in front."""

from typing import Final

import pygame

from controllers.intents import MOUSE, Action, Intent
from game.ui.app.app import App
from game.ui.display.window import Window

AWAKE_SECONDS: Final = 600
"""The display may sleep this long after the last input, unless a clock is running. A kiosk's never does."""


class WindowFocus:
    def __init__(self, app: App, window: Window) -> None:
        self._app = app
        self._window = window
        self._last_input = 0.0
        pygame.mouse.set_visible(False)

    def follow_window(self) -> None:
        app, window = self._app, self._window
        app.in_front = not (window.hidden or window.behind)
        app.audio.music_held = window.hidden
        app.devices.pads_muted = not app.in_front

    def hears(self, intent: Intent) -> bool:
        if not self._app.in_front and intent.action is not Action.CANCEL:
            return intent.source.is_box and self._app.screens.top.runs_behind
        self.note_input()
        if not intent.source.is_box and intent.action is not Action.CANCEL:
            pygame.mouse.set_visible(intent.source == MOUSE)
        return True

    def note_input(self) -> None:
        self._last_input = self._app.now

    def update(self) -> None:
        """The system does not count pads, phones or the box as activity."""
        app = self._app
        if any(screen.keeps_time and app.screens.runs(screen) for screen in app.screens):
            self._last_input = app.now
        may_sleep = not app.access.kiosk and (not app.in_front or app.now - self._last_input > AWAKE_SECONDS)
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
