"""A new Member takes a seat: in the port, in a framed view of its parliament, or at a table in its rotunda."""

from math import copysign
from typing import Final

from game.rules.plutocracy import Plutocracy, events
from game.seat.voyage.summary import Listing
from game.text import _, name
from game.ui.board.plutocracy import rotunda
from game.ui.board.voyage import port_marks
from game.ui.board.voyage.port_marks import CUT_OUT
from game.ui.board.voyage.port_plan import PICTURE, PortPlan, plan_of, projected
from game.ui.board.voyage.scenes import Scene, Show
from game.ui.toolkit import RIGHT, Box, Icon, Panel, Place, Point, Word, ease
from sprites import theme
from sprites.text import DISPLAY
from sprites.walkers import Walkers

SITTING_DOWN: Final = 0.5
_FRAME: Final = 10
_HEADING: Final = 46
_FROM_THE_PLANET: Final = 110
_STANDING: Final = 1.7
"""A walking Member's height, in seat heights."""


def take_seat(scene: Scene[Plutocracy], event: events.SeatTaken, seconds: float) -> tuple[Point, Box]:
    """Show a Member going to a seat. Returns where the seat and the chamber are on the stage."""
    corporation, plan = scene.state.players[event.who], plan_of(event.planet)
    if port := scene.port:
        walk_in(port.walkers, plan, event.seat, corporation, Place(PICTURE), SITTING_DOWN)
        return port.view.point(plan.seats[event.seat]), port.chamber
    # A chamber that follows another is open already.
    staging, follows, time = scene.staging, scene.show is not None, scene.staging.timeline.animate(seconds)
    if scene.layout.all_round:
        room = rotunda.room_for(scene)
        seat = rotunda.thrones(room.centre, room.w)[event.seat]

        def front() -> list[Panel]:
            return rotunda.seating(scene, event, time, time.age / SITTING_DOWN, follows)
    else:
        place = _place_for(scene, event.planet)
        view = port_marks.cut_out_view(event.planet).scaled(1, (_FRAME, _FRAME + _HEADING))
        room, seat = place.box, place.to_stage(view.point(plan.seats[event.seat]))
        picture = place.part(projected(PICTURE, view))._replace(scale=view.scale * place.scale)
        walk_in(staging.in_front.walkers, plan, event.seat, corporation, picture, SITTING_DOWN)

        def front() -> list[Panel]:
            hall = staging.maker.kept("chamber", place, _draw, scene.worlds[event.planet])
            return [hall.faded(ease(min(follows + 0.3 + time.age * 8, time.left * 6)))]

    scene.put_on(Show(time, lambda: [staging.maker.live("backdrop"), *front()], covers=(room,)))
    return seat, room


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
    w, h = CUT_OUT.w + 2 * _FRAME, CUT_OUT.h + 2 * _FRAME + _HEADING
    place = Place.around((x, y), w, h, scene.facing, scene.layout.scale)
    away = (place.box.w / 2 + _FROM_THE_PLANET) * (1 if x < sky.centre[0] else -1)
    box = place.box.moved((away, (sky.centre[1] - y) / 2))
    return place._replace(box=box.kept_in(sky.inset(0, theme.PAD)))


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
