"""Ships as marks: their hulls, emblems and wakes, and what is left of their ways."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, dist, pi, sin
from typing import Final

from game.rules.board import NOWHERE
from game.rules.voyage import Voyage
from game.seat.voyage.blueprint import polar
from game.text import livery
from game.ui.board.voyage.crowding import Footprint, WideView
from game.ui.board.voyage.fleet import ShipPose, VoyageFleet
from game.ui.board.voyage.legs import Leg
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.moorings import WAITING_SIZE
from game.ui.toolkit import Point, ease
from sprites import fittings, theme
from sprites.canvas import DrawCommand
from sprites.lights import Beam, Halo, Pearls
from sprites.marks import Picture, Stud, circle
from sprites.ship_light import ShipShadow, Wake, spaced
from sprites.ships import flickering
from sprites.space import Glow, Ship

_RING: Final = 0.5
"""The radius of the mover's ring, in ship lengths."""
_RING_LIES: Final = (0.56, 1.0)
"""Its height as a share of its width, on the couch and at a table."""
_BADGE: Final = 0.115
_WAITING_BADGE: Final = 0.1
_BADGE_ASTERN: Final = 0.36
_BADGE_ABOVE: Final = 0.37
_WAKE_SECONDS: Final = 0.6
_WAKE_STEPS: Final = 20
_WAKE_RADIUS: Final = 0.17
_DOT: Final = 3
_DOTS_APART: Final = 13
_CREST: Final = 30
_GOAL: Final = 24
"""On the stage, the room where a ship will land."""
_STREAKS: Final = ((-0.9, 1.4), (-0.5, 2.6), (0.45, 2.0), (0.85, 3.0), (1.3, 1.2), (-1.35, 2.2))
"""How far to the side of the ship each lies, and how long it is, in ship lengths."""
_WARP: Final = theme.BODIES["asteroid"]


def _badge_at(view: WideView, pose: ShipPose) -> Point:
    """A ship's emblem floats over its stern, or beside a hull that points up or down, and leaves it in sight."""
    heading, length = view.projection.angle(pose.heading), view.ship_length * pose.size
    across = _BADGE_ASTERN * (sin(heading) ** 2 - cos(heading) ** 3)
    dx, dy = view.in_the_world((across * length, -_BADGE_ABOVE * length))
    return pose.at[0] + dx, pose.at[1] + dy


def room_taken(view: WideView, fleet: VoyageFleet, mover: int) -> list[Footprint]:
    """The room that ships take at their stops, and on the ways that they have left.

    At a table each has the room of the mover's, so that no note moves when the turn passes.
    """
    circles = []
    for player, stop in fleet.stops.items():
        size = 1.0 if player == mover or view.table else WAITING_SIZE
        circles.append(view.around(stop.at, view.ship_length * _RING * size))
    for course in fleet.courses().values():
        circles += chart_circles(view, course)
        circles.append(view.around(course[-1], _GOAL + 2))
    return circles


def chart_circles(view: WideView, points: list[Point]) -> list[Footprint]:
    """A line as circles, each large enough to reach the next."""
    on_stage = view.projection.points(points)
    return [
        Footprint((ax + bx) / 2, (ay + by) / 2, max(abs(bx - ax), abs(by - ay)) * 0.6 + 7)
        for (ax, ay), (bx, by) in pairwise(on_stage)
    ]


def ways(view: WideView, fleet: VoyageFleet, state: Voyage) -> list[DrawCommand]:
    """On the stage: dots from each ship that is under way to its globe, or to its crest where that will be."""
    marks: list[DrawCommand] = []
    for player, course in fleet.courses().items():
        colour, points = colour_of(state, player), view.projection.points(course)
        body = state.body_on(fleet.trips[player].goal)
        if body == NOWHERE:
            marks.append(fittings.token(points[-1], _CREST, livery(state, player), theme.PANEL, None, colour, 0))
        dots = spaced(points[::-1], _DOTS_APART, _CREST / 2 + 8 if body == NOWHERE else view.radius(body) + 12)
        marks.append(Pearls(tuple(at for at in dots if dist(at, points[0]) > 0.4 * view.ship_length), _DOT, colour))
    return marks


