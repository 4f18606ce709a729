"""The planets as lit, turning globes.

A frame costs one look-up in the planet's map and one blit: everything that does not turn (night, air, rings) is in a
veil that is drawn once for each direction of the light.
"""

import math
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites import theme
from sprites.asset_queue import ASSET_QUEUE, Steps, at_once, bands, in_one_step
from sprites.cache import cached, weigh
from sprites.pixels import WHITE, Field, blank, ease, grid, length, pack, view
from sprites.rocks import asteroid, relief
from sprites.terrain import prepare, terrain

USUAL_LIGHT = -2.4
LIGHT_STEPS = 24
ASTEROID_STEPS = 180
_ROCK_STOPS_AT = 1.5
_MAP_HEIGHTS = (128, 256, 512)
AIR = 1.2
"""How far the glow reaches, in radii."""
LARGE = 200
NIGHT = (8, 10, 38)


@dataclass(frozen=True)
class Pose:
    """How the axis leans: `roll` in the plane of the screen and `nod` towards the viewer, in radians."""

    roll: float
    nod: float
    rings: tuple[tuple[float, float], ...] = ()
    """The rings' opacity at each distance, in radii."""


# fmt: off
POSES = {
    "earth": Pose(0.3, 0.3),
    "mars": Pose(-0.25, 0.36),
    "jupiter": Pose(-0.1, 0.04),
    "saturn": Pose(-0.36, 0.38, (
        (1.2, 0), (1.23, 0.25), (1.36, 0.4), (1.39, 0.9), (1.52, 1), (1.64, 0.95), (1.66, 0.08), (1.71, 0.08),
        (1.73, 0.8), (1.86, 0.66), (1.875, 0.25), (1.89, 0.62), (1.93, 0.55), (1.95, 0),
    )),
    "uranus": Pose(1.3, 0.3, ((1.26, 0), (1.28, 0.35), (1.3, 0), (1.35, 0), (1.37, 0.9), (1.42, 0.9), (1.44, 0))),
    "neptune": Pose(0.4, -0.15),
}
# fmt: on


@dataclass(frozen=True)
class _Map:
    """A planet's map as a flat list, and the place in it of each pixel of the disc. Adding to the places turns it."""

    texels: NDArray[np.uint32]
    places: NDArray[np.intp]

    @property
    def nbytes(self) -> int:
        return self.texels.nbytes + self.places.nbytes


class _CloseUp:
    """A planet of one size, lit from one side, with the picture of its latest turn."""

    def __init__(self, wrapped: _Map, veil: Surface) -> None:
        self.nbytes = wrapped.nbytes + 2 * weigh(veil)
        self.diameter = len(wrapped.places)
        self.picture = lru_cache(maxsize=1)(partial(_paint, wrapped, veil))


def body(name: str, diameter: int, spin: float = 0.0, light: float = USUAL_LIGHT) -> Surface:
    """The body turned by `spin` turns and lit from the angle `light`, centred on a surface that also holds its glow."""
    if name not in theme.BODIES:
        raise ValueError(f"There is no body called {name!r}.")
    diameter = max(2, diameter)
    if name == "asteroid":
        return _rock(diameter, _step(spin, ASTEROID_STEPS), _lamp(light))
    return _frame(name, diameter, _step(spin, _spin_steps(diameter)), _lamp(light))


def zoomed(name: str, diameter: int, zoom: float, spin: float, light: float) -> tuple[Surface, float]:
    """The sharpest picture that is ready of a body of this diameter in the wide view, and its detail."""
    if name == "asteroid":
        # Each turn of the rock is lit anew. That is too slow for a close-up, so there it holds still.
        rock = ASSET_QUEUE.nearest(_close_rock, diameter, zoom, _lamp(light)) if zoom > _ROCK_STOPS_AT else None
        return rock or (body(name, diameter, spin, light), 1.0)
    if nearest := ASSET_QUEUE.nearest(_close_up, diameter, zoom, name, _lamp(light)):
        globe, detail = nearest
        return globe.picture(_step(spin, _spin_steps(globe.diameter))), detail
    return body(name, diameter, spin, light), 1.0


def close_up_maps() -> Steps[None]:
    """The larger maps, which take longer to make than the camera takes to close in."""
    for height in _MAP_HEIGHTS[1:]:
        for name in POSES:
            yield from prepare(name, height)


def _lamp(light: float) -> int:
    return _step(light / math.tau, LIGHT_STEPS)


def _step(turns: float, steps: int) -> int:
    return round(turns * steps) % steps


