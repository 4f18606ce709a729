"""The window: its size, fullscreen and monitor, and showing a frame in it with or without a graphics card."""

import os
from collections.abc import Callable, Sequence
from typing import Final

import pygame

from controllers import sdl
from game.records.settings import Settings
from game.rules.words import N_, Problem
from game.ui.display import graphics, x11
from sprites.emblem import emblem
from sprites.gpu import GpuTarget
from sprites.target import SurfaceTarget, Target

LEAST_SIZE: Final = (640, 360)
_NO_DISPLAY: Final = N_(
    "There is no display to open a window on. Start the game from a desktop; "
    "replay, suggest and screenshot work without one."
)
_CARD_FAILED: Final = N_("The graphics card does not answer, so the game draws without it.")
_CENTRED_ON: Final = 0x2FFF0000
"""SDL's position for the middle of a monitor, whose number is added to it."""
_USUAL_RATE: Final = 60
_NEW_PIXELS: Final = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.RENDER_TARGETS_RESET)
_IN_FRONT: Final = (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)
_GONE: Final = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_BACK: Final = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)

Paint = Callable[[Target], Sequence[pygame.Rect] | None]
"""Draws a frame. It returns the areas that have changed, or None for all."""


class Window:
    def __init__(self, settings: Settings, size: tuple[int, int] | None = None, fullscreen: bool | None = None) -> None:
        """A size or fullscreen given here holds for this sitting, without changing the settings."""
        self._settings = settings
        self.fullscreen = settings.fullscreen if fullscreen is None else fullscreen
        self.hidden = False
        self.behind = False
        """Another program has taken the focus. Without a window manager it may never come or go."""
        self.pinned = False
        """In a kiosk: it stays in front and in its mode, whatever is pressed."""
        self._bare_server: x11.Server | None = None
        """While the window fills a monitor without a window manager's help."""
        self._filled = pygame.Rect()
        self._size_beneath = LEAST_SIZE
        self.revision = 0
        """Rises whenever what was drawn may be gone."""
        self.card: GpuTarget | None = None
        self._notices: list[Problem] = []
        try:
            pygame.display.init()
            # With no display SDL falls back on a driver that shows nothing, unless the user chose it.
            if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
                raise Problem(_NO_DISPLAY)
            graphics.prefer_plain_presenting()
            desktop = pygame.display.get_desktop_sizes()[self.monitor]
            size = size or (min(settings.window_width, desktop[0]), min(settings.window_height, desktop[1]))
            self._open(size, self._middle(), settings.graphics)
        except pygame.error as error:
            raise Problem(_NO_DISPLAY) from error
        self._follow_display(self.monitor)

    def _open(self, size: tuple[int, int], position: tuple[int, int], way: str) -> None:
        def create() -> pygame.Window:
            return pygame.Window("Plutocracy", size, position, resizable=True, allow_high_dpi=True, hidden=True)

        self._chosen_way = self._settings.graphics
        self._window = create()
        if way == "card" or (way == "auto" and graphics.may_have_card()):
            self.card = graphics.open_card(self._window, only_if_fast=way == "auto")
            if self.card is None:
                # A window that has had a renderer cannot have a surface.
                self._window.destroy()
                self._window = create()
        if way == "card" and self.card is None:
            self._notices.append(Problem(_CARD_FAILED))
        self._window.minimum_size = LEAST_SIZE
        self._window.set_icon(emblem(64))
        self._window.show()
        self._apply_fullscreen()
        # An input method would swallow keys.
        pygame.key.stop_text_input()

    def _reopen(self, way: str) -> None:
        self._leave_fullscreen()
        size, position = self.size, self._window.position
        self.close()
        self._open(size, position, way)
        self.revision += 1

    def follow_setting(self) -> None:
        if self._settings.graphics != self._chosen_way:
            self._reopen(self._settings.graphics)

    def take_notices(self) -> list[Problem]:
        notices = self._notices
        self._notices = []
        return notices

    def show(self, paint: Paint, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Draw a frame and present it. If the graphics card fails, the processor takes over.

        `meanwhile` is called between the two, if presenting will wait for the display.
        """
        if self.card:
            try:
                paint(self.card)
                meanwhile()
                self.card.present()
                return
            except graphics.FAILURES:
                self._notices.append(Problem(_CARD_FAILED))
            self._reopen("software")
        changed = paint(SurfaceTarget(self.surface()))
        if changed is None or not sdl.present_areas(self._window, changed):
            self._window.flip()

    def takes(self, event: pygame.Event) -> bool:
        """Act on an event that concerns the window alone. Returns whether it was one."""
        if (
            event.type in (pygame.WINDOWFOCUSLOST, *_GONE)
            and getattr(event, "window", self._window) is not self._window
        ):
            return True  # The last words of a window that has been replaced.
        if event.type in (pygame.WINDOWFOCUSLOST, *_IN_FRONT):
            self.behind = event.type == pygame.WINDOWFOCUSLOST and not self.pinned
        if event.type == pygame.WINDOWRESIZED:
            if not (self.fullscreen or self.pinned):
                self._settings.window_width, self._settings.window_height = self.size
        elif event.type in _GONE and self.pinned:
            self._window.restore()
        elif event.type in (*_GONE, *_BACK):
            self.hidden = event.type in _GONE
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._follow_display(event.display_index)
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self._reopen(self._settings.graphics)
        elif event.type == pygame.KEYDOWN and _asks_for_fullscreen(event) and not self.pinned:
            self.set_fullscreen(not self.fullscreen)
        elif event.type not in _NEW_PIXELS:
            return False
        self.revision += 1
        return True

    def _follow_display(self, index: int) -> None:
        rates = pygame.display.get_desktop_refresh_rates()
        self.refresh_rate = (rates[index] if index < len(rates) else 0) or _USUAL_RATE

    @property
    def monitors(self) -> int:
        return len(pygame.display.get_desktop_sizes())

    @property
    def monitor(self) -> int:
        """The chosen monitor, or the first if that one is gone."""
        return self._settings.monitor if self._settings.monitor < self.monitors else 0

    @property
    def size(self) -> tuple[int, int]:
        """The window's size, in the units of mouse positions. A HiDPI display has more pixels."""
        return self._window.size

    @property
    def pixels(self) -> tuple[int, int]:
        return self.card.size if self.card else self.surface().size

    def surface(self) -> pygame.Surface:
        """The window's surface, if there is no card. It is another one after each change of size or mode."""
        return self._window.get_surface()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = self._settings.fullscreen = fullscreen
        self._apply_fullscreen()

    def set_monitor(self, monitor: int) -> None:
        self._settings.monitor = monitor
        self._leave_fullscreen()
        self._window.position = self._middle()
        self._apply_fullscreen()
        self._follow_display(monitor)

    def close(self) -> None:
        self.card = None
        self._window.destroy()
        if self._bare_server:
            self._bare_server.close()
            self._bare_server = None

    def _middle(self) -> tuple[int, int]:
        return _CENTRED_ON + self.monitor, _CENTRED_ON + self.monitor

    def _apply_fullscreen(self) -> None:
        if not self.fullscreen:
            self._leave_fullscreen()
            return
        # On X11, SDL only asks the window manager for fullscreen, and takes it for granted.
        if pygame.display.get_driver() == "x11" and not self._bare_server:
            self._bare_server, self._size_beneath, self._filled = x11.bare_server(), self.size, pygame.Rect()
        if self._bare_server:
            self.follow_monitor()
        else:
            self._window.set_fullscreen(desktop=True)

    def follow_monitor(self) -> None:
        """With no window manager, nobody else fits the window to a new resolution, and no event tells of one."""
        if self._bare_server:
            monitors = self._bare_server.monitors()
            monitor = monitors[self._settings.monitor if self._settings.monitor < len(monitors) else 0]
            if monitor != self._filled:
                self._filled = monitor
                self._place(monitor)

    def _leave_fullscreen(self) -> None:
        self._window.set_windowed()
        if self._bare_server:
            self._bare_server.close()
            self._bare_server = None
            beneath = pygame.Rect((0, 0), self._size_beneath).clip((0, 0), self._filled.size)
            self._place(beneath.move_to(center=self._filled.center))

    def _place(self, rect: pygame.Rect) -> None:
        self._window.size = rect.size
        self._window.position = rect.topleft
        self.revision += 1


def _asks_for_fullscreen(event: pygame.Event) -> bool:
    alt = getattr(event, "mod", 0) & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and alt))
