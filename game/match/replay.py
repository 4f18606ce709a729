"""Going back and forth through a game that has been played."""

from dataclasses import replace
from typing import Generic

from game.match.match import Beat, G, Match
from game.records.record import Record
from game.records.saves import CONCEDED, ENDED
from game.rules.core import Event


class Replay(Generic[G]):
    def __init__(self, played: Match[G]) -> None:
        """It starts at the end."""
        self._played = played
        self.moves = played.record.moves[:]
        self.state = played.state.copy()
        self.history: list[Event] = played.history[:]
        self._made = len(self.moves)

    def go_to(self, count: int) -> list[Beat[G]]:
        """To the position after so many moves. Returns what happened on the way there."""
        if count < self._made:
            self.state = self._played.start.copy()
            self.history = []
            self._made = 0
        beats: list[Beat[G]] = []
        for move in self.moves[self._made : count]:
            self.state.apply(move, lambda event: beats.append(Beat(event, self.state.copy())))
        self.history += [beat.event for beat in beats]
        self._made = count
        return beats

    def record_so_far(self) -> Record:
        """For playing on from here, with a full clock. It is practice, and counts for nothing."""
        record = self._played.record
        extra = {key: value for key, value in record.extra.items() if key not in ("clock", "ticket", CONCEDED, ENDED)}
        return replace(record, moves=self.moves[: self._made], extra={**extra, "unscored": True})
