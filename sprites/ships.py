"""Ships in flight. `tools.art` has rendered each at many headings and banks, and the nearest is turned to fit.

Each view is a small file in the ship's archive, so none is decoded before it is needed, and none holds up a frame.
"""

import io
import json
import zipfile
from functools import cache, lru_cache, partial
from math import cos, degrees, floor, log2, radians, sin, tau
from typing import Any, Final, NamedTuple

import pygame
from pygame import Surface

from sprites import baked, theme
from sprites.asset_queue import ASSET_QUEUE
from sprites.cache import cached
from sprites.flames import REACH, flame
from sprites.pixels import blank, stamp

COLOURS: Final = {**theme.CORPORATIONS, "raider": (255, 84, 60)}
"""Every ship, and the colour of its exhaust."""
_DEGREES: Final = 3
"""A ship turns in steps of this size."""
_SIZES: Final = 16
"""A ship grows in steps of this part of its length."""
_BURNS: Final = 12
_SLIGHT_STRETCH: Final = 1.05
_GLEAM: Final = 44
"""Of 255, the share of its own light that is added to a ship."""
_MARGIN: Final = 4
_SHADOW_DETAIL: Final = 20
"""A shadow is blurred by shrinking the ship to this length."""
_FLEETING: Final = 32
"""A ship that turns or grows wants a new picture in most frames. Those would crowd all else out of the shared cache."""


class _ShipView(NamedTuple):
    name: str
    bank: int
    heading: int
    """In degrees."""


@cache
def _archive(name: str) -> zipfile.ZipFile:
    if name not in COLOURS:
        raise ValueError(f"There is no ship called {name!r}.")
    return zipfile.ZipFile(io.BytesIO((baked.FOLDER / "pieces" / f"ship-{name}.zip").read_bytes()))


@cache
def _banks(name: str) -> dict[int, Any]:
    """For each bank, the ship's `length` in its pictures, and the `nozzles` at each heading."""
    return {int(bank): facts for bank, facts in json.loads(_archive(name).read("index.json")).items()}


def _view(name: str, heading: float, bank: float) -> _ShipView:
    steepest = max(_banks(name))
    return _ShipView(name, round(min(1, max(-1, bank)) * steepest), round(degrees(heading) / _DEGREES) * _DEGREES % 360)


def _nearest(view: _ShipView) -> tuple[int, float]:
    """The rendered heading's number, and by how many degrees it must still be turned clockwise."""
    count = len(_banks(view.name)[view.bank]["nozzles"])
    steps = round(view.heading * count / 360)
    return steps % count, view.heading - steps * 360 / count


def _decoded(name: str, bank: int, number: int) -> Surface:
    loaded = pygame.image.load(io.BytesIO(_archive(name).read(f"{bank}/{number}.webp")), "view.webp")
    picture = blank(*loaded.size)
    picture.blit(loaded)
    return picture


