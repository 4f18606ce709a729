"""Finding out whether there is a real graphics card. SDL takes an emulated one for real, and that is very slow."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from controllers import sdl
from game.ui.display import adapters
from sprites.gpu import GpuTarget
from sprites.pixels import blank
from sprites.target import SurfaceTarget, Target

FAILURES: Final = (pygame.error, sdl2.error)

_DEVICE_FILES: Final = ("dri/renderD*", "nvidia0", "dxg")
_TRIAL: Final = pygame.Rect(0, 0, 1024, 1024)
_TRIAL_LAYERS: Final = 8
_TOLERANCE: Final = 1.5
"""The trial makes the card wait for its answer, which a frame never does. So it may lose by this much."""


def prefer_plain_presenting() -> None:
    """On X11, SDL would copy a window's surface through OpenGL. Other systems have no choice, or choose well."""
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def may_have_card() -> bool:
    """Linux and Windows can tell without loading an emulator, which would cost start-up time and memory."""
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    if sys.platform == "linux":
        return any(any(Path("/dev").glob(pattern)) for pattern in _DEVICE_FILES)
    return not adapters.only_stand_ins(adapters.hardware_ids())


def open_card(window: pygame.Window, only_if_fast: bool) -> GpuTarget | None:
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    try:
        renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        return None if only_if_fast and not is_fast(renderer) else GpuTarget(renderer, sdl.presenter(window))
    except FAILURES:
        return None


def is_fast(renderer: Renderer) -> bool:
    """Race the renderer against the processor at scaling and blending."""
    picture = blank(_TRIAL.w // 2, _TRIAL.h // 2)
    picture.fill((200, 100, 50, 128))

    def race(target: Target, layers: int, finish: Callable[[], object]) -> float:
        began = time.perf_counter()
        for _layer in range(layers):
            target.stretch(picture, _TRIAL)
        finish()
        return time.perf_counter() - began

    def read_a_pixel() -> None:
        renderer.to_surface(area=(0, 0, 1, 1))

    # Its best try counts, as the card's does. Otherwise a stall of the processor would let an emulated card win.
    processor = SurfaceTarget(pygame.Surface(_TRIAL.size, depth=32))
    limit = _TOLERANCE * min(race(processor, _TRIAL_LAYERS, lambda: None) for _try in range(3))
    card = GpuTarget(renderer)
    renderer.target = Texture(renderer, _TRIAL.size, target=True)
    race(card, 1, read_a_pixel)  # The first use compiles shaders.
    fast = any(race(card, _TRIAL_LAYERS, read_a_pixel) < limit for _try in range(2))
    renderer.target = None
    return fast
