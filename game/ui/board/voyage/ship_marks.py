"""Ships as marks: their hulls, emblems and wakes, and what is left of their ways."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, pi, sin
from typing import Final

from game.rules.voyage import Voyage
from game.text import livery
from game.ui.board.voyage import chart
from game.ui.board.voyage.crowding import Footprint, WideView
from game.ui.board.voyage.fleet import ShipPose, VoyageFleet
from game.ui.board.voyage.legs import Leg
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.moorings import WAITING_SIZE
from game.ui.toolkit import Box, Point, ease
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Dashes, Disc, Lines, Picture, circle
from sprites.space import Glow, Ship

_RING: Final = 0.6
"""The radius of the mover's ring, in ship lengths."""
_BADGE: Final = 0.18
_WAKE: Final = ((0.5, 0.2, 2), (0.36, 0.4, 4), (0.23, 0.65, 6), (0.11, 1.0, 8))
"""How many seconds back each stretch of a wake begins, how bright it is, and how thick."""
_WAKE_STEPS: Final = 4
_GOAL: Final = 0.8 * chart.HEX
_STREAKS: Final = ((-0.9, 1.4), (-0.5, 2.6), (0.45, 2.0), (0.85, 3.0), (1.3, 1.2), (-1.35, 2.2))
"""How far to the side of the ship each lies, and how long it is, in ship lengths."""
_WARP: Final = theme.BODIES["asteroid"]


def _badge_at(view: WideView, at: Point, offset: Point, size: float) -> Point:
    """A ship's emblem lies on the side away from the body, unless a panel is there."""
    outward = view.projection.angle(atan2(offset[1], offset[0])) if any(offset) else -pi / 2
    width = 2 * view.ship_length * _BADGE + 6
    for turn in (0, 1, -1, 2, -2):
        dx, dy = view.in_the_world(chart.polar((0, 0), view.ship_length * _RING * size, outward + turn))
        if view.is_clear(Box.around(view.projection.point((at[0] + dx, at[1] + dy)), width, width)):
            break
    return at[0] + dx, at[1] + dy


def room_taken(view: WideView, fleet: VoyageFleet, mover: int) -> list[Footprint]:
    """The room that ships take at their stops, and on the ways that they have left.

    At a table each has the room of the mover's, so that no tag moves when the turn passes.
    """
    circles = []
    for player, stop in fleet.stops.items():
        size = 1.0 if player == mover or view.table else WAITING_SIZE
        circles.append(view.around(stop.at, view.ship_length * _RING * size + 3))
        circles.append(view.around(_badge_at(view, stop.at, stop.offset, size), view.ship_length * _BADGE + 4))
    for course in fleet.courses().values():
        circles += chart_circles(view, course)
        circles.append(view.around(course[-1], _GOAL * view.projection.scale + 2))
    return circles


def chart_circles(view: WideView, points: list[Point]) -> list[Footprint]:
    """A line as circles, each large enough to reach the next."""
    on_stage = view.projection.points(points)
    return [
        Footprint((ax + bx) / 2, (ay + by) / 2, max(abs(bx - ax), abs(by - ay)) * 0.6 + 7)
        for (ax, ay), (bx, by) in pairwise(on_stage)
    ]


def ways(fleet: VoyageFleet, state: Voyage) -> Iterator[DrawCommand]:
    """A dashed line from each ship that is under way, to a ring where it will be."""
    for player, course in fleet.courses().items():
        colour = theme.mix(theme.SPACE, colour_of(state, player), 0.7)
        yield Dashes(course[1:], colour, 1.2)
        yield Lines(circle(course[-1], _GOAL), colour, 0.7)


def ships(view: WideView, fleet: VoyageFleet, state: Voyage, mover: int, seconds: float) -> Iterator[DrawCommand]:
    """The mover's ship comes last, and so lies on top."""
    length = view.ship_length / view.projection.scale
    for player in fleet.legs.keys() & fleet.poses.keys():
        yield from _wake(view, fleet.legs[player], fleet.poses[player], colour_of(state, player))
    for player in sorted(fleet.poses, key=lambda player: player == mover):
        pose, leg, colour = fleet.poses[player], fleet.legs.get(player), colour_of(state, player)
        size = pose.size * (_size_in_a_jump(leg) if leg else 1)
        if player == mover:
            yield Glow(pose.at, 2.4 * length, theme.mix(colour, theme.SPACE, 0.62))
            if leg is None:
                radius = length * (_RING - 0.02 + 0.02 * sin(seconds * 4))
                yield Disc(pose.at, radius, colour, 3 / view.projection.scale)
        if size > 0.05:
            yield Ship(livery(state, player), pose.at, length, pose.heading, pose.bank, pose.burn, round(size, 2))
        if leg is None and len(state.players) > 1:
            at = _badge_at(view, pose.at, pose.offset, pose.size)
            yield Disc(at, length * _BADGE, theme.SPACE)
            yield Disc(at, length * _BADGE, colour, 1)
            yield Picture(livery(state, player), at, length * _BADGE * 1.4)


def _size_in_a_jump(leg: Leg) -> float:
    """In a jump the ship shrinks to nothing and grows again."""
    return ease(abs(leg.time.progress - 0.5) * 3.4 - 0.35) if leg.drive == "astro-jump" else 1.0


def _wake(view: WideView, leg: Leg, pose: ShipPose, colour: theme.Colour) -> Iterator[DrawCommand]:
    length = view.ship_length / view.projection.scale
    if leg.drive == "astro-jump":
        yield from _portals(leg, length)
        return
    stretch = 2.0 if leg.drive == "hyper-drive" else 1.0
    for (since, brightness, thick), (until, *_rest) in pairwise((*_WAKE, (0.0,))):
        start, end = leg.flown(since * stretch), leg.flown(until * stretch)
        if end - start > 1:
            points = [leg.point(start + (end - start) * step / _WAKE_STEPS) for step in range(_WAKE_STEPS + 1)]
            yield Lines(points, theme.mix(theme.SPACE, colour, brightness), thick * length / 90, smooth=False)
    speed = min(1.0, (leg.flown() - leg.flown(0.25)) / 160)
    for aside, long in _STREAKS if leg.drive == "hyper-drive" and speed > 0.15 else ():
        head = chart.polar(pose.at, aside * length * 0.6, pose.heading + pi / 2)
        yield Lines((head, chart.polar(head, -long * length * speed, pose.heading)), theme.TEXT, 1.2)


def _portals(leg: Leg, length: float) -> Iterator[DrawCommand]:
    """Rings close in on the ship where it was and spread from where it comes out, with a bolt between the two."""
    progress, ends = leg.time.progress, (leg.points[0], leg.points[-1])
    for at, share in zip(ends, (1 - progress / 0.55, (progress - 0.45) / 0.55), strict=True):
        if 0 < share < 1:
            yield Glow(at, 3 * length, _WARP)
            for ring in (0.5, 1.0, 1.6):
                yield Lines(circle(at, length * ring * share), theme.mix(theme.TEXT, _WARP, min(1, ring * share)), 2)
    if abs(progress - 0.5) < 0.14:
        yield Lines(ends, _WARP, 5)
        yield Lines(ends, theme.TEXT, 2)