def _hulls(view: WideView, fleet: VoyageFleet, state: Voyage, mover: int, seconds: float) -> Iterator[Ship]:
    """The mover's ship comes last, and so lies on top."""
    length = view.ship_length / view.projection.scale
    for player, pose in sorted(fleet.poses.items(), key=lambda each: each[0] == mover):
        size = round(pose.size * _size_in_a_jump(fleet.legs.get(player)), 2)
        if size > 0.05:
            burn = flickering(pose.burn, seconds + player)
            yield Ship(livery(state, player), pose.at, length, pose.heading, pose.bank, burn, size)


def shadows(view: WideView, fleet: VoyageFleet, state: Voyage, mover: int, seconds: float) -> Iterator[DrawCommand]:
    """What the ships cast on the plate, beneath the routes and the bodies."""
    heights = {livery(state, player): sin(pi * leg.time.progress) for player, leg in fleet.legs.items()}
    return (ShipShadow(hull, heights.get(hull.livery, 0.0)) for hull in _hulls(view, fleet, state, mover, seconds))


def ring(view: WideView, fleet: VoyageFleet, state: Voyage, mover: int, seconds: float) -> Iterator[DrawCommand]:
    """It lies on the plate beneath the mover's ship."""
    if mover in fleet.poses and mover not in fleet.legs:
        length, pulse = view.ship_length / view.projection.scale, round(0.7 + 0.2 * sin(seconds * 4), 2)
        colour = colour_of(state, mover)
        yield Halo(fleet.poses[mover].at, length * _RING, length / 56, colour, _RING_LIES[view.table], opacity=pulse)


def ships(view: WideView, fleet: VoyageFleet, state: Voyage, mover: int, seconds: float) -> Iterator[DrawCommand]:
    """The wakes, the ships and their emblems."""
    length = view.ship_length / view.projection.scale
    for player in fleet.legs.keys() & fleet.poses.keys():
        yield from _wake(fleet.legs[player], fleet.poses[player], length, colour_of(state, player))
    yield from _hulls(view, fleet, state, mover, seconds)
    for player, pose in fleet.poses.items():
        if _size_in_a_jump(fleet.legs.get(player)) == 1 and len(state.players) > 1:
            at, radius = _badge_at(view, pose), length * (_BADGE if player == mover else _WAITING_BADGE)
            yield Stud(at, radius, theme.PANEL, colour_of(state, player), radius / 9)
            yield Picture(livery(state, player), at, radius * 1.5)


def _size_in_a_jump(leg: Leg | None) -> float:
    """In a jump the ship shrinks to nothing and grows again."""
    return ease(abs(leg.time.progress - 0.5) * 3.4 - 0.35) if leg and leg.drive == "astro-jump" else 1.0


def _wake(leg: Leg, pose: ShipPose, length: float, colour: theme.Colour) -> Iterator[DrawCommand]:
    """It is drawn in as the leg ends, so that nothing of it is left to vanish."""
    if leg.drive == "astro-jump":
        yield from _portals(leg, length)
        return
    hyper = leg.drive == "hyper-drive"
    start, end = leg.flown(min(_WAKE_SECONDS * (1 + hyper), 3 * leg.time.left)), leg.flown()
    points = [leg.point(start + (end - start) * step / _WAKE_STEPS) for step in range(_WAKE_STEPS + 1)]
    yield Wake(points, colour, _WAKE_RADIUS * length)
    speed = min(1.0, (end - leg.flown(0.25)) / 160)
    for aside, long in _STREAKS if hyper and speed > 0.15 else ():
        head = polar(pose.at, aside * length * 0.6, pose.heading + pi / 2)
        yield Wake((polar(head, -long * length * speed, pose.heading), head), theme.TEXT, 0.045 * length)


def _portals(leg: Leg, length: float) -> Iterator[DrawCommand]:
    """Rings close in on the ship where it was and spread from where it comes out, with a bolt between the two."""
    progress, ends = leg.time.progress, (leg.points[0], leg.points[-1])
    for at, share in zip(ends, (1 - progress / 0.55, (progress - 0.45) / 0.55), strict=True):
        if 0 < share < 1:
            yield Glow(at, 3 * length, _WARP)
            for ring in (0.6, 1.2):
                yield Beam(circle(at, length * ring * share)[::2], length / 24, _WARP)
    if abs(progress - 0.5) < 0.14:
        yield Wake(ends, _WARP, 0.2 * length)
