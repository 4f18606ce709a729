"""A parliament in close-up, for an election or a ceremony: filling the screen, or in the round from above."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.rules.plutocracy import tables as t
from game.text import money
from game.ui.board.plutocracy import rotunda
from game.ui.board.voyage import port_marks
from game.ui.board.voyage.port_plan import PICTURE, close_up_of
from game.ui.toolkit import Box, Panel, Place, Point
from sprites import theme
from sprites.backdrop import Backdrop
from sprites.canvas import DrawCommand
from sprites.fittings import Fitting
from sprites.pageantry import hanging_banner, spotlight
from sprites.projection import FLAT
from sprites.space import Glow

PRICE_TAG: Final = (84, 36)
FLOOR: Final = Box(360, 40, 1200, 800)
"""The part of a close-up that has the seats, and the light that falls on them."""
_LARGEST: Final = 1.12
_BANNER: Final = 230
_BEAM: Final = 5.2
"""Its length, in seat heights."""


class Sitting(NamedTuple):
    world: str
    members: Sequence[str | None]
    """Those who have been counted so far."""
    lit: Sequence[int] = ()
    """The seats in the spotlight."""
    deciding: Sequence[int] = ()
    """Those whose price breaks a tie."""
    winner: str = ""


def place_on(stage: Box, facing: int) -> Place:
    """Of a close-up. Beyond it, a wider or taller stage shows its mirror image."""
    scale = min(_LARGEST, max(stage.w / PICTURE.w, stage.h / PICTURE.h))
    return Place.around(stage.centre, PICTURE.w, PICTURE.h, facing, scale)


def picture_of(world: str, place: Place, opacity: float = 1.0) -> Backdrop:
    return Backdrop(close_up_of(world).picture, place.box, opacity, upside_down=place.turns == 2)


def draw_floor(panel: Panel, sitting: Sitting) -> None:
    plan, view = close_up_of(sitting.world), FLAT.scaled(1, (-FLOOR.x, -FLOOR.y))
    seats, beam = view.points(plan.seats), _BEAM * plan.seat_height
    for x, y in (seats[seat] for seat in sitting.lit):
        panel.add(Fitting(spotlight, (x, y + 0.9 * plan.seat_height - beam / 2), beam))
        panel.add(Glow((x, y - plan.seat_height / 3), 3.4 * plan.seat_height, theme.SUN))
    panel.add(*port_marks.members(plan, sitting.members, view))
    if sitting.winner:
        top_seat = min(y for _x, y in seats)
        at = plan.chamber.centre[0] - FLOOR.x, top_seat - 1.05 * plan.seat_height - _BANNER / 2
        panel.add(Fitting(hanging_banner, at, _BANNER, (sitting.winner,)))
    for seat in sitting.deciding:
        draw_price(panel, seat, (seats[seat][0], seats[seat][1] + 1.32 * plan.seat_height))


def draw_price(panel: Panel, seat: int, at: Point | None = None) -> None:
    tag = Box.around(at or panel.area.centre, *PRICE_TAG)
    panel.plate(tag, theme.PANEL, theme.GOLD, 8, 2)
    panel.word(money(t.SEAT_PRICES[seat]), tag.centre, colour=theme.GOLD)


def in_the_round(sitting: Sitting, centre: Point, diameter: float) -> Iterator[DrawCommand]:
    """The Members, for a rotunda of this size on the stage."""
    thrones = rotunda.thrones(centre, diameter)
    yield from (Glow(thrones[seat], diameter / 2.5, theme.GOLD) for seat in sitting.lit)
    yield from rotunda.members(sitting.members, centre, diameter)
