"""A flat map of each planet's surface: 180° west at the left, the north pole at the top."""

import io
from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
from pygame import Surface

from sprites.asset_queue import Steps, bands
from sprites.coasts import LANDS
from sprites.noise import noise_in_steps
from sprites.pixels import Field, blank, ease, grid, length, pack, rgb, view
from sprites.theme import Colour

# fmt: off
BELTS: dict[str, dict[int, Colour]] = {
    "jupiter": {
        -90: (128, 96, 78), -55: (186, 138, 96), -42: (232, 190, 136), -34: (196, 128, 74), -27: (252, 226, 182),
        -20: (200, 108, 52), -10: (214, 126, 62), -5: (255, 232, 192), 4: (250, 206, 142), 9: (186, 94, 46),
        18: (216, 126, 60), 24: (254, 228, 184), 32: (212, 142, 80), 40: (240, 200, 146), 54: (188, 140, 98),
        90: (122, 96, 84),
    },
    "saturn": {
        -90: (150, 134, 96), -50: (208, 180, 104), -30: (238, 212, 130), -18: (212, 174, 92), -6: (254, 238, 170),
        8: (250, 230, 152), 18: (214, 176, 92), 29: (242, 216, 132), 42: (204, 172, 98), 55: (224, 198, 124),
        90: (124, 130, 116),
    },
    "uranus": {
        -90: (36, 124, 120), -48: (52, 160, 140), -30: (96, 204, 164), -18: (66, 180, 148), -4: (126, 224, 178),
        10: (80, 194, 154), 28: (140, 230, 186), 40: (100, 206, 168), 52: (190, 244, 214), 62: (140, 224, 192),
        90: (208, 250, 226),
    },
    "neptune": {
        -90: (44, 80, 190), -58: (40, 78, 196), -42: (78, 138, 246), -20: (52, 104, 228), 4: (72, 132, 248),
        26: (94, 156, 255), 50: (54, 106, 226), 90: (46, 84, 190),
    },
}
# fmt: on


Painter = Callable[[slice, Field, Field], Field]
"""Gives the colours of some rows, from their longitudes and latitudes."""

_LARGE = 512
_maps: dict[tuple[str, int], Surface | bytes] = {}
"""A large one is kept as a JPEG: it is seldom needed, and is decoded in a step."""


def prepare(name: str, height: int) -> Steps[None]:
    if (name, height) in _maps:
        return
    size = (2 * height, height)
    paint = yield from {"earth": _earth, "mars": _mars}.get(name, partial(_giant, name))(size)
    east, south = grid(*size, height / 180)
    picture = blank(*size)
    for rows in bands(*size):
        yield
        view(picture)[rows] = pack(paint(rows, east, -south[rows]))
    yield
    _maps[name, height] = picture if height < _LARGE else _compressed(picture)


def _compressed(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "map.jpg")
    return file.getvalue()


def terrain(name: str, height: int) -> Steps[Surface]:
    """The map, twice as wide as it is high. It is painted once."""
    yield from prepare(name, height)
    if isinstance(kept := _maps[name, height], Surface):
        return kept
    picture = blank(2 * height, height)
    picture.blit(pygame.image.load(io.BytesIO(kept), "map.jpg"))
    yield
    return picture


def _coat(planes: Field, colour: Colour, share: Field) -> None:
    for plane, level in zip(planes, colour, strict=True):
        plane += (level - plane) * share


def _ramp(field: Field, stops: dict[int, Colour]) -> Field:
    """Colour the field by a gradient, through a table, which is much quicker than blending every pixel."""
    low, high, steps = min(stops), max(stops), 1024
    places = np.linspace(low, high, steps)
    table = np.array([np.interp(places, list(stops), levels) for levels in zip(*stops.values(), strict=True)])
    index = ((field - low) * (steps / (high - low))).astype(np.intp)
    return table.astype(np.float32).take(index, axis=1, mode="clip")


