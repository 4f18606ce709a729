"""Finding room for each body's label and ships among its neighbours."""

from functools import lru_cache
from math import cos, sin, tau
from typing import Final, NamedTuple

from game.rules.board import NOWHERE, SPOTS, SPOTS_OF
from game.ui.kit.geometry import Box, Point
from game.ui.voyage.chart import SUN_RADIUS, Chart

_DIRECTIONS: Final = [(cos(step * tau / 12), sin(step * tau / 12)) for step in (3, 9, 0, 6, 2, 4, 8, 10, 1, 5, 7, 11)]


class Room(NamedTuple):
    label: Point
    """From the body to the middle of its label."""
    ships: float
    """The direction in which ships park."""


@lru_cache(maxsize=16)
def make_room(
    chart: Chart, orbits: tuple[int, ...], sizes: tuple[Point, ...], keep_clear: tuple[Box, ...]
) -> dict[int, Room]:
    """Labels avoid each other above all, then bodies, then free hexes."""
    radius = chart.radius
    places = {body: chart.spot(SPOTS_OF[body][place]) for body, place in enumerate(orbits) if place != NOWHERE}
    obstacles = [(Box.around(at, radius * 2.1, radius * 2.1), 40.0) for at in places.values()]
    obstacles += [(Box.around(chart.spot(spot), radius * 1.4, radius * 1.3), 1.0) for spot in range(len(SPOTS))]
    obstacles += [(Box.around(chart.centre, radius * SUN_RADIUS * 2, radius * SUN_RADIUS * 2), 6.0)]
    coming = [SPOTS_OF[body][(orbits[body] + 1) % len(SPOTS_OF[body])] for body in places]
    obstacles += [(Box.around(chart.spot(spot), radius * 2, radius * 2), 4.0) for spot in coming]
    obstacles += [(box, 200.0) for box in keep_clear]
    options: dict[int, list[tuple[float, Box]]] = {}
    for body, (x, y) in places.items():
        w, h = sizes[body]
        ships = [Box.around(at, radius * 4, radius * 4) for other, at in places.items() if other != body]
        boxes = [
            Box.around((x + _push(dx) * (w / 2 + gap), y + _push(dy) * (h / 2 + gap)), w, h)
            for gap in (radius * 1.1, radius * 2.3)
            for dx, dy in _DIRECTIONS
        ]
        options[body] = [
            (
                sum(box.overlap(obstacle) * weight for obstacle, weight in obstacles)
                + sum(map(box.overlap, ships))
                + (w * h - box.overlap(chart.box)) * 200
                + rank * 40
                + 2500 * (rank >= len(_DIRECTIONS)),
                box,
            )
            for rank, box in enumerate(boxes)
        ]
    chosen: dict[int, Box] = {}
    # A second pass lets the first labels give way to the last.
    for body in [*places, *places]:
        others = [box.inset(-3) for other, box in chosen.items() if other != body]
        chosen[body] = min((cost + 200 * sum(map(box.overlap, others)), box) for cost, box in options[body])[1]
    taken = [*chosen.values(), *(box for box, weight in obstacles if weight > 5)]
    return {
        body: Room((chosen[body].centre[0] - x, chosen[body].centre[1] - y), _open_side(chart, (x, y), taken))
        for body, (x, y) in places.items()
    }


def _open_side(chart: Chart, at: Point, taken: list[Box]) -> float:
    reach = chart.radius * 1.7
    near = [box for box in taken if box.overlap(Box.around(at, reach * 4, reach * 4)) and not box.holds(at)]

    def crowding(angle: float) -> float:
        fan = ((angle, 3), (angle - 0.8, 1), (angle + 0.8, 1))
        berths = [
            (Box.around((at[0] + reach * cos(a), at[1] + reach * sin(a)), reach, reach), weight) for a, weight in fan
        ]
        return sum(weight * (sum(map(berth.overlap, near)) - berth.overlap(chart.box)) for berth, weight in berths)

    return min((step * tau / 12 for step in range(12)), key=crowding)


def _push(component: float) -> float:
    """From a circle of directions to the rim of a rectangle."""
    return max(-1.0, min(1.0, component * 1.2))
