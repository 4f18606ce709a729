"""The window: its size, fullscreen and monitor, and remembering them."""

import os
from typing import Final

import pygame

from game.records.settings import Settings
from game.rules.words import N_, Problem
from sprites import icons

LEAST_SIZE: Final = (640, 360)
_NO_DISPLAY: Final = N_(
    "There is no display to open a window on. Start the game from a desktop; "
    "replay, suggest and screenshot work without one."
)
_CENTRED_ON: Final = 0x2FFF0000
"""SDL's position for the middle of a monitor, whose number is added to it."""


class Window:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None, fullscreen: bool | None = None) -> None:
        """A size or fullscreen given here holds for this sitting, without changing the settings."""
        self._settings = settings
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing, unless the user chose it.
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise Problem(_NO_DISPLAY)
            desktop = pygame.display.get_desktop_sizes()[self.monitor]
            size = size or (min(settings.window_width, desktop[0]), min(settings.window_height, desktop[1]))
            self._window = pygame.Window("Plutocracy", size, self._middle(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise Problem(_NO_DISPLAY) from error
        self._window.minimum_size = LEAST_SIZE
        self._window.set_icon(icons.icon("councilor", 64))
        self.fullscreen = settings.fullscreen if fullscreen is None else fullscreen
        self._apply()
        # A game on pads makes no input that the system counts as activity.
        pygame.display.set_allow_screensaver(False)

    @property
    def monitors(self) -> int:
        return len(pygame.display.get_desktop_sizes())

    @property
    def monitor(self) -> int:
        """The chosen monitor, or the first if that one is gone."""
        return self._settings.monitor if self._settings.monitor < self.monitors else 0

    @property
    def size(self) -> tuple[int, int]:
        """In the units of mouse positions. On a HiDPI display the surface has more pixels."""
        return self._window.size

    def surface(self) -> pygame.Surface:
        """Ask in every frame: the surface is another after a change of size or mode."""
        return self._window.get_surface()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def flip(self) -> None:
        self._window.flip()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = self._settings.fullscreen = fullscreen
        self._apply()

    def set_monitor(self, monitor: int) -> None:
        self._settings.monitor = monitor
        self._window.set_windowed()
        self._window.position = self._middle()
        self._apply()

    def remember_size(self) -> None:
        if not self.fullscreen:
            self._settings.window_width, self._settings.window_height = self.size

    def close(self) -> None:
        self._window.destroy()

    def _middle(self) -> tuple[int, int]:
        return _CENTRED_ON + self.monitor, _CENTRED_ON + self.monitor

    def _apply(self) -> None:
        if self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
