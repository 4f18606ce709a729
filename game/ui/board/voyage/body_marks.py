"""The Sun and the bodies as marks: globes on their stems, and the names, flags and figures that they carry."""

from collections.abc import Iterator
from math import acos, atan2, copysign, cos, dist, hypot, pi, sin
from typing import Final

from game.rules.board import ASTEROID, BODIES
from game.seat.voyage.summary import Listing
from game.ui.board.voyage.blueprint import FIELD, STRETCH
from game.ui.board.voyage.chart import HEX, on_plate, polar
from game.ui.board.voyage.stands import NAMEPLATE, THE_SUN
from game.ui.board.voyage.system import SolarSystem
from game.ui.toolkit import Point, lerp, turned
from sprites import fittings, text, theme
from sprites.canvas import DrawCommand
from sprites.fittings import Rod
from sprites.lights import Halo
from sprites.marks import Label
from sprites.space import Body, Sun

_SPIN_IN_A_RUSH: Final = 16 / 60
_FOOT: Final = 46
_STEM: Final = 9
_FIGURE: Final = 52
_FLAG: Final = 60
_FLAG_BEARING: Final = 0.42
_FIGURE_BEARINGS: Final = (-0.3, 0.25, -0.85, 0.8)
"""From the top of a globe, clockwise, for each place in its queue."""
_LONGEST_SHADOW: Final = 2.0
_ENAMELS: Final = {key: theme.mix(theme.deep(colour), theme.PANEL, 0.3) for key, colour in theme.BODIES.items()}


def shadows(system: SolarSystem) -> Iterator[DrawCommand]:
    """On the stage. Each falls away from the Sun, and ends before the dial."""
    view = system.view
    for body in system.bodies:
        x, y = system.body_at(body) if view.table else (system.body_at(body)[0], system.foot_of(body)[1])
        heading, size = atan2(y * STRETCH, x), view.diameter(body) / HEX
        room = FIELD - hypot(x, y * STRETCH) / HEX
        reach = max(1.25, min(_LONGEST_SHADOW, room / size + 0.5))
        if view.table:
            heading = view.projection.angle(atan2(y, x))
            dx, dy = view.in_the_world(polar((0, 0), (reach - 0.85) * view.radius(body), heading))
        else:
            dx, dy = on_plate(polar((0, 0), (reach - 0.6) * size * HEX / 2, heading))
        yield fittings.shadow(view.projection.point((x + dx, y + dy)), 2 * view.radius(body), heading, view.lie, reach)


def _stand(system: SolarSystem, body: int) -> Iterator[DrawCommand]:
    """A stem that is not upright has a crank."""
    view, foot, globe = system.view, system.foot_of(body), system.body_at(body)
    unit = view.piece_scale / view.projection.scale
    if view.table:
        if dist(foot, globe) > view.diameter(body) / 4:
            yield Rod((foot, globe), _STEM * unit)
            yield fittings.token(foot, 24 * unit, "", theme.BRASS, None, theme.BRASS, 0)
        return
    knee = foot[1] - view.in_the_world((0, 12))[1]
    yield fittings.foot(foot, _FOOT * unit, view.squash)
    yield Rod(
        ((foot[0], foot[1] - view.in_the_world((0, 8))[1]), (foot[0], knee), (globe[0], knee), globe), _STEM * unit
    )


def globes(system: SolarSystem) -> dict[int, Sun | Body]:
    """By body, the nearer ones last. They have not begun to spin."""
    view, (sun_x, sun_y) = system.view, system.sun_at
    marks: dict[int, Sun | Body] = {THE_SUN: Sun(system.sun_at, view.sun_radius, 0)}
    for body in system.bodies:
        x, y = at = system.body_at(body)
        marks[body] = Body(BODIES[body], at, view.diameter(body), 0, atan2(sun_y - y, sun_x - x))
    if view.table:
        return marks
    return {body: marks[body] for body in sorted(marks, key=lambda body: body != THE_SUN and system.foot_of(body)[1])}


def spun(body: int, globe: Sun | Body, seconds: float, rushing: bool, opacity: float) -> Sun | Body:
    """Under a `rushing` camera they take turns at spinning, which nobody can see."""
    age = seconds - (seconds + body / 30) % _SPIN_IN_A_RUSH if rushing else seconds
    if isinstance(globe, Sun):
        return Sun(globe.at, globe.radius, age, opacity)
    return Body(globe.name, globe.at, globe.size, age / (14 + 3 * body), globe.light, opacity)


def stands(system: SolarSystem) -> list[DrawCommand]:
    return [mark for body in system.bodies for mark in _stand(system, body)]


def nameplate(name: str, key: str, at: Point, radius: float) -> tuple[DrawCommand, Label]:
    """On the stage, for a globe at a point."""
    at, width = (at[0], at[1] + radius), min(NAMEPLATE[0] - 18, text.width(name, text.BOLD, theme.SMALL))
    plate = fittings.nameplate(at, round(width) + 18, NAMEPLATE[1], _ENAMELS[key])
    return plate, Label(name, text.BOLD, theme.SMALL, theme.TEXT, at, width)


def carried(
    world: Listing, at: Point, radius: float, headroom: float, seconds: float, turns: int
) -> Iterator[DrawCommand]:
    """What stands on a globe at a point of the stage, upright for a side of the table.

    `headroom` is how far above that point the rim's tokens begin. What would reach them stands lower down the globe.
    """

    def on_top(bearing: float, height: float = 0) -> Point:
        lowest = acos(max(-0.1, min(1.0, (headroom - height) / radius)))
        bearing = copysign(max(abs(bearing), lowest), bearing)
        dx, dy = turned((0.94 * radius * sin(bearing), -0.94 * radius * cos(bearing)), turns)
        return at[0] + dx, at[1] + dy

    if world.leader:
        yield fittings.flag(world.leader, on_top(_FLAG_BEARING, _FLAG), _FLAG, seconds + len(world.key) / 5, turns)
    if world.key == BODIES[ASTEROID]:
        yield fittings.figure("alien", lerp(at, on_top(0, _FIGURE - 12), 0.7), _FIGURE, turns)
    for passenger, bearing in zip(world.waiting, _FIGURE_BEARINGS, strict=False):
        foot = on_top(bearing, _FIGURE - 6 if len(world.waiting) == 1 else 0)
        yield fittings.figure("first-class" if passenger.first_class else "passenger", foot, _FIGURE, turns)
    if world.alarm:
        yield fittings.token(on_top(pi / 2.2), 42, "warning", (150, 16, 30), theme.TEXT, theme.GOLD, turns)


def alarm(at: Point, radius: float, seconds: float) -> DrawCommand:
    """A ring that throbs behind a globe, in the world."""
    return Halo(at, radius * 1.12, radius / 7, (255, 70, 60), opacity=round(0.75 + 0.25 * sin(seconds * 5), 1))
