"""Several people who share one seat in a lesson. The pilot has the seat, and the company waits in line."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from game.match.seats import SIDE_ROOM, Seat

MOST: Final = 3
"""Beside the pilot."""
_FILLED_FIRST: Final = (2, 0, 1, 3)
_PERSONAL: Final = ("device", "side", "half", "name", "person", "language")


def round_the_table(seats: Sequence[Seat]) -> list[Seat]:
    """Clockwise, from the first."""
    clockwise = sorted(seats, key=lambda seat: (seat.side, seat.half))
    first = next(index for index, seat in enumerate(clockwise) if seat is seats[0])
    return [*clockwise[first:], *clockwise[:first]]


def pass_the_helm(pilot: Seat, company: Sequence[Seat], steps: int = 1) -> None:
    """The seats stay the same objects, since screens hold on to them. Below zero, the helm goes back."""
    seats = [pilot, *company]
    people = [replace(seat) for seat in seats]
    for index, seat in enumerate(seats):
        for field in _PERSONAL:
            setattr(seat, field, getattr(people[(index + steps) % len(people)], field))


def make_room(people: Sequence[Seat], rivals: Sequence[Seat]) -> None:
    """People stay exactly where they sat down. A rival, or a person without a place, goes to the emptiest side."""
    free = [(side, half) for side in _FILLED_FIRST for half in range(SIDE_ROOM[side])]
    unplaced = []
    for seat in people:
        if (seat.side, seat.half) in free:
            free.remove((seat.side, seat.half))
        else:
            unplaced.append(seat)
    for seat in (*unplaced, *rivals):
        sides = [side for side, _half in free]
        seat.side, seat.half = min(free, key=lambda spot: SIDE_ROOM[spot[0]] - sides.count(spot[0]))
        free.remove((seat.side, seat.half))
