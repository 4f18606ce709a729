"""The computer's seats: asking for a turn, which the match keeps as its plan and plays move by move."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from game.match.match import Match
from game.match.seats import MATCH_ME, Seat
from game.match.thinker import Job, Thinker
from game.opponents import LEVELS, MARKS, ponder, suggest
from game.rules.core import Game
from game.rules.moves import Move

THINKING_SECONDS: Final = {"easy": 0.3, "normal": 0.5, "hard": 1.0, "expert": 2.0}
_PONDERING_SECONDS: Final = 0.2
"""At a stretch. A question that comes meanwhile waits no longer than this."""
_STRETCHES: Final = 50


def turn_seed(match_seed: int, moves_made: int) -> int:
    """The match's seed decides the cards, so the opponent gets a number that tells nothing about them."""
    return hash((match_seed % 9973, moves_made))


class _Pondering:
    """An Expert's thinking during one turn of a person's."""

    def __init__(self, turn: int, start: Game, thinker: Thinker) -> None:
        self.turn = turn
        self._ask = partial(thinker.ask, ponder, start, _PONDERING_SECONDS)
        self._left = _STRETCHES
        self._job: Job[bool] = self._ask()

    def go_on(self) -> None:
        """A stretch is never cancelled, because that would end the worker and all that it has thought."""
        if self._job.done and self._job.result() and self._left > 1:
            self._left -= 1
            self._job = self._ask()


class Computer:
    def __init__(self, match: Match[Any], thinker: Thinker) -> None:
        self._match = match
        self._thinker = thinker
        self.think: Callable[[Seat], Job[list[Move]]] = self._suggest
        """Starts the search for a seat's moves. A puzzle has its own."""
        self.ponders = True
        self._pondering: _Pondering | None = None
        self._job: Job[list[Move]] | None = None
        self._asked_in = self._situation
        """In which the search was begun, or the plan was made."""

    @property
    def _situation(self) -> tuple[int, str | None]:
        return len(self._match.record.moves), self._match.seat.level if self._match.seat else None

    def next_move(self) -> Move | None:
        """The computer's next move, if it is its turn and it has one ready. Starts it thinking if need be."""
        match, extras = self._match, self._match.extras
        _moves, level = situation = self._situation
        if situation != self._asked_in:
            self.stop()
            # The match drops a plan that the game has left. A change of the seat's holder is not known to it.
            extras.plan = extras.plan if level == self._asked_in[1] else []
            self._asked_in = situation
        if match.seat and level and not extras.plan and not self._job:
            self._job = self.think(match.seat)
        elif match.seat and not level and self.ponders and any(seat.level == "expert" for seat in match.seats):
            self._ponder()
        if self._job and self._job.done:
            extras.plan, self._job = self._job.result(), None
        return extras.plan[0] if extras.plan else None

    def _suggest(self, seat: Seat) -> Job[list[Move]]:
        match, level = self._match, seat.strength if seat.level == MATCH_ME else str(seat.level)
        seconds = THINKING_SECONDS[next(each for each in LEVELS if MARKS[each] >= seat.strength)]
        seed = turn_seed(match.seed, len(match.record.moves))
        return self._thinker.ask(suggest, match.state.copy(), level, seconds, seed, seat.rival)

    def _ponder(self) -> None:
        if self._pondering is None or self._pondering.turn != self._match.turns:
            self._pondering = _Pondering(self._match.turns, self._match.state.copy(), self._thinker)
        else:
            self._pondering.go_on()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
