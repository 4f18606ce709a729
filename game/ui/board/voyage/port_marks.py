"""What stands in a port, in its picture's pixels: the ship, the Members and whoever waits."""

from collections.abc import Iterator, Sequence
from math import sin
from typing import Final

from game.seat.voyage.summary import Listing
from game.ui.board.voyage.port_plan import PICTURE, Berth, PortPlan, berth_of, plan_of, projected
from game.ui.toolkit import Box, Point
from sprites import theme
from sprites.backdrop import CutOut
from sprites.berthed import Berthed
from sprites.canvas import DrawCommand
from sprites.fading import Faded
from sprites.fittings import flag
from sprites.marks import Picture, Stud
from sprites.pieces import Piece, Pool, crate, traveller
from sprites.prefetch import Preparable
from sprites.projection import FLAT, Projection
from sprites.quay import CRATE_SIZE, SNUG
from sprites.space import Glow
from sprites.walkers import Figure

PERSON: Final = 96
CUT_OUT: Final = Box(0, 0, 470, 300)
"""A parliament by itself, for the wide view."""
_CUT_OUT_WIDTH: Final = 1.12
_MANNERS: Final = 3
_MEMBER: Final = 1.5
"""In seat heights, with the legs that hang from the cushion."""
_IN_A_QUEUE: Final = 52
_AT_EASE: Final = 2
"""The frame of a walk in which the feet are together."""
_FLAG: Final = 104


def figure_of(corporation: str, at: Point, height: float, angle: float = 0.0, seat: int = 0) -> Piece:
    """Neighbours differ in their looks."""
    return Piece(f"pieces/member-{corporation}-{seat % _MANNERS}", at, height, angle=angle)


def badge(corporation: str, at: Point, radius: float, turns: int = 0) -> list[DrawCommand]:
    return [Stud(at, radius, theme.PANEL, thick=2), Picture(corporation, at, radius * 1.7, turns=turns)]


def members(plan: PortPlan, seated: Sequence[str | None], view: Projection = FLAT) -> Iterator[DrawCommand]:
    """Each sits on a cushion, with the corporation's emblem on the pedestal."""
    height = plan.seat_height * _MEMBER
    for seat, (corporation, (x, y)) in enumerate(zip(seated, plan.seats, strict=False)):
        if corporation:
            yield Pool(view.point((x, y + height * 0.38)), height * 0.7 * view.scale)
            yield figure_of(corporation, view.point((x, y - height * 0.11)), height * view.scale, seat=seat)
            yield from badge(corporation, view.point((x, y + height * 0.58)), height * 0.16 * view.scale)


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


def pictures_for(listing: Listing) -> list[Preparable]:
    """Those that are in sight as the view comes down."""
    plan = plan_of(listing.key)
    goods = [Piece(crate(listing.goods), plan.stock, CRATE_SIZE * SNUG)] if listing.goods else []
    standing = (mark for mark in members(plan, listing.members) if isinstance(mark, Piece))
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


def _standing(look: str, feet: Point, place: int) -> Figure:
    """Aliens differ in size and in pose, and chat in pairs."""
    if look != "alien":
        return Figure(look, feet, PERSON, True, _AT_EASE)
    return Figure(look, feet, PERSON * (1, 0.82, 1.1, 0.92)[place % 4], place % 3 != 1, (2, 5, 1, 4)[place % 4])


def waiting(listing: Listing) -> list[Figure]:
    """They face the ship."""
    plan, looks = plan_of(listing.key), [traveller(each.goal, each.first_class) for each in listing.waiting]
    looks += ["alien"] * listing.aliens
    return [_standing(look, place_in_queue(plan, place), place) for place, look in enumerate(looks)]