def _spin_steps(diameter: int) -> int:
    """Enough that the equator moves at most a pixel at a time, and less on a small globe."""
    return round(math.pi * diameter) + 120


def _rock(diameter: int, step: int, lamp: int) -> Surface:
    return asteroid(diameter, step / ASTEROID_STEPS, lamp * math.tau / LIGHT_STEPS)


def _close_rock(diameter: int, lamp: int) -> Steps[Surface]:
    yield from in_one_step(relief, diameter)
    return (yield from in_one_step(_rock, diameter, 0, lamp))


# Not in the shared cache: a turn is seldom wanted again, and they would crowd out the rest.
@lru_cache(maxsize=16)
def _frame(name: str, diameter: int, step: int, lamp: int) -> Surface:
    return _paint(_kept_map(name, diameter), _kept_veil(name, diameter, lamp), step)


@cached
def _kept_map(name: str, diameter: int) -> _Map:
    return at_once(_wrap(name, diameter))


@cached
def _kept_veil(name: str, diameter: int, lamp: int) -> Surface:
    return at_once(_veil(name, diameter, lamp))


def _close_up(diameter: int, name: str, lamp: int) -> Steps[_CloseUp]:
    wrapped = yield from _wrap(name, diameter)
    veil = yield from _veil(name, diameter, lamp)
    return _CloseUp(wrapped, veil)


