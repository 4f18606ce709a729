"""Square icons, drawn from the SVG files beside this module."""

import re
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.pixels import code, from_svg
from sprites.theme import Colour

FOLDER = Path(__file__).parent / "svg"
NAMES: tuple[str, ...] = tuple(sorted(file.stem for file in FOLDER.glob("*.svg")))
INK = code(theme.PANEL)
"""Details drawn in this colour become holes when the icon is tinted, so that they still show."""


@cache
def _source(name: str) -> str:
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")


@cached
def icon(name: str, size: int, colour: Colour | None = None) -> Surface:
    """The icon in its own colours, or flat in `colour`."""
    if name not in NAMES:
        raise ValueError(f"There is no icon called {name!r}.")
    source = _source(name)
    size = max(1, size)
    if colour is None:
        return from_svg(source, size)
    stencil = from_svg(re.sub("#[0-9a-f]{6}", lambda hit: "#000000" if hit[0] == INK else "#ffffff", source), size)
    alpha, planes = pygame.surfarray.pixels_alpha(stencil), pygame.surfarray.pixels3d(stencil)
    alpha[:] = alpha * (planes[..., 0] / 255)
    planes[:] = colour
    return stencil


@cached
def turned(name: str, size: int, degrees: int) -> Surface:
    """The icon in its own colours, turned clockwise."""
    return pygame.transform.rotozoom(icon(name, size), -degrees, 1)
