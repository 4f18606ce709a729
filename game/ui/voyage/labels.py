"""Finding room for each body's label and ships among its neighbours."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, sin, tau
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.board import NOWHERE, SPOTS_OF
from game.ui.kit.geometry import Box, Point
from game.ui.voyage.chart import AT_SPOT, HEX, SUN, SUN_RADIUS

_ANGLES: Final = [step * tau / 12 for step in range(12)]
_STEPS: Final = np.arange(len(_ANGLES))
_LIKED_BEST: Final = (3, 9, 0, 6, 2, 4, 8, 10, 1, 5, 7, 11)
"""Below and above a body, then beside it, then aslant."""
_TOWARD: Final = [tuple(max(-1.0, min(1.0, 1.2 * part(_ANGLES[at]))) for part in (cos, sin)) for at in _LIKED_BEST]
_NEVER: Final = 200.0
"""The cost of each unit of area that must not be covered. Covering a free hex costs 1."""
_HEXES: Final = [(Box.around(at, 1.4 * HEX, 1.4 * HEX), 1.0) for at in AT_SPOT]


class Room(NamedTuple):
    label: Point
    """From the body to the middle of its label."""
    ships: float
    """The direction in which ships park."""


def _edges(boxes: Sequence[Box]) -> NDArray[np.float64]:
    """Four rows: the boxes' left, top, right and bottom edges."""
    return np.array([(x, y, x + w, y + h) for x, y, w, h in boxes]).reshape(-1, 4).T


def _overlaps(these: NDArray[np.float64], those: NDArray[np.float64]) -> NDArray[np.float64]:
    """The area that each of these boxes shares with each of those."""
    a, b = these[:, :, None], those[:, None, :]
    across, down = np.maximum(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0)
    areas: NDArray[np.float64] = across * down
    return areas


@lru_cache(maxsize=16)
def make_room(
    orbits: tuple[int, ...], sizes: tuple[Point, ...], bounds: Box, keep_clear: tuple[Box, ...]
) -> dict[int, Room]:
    """All in the world's coordinates."""

    def square(at: Point, radii: float) -> Box:
        return Box.around(at, HEX * radii, HEX * radii)

    places = {body: AT_SPOT[SPOTS_OF[body][place]] for body, place in enumerate(orbits) if place != NOWHERE}
    coming = [AT_SPOT[SPOTS_OF[body][(orbits[body] + 1) % len(SPOTS_OF[body])]] for body in places]
    solid = [*(square(at, 2.1) for at in places.values()), square(SUN, 2 * SUN_RADIUS / HEX)]
    costs = [
        *((box, 40.0) for box in solid),
        *((square(at, 4), 1.0) for at in places.values()),
        *((square(at, 2), 4.0) for at in coming),
        *_HEXES,
        *((box, _NEVER) for box in keep_clear),
        (bounds, -_NEVER),
    ]
    obstacles, weights = _edges([box for box, _cost in costs]), np.array([cost for _box, cost in costs])
    dislike = np.array([rank * 40 + far * 2500 for far in (0, 1) for rank in range(len(_TOWARD))])
    options = {}
    for body, (x, y) in places.items():
        w, h = sizes[body]
        gaps = (HEX * 1.1, HEX * 2.3)
        boxes = [
            Box.around((x + dx * (w / 2 + gap), y + dy * (h / 2 + gap)), w, h) for gap in gaps for dx, dy in _TOWARD
        ]
        edges = _edges(boxes)
        options[body] = boxes, edges, _overlaps(edges, obstacles) @ weights + dislike
    chosen: dict[int, Box] = {}
    # A second pass lets the first labels give way to the last.
    for body in [*places, *places]:
        boxes, edges, cost = options[body]
        others = _edges([box.inset(-3) for other, box in chosen.items() if other != body])
        chosen[body] = boxes[int(np.argmin(cost + _NEVER * _overlaps(edges, others).sum(axis=1)))]
    rooms = {}
    for body, (x, y) in places.items():
        berths = [square((x + 1.7 * HEX * cos(angle), y + 1.7 * HEX * sin(angle)), 1.5) for angle in _ANGLES]
        taken = [box for box in (*solid, *chosen.values()) if not box.holds((x, y))]
        shared = _overlaps(_edges(berths), _edges([bounds, *taken]))
        crowd = shared[:, 1:].sum(axis=1) - shared[:, 0]
        # Several ships fan out to both sides.
        side = int(np.argmin(3 * crowd + crowd[_STEPS - 2] + crowd[_STEPS - 10]))
        rooms[body] = Room((chosen[body].centre[0] - x, chosen[body].centre[1] - y), _ANGLES[side])
    return rooms
