"""The Sun and the bodies as marks: globes on their stems, and the names, flags and figures that they carry."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import acos, atan2, copysign, cos, dist, hypot, pi, sin
from typing import Final

from game.rules.board import ASTEROID, BODIES
from game.seat.voyage.summary import Listing
from game.ui.board.voyage.blueprint import FIELD, STRETCH
from game.ui.board.voyage.chart import HEX, polar
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.stands import NAMEPLATE, STEM, THE_SUN
from game.ui.board.voyage.system import SolarSystem
from game.ui.toolkit import Point, lerp, turned
from sprites import fittings, text, theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo
from sprites.marks import Label
from sprites.pieces import traveller
from sprites.space import Body, Glow, Sun

_FOOT: Final = 58
_FIGURE: Final = 52
_FLAG: Final = 56
_FLAG_BEARING: Final = 0.15
_FIGURE_BEARINGS: Final = (-0.5, 0.2, -1.05, 0.8)
"""From the top of a globe, clockwise, for each place in its queue."""
_LONGEST_SHADOW: Final = 2.25
_SUNLIGHT: Final = ((11, (255, 140, 56)), (6.5, (255, 196, 96)), (4.6, (255, 236, 180)))
"""The glows round the Sun, each with its width in the Sun's radii."""
_ALARM: Final = (255, 70, 60)
_ENAMELS: Final = {key: theme.mix(theme.deep(colour), theme.PANEL, 0.3) for key, colour in theme.BODIES.items()}


def _foot_of(view: WideView, body: int, globe: Point) -> Point:
    """On the stage. From above it is hidden beneath the globe."""
    x, y = view.projection.point(globe)
    return x, y if view.table else y + view.radius(body) + STEM * view.piece_scale - 6


@lru_cache(maxsize=1)
def sunlight(view: WideView) -> list[DrawCommand]:
    """On the stage."""
    return [Glow(view.sun[:2], width * view.radius(THE_SUN), colour) for width, colour in _SUNLIGHT]


def shadows(system: SolarSystem) -> Iterator[DrawCommand]:
    """On the stage: a shade that sets each globe off, and its shadow, which ends before the dial."""
    view = system.view
    for body in system.bodies:
        globe, radius = system.body_at(body), view.radius(body)
        (x, y), lift = view.projection.point(globe), 0 if view.table else 0.75 * radius
        heading = atan2((y + lift - view.projection.origin[1]) / view.lie, x - view.projection.origin[0])
        room = FIELD - hypot(globe[0], globe[1] * STRETCH) / HEX
        reach = max(1.25, min(_LONGEST_SHADOW, room * HEX / view.diameter(body) + 0.5))
        dx, dy = polar((0, 0), (reach - 0.75) * radius, heading)
        yield fittings.shadow((x, y), 2.3 * radius, 0, 1, 1.25)
        yield fittings.shadow((x + dx, y + lift + dy * view.lie), 2 * radius, heading, view.lie, reach)


def stands(system: SolarSystem) -> Iterator[DrawCommand]:
    """On the stage. A globe that has given way to another is held by an arm from its socket."""
    view, scale = system.view, system.view.piece_scale
    for body in system.bodies:
        globe, socket = system.body_at(body), view.projection.point(system.socket_of(body))
        foot = _foot_of(view, body, globe)
        if dist(socket, view.projection.point(globe)) > view.radius(body):
            yield fittings.rod(socket, foot, 6 * scale)._replace(opacity=0.55)
        if not view.table:
            yield fittings.foot(foot, _FOOT * scale, view.squash)
            yield fittings.rod((foot[0], foot[1] - 11 * scale), (foot[0], foot[1] - 56 * scale), 11 * scale)


