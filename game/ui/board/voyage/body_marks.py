"""The Sun and the bodies as marks: the globes, their light and shade, and their flags, names and passengers."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import acos, atan2, cos, dist, hypot, pi, sin
from typing import Final

from game.rules.board import BODIES
from game.seat.voyage.blueprint import FIELD, STRETCH, polar
from game.seat.voyage.summary import Listing
from game.ui.board.voyage.chart import HEX
from game.ui.board.voyage.crowding import WideView
from game.ui.board.voyage.stands import NAMEPLATE, THE_SUN
from game.ui.board.voyage.system import SolarSystem
from game.ui.toolkit import Box, Point, turned
from sprites import fittings, text, theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo
from sprites.marks import Label
from sprites.space import Body, Glow, Sun

_FLAG: Final = 58
_BADGE: Final = 36
_TICKET: Final = 30
_LONGEST_SHADOW: Final = 3.5
_SUNLIGHT: Final = ((8.5, (255, 140, 56)), (5.2, (255, 206, 110)), (3.8, (255, 240, 190)))
"""The glows round the Sun, each with its width in the Sun's radii."""
_NAME_COLOURS: Final = {key: theme.mix(colour, theme.TEXT, 0.55) for key, colour in theme.BODIES.items()}
_ALARM: Final = (255, 70, 60)


@lru_cache(maxsize=1)
def sunlight(view: WideView) -> list[DrawCommand]:
    """On the stage."""
    return [Glow(view.sun[:2], width * view.radius(THE_SUN), colour) for width, colour in _SUNLIGHT]


def shadows(system: SolarSystem) -> Iterator[DrawCommand]:
    """On the stage: each globe's shadow, which ends before the dial, and the shade beneath it."""
    view = system.view
    for body in system.bodies:
        globe, radius = system.body_at(body), view.radius(body)
        (x, y), lift = view.projection.point(globe), 0 if view.table else 0.7 * radius
        heading = atan2((y + lift - view.projection.origin[1]) / view.lie, x - view.projection.origin[0])
        room = FIELD - hypot(globe[0], globe[1] * STRETCH) / HEX
        reach = max(1.25, min(_LONGEST_SHADOW, 0.8 * room * HEX / view.diameter(body) + 0.5))
        dx, dy = polar((0, 0), (reach - 0.75) * radius, heading)
        yield fittings.shadow((x + dx, y + lift + dy * view.lie), 2 * radius, heading, view.lie, reach)
        yield fittings.shadow((x, y + lift), 2 * radius, 0, view.lie, 1.25)


def arms(system: SolarSystem) -> Iterator[DrawCommand]:
    """On the stage. Where hexes are counted, an arm ties a globe that has given way to another to its socket."""
    view = system.view
    for body in system.bodies:
        socket, globe = view.projection.points((system.socket_of(body), system.body_at(body)))
        if dist(socket, globe) > view.radius(body):
            yield fittings.rod(socket, globe, 6 * view.piece_scale)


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


def room_for_name(at: Point, radius: float) -> Box:
    """On the stage, beneath a globe at a point."""
    return Box.around((at[0], at[1] + radius + NAMEPLATE[1] / 4), *NAMEPLATE)


def nameplate(name: str, key: str, at: Point) -> tuple[DrawCommand, Label]:
    width = min(NAMEPLATE[0] - 20, text.width(name, text.DISPLAY, theme.SMALL + 2))
    label = Label(name, text.DISPLAY, theme.SMALL + 2, _NAME_COLOURS[key], at, width)
    return fittings.nameplate(at, round(width) + 20, NAMEPLATE[1]), label


def _on_the_edge(at: Point, radius: float, bearing: float, turns: int) -> Point:
    """Of a globe, clockwise from its top as a side of the table sees it."""
    dx, dy = turned((radius * sin(bearing), -radius * cos(bearing)), turns)
    return at[0] + dx, at[1] + dy


def flag(leader: str, at: Point, radius: float, headroom: float, side: int, seconds: float) -> DrawCommand:
    """On a globe at a point of the stage. It flies to the right if `side` is 1, and to the left if it is -1.

    `headroom` is how far above that point the dial begins. A flag that would reach it stands lower down the globe.
    """
    bearing = max(0.3, acos(max(-0.1, min(1.0, (headroom - _FLAG + 12) / radius))))
    return fittings.flag(leader, _on_the_edge(at, 0.86 * radius, bearing * side, 0), _FLAG, seconds, side)


def badges(world: Listing, at: Point, radius: float, side: int, table: bool, turns: int) -> Iterator[DrawCommand]:
    """Down one edge of a globe, whoever waits there. From above, a flag would be a line, so a badge stands for it."""
    if world.leader and table:
        colour = theme.CORPORATIONS[world.leader]
        yield fittings.token(
            _on_the_edge(at, radius + 2, pi / 4, turns), _BADGE, world.leader, colour, theme.PANEL, colour, turns
        )
    for place, passenger in enumerate(world.waiting):
        spot = _on_the_edge(at, radius + 2, -side * (0.75 + place * (_TICKET + 1) / (radius + 2)), turns)
        icon, colour = "star" if passenger.first_class else "passenger", theme.BODIES[passenger.goal]
        yield fittings.token(spot, _TICKET + 2, icon, theme.PANEL, None, colour, turns)
    if world.aliens:
        spot = _on_the_edge(at, radius + 2, -side * 0.75, turns)
        yield fittings.token(spot, _TICKET + 2, "alien", theme.PANEL, None, theme.GOOD, turns)
    if world.alarm:
        spot = _on_the_edge(at, radius, side * pi / 2.2, turns)
        yield fittings.token(spot, 42, "warning", (150, 16, 30), theme.TEXT, theme.GOLD, turns)


def auras(system: SolarSystem, worlds: Mapping[str, Listing]) -> Iterator[DrawCommand]:
    """On the stage: a shade that sets each globe off, and at a table a ring in its leader's colour."""
    view = system.view
    for body in system.bodies:
        at, radius = view.projection.point(system.body_at(body)), view.radius(body)
        yield fittings.shadow(at, 2.3 * radius, 0, 1, 1.25)
        if view.table and (leader := worlds[BODIES[body]].leader):
            yield Halo(at, radius + 4, 4, theme.CORPORATIONS[leader])


def alarm(globe: Body, seconds: float) -> DrawCommand:
    """A ring that throbs behind a globe."""
    return Halo(globe.at, globe.size * 0.55, globe.size / 14, _ALARM, opacity=round(0.75 + 0.25 * sin(seconds * 5), 1))
