"""The rendered crates, coins, figures and berthed ships, at any size."""

from math import atan2, degrees, hypot
from typing import Final, NamedTuple

import pygame
from pygame import Surface

from sprites import baked, theme
from sprites.cache import cached
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.pixels import blank, ease, from_pixels, grid, pack, rgb
from sprites.prefetch import Prefetcher
from sprites.projection import Point

FOLDER: Final = "pieces/"
COIN: Final = f"{FOLDER}coin"
WALKING_FRAMES: Final = 6
_WIDEST_SHADOW: Final = 6
_ANGLE_STEP: Final = 5
_SWELL_STEPS: Final = 6
_SMEAR: Final = 150
_FULL_SMEAR: Final = 900
"""The speed at which one is brightest."""
_SMEAR_STEP: Final = 10


def crate(resource: str) -> str:
    return f"{FOLDER}crate-{resource}"


def traveller(goal: str, first_class: bool = False) -> str:
    """The look of a passenger, who wears the colour of the world that he or she is bound for."""
    return "first-class" if first_class else f"passenger-{goal}"


def _load(name: str, height: int, mirrored: bool) -> Surface:
    picture = baked.load(f"{name}.webp")
    scaled = pygame.transform.smoothscale(picture, (max(1, round(picture.width * height / picture.height)), height))
    return _shadowed(pygame.transform.flip(scaled, True, False) if mirrored else scaled)


def _shadowed(picture: Surface) -> Surface:
    """With a soft dark edge, which sets it off from a busy background."""
    blur = max(2, min(picture.height // 16, _WIDEST_SHADOW))
    size = picture.width + 4 * blur, picture.height + 4 * blur
    outline = blank(*size)
    outline.blit(picture, (2 * blur, 2 * blur + blur // 2))
    outline.fill((0, 0, 0, 120), special_flags=pygame.BLEND_RGBA_MULT)
    coarse = pygame.transform.smoothscale(outline, (size[0] // blur, size[1] // blur))
    shadowed = pygame.transform.smoothscale(pygame.transform.box_blur(coarse, 1), size)
    shadowed.blit(picture, (2 * blur, 2 * blur))
    return shadowed


_PICTURES: Final = Prefetcher(_load, most=128)


@cached
def _turned(name: str, height: int, mirrored: bool, angle: int, swell: float) -> Surface:
    picture = _PICTURES.get(name, height, mirrored)
    return picture if (angle, swell) == (0, 1) else pygame.transform.rotozoom(picture, -angle, swell)


def _step_of(angle: float) -> int:
    """In degrees."""
    return round(degrees(angle) / _ANGLE_STEP) * _ANGLE_STEP % 360


class Piece(NamedTuple):
    """A rendered piece with its middle on a point."""

    name: str
    at: Point
    height: float
    mirrored: bool = False
    angle: float = 0.0
    """In radians, clockwise."""
    swell: float = 1.0
    """The share of its size that it has while it appears or dwindles."""
    opacity: float = 1.0

    def prepare(self, canvas: Canvas) -> None:
        _PICTURES.prepare(self.name, canvas.pixels(self.height), self.mirrored)

    def draw(self, canvas: Canvas) -> None:
        angle = _step_of(self.angle)
        swell = max(1, round(self.swell * _SWELL_STEPS)) / _SWELL_STEPS
        picture = _turned(self.name, canvas.pixels(self.height), self.mirrored, angle, swell)
        canvas.sprite(picture, self.at, opacity=self.opacity)


@cached
def _smear(length: int, angle: int) -> Surface:
    """It tapers away from its head, at the right."""
    x, y = grid(length, length // 4, length / 2)
    light = ease(abs(y) / (0.03 + 0.1 * (x + 1)), 1, 0) * ease(x, -1, 0.8) * ease(x, 1, 0.8)
    return pygame.transform.rotozoom(from_pixels(pack(rgb(theme.SUN), 0.85 * light)), -angle, 1)


class Smear(NamedTuple):
    """The light behind something that flies."""

    head: Point
    velocity: Point

    def draw(self, canvas: Canvas) -> None:
        (x, y), (across, down), speed = self.head, self.velocity, max(1.0, hypot(*self.velocity))
        angle, back = round(degrees(atan2(down, across)) / _SMEAR_STEP) * _SMEAR_STEP, 0.42 * _SMEAR / speed
        picture = _smear(canvas.pixels(_SMEAR), angle)
        canvas.sprite(picture, (x - across * back, y - down * back), opacity=min(1.0, speed / _FULL_SMEAR))


@cached
def _pool(width: int, colour: tuple[int, int, int]) -> Surface:
    flat = pygame.transform.smoothscale(glow(128, colour), (width, max(2, width // 5)))
    flat.blit(flat.copy())
    return flat


class Pool(NamedTuple):
    """A soft shadow on a floor that is seen from the side, or with a colour a pool of light."""

    at: Point
    width: float
    opacity: float = 1.0
    colour: tuple[int, int, int] = (4, 4, 16)

    def draw(self, canvas: Canvas) -> None:
        canvas.sprite(_pool(canvas.pixels(self.width), self.colour), self.at, opacity=self.opacity)
