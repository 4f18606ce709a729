"""The seats of each game."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.seat.context import SeatContext
from game.seat.controller import SeatController
from game.seat.empire.controller import EmpireSeat
from game.seat.plutocracy import menu as plutocracy
from game.seat.solo import menu as solo
from game.seat.voyage.controller import VoyageSeat

_SEATS: Final[dict[str, Callable[[SeatContext[Any], int], SeatController[Any]]]] = {
    Plutocracy.NAME: partial(VoyageSeat, menu=plutocracy.MENU),
    Solo.NAME: partial(VoyageSeat, menu=solo.MENU),
    Empire.NAME: EmpireSeat,
}


def open_seats(context: SeatContext[Any]) -> list[SeatController[Any]]:
    """A controller for each player, the computer's too, since a seat can change hands."""
    return [_SEATS[context.flow.state.NAME](context, player) for player in range(len(context.match.seats))]