@cached
def _rendered(name: str, bank: int, number: int, halvings: int) -> Surface:
    """Turning a picture does not smooth it enough to shrink it by more than half."""
    picture = _decoded(name, bank, number)
    small = pygame.transform.smoothscale_by(picture, 0.5**halvings)
    gleam = small.copy()
    gleam.fill((_GLEAM,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    small.blit(gleam, special_flags=pygame.BLEND_RGB_ADD)
    # Turning eats into a picture's edge.
    framed = blank(small.width + 2 * _MARGIN, small.height + 2 * _MARGIN)
    framed.blit(small, (_MARGIN, _MARGIN))
    return framed


@lru_cache(_FLEETING)
def _hull(view: _ShipView, length: int) -> Surface:
    picture, rest, scale = _source(view, length)
    for other in _neighbours(view):
        ASSET_QUEUE.expect(partial(_source, other, length))
    return pygame.transform.rotozoom(picture, -rest, scale)


def _source(view: _ShipView, length: int) -> tuple[Surface, float, float]:
    """The rendered picture for a view, and the degrees and the factor by which it is still to be turned and scaled."""
    number, rest = _nearest(view)
    scale = length / _banks(view.name)[view.bank]["length"]
    halvings = min(3, max(0, floor(-log2(scale / _SLIGHT_STRETCH))))
    return _rendered(view.name, view.bank, number, halvings), rest, scale * 2**halvings


def _neighbours(view: _ShipView) -> list[_ShipView]:
    """The views that a ship may turn or bank into."""
    banks = _banks(view.name)
    step = 360 // len(banks[view.bank]["nozzles"])
    banked = (view._replace(bank=bank) for bank in banks if abs(bank - view.bank) == 1)
    return [*banked, *(view._replace(heading=(view.heading + turn) % 360) for turn in (-step, step))]


def _nozzles(view: _ShipView, length: int) -> list[tuple[float, float, float]]:
    """Each one's place from the ship's middle, and its radius."""
    number, rest = _nearest(view)
    across, down = cos(radians(rest)) * length, sin(radians(rest)) * length
    places = _banks(view.name)[view.bank]["nozzles"][number]
    return [(x * across - y * down, x * down + y * across, radius * length) for x, y, radius in places]


@lru_cache(_FLEETING)
def _burning(view: _ShipView, length: int, burn: int) -> Surface:
    hull, nozzles = _hull(view, length), _nozzles(view, length)
    radius, heading = nozzles[0][2], radians(view.heading)
    fire = flame(COLOURS[view.name], burn / _BURNS, max(1, round(radius)), view.heading)
    astern = REACH * max(1, round(radius))
    flames = [(fire, x - cos(heading) * astern, y - sin(heading) * astern) for x, y, _radius in nozzles]
    # The nozzles of a ship that flies up the screen face the camera.
    layers = [(hull, 0.0, 0.0), *flames] if sin(heading) < -0.2 else [*flames, (hull, 0.0, 0.0)]
    x = max(round(abs(x) + layer.width / 2) for layer, x, _y in layers)
    y = max(round(abs(y) + layer.height / 2) for layer, _x, y in layers)
    # With the parity of the hull's own picture, the ship does not shift as it lights up.
    picture = blank(2 * x + hull.width % 2, 2 * y + hull.height % 2)
    for layer, across, down in layers:
        stamp(picture, layer, picture.width / 2 + across, picture.height / 2 + down)
    return picture


def _shown(length: int, zoom: float) -> int:
    step = max(1, length // _SIZES)
    return max(2, length + round(length * (zoom - 1) / step) * step)


def ship(name: str, length: int, heading: float, bank: float = 0.0, burn: float = 0.0, zoom: float = 1.0) -> Surface:
    """A corporation's ship, or the "raider". `bank` runs from -1 to 1 and `burn` from 0 to 1."""
    view, shown, step = _view(name, heading, bank), _shown(length, zoom), round(min(1, max(0, burn)) * _BURNS)
    return _burning(view, shown, step) if step else _hull(view, shown)


def flickering(burn: float, seconds: float) -> float:
    """A burn that wavers, which makes a flame live."""
    return round(burn * (0.87 + 0.08 * sin(seconds * tau * 4.3) + 0.05 * sin(seconds * tau * 7.1)) * _BURNS) / _BURNS


def shadow(name: str, length: int, heading: float, zoom: float = 1.0, bank: float = 0.0) -> Surface:
    return _shadow(_view(name, heading, bank), _shown(length, zoom))


@lru_cache(_FLEETING)
def _shadow(view: _ShipView, length: int) -> Surface:
    whole = _hull(view, length)
    hull = pygame.transform.smoothscale(whole, [max(1, round(side * _SHADOW_DETAIL / length)) for side in whole.size])
    small = blank(hull.width + 2, hull.height + 2)
    small.blit(hull, (1, 1))
    small.fill((0, 0, 10, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale_by(small, (length / _SHADOW_DETAIL, 0.85 * length / _SHADOW_DETAIL))
