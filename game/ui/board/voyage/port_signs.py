"""The words in a port, each on a plate: its name, who leads, the next seat's price, and where passengers are bound."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Final

from game.rules.board import BODIES, EARTH
from game.seat.voyage.summary import Listing
from game.text import _, money, name
from game.ui.board.voyage.port_stay import PortStay
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Place, Point, Word, frames, lerp
from game.ui.toolkit.widgets import Column, Spans, Text, hug
from sprites import theme
from sprites.marks import Stud
from sprites.text import DISPLAY, PLAIN

_ROOM: Final = (700, 260)
_TITLE_SIZE: Final = 56
_GATE: Final = 212
_PRICE: Final = 22
_SOCIETY: Final = 26


def signs(scene: Scene[Any], listing: Listing, stay: PortStay) -> Iterator[Panel]:
    plan, view, kept, layout = stay.plan, stay.view, scene.staging.maker.kept, scene.layout

    clock = None if scene.state.timeout is None else layout.clock.box

    def standing_on(point: Point) -> Place:
        return Place(Box.around(view.point(point), *_ROOM).moved((0, -_ROOM[1] / 2)))

    def medallion(point: Point, radius: float) -> Place:
        return Place.around(view.point(point), 2 * radius + 6, 2 * radius + 6, 0, scene.staging.context.magnify)

    yield kept("port-title", Place(layout.sky.inset(0, theme.PAD).cut_top(_ROOM[1])[0]), _draw_title, listing.key)
    rows = [_bound_for(each.goal, each.first_class) for each in listing.waiting]
    if rows and not stay.quay.loading:
        over_the_gate = plan.door[0], plan.door[1] - _GATE
        yield kept("port-queue", standing_on(over_the_gate), _draw_sign, rows, theme.BRASS)
    if standing := _standing(listing):
        colour = theme.CORPORATIONS[listing.leader] if listing.leader else theme.BRASS
        sign = kept(
            "port-lead", standing_on((plan.chamber.centre[0], plan.chamber.bottom)), _draw_sign, [standing], colour
        )
        edge = clock.x - theme.GAP if clock and sign.place.box.meets(clock) else layout.sky.right
        yield sign.moved((min(0, edge - sign.place.box.right), 0))
    if listing.seat_price:
        x, y = plan.seats[listing.members.index(None)]
        sign = kept("port-price", medallion((x, y - plan.seat_height / 5), _PRICE), _draw_price, listing.seat_price)
        yield sign.moved((0, clock.y - sign.place.box.bottom - 2)) if clock and sign.place.box.meets(clock) else sign
    for number, quote in enumerate(listing.quotes if listing.members and listing.key == BODIES[EARTH] else ()):
        x, y = lerp(plan.seats[2 * number], plan.seats[2 * number + 1], 0.5)
        yield kept(
            f"port-society{number}", medallion((x, y - 2.3 * plan.seat_height), _SOCIETY), _draw_society, quote.key
        )


def leader_of(listing: Listing) -> list[Item]:
    leader = listing.leader
    return [Icon(leader), Word(_("{who} leads", who=name(leader)), theme.CORPORATIONS[leader])] if leader else []


def _standing(listing: Listing) -> list[Item]:
    """Who leads a parliament, and what its next seat costs."""
    items = leader_of(listing)
    if listing.seat_price:
        items += (
            theme.GAP * bool(items),
            Word(_("Next seat"), theme.MUTED, PLAIN),
            Word(money(listing.seat_price), theme.GOLD),
        )
    return items


def _bound_for(goal: str, first_class: bool) -> list[Item]:
    return [Icon("star" if first_class else "passenger"), Word(_("to {body}", body=name(goal)), theme.BODIES[goal])]


def _draw_title(panel: Panel, world: str) -> None:
    title = Text(name(world), _TITLE_SIZE, theme.IVORY, CENTRE, DISPLAY, 1).padded(56, 4)
    hug(panel, title.over(partial(frames.deco, accent=theme.BODIES[world], thick=3)), anchor=(CENTRE, 0))


def _draw_sign(panel: Panel, rows: Sequence[Sequence[Item]], colour: theme.Colour) -> None:
    lines = Column(*(Spans(row) for row in rows), gap=0).padded(12, 4)
    hug(panel, lines.over(lambda panel, box: panel.plate(box, theme.PANEL, colour)), anchor=(CENTRE, 1))


def _draw_price(panel: Panel, price: int) -> None:
    panel.add(Stud(panel.area.centre, _PRICE, theme.PANEL, theme.GOLD))
    panel.word(str(price), panel.area.centre, colour=theme.GOLD)


def _draw_society(panel: Panel, society: str) -> None:
    panel.add(Stud(panel.area.centre, _SOCIETY, theme.PANEL))
    panel.icon(society, panel.area.centre, _SOCIETY * 1.4)
