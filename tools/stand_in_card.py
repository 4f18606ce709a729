"""A stand-in for a graphics card with vsync, at its worst: presenting waits for the blank and holds the GIL."""

import ctypes
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unittest.mock import patch

import pygame
from pygame._sdl2.video import Renderer

from game.ui.display import graphics
from sprites.gpu import GpuTarget


def sleep_holding_the_gil(seconds: float) -> None:
    if sys.platform == "win32":
        ctypes.PyDLL("kernel32").Sleep(math.ceil(seconds * 1000))
    else:
        ctypes.PyDLL(None).usleep(math.ceil(seconds * 1e6))


class StandInCard(GpuTarget):
    """It takes every texture and command, but draws them too small to cost the processor any time."""

    def __init__(self, window: pygame.Window, rate: float, sleep: Callable[[float], object]) -> None:
        renderer = Renderer(window, accelerated=0)
        renderer.scale = (0.004, 0.004)
        super().__init__(renderer)
        self._window, self._rate, self._sleep = window, rate, sleep
        self.blanks: list[int] = []
        """The number of the blank at which each frame was shown."""
        self.waited = 0.0

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def present(self) -> None:
        super().present()
        now = time.perf_counter()
        self.blanks.append(math.floor(now * self._rate + 1e-6) + 1)
        self.waited += (seconds := self.blanks[-1] / self._rate - now)
        self._sleep(seconds)


@contextmanager
def display_at(rate: float, sleep: Callable[[float], object] = sleep_holding_the_gil) -> Iterator[None]:
    """Windows find a display of this rate, and a stand-in if their graphics are set to "card"."""
    with (
        patch.object(pygame.display, "get_desktop_refresh_rates", lambda: [round(rate)]),
        patch.object(graphics, "open_card", lambda window, only_if_fast: StandInCard(window, rate, sleep)),
    ):
        yield
