"""The map: bodies, their paths, and the shortest ways around the Sun.

A body is an index into BODIES. A spot is an index into SPOTS: one of the hexes that a ship may fly to.
"""

from collections import deque
from functools import cache
from math import sqrt
from typing import Final, NamedTuple

Hex = tuple[int, int]

BODIES: Final = ("earth", "mars", "jupiter", "saturn", "uranus", "neptune", "asteroid")
EARTH: Final = 0
ASTEROID: Final = 6
WORLDS: Final = range(6)
PLANETS: Final = range(1, 6)
NOWHERE: Final = -1
"""In place of a body or a spot: empty space, a ship off the map, the fallen Asteroid."""

TAKE_OFF_AND_LANDING: Final = 2

_STEPS: Final = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SUN: Final = frozenset({(0, 0), *_STEPS})
PATHS: Final[tuple[tuple[Hex, ...], ...]] = (
    ((0, -2), (0, 2)),
    ((-3, 4), (-3, -1), (5, -2)),
    ((1, 3), (-6, 5), (-5, 0), (3, -5), (7, -3)),
    ((-9, 5), (-6, -1), (2, -6), (7, -6), (8, -2), (2, 4), (-5, 7)),
    ((-9, 8), (-10, 3), (-5, -3), (2, -7), (8, -8), (11, -3), (8, 0), (2, 5), (-4, 8)),
    ((-11, 3), (-6, -3), (0, -7), (5, -9), (10, -9), (12, -4), (10, -1), (4, 5), (-2, 8), (-7, 9), (-11, 8)),
    ((-12, 1), (-10, 1), (-8, 1), (-6, 1), (-4, 1), (-2, 1)),
)
_REACH: Final = 13


class Spot(NamedTuple):
    name: str
    body: int
    place: int
    """Its index on the body's path."""
    hex: Hex


SPOTS: Final = tuple(
    Spot(f"{BODIES[body][0].upper()}{place}", body, place, cell)
    for body, path in enumerate(PATHS)
    for place, cell in enumerate(path)
)
SPOT_NAMED: Final = {spot.name: index for index, spot in enumerate(SPOTS)}
SPOTS_OF: Final = tuple(
    tuple(index for index, spot in enumerate(SPOTS) if spot.body == body) for body in range(len(BODIES))
)


def centre(cell: Hex) -> tuple[float, float]:
    """Where a hex lies, in hex radii from the Sun, with y downwards."""
    q, r = cell
    return 1.5 * q, sqrt(3) * (r + q / 2)


@cache
def _neighbours(cell: Hex) -> list[Hex]:
    around = ((cell[0] + dq, cell[1] + dr) for dq, dr in _STEPS)
    return [(q, r) for q, r in around if (q, r) not in SUN and max(abs(q), abs(r), abs(q + r)) <= _REACH]


@cache
def _distances_to(spot: int) -> dict[Hex, int]:
    distances = {SPOTS[spot].hex: 0}
    frontier = deque(distances)
    while frontier:
        cell = frontier.popleft()
        for neighbour in _neighbours(cell):
            if neighbour not in distances:
                distances[neighbour] = distances[cell] + 1
                frontier.append(neighbour)
    return distances


@cache
def flight_times(origin: int) -> tuple[int, ...]:
    """The time from this spot to each spot.

    >>> flight_times(SPOT_NAMED["E0"])[SPOT_NAMED["E1"]]
    8
    """
    distances = _distances_to(origin)
    return tuple(distances[spot.hex] + TAKE_OFF_AND_LANDING for spot in SPOTS)


@cache
def route(origin: int, destination: int) -> tuple[Hex, ...]:
    """Of the shortest ways between two spots, the one nearest to a straight line, both ends included."""
    distances = _distances_to(destination)
    (ax, ay), (bx, by) = centre(SPOTS[origin].hex), centre(SPOTS[destination].hex)

    def stray(cell: Hex) -> float:
        x, y = centre(cell)
        return abs((x - ax) * (by - ay) - (y - ay) * (bx - ax))

    cells = [SPOTS[origin].hex]
    while left := distances[cells[-1]]:
        cells.append(min((cell for cell in _neighbours(cells[-1]) if distances[cell] < left), key=stray))
    return tuple(cells)
