"""A new Member takes a seat: in the port, in a framed view of its parliament, or in a round chamber.

The round one is for people on several sides of a table. In it each Member faces outward.
"""

from collections.abc import Iterator, Sequence
from math import atan2, copysign, cos, pi, sin, tau
from typing import Final

from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.seat.voyage.summary import Listing
from game.text import _, name
from game.ui.board.voyage import port_marks
from game.ui.board.voyage.port_marks import CUT_OUT
from game.ui.board.voyage.port_plan import PICTURE, PortPlan, plan_of, projected
from game.ui.board.voyage.scenes import Scene, Show
from game.ui.toolkit import RIGHT, Box, Icon, Panel, Place, Point, Word, ease, lob
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.pieces import Piece
from sprites.text import DISPLAY
from sprites.walkers import Walkers

SITTING_DOWN: Final = 0.5
ROTUNDA: Final = "fittings/rotunda"
_ROUND: Final = 380
_THRONES: Final = 0.35
_CRESTS: Final = 0.225
_MEMBER: Final = 0.21
_CREST: Final = 0.046
"""In shares of a rotunda's diameter: how far out the seats and the emblems lie, and their sizes."""
_FRAME: Final = 10
_HEADING: Final = 46
_FROM_THE_PLANET: Final = 110
_STANDING: Final = 1.7
"""A walking Member's height, in seat heights."""


def thrones(centre: Point, diameter: float, reach: float = _THRONES) -> list[Point]:
    """The seats of a rotunda, clockwise from the cheapest, with two toward each side."""
    count, radius = len(t.SEAT_PRICES), diameter * reach
    angles = (pi / 2 + tau * (seat + 0.5) / count for seat in range(count))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def members_in_a_ring(members: Sequence[str | None], centre: Point, diameter: float) -> Iterator[DrawCommand]:
    seats = zip(members, thrones(centre, diameter), thrones(centre, diameter, _CRESTS), strict=True)
    for seat, (corporation, at, crest) in enumerate(seats):
        if corporation:
            yield port_marks.figure_of(corporation, at, diameter * _MEMBER, _outward(centre, at), seat=seat)
            yield from port_marks.badge(corporation, crest, diameter * _CREST, side_toward(centre, at))


def side_toward(centre: Point, at: Point) -> int:
    """The side of the table that lies in this direction."""
    return round(_outward(centre, at) / (pi / 2)) % 4


def take_seat(scene: Scene[Plutocracy], event: events.SeatTaken, seconds: float) -> tuple[Point, Box]:
    """Show a Member going to a seat. Returns where the seat and the chamber are on the stage."""
    corporation, plan = scene.state.players[event.who], plan_of(event.planet)
    if port := scene.port:
        walk_in(port.walkers, plan, event.seat, corporation, Place(PICTURE), SITTING_DOWN)
        return port.view.point(plan.seats[event.seat]), port.chamber
    place, staging, all_round = _place_for(scene, event.planet), scene.staging, scene.layout.all_round
    view = port_marks.cut_out_view(event.planet).scaled(1, (_FRAME, _FRAME + _HEADING))
    inside = thrones(place.inside.centre, _ROUND)[event.seat] if all_round else view.point(plan.seats[event.seat])
    seat = place.to_stage(inside)
    if not all_round:
        picture = place.part(projected(PICTURE, view))._replace(scale=view.scale * place.scale)
        walk_in(staging.in_front.walkers, plan, event.seat, corporation, picture, SITTING_DOWN)
    # A chamber that follows another does not fade in again.
    follows, time = scene.show is not None, staging.timeline.animate(seconds)

    def panels() -> list[Panel]:
        hall = staging.maker.kept("chamber", place, _draw_ring if all_round else _draw, scene.worlds[event.planet])
        newcomer, way = staging.maker.live("effects/member"), time.age / SITTING_DOWN
        if all_round and way < 1 and not staging.reduced_motion:
            at = lob(scene.ship_on_stage(event.who), seat, ease(way), 60)
            newcomer.add(
                port_marks.figure_of(
                    corporation, at, _ROUND * _MEMBER, _outward(place.box.centre, seat), seat=event.seat
                )
            )
        return [
            staging.maker.live("backdrop"),
            hall.faded(ease(min(follows + 0.3 + time.age * 8, time.left * 6))),
            newcomer,
        ]

    scene.put_on(Show(time, panels, covers=(place.box,)))
    return seat, place.box


def walk_in(walkers: Walkers, plan: PortPlan, seat: int, corporation: str, place: Place, seconds: float) -> None:
    """Across the dais and up to a seat. `place` is where the plan's picture lies."""
    (x, y), unit = plan.seats[seat], plan.seat_height
    floor = plan.chamber.bottom - unit / 2
    path = (x + copysign(3 * unit, plan.chamber.centre[0] - x), floor), (x, floor), (x, y + unit / 3)
    height = _STANDING * unit * place.scale
    walkers.walk(f"delegate-{corporation}", [*map(place.to_stage, path)], height, seconds + 0.06, side=place.turns)


def _place_for(scene: Scene[Plutocracy], planet: str) -> Place:
    """Beside the planet, toward the middle."""
    sky, (x, y) = scene.layout.sky, scene.body_on_stage(planet)
    w, h = (_ROUND, _ROUND) if scene.layout.all_round else (CUT_OUT.w + 2 * _FRAME, CUT_OUT.h + 2 * _FRAME + _HEADING)
    place = Place.around((x, y), w, h, scene.facing, scene.layout.scale)
    away = (place.box.w / 2 + _FROM_THE_PLANET) * (1 if x < sky.centre[0] else -1)
    box = place.box.moved((away, (sky.centre[1] - y) / 2))
    return place._replace(box=box.kept_in(sky.inset(0, theme.PAD)))


def _outward(centre: Point, at: Point) -> float:
    """The angle at which a figure here is upright for somebody who looks toward the centre."""
    return atan2(centre[0] - at[0], at[1] - centre[1])


def _draw_ring(panel: Panel, listing: Listing) -> None:
    """The leader's emblem lies on the planet."""
    centre = panel.area.centre
    panel.add(Piece(ROTUNDA, centre, _ROUND))
    panel.icon(f"@{listing.key}", centre, _ROUND * 0.32)
    panel.add(*members_in_a_ring(listing.members, centre, _ROUND))
    if listing.leader:
        panel.add(*port_marks.badge(listing.leader, centre, 30))


def _draw(panel: Panel, listing: Listing) -> None:
    colour, heading = theme.BODIES[listing.key], panel.area.inset(_FRAME + 8, _FRAME - 2).cut_top(_HEADING)[0]
    corner = _FRAME, _FRAME + _HEADING
    panel.plate(panel.area, edge=colour, thick=2)
    panel.add(port_marks.cut_out(listing.key, corner))
    panel.add(
        *port_marks.members(
            plan_of(listing.key), listing.members, port_marks.cut_out_view(listing.key).scaled(1, corner)
        )
    )
    title, rest = heading.cut_left(150)
    panel.row([Word(name(listing.key), theme.IVORY, DISPLAY)], title, 34)
    if leader := listing.leader:
        leads = Word(_("{who} leads", who=name(leader)), theme.CORPORATIONS[leader])
        panel.row([Icon(leader), leads], rest, align=RIGHT)
