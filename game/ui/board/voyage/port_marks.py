"""What stands in a port, in its picture's pixels: the ship, the Members and whoever waits."""

from collections.abc import Iterator, Sequence
from math import sin
from typing import Final

from game.seat.voyage.summary import Listing
from game.ui.board.voyage.port_plan import PICTURE, Berth, PortPlan, berth_of, plan_of, projected
from game.ui.toolkit import Box, Point
from sprites import baked, theme
from sprites.backdrop import CutOut
from sprites.berthed import Berthed
from sprites.canvas import DrawCommand
from sprites.fading import Faded
from sprites.fittings import flag
from sprites.marks import Picture, Stud
from sprites.pieces import Piece, Pool, crate, traveller
from sprites.prefetch import Preparable
from sprites.projection import FLAT, Projection
from sprites.quay import CRATE_SIZE, DELIVERIES, PALLET, SNUG
from sprites.space import Glow
from sprites.walkers import Figure

PERSON: Final = 92
CUT_OUT: Final = Box(0, 0, 470, 300)
"""A parliament by itself, for the wide view."""
_CUT_OUT_WIDTH: Final = 1.12
_MEMBER: Final = 1.3
"""In seat heights, with the legs that hang from the cushion."""
_IN_A_QUEUE: Final = 52
_AT_EASE: Final = 2
"""The frame of a walk in which the feet are together."""
_TROLLEY_PICTURE: Final = "fittings/trolley"
_TROLLEY: Final = 110
_FLAG: Final = 104


def member(corporation: str, at: Point, height: float) -> list[DrawCommand]:
    """A seated figure with its middle on a point, and its corporation's emblem over its head."""
    crest, radius = (at[0], at[1] - height * 0.7), height * 0.24
    return [figure_of(corporation, at, height), *badge(corporation, crest, radius)]


def figure_of(corporation: str, at: Point, height: float, angle: float = 0.0) -> Piece:
    return Piece(f"pieces/member-{corporation}", at, height, angle=angle)


def badge(corporation: str, at: Point, radius: float, turns: int = 0) -> list[DrawCommand]:
    return [Stud(at, radius, theme.PANEL, thick=2), Picture(corporation, at, radius * 1.7, turns=turns)]


def members(plan: PortPlan, seated: Sequence[str | None], view: Projection = FLAT) -> Iterator[DrawCommand]:
    height = plan.seat_height * _MEMBER
    for corporation, (x, y) in zip(seated, plan.seats, strict=False):
        if corporation:
            yield from member(corporation, view.point((x, y - height * 0.24)), height * view.scale)


def parliament(listing: Listing, seconds: float) -> Iterator[DrawCommand]:
    """Its Members, and the leader's flag on its roof."""
    plan = plan_of(listing.key)
    yield from members(plan, listing.members)
    if listing.leader:
        yield flag(listing.leader, (plan.flag[0], plan.flag[1] + _FLAG * 0.75), _FLAG, seconds)


def cut_out_view(world: str) -> Projection:
    """From a port's picture to its `CUT_OUT`."""
    chamber = plan_of(world).chamber
    scale = CUT_OUT.w / (chamber.w * _CUT_OUT_WIDTH)
    return FLAT.scaled(scale, (CUT_OUT.w / 2 - chamber.centre[0] * scale, CUT_OUT.h - chamber.bottom * scale))


def cut_out(world: str, corner: Point = (0, 0)) -> CutOut:
    place = projected(PICTURE, cut_out_view(world))
    return CutOut(plan_of(world).picture, CUT_OUT.moved(corner), place)


def ship_pictures(berth: Berth) -> list[Berthed]:
    return [
        Berthed(f"pieces/berthed-{berth.livery}", berth.ship, berth.light),
        Berthed(f"pieces/stand-{berth.livery}", berth.stand, berth.light, 0),
    ]


def trolleys(listing: Listing) -> Iterator[DrawCommand]:
    """Under the goods on sale, and under those that are sold here."""
    x, y = plan_of(listing.key).stock
    for middle in (x, x + DELIVERIES) if listing.goods else ():
        yield Pool((middle, y + PALLET), _TROLLEY * 2.4)
        yield Piece(
            _TROLLEY_PICTURE, (middle, y - _TROLLEY * (baked.anchors(_TROLLEY_PICTURE)["deck"][1] - 0.5)), _TROLLEY
        )


def pictures_for(listing: Listing) -> list[Preparable]:
    """Those that are in sight as the view comes down."""
    plan = plan_of(listing.key)
    goods = [Piece(crate(listing.goods), plan.stock, CRATE_SIZE * SNUG)] if listing.goods else []
    standing = (mark for mark in (*members(plan, listing.members), *trolleys(listing)) if isinstance(mark, Piece))
    return [*goods, *standing, *waiting(listing)]


def ship(world: str, livery: str, seconds: float) -> list[DrawCommand]:
    """It stands over its shadow, with its engine idling."""
    berth, floor = berth_of(world, livery), plan_of(world).berth
    flicker, (x, y) = 0.85 + 0.1 * sin(seconds * 9) + 0.05 * sin(seconds * 23), berth.engine
    return [
        Pool(floor, berth.ship.w * 1.05, 0.7),
        Pool((x - 20, floor[1]), 190, 0.4 * flicker, theme.SUN),
        Faded([Glow((x - 16, y), 110, theme.SUN)], flicker),
        *ship_pictures(berth),
        Glow((berth.hatch[0], berth.hatch[1] - 16), 44, theme.SUN),
    ]


def place_in_queue(plan: PortPlan, place: int) -> Point:
    return plan.queue[0] + place * _IN_A_QUEUE, plan.queue[1]


def waiting(listing: Listing) -> list[Figure]:
    """They face the ship."""
    plan, looks = plan_of(listing.key), [traveller(each.goal, each.first_class) for each in listing.waiting]
    looks += ["alien"] * listing.aliens
    return [Figure(look, place_in_queue(plan, place), PERSON, True, _AT_EASE) for place, look in enumerate(looks)]
