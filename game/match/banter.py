"""Which rival says what, and when. It follows from the game's seed and its events so far, so nothing is stored.

Rivals speak as a turn begins. By then all that went before has been shown, and undo can no longer reach it.
"""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple

from game.match.match import Match
from game.match.occasions import Happening, Occasion, Recent
from game.match.rival_lines import LINES
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import TurnBegan


class Remark(NamedTuple):
    speaker: int
    occasion: Occasion
    line: str
    """In English, with braces for the values."""
    values: Mapping[str, str | int]


class _Urge(NamedTuple):
    strength: float
    silence: int
    """The time that must have passed on the track since anybody spoke."""


_SMALL_TALK: Final = _Urge(1, 17)
_NEWS: Final = _Urge(2, 12)
_PET_SUBJECT: Final = _Urge(3, 12)
_URGES: Final = {
    Occasion.START: _Urge(9, 0),
    Occasion.SUN: _Urge(9, 0),
    Occasion.LOST_LEAD: _Urge(4, 9),
    Occasion.TOOK_LEAD: _Urge(3.5, 9),
    Occasion.WON_ELECTION: _Urge(3, 9),
    Occasion.LOST_ELECTION: _Urge(3, 9),
    Occasion.JOINED: _NEWS,
    Occasion.OUTDONE: _SMALL_TALK,
    Occasion.BIG_SALE: _SMALL_TALK,
    Occasion.ALIEN: _PET_SUBJECT,
    Occasion.FULL_PURSE: _PET_SUBJECT,
    Occasion.FULL_HOLD: _PET_SUBJECT,
    Occasion.STRONGHOLD: _PET_SUBJECT,
    Occasion.EVERYWHERE: _PET_SUBJECT,
    Occasion.PREY: _NEWS,
}
_STALE: Final = 1.5
"""What an urge loses for each remark that has been made on the same occasion."""
_TALKATIVE: Final = 0.5
"""And for each that the same rival has made."""
_PERSONAL: Final = 1.0
"""What an urge gains if the remark is about a person."""


def _rival_at(match: Match[Plutocracy], player: int) -> str:
    """A rival whose seat a person has taken over is no longer there."""
    seat = match.seats[player]
    return "" if seat.human else seat.rival


class _Table:
    """Listens to a game from its start."""

    def __init__(self, match: Match[Plutocracy]) -> None:
        self.state = match.start.copy()
        self.remarks: dict[int, Remark] = {}
        self._match = match
        self._people = [player for player, seat in enumerate(match.seats) if seat.human]
        self._rng = Random(f"banter/{match.seed}")
        self._recent = Recent(self.state)
        self._heard = 0
        self._last_spoken = 0

    def hear(self, event: Event) -> None:
        self._heard += 1
        self._recent.note(event)
        if isinstance(event, TurnBegan) and self._has_an_ear(event.who):
            if remark := self._choose():
                self.remarks[self._heard] = remark
                self._last_spoken = self.state.now
            self._recent = Recent(self.state)

    def _has_an_ear(self, mover: int) -> bool:
        """A person's turn is a quiet moment. When no person has any turns left, any turn will do."""
        return mover in self._people or not any(map(self.state.takes_turns, self._people))

    def _choose(self) -> Remark | None:
        said = {remark.line for remark in self.remarks.values()}
        silence = self.state.now - self._last_spoken
        greeting = [] if self.remarks or self.state.now else [Happening(Occasion.START)]
        possible = [
            Remark(player, occasion, line, values)
            for player, status in enumerate(self.state.status)
            if (rival := _rival_at(self._match, player)) and status != t.REMOVED
            for occasion, values in (*greeting, *self._recent.happenings(player))
            for line in LINES[rival].get(occasion, ())
            if line not in said and silence >= _URGES[occasion].silence
        ]
        occasions = Counter(remark.occasion for remark in self.remarks.values())
        speakers = Counter(remark.speaker for remark in self.remarks.values())
        people = [self.state.players[player] for player in self._people]

        def urge(remark: Remark) -> float:
            worn = _STALE * occasions[remark.occasion] + _TALKATIVE * speakers[remark.speaker]
            personal = _PERSONAL * (remark.values.get("who") in people)
            return _URGES[remark.occasion].strength + personal - worn + self._rng.random()

        return max(possible, key=urge, default=None)


def remarks(match: Match[Plutocracy]) -> dict[int, Remark]:
    """All so far, each under the number of events that precede it. Later moves never change an earlier one."""
    table = _Table(match)
    for move in match.record.moves:
        table.state.apply(move, table.hear)
    return table.remarks


def closing_remark(match: Match[Plutocracy], player: int) -> Remark | None:
    """A rival's, on a game that has been played to its end."""
    rival, outcome = _rival_at(match, player), match.state.outcome()
    if not rival or outcome is None or outcome.winner is None:
        return None
    occasion = Occasion.WON if outcome.winner == player else Occasion.LOST
    line = Random(f"banter/{match.seed}/{player}").choice(LINES[rival][occasion])
    return Remark(player, occasion, line, {"who": match.state.players[outcome.winner]})
