"""The computer's seats: asking for a turn, and handing out its moves one by one."""

from typing import Any, Final

from game.match.match import Match
from game.match.thinker import Job, Thinker
from game.opponents import suggest
from game.rules.moves import Move

THINKING_SECONDS: Final = {"easy": 0.3, "normal": 0.5, "hard": 1.0, "expert": 2.0}


def turn_seed(match_seed: int, moves_made: int) -> int:
    """The match's seed decides the cards, so the opponent gets a number that tells nothing about them."""
    return hash((match_seed % 9973, moves_made))


class Computer:
    def __init__(self, match: Match[Any], thinker: Thinker) -> None:
        self._match = match
        self._thinker = thinker
        self._job: Job[list[Move]] | None = None
        self._plan: list[Move] = []
        self._made_for: tuple[int, str | None] = (-1, None)

    def next_move(self) -> Move | None:
        """The computer's next move, if it is its turn and it has one ready. Starts it thinking if need be."""
        match = self._match
        level = match.seat.level if match.seat else None
        situation = (len(match.record.moves), level)
        if situation != self._made_for:
            self.stop()
            self._made_for = situation
        if match.seat and level and not self._plan and not self._job:
            seed = turn_seed(match.seed, len(match.record.moves))
            style = match.seat.rival
            self._job = self._thinker.ask(suggest, match.state.copy(), level, THINKING_SECONDS[level], seed, style)
        if self._job and self._job.done:
            self._plan, self._job = self._job.result(), None
        return self._plan[0] if self._plan else None

    def take_move(self) -> Move:
        """The move that `next_move` offered, which the caller is about to make."""
        moves, level = self._made_for
        self._made_for = (moves + 1, level)
        return self._plan.pop(0)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._plan = None, []