def _paint(wrapped: _Map, veil: Surface, step: int) -> Surface:
    diameter, frame = len(wrapped.places), veil.copy()
    disc = pygame.Rect((frame.width - diameter) // 2, (frame.height - diameter) // 2, diameter, diameter)
    turned = wrapped.texels[_spin_steps(diameter) - step :]
    view(frame)[disc.top : disc.bottom, disc.left : disc.right] = turned.take(wrapped.places, mode="clip")
    frame.blit(veil, disc, disc)
    return frame


def _lean(pose: Pose, x: Field, y: Field) -> tuple[Field, Field]:
    """Screen coordinates turned so that the planet's equator runs across."""
    cos, sin = math.cos(pose.roll), math.sin(pose.roll)
    return x * cos + y * sin, y * cos - x * sin


def _wrap(name: str, diameter: int) -> Steps[_Map]:
    width, height = _spin_steps(diameter), min(round(diameter * 1.5), max(diameter, _MAP_HEIGHTS[-1]))
    source = yield from terrain(
        name, next((rows for rows in _MAP_HEIGHTS if rows >= 0.92 * diameter), _MAP_HEIGHTS[-1])
    )
    if diameter <= LARGE:
        # Detail finer than a pixel would sparkle as the globe turns.
        source = pygame.transform.smoothscale(source, (round(diameter * 2.4), round(diameter * 1.2)))
    tall = pygame.transform.smoothscale(source, (source.width, height))
    # A turn runs off a row's end into the next row, which looks the same. The last texel is the clear one.
    texels = np.zeros((height + 1) * width + 1, np.uint32)
    texel_rows = texels[:-1].reshape(height + 1, width)
    for rows in bands(width, height):
        yield
        strip = tall.subsurface(pygame.Rect(0, rows.start, tall.width, rows.stop - rows.start).clip(tall.get_rect()))
        texel_rows[:height][rows] = view(pygame.transform.smoothscale(strip, (width, strip.height))) | 0xFF000000
    texel_rows[-1] = texel_rows[-2]

    pose = POSES[name]
    cos, sin = math.cos(pose.nod), math.sin(pose.nod)
    across, down = grid(diameter, diameter, diameter / 2)
    places = np.empty((diameter, diameter), np.intp)
    for rows in bands(diameter, diameter):
        yield
        distance = length(across, down[rows])
        x, y = _lean(pose, across, down[rows])
        z = np.sqrt(np.maximum(1 - distance * distance, 0))
        row = (np.arcsin(np.clip(y * cos - z * sin, -1, 1)) / math.pi + 0.5) * (height - 1) + 0.5
        column = (np.arctan2(x, z * cos + y * sin) / math.tau + 0.5) * (width - 1)
        places[rows] = np.where(
            distance > 1 - 1 / diameter, len(texels), row.astype(np.intp) * width + column.astype(np.intp)
        )
    return _Map(texels, places)


def _veil(name: str, diameter: int, lamp: int) -> Steps[Surface]:
    """Night, air and rings. Beyond the disc it is the finished picture."""
    pose, radius = POSES[name], diameter / 2
    outer = pose.rings[-1][0] if pose.rings else 0
    flat = outer * math.sin(pose.nod)
    cos, sin = math.cos(pose.roll), math.sin(pose.roll)
    reaches = (math.hypot(outer * cos, flat * sin), math.hypot(outer * sin, flat * cos))
    width, height = (diameter + 2 * math.ceil((max(AIR, reach) - 1) * radius + 1) for reach in reaches)
    x, y = grid(width, height, radius)
    picture = blank(width, height)
    for rows in bands(width, height):
        yield
        view(picture)[rows] = _veil_pixels(name, diameter, lamp, x, y[rows])
    return picture


def _veil_pixels(name: str, diameter: int, lamp: int, x: Field, y: Field) -> NDArray[np.uint32]:
    pose, radius = POSES[name], diameter / 2
    angle = lamp * math.tau / LIGHT_STEPS
    sun = (math.cos(angle) * 0.76, math.sin(angle) * 0.76, 0.65)
    distance = length(x, y)
    z = np.sqrt(np.maximum(1 - distance * distance, 0))
    sunward = x * sun[0] + y * sun[1]
    cover = np.clip((1 - distance) * radius + 0.5, 0, 1)
    tint = (132, 184, 255) if name == "earth" else theme.BODIES[name]
    rim = theme.mix(tint, WHITE, 0.3)

    # Layers are gathered with their colour multiplied by their opacity, from the back to the front.
    planes, alpha = np.zeros((3, *distance.shape), np.float32), np.zeros_like(distance)

    def lay(colour: theme.Colour, opacity: Field, brightness: Field | float = 1.0) -> None:
        for plane, level in zip(planes, colour, strict=True):
            plane += (level * brightness - plane) * opacity
        alpha[:] += (1 - alpha) * opacity

    dawn = 0.26 + 0.74 * ease(sunward / np.maximum(distance, 0.5), -0.6, 0.7)
    limb = distance > 1 - 1 / diameter
    fall = np.clip((AIR - distance) / (AIR - 1), 0, 1)
    near = np.square(np.square(np.square(fall)))
    # A small globe is a playing piece, which needs a stronger glow and a lighter night than a picture does.
    piece = min(1, 120 / diameter)
    lay(tint, (fall * fall * (0.26 + 0.04 * piece) + near * 0.4) * (dawn + (1 - dawn) * 0.35 * piece) * limb)
    lay(theme.mix(tint, NIGHT, 0.25), cover * limb)
    daylight = sunward + z * sun[2]
    night = 1 - 0.78 * ease(daylight, -0.15, 0.45) - 0.22 * ease(daylight, 0.2, 0.8)
    lay(NIGHT, cover * night * (0.92 - 0.1 * piece))
    lay(rim, cover * (1 - z) * (1 - z) * (1 - z) * dawn * 0.95)
    if pose.rings:
        opacity, brightness = _rings(pose, x, y, radius, sun)
        lay(theme.mix(tint, (255, 244, 226), 0.55), opacity * (1 - cover * (_lean(pose, x, y)[1] < 0)), brightness)
    return pack(planes / np.maximum(alpha, 1e-4), alpha)


def _rings(pose: Pose, x: Field, y: Field, radius: float, sun: tuple[float, float, float]) -> tuple[Field, Field]:
    """The rings' opacity and brightness, with the planet's shadow across them."""
    across, down = _lean(pose, x, y)
    places = np.linspace(0, 2.2, 2048)
    profile = np.interp(places, [at for at, _ in pose.rings], [opacity for _, opacity in pose.rings])
    profile *= 0.88 + 0.07 * np.sin(places * 83) + 0.05 * np.sin(places * 197)
    # Averaging over the stretch of ring that a pixel covers keeps thin rings smooth on a small globe.
    total = np.cumsum(profile).astype(np.float32)
    squash = math.sin(pose.nod)
    depth = down / squash
    distance = length(across, depth) + 1e-4
    per_radius = len(places) / 2.2
    spread = length(across, depth / squash) / distance * (0.6 * per_radius / radius) + 1
    inner, outer = ((distance * per_radius + side).astype(np.intp) for side in (-spread, spread))
    opacity = (total.take(outer, mode="clip") - total.take(inner, mode="clip")) / (2 * spread)
    along = x * sun[0] + y * sun[1] + depth * (math.cos(pose.nod) * sun[2])
    shadow = ease(distance * distance - along * along, 1.1, 0.85) * (along < 0)
    return np.minimum(opacity, 1), (0.8 + 0.2 * opacity) * (1 - 0.72 * shadow)
