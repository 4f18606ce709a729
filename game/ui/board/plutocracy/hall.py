"""A parliament in close-up, for an election or a ceremony: through a grand frame, or in the round from above."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from game.rules.plutocracy import tables as t
from game.text import money
from game.ui.board.plutocracy import chamber
from game.ui.board.voyage import port_marks
from game.ui.board.voyage.port_plan import PICTURE, plan_of, projected
from game.ui.toolkit import Box, Panel, Point, frames
from sprites import theme
from sprites.backdrop import CutOut
from sprites.canvas import DrawCommand
from sprites.fittings import flag
from sprites.projection import FLAT, Projection
from sprites.space import Glow

SIZE: Final = (960, 660)
_VIEW: Final = Box(0, 0, *SIZE).inset(14)
_SCALE: Final = 1.4
_PORTRAIT: Final = 168
_FLAG: Final = 130
TAG: Final = (84, 36)


class Sitting(NamedTuple):
    world: str
    members: Sequence[str | None]
    """Those who have been counted so far."""
    deciding: Sequence[int] = ()
    """The seats whose price breaks a tie."""
    winner: str | None = None
    portrait: str = ""


def _view(world: str) -> Projection:
    """From a port's picture to the frame's inside."""
    room = plan_of(world).chamber
    return FLAT.scaled(_SCALE, (_VIEW.w / 2 - room.centre[0] * _SCALE, _VIEW.h - room.bottom * _SCALE))


def picture_of(world: str) -> CutOut:
    return CutOut(plan_of(world).picture, _VIEW, projected(PICTURE, _view(world)))


def draw_hall(panel: Panel, sitting: Sitting) -> None:
    plan, view = plan_of(sitting.world), _view(sitting.world).scaled(1, _VIEW[:2])
    frames.card(
        panel, panel.area, theme.CORPORATIONS[sitting.winner] if sitting.winner else theme.BODIES[sitting.world]
    )
    panel.add(picture_of(sitting.world))
    seats = view.points(plan.seats)
    panel.add(*_spotlights(sitting, seats, 4 * plan.seat_height), *port_marks.members(plan, sitting.members, view))
    for seat in sitting.deciding:
        draw_price(panel, seat, (seats[seat][0], seats[seat][1] + plan.seat_height))
    if sitting.winner:
        x, y = _VIEW.centre[0], _VIEW.y + _PORTRAIT * 0.72
        panel.add(Glow((x, y), 3 * _PORTRAIT, theme.GOLD))
        panel.add(flag(sitting.winner, (x + _PORTRAIT / 2, y + _FLAG / 3), _FLAG, 0))
        panel.icon(sitting.portrait, (x, y), _PORTRAIT)


def _spotlights(sitting: Sitting, seats: Sequence[Point], size: float) -> Iterator[DrawCommand]:
    for seat, (member, at) in enumerate(zip(sitting.members, seats, strict=True)):
        if member and (member == sitting.winner or seat in sitting.deciding):
            yield Glow(at, size, theme.IVORY)


def draw_price(panel: Panel, seat: int, at: Point | None = None) -> None:
    tag = Box.around(at or panel.area.centre, *TAG)
    panel.plate(tag, theme.PANEL, theme.GOLD, 8, 2)
    panel.word(money(t.SEAT_PRICES[seat]), tag.centre, colour=theme.GOLD)


def in_the_round(sitting: Sitting, centre: Point, diameter: float) -> Iterator[DrawCommand]:
    """The Members, for a rotunda of this size on the stage."""
    yield from _spotlights(sitting, chamber.thrones(centre, diameter), diameter / 3)
    yield from chamber.members_in_a_ring(sitting.members, centre, diameter)