def _earth(size: tuple[int, int]) -> Steps[Painter]:
    outline = Surface((360, 180), depth=32)
    for coast in LANDS:
        pygame.draw.polygon(outline, "white", [(180 + x, 90 - y) for x, y in zip(coast[::2], coast[1::2], strict=True)])
    land = view(pygame.transform.smoothscale(pygame.transform.box_blur(outline, 1), size))
    roughness = yield from noise_in_steps(*size, 1, 14, 1.5)
    vapour = yield from noise_in_steps(*size, 2, 6, 1.5, 1.6)
    winds = yield from noise_in_steps(*size, 3, 6, 4)

    def paint(rows: slice, east: Field, north: Field) -> Field:
        rough = roughness[rows]
        rise = (land[rows] & 255).astype(np.float32) / 255 + rough * 0.09
        planes = _ramp(
            np.abs(north) + rough * 3.5,
            {0: (44, 116, 62), 12: (84, 138, 70), 21: (208, 182, 120), 29: (196, 170, 112), 39: (92, 140, 74)}
            | {58: (58, 108, 72), 66: (140, 150, 128), 73: (240, 246, 252)},
        )
        sea = _ramp(rise * 100, {-30: (18, 64, 146), 18: (24, 84, 170), 50: (48, 146, 200)})
        planes += (sea - planes) * ease(rise, 0.54, 0.46)
        _coat(planes, (240, 246, 252), _ice(east, north - 5, rough, 74))
        clouds = _swirl(vapour, rows, winds[rows] * 0.016)
        _coat(planes, (252, 253, 255), ease(clouds, 0.1, 2.1) * ease(np.abs(north), 82, 55) * 0.92)
        return planes

    return paint


def _ice(east: Field, north: Field, rough: Field, latitude: float) -> Field:
    """Polar caps. Their edge is mostly long waves, since the map's fine noise is pinched into spikes at the poles."""
    waves = (
        np.sin(np.radians(east * 2)) * 2 + np.sin(np.radians(east * 5 + 40)) * 1.1 + np.sin(np.radians(east * 9)) * 0.6
    )
    return ease(np.abs(north) + waves + rough * 0.6, latitude - 3, latitude + 3)


def _swirl(field: Field, rows: slice, winds: Field) -> Field:
    """Some rows of a field, pushed up and down by these shares of its height."""
    height, width = field.shape
    pushed = np.arange(height, dtype=np.float32)[rows, None] + winds * height
    whole = np.floor(pushed)
    index = whole.astype(np.intp) * width + np.arange(width)
    above, below = field.take(index, mode="wrap"), field.take(index + width, mode="wrap")
    swirled: Field = above + (below - above) * (pushed - whole)
    return swirled


def _mars(size: tuple[int, int]) -> Steps[Painter]:
    roughness = yield from noise_in_steps(*size, 5, 14, 1.5)
    basins = yield from noise_in_steps(*size, 8, 2.6, 1.9, 1.5)
    row_above = np.arange(size[1]) - 1

    def paint(rows: slice, east: Field, north: Field) -> Field:
        rough = roughness[rows]
        lows = basins[rows] + ease(np.abs(north + 14), 34, 0) * 0.9
        planes = _ramp(lows * 10, {-22: (246, 164, 112), -4: (238, 122, 82), 7: (218, 100, 70), 15: (150, 70, 56)})
        planes *= 1 + (rough - roughness[row_above[rows]]) * (size[1] / 4200) + rough * 0.025
        canyon = length((east + 30) / 34, (north + 6 + east * 0.06 + rough * 1.1) / 2.6)
        _coat(planes, (98, 44, 42), ease(canyon, 1, 0.3) * 0.75)
        _coat(planes, (255, 244, 238), _ice(east, north + 4, rough, 73))
        return planes

    return paint


def _giant(name: str, size: tuple[int, int]) -> Steps[Painter]:
    storms = {"jupiter": 1.5, "saturn": 0.4, "uranus": 0.6, "neptune": 1.8}[name]
    all_eddies = yield from noise_in_steps(*size, 11, 13, 2.1, 1.3)
    all_streaks = yield from noise_in_steps(*size, 12, 18, 1.7, 10)

    def paint(rows: slice, east: Field, north: Field) -> Field:
        eddies, streaks = all_eddies[rows], all_streaks[rows]
        latitude = north + eddies * storms
        eye = length((east - 18) / 19, (north + 20) / 10.5) + eddies * 0.04
        if name == "jupiter":
            latitude -= (north + 20) * ease(eye, 1.9, 0.8) * 0.8
        planes = _ramp(latitude, BELTS[name]) * (1 + streaks * (0.014 + storms * 0.016))
        if name == "jupiter":
            _coat(planes, (255, 232, 196), ease(eye, 1.2, 0.98))
            spot = _ramp(eye * 100, {0: (176, 58, 36), 35: (222, 98, 54), 60: (200, 72, 42), 90: (230, 120, 68)})
            planes += (spot - planes) * ease(eye, 0.97, 0.82)
        if name == "neptune":
            _coat(planes, (24, 48, 150), ease(eye, 1, 0.5) * 0.8)
        if name in ("neptune", "uranus"):
            planes += (rgb((236, 246, 255)) - planes) * ease(streaks + eddies * 0.3, 1.4, 3) * (storms * 0.42)
        return planes

    return paint
