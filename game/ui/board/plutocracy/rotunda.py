"""The round chamber, for people on several sides of a table. In it each Member faces outward."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, dist, pi, remainder, sin, tau
from typing import Final

from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.text import name
from game.ui.board.voyage import body_marks, port_marks
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import CENTRE, Box, Panel, Place, Point, ease, lerp, turned
from game.ui.toolkit.timeline import Animation
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.fading import Faded
from sprites.lights import Halo
from sprites.marks import Picture, Shade
from sprites.pageantry import cone
from sprites.pieces import Piece
from sprites.projection import FLAT
from sprites.space import Glow
from sprites.text import DISPLAY

PICTURE: Final = "fittings/rotunda"
_THRONES: Final = 0.35
_CRESTS: Final = 0.19
_NAMES: Final = 0.5
_MEMBER: Final = 0.26
_CREST: Final = 0.042
_GLOBE: Final = 0.34
"""In shares of the diameter: how far out the seats, the emblems and the names lie, and the sizes of things."""
_WIDEST: Final = 560
_NAME: Final = (156, 46)
_UNFOLDING: Final = 0.2
_DUSK: Final = 0.62
_NEWCOMER: Final = (1.85, 1.35)
"""Beside the other Members: in the middle, and in the seat."""


def thrones(centre: Point, diameter: float, reach: float = _THRONES) -> list[Point]:
    """The seats, clockwise from the cheapest, with two toward each side."""
    count, radius = len(t.SEAT_PRICES), diameter * reach
    angles = (pi / 2 + tau * (seat + 0.5) / count for seat in range(count))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def members(seated: Sequence[str | None], centre: Point, diameter: float) -> Iterator[DrawCommand]:
    seats = zip(seated, thrones(centre, diameter), thrones(centre, diameter, _CRESTS), strict=True)
    for seat, (corporation, at, crest) in enumerate(seats):
        if corporation:
            yield port_marks.figure_of(corporation, at, diameter * _MEMBER, _outward(centre, at), seat=seat)
            yield from port_marks.badge(corporation, crest, diameter * _CREST, side_toward(centre, at))


def side_toward(centre: Point, at: Point) -> int:
    """The side of the table that lies in this direction."""
    return round(_outward(centre, at) / (pi / 2)) % 4


def _outward(centre: Point, at: Point) -> float:
    """The angle at which a figure here is upright for somebody who looks toward the centre."""
    return atan2(centre[0] - at[0], at[1] - centre[1])


def room_for(scene: Scene[Plutocracy]) -> Box:
    """In the middle of the map, within the names on its rim."""
    sky = scene.layout.sky
    diameter = min(_WIDEST, min(sky.w, sky.h) - _NAME[1] * scene.staging.context.magnify)
    return Box.around(sky.centre, diameter, diameter)


def seating(scene: Scene[Plutocracy], event: events.SeatTaken, time: Animation, way: float, stays: bool) -> list[Panel]:
    """The chamber unfolds from its planet over the dimmed map, and goes back into it. One that `stays` is open already.

    `way` runs from 0 to 1 as the new Member goes to the seat.
    """
    staging, room, planet = scene.staging, room_for(scene), scene.body_on_stage(event.planet)
    there = ease(min(stays + time.age / _UNFOLDING, time.left / _UNFOLDING))
    size, opacity = (1.0, there) if staging.reduced_motion else (0.15 + 0.85 * there, min(1.0, 4 * there))
    x, y = room.centre if staging.reduced_motion else lerp(planet, room.centre, there)
    view = FLAT.scaled(size, (x - size * room.centre[0], y - size * room.centre[1]))
    chamber = staging.maker.live("chamber", view._replace(scale=1, zoom=size, rushing=size < 1))
    marks = list(_chamber(scene, event, room, 1 if staging.reduced_motion else way))
    chamber.add(*(marks if opacity == 1 else [Faded(marks, opacity)]))
    names = [panel.faded(ease(4 * there - 3)) for panel in _names(scene, event.planet, room) if not staging.banner]
    return [*_planet_in_the_dusk(scene, event.planet, room, there), chamber, *names]


def _planet_in_the_dusk(scene: Scene[Plutocracy], key: str, room: Box, there: float) -> list[Panel]:
    """It alone stays lit, and throws the chamber as a lantern throws its picture."""
    staging, body, colour = scene.staging, BODIES.index(key), theme.BODIES[key]
    at, radius = scene.body_on_stage(key), scene.system.view.radius(body)
    dusk, lit = staging.maker.live("dusk"), staging.maker.live("lit", staging.camera.projection)
    dusk.add(Shade(_DUSK * there), Faded([Glow(room.centre, 1.7 * room.w, colour)], there))
    if dist(at, room.centre) > room.w / 2:
        dusk.add(cone(at, radius, room.centre, room.w / 2, colour)._replace(opacity=ease(2 * there - 1)))
    dusk.add(Halo(at, radius + 8, 5, colour, opacity=there))
    lit.add(body_marks.spun(body, body_marks.globes(scene.system)[body], staging.seconds, there))
    return [dusk, lit]


def _chamber(scene: Scene[Plutocracy], event: events.SeatTaken, room: Box, way: float) -> Iterator[DrawCommand]:
    """The leader's emblem lies on the globe."""
    listing, who, centre, diameter = scene.worlds[event.planet], scene.state.players[event.who], room.centre, room.w
    seat, crest = (thrones(centre, diameter, reach)[event.seat] for reach in (_THRONES, _CRESTS))
    step = ease(2.5 * way - 1.5)
    at, swell = lerp(centre, seat, step), _NEWCOMER[0] + (_NEWCOMER[1] - _NEWCOMER[0]) * step
    upright = scene.staging.viewers[event.who].side * pi / 2
    angle = upright + remainder(_outward(centre, seat) - upright, tau) * step
    yield Piece(PICTURE, centre, diameter)
    yield Picture(f"@{listing.key}", centre, diameter * _GLOBE)
    yield from members([None if n == event.seat else each for n, each in enumerate(listing.members)], centre, diameter)
    if listing.leader:
        yield from port_marks.badge(listing.leader, centre, 1.3 * diameter * _CREST)
    yield from (Glow(at, diameter * share, theme.SUN) for share in (0.62, 0.45))
    if way >= 1:
        yield from port_marks.badge(who, lerp(crest, centre, 0.36), diameter * _CREST, side_toward(centre, seat))
    yield port_marks.figure_of(who, at, diameter * _MEMBER, angle, event.seat)._replace(swell=swell)


def _names(scene: Scene[Plutocracy], key: str, room: Box) -> Iterator[Panel]:
    """On the rim, for each side at which somebody sits. A banner would lie over them."""
    staging = scene.staging
    for side, reader in {viewer.side: reader for reader, viewer in staging.viewers.seated.items()}.items():
        at = room.moved(turned((0, _NAMES * room.w), side)).centre
        place = Place.around(at, *_NAME, side, staging.context.magnify)
        yield staging.maker_for(reader).kept(f"chamber{side}", place, _draw_name, key)


def _draw_name(panel: Panel, key: str) -> None:
    panel.plate(panel.area, theme.PANEL, theme.BODIES[key], 10, 2)
    panel.text(name(key), panel.area.inset(10, 0), 32, theme.BODIES[key], CENTRE, DISPLAY)
