"""A parliament as a half circle of seats, and the small view of it in which a new Member sits down.

With people on several sides of a table it is a full circle, in which each Member faces outward.
"""

from math import atan2, cos, pi, sin
from typing import Final

from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import name
from game.ui.board.voyage.scenes import Scene, Show
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Place, Point, Word, ease, frames, lob
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Picture
from sprites.text import DISPLAY

SITTING_DOWN: Final = 0.55
_RADIUS: Final = 160
_ROUND: Final = 300
_RING: Final = 108
_MEMBER: Final = 58
_FROM_THE_PLANET: Final = 136


def seat_places(centre: Point, radius: float, spread: float = pi * 0.94) -> list[Point]:
    """The seats on an arc, from the cheapest on the left to the dearest."""
    count = len(t.SEAT_PRICES)
    angles = (-pi / 2 + spread * (seat / (count - 1) - 0.5) for seat in range(count))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def ring_places(centre: Point, radius: float) -> list[Point]:
    """The seats in a ring, clockwise from the cheapest, with two toward each side."""
    return seat_places(centre, radius, 2 * pi * (1 - 1 / len(t.SEAT_PRICES)))


def side_toward(centre: Point, at: Point) -> int:
    """The side of the table that lies in this direction."""
    return round(atan2(centre[0] - at[0], at[1] - centre[1]) / (pi / 2)) % 4


def member(corporation: str | None, at: Point, size: float, turns: int = 0) -> list[DrawCommand]:
    """A figure that wears its corporation's emblem, or a free seat."""
    if corporation is None:
        return [Picture("seat", at, size * 0.62, theme.LINE)]
    chest = Place.around(at, size, size, turns).to_stage((size / 2, size * 0.71))
    return [
        Picture("member", at, size, theme.CORPORATIONS[corporation], turns=turns),
        Picture(corporation, chest, size * 0.46, theme.SPACE, turns=turns),
    ]


def take_seat(scene: Scene[Plutocracy], event: events.SeatTaken, seconds: float) -> tuple[Point, Box]:
    """Show a Member sitting down. Returns where the seat and the chamber are on the stage."""
    planet, stage = BODIES.index(event.planet), scene.system.view.bounds
    x, y = scene.staging.camera.wide_view.point(scene.body(event.planet))
    size = (_ROUND, _ROUND) if scene.layout.all_round else (420, 250)
    place = Place.around((x, y), *size, scene.facing, 1 if scene.layout.all_round else scene.staging.context.magnify)
    away = (place.box.h / 2 + _FROM_THE_PLANET) * (1 if y < stage.centre[1] else -1)
    place = place._replace(box=place.box.moved((0, away)).kept_in(stage))
    before, after = (facts.parliament(state, planet) for state in (scene.director.before, scene.state))
    seat, maker = place.to_stage(_seats(place.inside)[event.seat]), scene.staging.maker
    # A chamber that follows another does not fade in again.
    follows, time = scene.show is not None, scene.staging.timeline.animate(seconds)

    def panels() -> list[Panel]:
        way, all_round = 1.0 if scene.staging.reduced_motion else time.age / SITTING_DOWN, scene.layout.all_round
        panel = maker.kept("chamber", place, _draw_ring if all_round else _draw, after if way >= 1 else before)
        newcomer = maker.live("effects/member")
        if way < 1:
            at = lob(scene.ship_on_stage(event.who), seat, ease(way), 60)
            facing = side_toward(place.box.centre, seat) if all_round else scene.facing
            newcomer.add(*member(scene.state.players[event.who], at, _MEMBER * place.scale, facing))
        return [maker.live("backdrop"), panel.faded(ease(min(follows + 0.3 + time.age * 8, time.left * 6))), newcomer]

    scene.put_on(Show(time, panels, covers=(place.box,)))
    return seat, place.box


def _seats(area: Box) -> list[Point]:
    if round(area.w) == _ROUND:
        return ring_places(area.centre, _RING)
    return seat_places((area.centre[0], area.bottom - 34), _RADIUS)


def _draw_ring(panel: Panel, parliament: facts.ParliamentFacts) -> None:
    """The leader's Members have a gold rim."""
    colour, centre = theme.BODIES[parliament.planet], panel.area.centre
    panel.disc(centre, _ROUND / 2 - 2, theme.PANEL)
    panel.disc(centre, _ROUND / 2 - 2, colour, 2)
    panel.disc(centre, _RING - 44, theme.mix(theme.PANEL, colour, 0.45), 1.5)
    panel.icon(f"@{parliament.planet}", centre, 96)
    for corporation, at in zip(parliament.members, _seats(panel.area), strict=True):
        if corporation and corporation == parliament.leader:
            panel.disc(at, _MEMBER * 0.62, theme.GOLD, 2)
        panel.add(*member(corporation, at, _MEMBER, side_toward(centre, at)))


def _draw(panel: Panel, parliament: facts.ParliamentFacts) -> None:
    colour, area = theme.BODIES[parliament.planet], panel.area
    frames.deco(panel, area, colour, 2)
    x, y = area.centre[0], area.bottom - 34
    for radius in (_RADIUS - 44, _RADIUS - 50):
        arc = [(x + radius * cos(step * pi / 24), y + 20 - (radius + 20) * sin(step * pi / 24)) for step in range(25)]
        panel.lines(arc, theme.mix(theme.PANEL, colour, 0.45))
    for corporation, at in zip(parliament.members, _seats(area), strict=True):
        panel.add(*member(corporation, at, _MEMBER))
    panel.text(name(parliament.planet), Box.around((x, y - 46), 170, 44), 36, colour, CENTRE, DISPLAY)
    if leader := parliament.leader:
        items: list[Item] = [Icon("trophy", share=0.8), Word(name(leader), theme.CORPORATIONS[leader])]
        panel.row(items, Box.around((x, y - 2), 190, 36), align=CENTRE)
