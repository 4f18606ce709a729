"""Where globes, ships and names go on the page's map, so that none hides another."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import atan2, dist, hypot, pi, tau
from typing import Final, NamedTuple

from game.rules.board import SPOT_NAMED
from game.seat.view import MapPiece
from game.seat.voyage.blueprint import FIELD, SOCKETS, Point, polar

SUN: Final = 2.9
SHIP: Final = 1.55
"""Radii, in the blueprint's lengths. The globes are far wider than the gaps between the rails."""
OWN_SHIP: Final = 1.3
"""How much larger the reader's is drawn."""
_GLOBES: Final = {"earth": 1.75, "mars": 1.7, "jupiter": 2.3, "asteroid": 1.3}
_USUAL_GLOBE: Final = 1.95
_APART: Final = 0.5
_ROUNDS: Final = 12
_LETTER: Final = 0.94
_LINE: Final = 0.95
"""A name's width for each letter, and half its height."""
_BERTHS: Final = tuple(-3 * pi / 4 + step * tau / 8 for step in (0, 2, 7, 3, 1, 6, 4, 5))


class Blot(NamedTuple):
    at: Point
    radius: float


class MapLayout(NamedTuple):
    globes: dict[str, Blot]
    """By spot."""
    ships: tuple[Point, ...]
    names: tuple[Point, ...]

    def place_of(self, spot: str) -> Point:
        return self.globes[spot].at if spot in self.globes else socket(spot)


def socket(spot: str) -> Point:
    return SOCKETS[SPOT_NAMED[spot]]


def heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def flag_foot(globe: Blot) -> Point:
    return polar(globe.at, globe.radius - 0.3, -pi / 3)


def globe_radius(body: str) -> float:
    return _GLOBES.get(body, _USUAL_GLOBE)


@lru_cache(maxsize=32)
def lay_out(bodies: tuple[MapPiece, ...], ships: tuple[MapPiece, ...]) -> MapLayout:
    globes = dict(zip((body.spot for body in bodies), _pushed_apart(bodies), strict=True))
    taken = [Blot((0, 0), SUN), *globes.values()]
    feet = (flag_foot(globes[body.spot]) for body in bodies if body.flag)
    taken += [Blot((x + 1.2, y - 1.7), 1.2) for x, y in feet]
    places = []
    for ship in ships:
        home = globes.get(ship.spot) or Blot(socket(ship.spot), SHIP)
        berths = [polar(home.at, home.radius + 0.8 * SHIP, angle) for angle in _BERTHS]
        others = [blot for blot in taken if blot is not home]
        choices = berths if ship.spot in globes else [home.at, *berths]
        places.append(_clearest([[Blot(at, SHIP)] for at in choices], others)[0].at)
        taken.append(Blot(places[-1], OWN_SHIP * SHIP))
    names = []
    for body in bodies:
        row = _clearest([*_rows_for(body, globes[body.spot])], taken)
        names.append(row[len(row) // 2].at)
        taken += row
    return MapLayout(globes, tuple(places), tuple(names))


def _pushed_apart(bodies: Sequence[MapPiece]) -> list[Blot]:
    blots = [Blot(socket(body.spot), globe_radius(body.key)) for body in bodies]
    for _round in range(_ROUNDS):
        for first, second in combinations(range(len(blots)), 2):
            a, b = blots[first], blots[second]
            if (push := (a.radius + b.radius + _APART - dist(a.at, b.at)) / 2) > 0:
                angle = heading(a.at, b.at)
                blots[first], blots[second] = (
                    Blot(polar(a.at, -push, angle), a.radius),
                    Blot(polar(b.at, push, angle), b.radius),
                )
    return blots


def _rows_for(body: MapPiece, globe: Blot) -> Iterable[list[Blot]]:
    """A name as a row of blots: beneath its globe, above it, or to a side."""
    (x, y), reach, half = globe.at, globe.radius + _LINE + 0.2, _LETTER * len(body.name) / 2 - _LINE
    beside = half + reach + 0.2
    shifts = [(0, reach), (0, -reach), (beside, 0), (-beside, 0)]
    for across, down in [*shifts, *((side * half, down) for down in (reach, -reach) for side in (1, -1))]:
        yield [Blot((x + across + half * step / 2, y + down), _LINE) for step in range(-2, 3)]


def _clearest(choices: Sequence[list[Blot]], taken: Sequence[Blot]) -> list[Blot]:
    """The first that covers nothing, or else the least. The dial counts as something."""

    def covered(blots: list[Blot]) -> float:
        on_others = (a.radius + b.radius - dist(a.at, b.at) for a in blots for b in taken)
        on_the_dial = (hypot(*a.at) + a.radius - FIELD - 0.4 for a in blots)
        return sum(max(0.0, depth) ** 2 for depth in (*on_others, *on_the_dial))

    return min(choices, key=covered)