def globes(system: SolarSystem) -> dict[int, Sun | Body]:
    """By body, the nearer ones last. They have not begun to spin."""
    view, (sun_x, sun_y) = system.view, system.sun_at
    marks: dict[int, Sun | Body] = {THE_SUN: Sun(system.sun_at, view.sun_radius, 0)}
    for body in system.bodies:
        x, y = at = system.body_at(body)
        marks[body] = Body(BODIES[body], at, view.diameter(body), 0, atan2(sun_y - y, sun_x - x))
    if view.table:
        # The Sun comes first, or its glow would lie over half of them.
        return marks
    return {body: marks[body] for body in sorted(marks, key=lambda body: marks[body].at[1])}


def spun(body: int, globe: Sun | Body, seconds: float, opacity: float) -> Sun | Body:
    if isinstance(globe, Sun):
        return Sun(globe.at, globe.radius, seconds, opacity)
    return Body(globe.name, globe.at, globe.size, seconds / (14 + 3 * body), globe.light, opacity)


def nameplate(name: str, world: Listing, at: Point, radius: float) -> tuple[DrawCommand, Label]:
    """On the stage, for a globe at a point. Its frame has the leader's colour."""
    at, width = (at[0], at[1] + radius), min(NAMEPLATE[0] - 18, text.width(name, text.BOLD, theme.SMALL))
    frame = theme.CORPORATIONS[world.leader] if world.leader else theme.BRASS
    plate = fittings.nameplate(at, round(width) + 18, NAMEPLATE[1], _ENAMELS[world.key], frame)
    return plate, Label(name, text.BOLD, theme.SMALL, theme.TEXT, at, width)


def carried(
    world: Listing, at: Point, radius: float, headroom: float, side: int, seconds: float, turns: int
) -> Iterator[DrawCommand]:
    """What stands on a globe at a point of the stage, upright for a side of the table.

    `headroom` is how far above that point the dial begins. What would reach it stands lower down the globe.
    The flag is at the right if `side` is 1, and at the left if it is -1.
    """

    def on_top(bearing: float, height: float = 0, depth: float = 0.92) -> Point:
        lowest = acos(max(-0.1, min(1.0, (headroom - height) / radius)))
        bearing = copysign(max(abs(bearing), lowest + max(0, abs(bearing) - 0.5)), bearing * side)
        dx, dy = turned((depth * radius * sin(bearing), -depth * radius * cos(bearing)), turns)
        return at[0] + dx, at[1] + dy

    if world.leader:
        yield fittings.flag(
            world.leader, on_top(_FLAG_BEARING, _FLAG - 12, 0.8), _FLAG, seconds + len(world.key) / 5, turns, side
        )
    if world.key == BODIES[ASTEROID]:
        yield fittings.figure("alien", lerp(at, on_top(0, _FIGURE - 12), 0.7), _FIGURE, turns)
    for passenger, bearing in zip(world.waiting, _FIGURE_BEARINGS, strict=False):
        foot = on_top(bearing, _FIGURE - 6)
        yield fittings.figure(traveller(passenger.goal, passenger.first_class), foot, _FIGURE, turns)
    if world.alarm:
        yield fittings.token(on_top(pi / 2.2), 42, "warning", (150, 16, 30), theme.TEXT, theme.GOLD, turns)


def auras(system: SolarSystem, worlds: Mapping[str, Listing]) -> Iterator[DrawCommand]:
    """On the stage. A table has no nameplates, so there each globe lies in a glow of its leader's colour."""
    view = system.view
    for body in system.bodies if view.table else ():
        if leader := worlds[BODIES[body]].leader:
            at = view.projection.point(system.body_at(body))
            yield from (Glow(at, width * view.radius(body), theme.CORPORATIONS[leader]) for width in (4.4, 3.8, 3.3))


def alarm(globe: Body, seconds: float) -> DrawCommand:
    """A ring that throbs behind a globe."""
    return Halo(globe.at, globe.size * 0.55, globe.size / 14, _ALARM, opacity=round(0.75 + 0.25 * sin(seconds * 5), 1))
