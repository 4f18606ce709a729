"""Where each globe is held: over its socket, or beside that if it would hide another."""

from functools import lru_cache
from itertools import combinations
from math import hypot
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import BODIES, NOWHERE, SPOTS, SPOTS_OF
from game.seat.voyage.blueprint import STRETCH
from game.ui.board.voyage.chart import AT_SPOT, SUN, WORLD
from game.ui.toolkit import Point
from sprites.projection import Projection

THE_SUN: Final = len(BODIES)
DIAMETERS: Final = ((86, 92, 120, 100, 104, 96, 62, 112), (76, 90, 118, 100, 100, 100, 60, 96))
"""Of each body and then the Sun, on the stage: for the couch, and for a table."""
NAMEPLATE: Final = (120, 32)
"""The most that one takes. It overlaps the foot of its globe."""
GHOST: Final = 0.8
"""A ghost's size as a share of its body's."""
_NEARBY: Final = np.mgrid[-156:157:12, -120:121:12].reshape(2, -1).T
_LIFT: Final = 0.5
"""How far above its socket a globe is seen on the couch, in radii."""
_GAPS: Final = (88,) * 10 + (60,) * 8 + (36,) * 8 + (22,) * 8 + (10,) * 40
"""The room between two globes, round by round. A crowd that cannot have enough for ships settles for less."""
_ON_RAILS: Final = 60
"""While the gap is this wide, they give way only along their rails."""
_SLIDE: Final = 16
_RINGS: Final = 0.45
"""What Saturn's rings add to a gap at its sides, as a share of it."""
_HEADROOM: Final = (24, 8)
"""What a globe also keeps from one above it, for the flag and the name between them: on the couch, and at a table."""
_FROM_THE_SUN: Final = 1.1
"""The least distance as a share of the two radii."""
_MARGINS: Final = (4, 10)
"""What a globe keeps from the dial."""


class Stands(NamedTuple):
    """All that decides where the globes are, beside their orbits."""

    projection: Projection
    scale: float
    table: bool

    def radius(self, body: int) -> float:
        return DIAMETERS[self.table][body] * self.scale / 2


def _upright(stands: Stands, body: int, socket: Point) -> list[float]:
    x, y = stands.projection.point(socket)
    return [x, y if stands.table else y - _LIFT * stands.radius(body)]


@lru_cache(maxsize=16)
def globes(stands: Stands, orbits: tuple[int, ...]) -> dict[int, Point]:
    """The points of the world at which the middles of the bodies and of the Sun are seen."""
    sockets = {body: AT_SPOT[SPOTS_OF[body][place]] for body, place in enumerate(orbits) if place != NOWHERE}
    places = {body: _upright(stands, body, socket) for body, socket in {**sockets, THE_SUN: SUN}.items()}
    for gap in _GAPS:
        for body, socket in sockets.items():
            if gap >= _ON_RAILS:
                _back_to_the_rail(stands, body, socket, places[body])
            _keep_on_the_plate(stands, places[body], stands.radius(body))
        if not sum(_part(stands, places, gap, *pair) for pair in combinations(places, 2)):
            break
    return {body: stands.projection.source_of((x, y)) for body, (x, y) in places.items()}


@lru_cache(maxsize=128)
def vacancy(stands: Stands, orbits: tuple[int, ...], spot: int) -> Point:
    """In the world: the nearest place to an empty socket at which a ghost hides no globe, name or numeral."""
    body, others = SPOTS[spot].body, globes(stands, orbits)
    start, radius = np.array(_upright(stands, body, AT_SPOT[spot])), GHOST * stands.radius(body)
    places = start + _NEARBY
    middle, corner = np.array(stands.projection.points((SUN, (WORLD.right, WORLD.bottom))))
    costs = np.hypot(*_NEARBY.T) + 4000 * np.maximum(
        0, np.hypot(*((places - middle) / (corner - middle - radius - 8)).T) - 1
    )
    for other, at in others.items():
        dx, dy = (places - stands.projection.point(at)).T
        # Its flag and its name make a globe taller than it is wide.
        reach, tall = radius + stands.radius(other) + 22, 18 * (other != THE_SUN and not stands.table)
        costs += 12 * np.maximum(0, reach - np.hypot(dx, dy * reach / (reach + tall)))
    return stands.projection.source_of(places[costs.argmin()].tolist())


def _back_to_the_rail(stands: Stands, body: int, socket: Point, place: list[float]) -> None:
    x, y = stands.projection.source_of((place[0], place[1] + _LIFT * stands.radius(body) * (not stands.table)))
    share = hypot(socket[0], socket[1] * STRETCH) / max(1.0, hypot(x, y * STRETCH))
    place[:] = _upright(stands, body, (x * share, y * share))


def _keep_on_the_plate(stands: Stands, place: list[float], radius: float) -> None:
    """Neither a globe nor its name hides a numeral."""
    (x, y), (right, bottom) = stands.projection.points((SUN, (WORLD.right, WORLD.bottom)))
    margin = radius + _MARGINS[stands.table]
    globe, name = (0.0, margin, margin), (radius + NAMEPLATE[1] / 4, NAMEPLATE[0] / 2 + 16, NAMEPLATE[1] / 2 + 16)
    for beneath, wide, high in (globe,) if stands.table else (globe, name):
        across, down = max(1.0, right - x - wide), max(1.0, bottom - y - high)
        dx, dy = place[0] - x, place[1] + beneath - y
        beyond = max(1.0, hypot(dx / across, dy / down))
        place[:] = x + dx / beyond, y + dy / beyond - beneath


def _part(stands: Stands, places: dict[int, list[float]], gap: float, one: int, other: int) -> bool:
    """Push two globes apart if they or their nameplates meet. The Sun stays where it is."""
    first, second = places[one], places[other]
    # Two that stand in one line must be able to slide past each other.
    dx, dy = second[0] - first[0], second[1] - first[1]
    dx = dx if abs(dx) > _SLIDE else _SLIDE
    apart, radii = max(1e-3, hypot(dx, dy)), (stands.radius(one), stands.radius(other))
    push = sum(radii) * (_FROM_THE_SUN if other == THE_SUN else 1) - apart
    if other == THE_SUN:
        # A globe behind the Sun needs room for its name.
        push += 0 if stands.table else NAMEPLATE[1] * max(0.0, dy) / apart
    else:
        gap *= 1 + _RINGS * abs(dx) / apart * (BODIES.index("saturn") in (one, other))
        push += (gap + _HEADROOM[stands.table] * abs(dy) / apart) * stands.scale
    if not stands.table and other != THE_SUN:
        push = max(push, min(NAMEPLATE[0] + 4 - abs(dx), NAMEPLATE[1] + 4 - abs(dy + radii[1] - radii[0])))
    if push <= 0:
        return False
    share = 1.0 if other == THE_SUN else radii[1] ** 2 / (radii[0] ** 2 + radii[1] ** 2)
    for place, step in ((first, -share), (second, 1 - share)):
        place[0] += dx / apart * (push + 1) * step
        place[1] += dy / apart * (push + 1) * step
    return True
