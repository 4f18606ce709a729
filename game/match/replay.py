"""Going back and forth through a game that has been played."""

from dataclasses import replace
from typing import Any, Generic

from game.match.extras import OF_THE_LAST_POSITION
from game.match.match import Beat, G, Match
from game.match.seats import STAND_IN, UNKNOWN, Spell
from game.records.record import Record
from game.records.saves import CONCEDED, ENDED
from game.rules.core import Event


def seat_histories(played: Match[Any]) -> list[list[Spell]]:
    """Who played each seat when. An older save says only that some seat changed hands, so there it is UNKNOWN."""
    histories = [seat.history for seat in played.seats]
    noted = any(spell.by != STAND_IN for history in histories for spell in history[1:])
    return histories if noted or not played.extras.reseated else [[Spell(0, UNKNOWN)] for _seat in histories]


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
        """For playing on from here, with a full clock and the seats as they were. It is practice."""
        played = self._played
        later = (*OF_THE_LAST_POSITION, "game_id", "ticket", "helped", "hinted", "reseated", CONCEDED, ENDED)
        histories = zip(played.seats, seat_histories(played), strict=True)
        seats = [seat.rewound(history, self._made) for seat, history in histories]
        saved = played.record.extra | replace(played.extras, seats=seats, unscored=True).to_json()
        extra = {key: value for key, value in saved.items() if key not in later}
        return replace(played.record, moves=self.moves[: self._made], extra=extra)
