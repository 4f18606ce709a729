"""The hall of the four Societies from above, for a table. Their booths open on a dais with the newcomer's portrait."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, pi, sin
from typing import Final, NamedTuple

from game.ui.board.voyage import port_marks
from game.ui.board.voyage.port_plan import PICTURE, projected
from game.ui.toolkit import Point, ease, lerp, turned
from sprites import baked, theme
from sprites.backdrop import Backdrop
from sprites.canvas import DrawCommand
from sprites.fading import Faded
from sprites.lights import Halo
from sprites.marks import Picture
from sprites.pageantry import cone
from sprites.projection import FLAT, Projection
from sprites.space import Glow

_HALL: Final = "fittings/societies.jpg"
_REACH: Final = 320
"""From the picture's middle, up and down, what must be in sight."""
_DAIS: Final = 138
_PORTRAIT: Final = 250
_MEMBER: Final = 1.6
"""In seat heights."""
_ON_THE_WAY: Final = 1.5


class Admission(NamedTuple):
    members: Sequence[str | None]
    """By seat, with the newcomer."""
    seat: int
    portrait: str
    side: int
    """That which the portrait faces."""
    way: float
    """From 0 on the dais to 1 in the seat."""


def view_of(centre: Point, reach: float) -> Projection:
    scale = min(1.0, reach / _REACH)
    return FLAT.scaled(scale, (centre[0] - scale * PICTURE.w / 2, centre[1] - scale * PICTURE.h / 2))


def ground(view: Projection, opacity: float) -> Backdrop:
    return Backdrop(_HALL, projected(PICTURE, view), opacity)


def _seats() -> Iterator[tuple[Point, float]]:
    """Each cushion, and the angle at which its booth stands. A booth has two, side by side."""
    seats = [(x * PICTURE.w, y * PICTURE.h) for x, y in baked.anchors(_HALL)["seats"]]
    for left, right in zip(seats[::2], seats[1::2], strict=True):
        angle = atan2(right[1] - left[1], right[0] - left[0])
        yield from ((left, angle), (right, angle))


def _down_from(at: Point, angle: float, length: float) -> Point:
    return at[0] - length * sin(angle), at[1] + length * cos(angle)


def company(admission: Admission) -> Iterator[DrawCommand]:
    """In the picture's pixels."""
    seats, centre, way = list(_seats()), PICTURE.centre, ease(admission.way)
    height = _MEMBER * baked.anchors(_HALL)["seat_height"] * PICTURE.h
    colour, goal = theme.CORPORATIONS[admission.members[admission.seat] or ""], seats[admission.seat][0]
    yield cone(centre, _DAIS / 2, goal, height, theme.SUN)
    yield Faded([Glow(goal, 3 * height, theme.SUN)], way)
    yield from (Glow(centre, 4 * _DAIS, colour), Halo(centre, _DAIS, 5, colour))
    for seat, (who, (cushion, angle)) in enumerate(zip(admission.members, seats, strict=True)):
        if who:
            come = way if seat == admission.seat else 1
            at = lerp(centre, _down_from(cushion, angle, -0.1 * height), come)
            yield port_marks.figure_of(who, at, height, angle, seat)._replace(
                swell=1 + (_ON_THE_WAY - 1) * sin(pi * come)
            )
            if come == 1:
                yield from port_marks.badge(who, _down_from(cushion, angle, 0.55 * height), 22, admission.side)
    raised = PICTURE.moved(turned((0, -0.05 * _PORTRAIT), admission.side)).centre
    yield Picture(admission.portrait, raised, 0.86 * _PORTRAIT, turns=admission.side)
    yield Picture("laurel", centre, _PORTRAIT, turns=admission.side)
