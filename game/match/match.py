"""A game in progress: its record and position, with chance, undo, the turn clock and autosave."""

import secrets
from collections import Counter
from typing import Final, Generic, NamedTuple, TypeVar

from game.match import chance
from game.match.seats import Seat, number, settle_sides
from game.match.turn_clock import TurnClock
from game.records.record import Record
from game.records.saves import Saves
from game.rules.core import CHANCE, Event, Game
from game.rules.moves import Move
from game.rules.plutocracy.state import TIMEOUT
from game.rules.plutocracy.tables import TIME_PRESSURE

G = TypeVar("G", bound=Game)

_ENDS_A_TURN: Final = frozenset({"turn", "start", "bid", "end", "over", "round"})
_SAVE_CLOCK_EVERY: Final = 1.0


class Beat(NamedTuple, Generic[G]):
    """An event, and the position just after it."""

    event: Event
    state: G


class Match(Generic[G]):
    def __init__(self, record: Record, start: G, saves: Saves | None = None, save_id: str | None = None) -> None:
        """Go on from a record's last move; `start` is the position before its first. Without saves, nothing is kept."""
        extra = record.extra
        self.record = Record(record.game, record.setup, [], dict(extra))
        self.start = start.copy()
        self.state = start
        given = extra.get("seats")
        given = given if isinstance(given, list) and len(given) == len(start.players) else [None] * len(start.players)
        self.seats = [Seat.from_json(seat) for seat in given]
        settle_sides(self.seats)
        self.seed: int = extra["seed"] if type(extra.get("seed")) is int else secrets.randbits(48)
        self.timed = start.NAME == "plutocracy" and TIME_PRESSURE in record.setup.get("variants", ())
        self.history: list[Event] = []
        self.beats: list[Beat[G]] = []
        """What has happened since the screen last took them."""
        self.turns = 0
        """Rises whenever a turn ends."""
        self.clock = TurnClock.full(self.seats[max(0, start.turn)].seconds)
        self._saves = saves
        self.save_id = save_id or (saves.new_id() if saves else "")
        self._drawn: Counter[str] = Counter()
        self._set_floor()
        for move in record.moves:
            self._apply(move, animated=False)
        self.clock.left = number(extra.get("clock"), 0, self.clock.period, self.clock.period)
        self._saved_left = self.clock.left
        self._settle_chance(animated=False)

    @property
    def seat(self) -> Seat | None:
        """The seat that is to move."""
        return self.seats[self.state.turn] if self.state.turn >= 0 else None

    @property
    def clock_applies(self) -> bool:
        """Bids, the choice of planets and the computer's turns are not timed."""
        return self.timed and self.seat is not None and self.seat.human and not self.state.why_not(TIMEOUT)

    @property
    def hints_allowed(self) -> bool:
        return not self.timed or self.record.extra.get("hints") is True

    def play(self, move: Move) -> None:
        """Make a move and the chance moves that follow, and save. Raises IllegalMove."""
        self._apply(move, animated=True)
        self._settle_chance(animated=True)
        self.save(running=True)

    def set_turn_seconds(self, seconds: int) -> None:
        """For everybody. What the mover has used of this period stays used."""
        used = self.clock.period - self.clock.left
        for seat in self.seats:
            seat.seconds = seconds
        self.clock = TurnClock(seconds, min(self.clock.left, seconds) if used else seconds)
        self.save()

    def spend(self, seconds: float) -> None:
        """Charge the mover for time in which they could act."""
        if self.seat is None:
            return
        self.seat.thought += seconds
        if not self.clock_applies:
            return
        if self.clock.run(seconds):
            self.play(TIMEOUT)
        elif self.clock.left <= self._saved_left:
            self.save(running=True)

    @property
    def can_undo(self) -> bool:
        return any(move != TIMEOUT for move in self.record.moves[self._floor :])

    def undo(self) -> None:
        """Take back the mover's last move of this turn. Overruns stay, and so does the clock."""
        since = self.record.moves[self._floor :]
        del since[max(index for index, move in enumerate(since) if move != TIMEOUT)]
        del self.record.moves[self._floor :], self.history[self._floor_events :]
        self.state = self._floor_state.copy()
        self.beats.clear()
        for move in since:
            self._apply(move, animated=False)
        self.save(running=True)

    def save(self, running: bool = False) -> None:
        """A running clock is saved as it will stand at the next save, so that a crash never gives time back."""
        self._saved_left = max(0.0, self.clock.left - _SAVE_CLOCK_EVERY) if running else self.clock.left
        self.record.extra.update(seats=[seat.to_json() for seat in self.seats], seed=self.seed)
        if self.timed:
            self.record.extra["clock"] = int(self._saved_left * 100) / 100
        if self._saves:
            self.save_id = self._saves.write(self.save_id, self.record)

    @property
    def kept(self) -> bool:
        return self._saves is not None

    @property
    def saved(self) -> bool:
        return self._saves is not None and self._saves.on_disk(self.save_id)

    def _settle_chance(self, animated: bool) -> None:
        while self.state.turn == CHANCE:
            source = self._source_of_chance()
            self._apply(chance.pick(self.state, self.seed, f"{source}/{self._drawn[source]}"), animated)

    def _source_of_chance(self) -> str:
        """Each pile and die has its own sequence, so a daily challenge brings the same events however it is played."""
        return str(getattr(self.state, "phase", ""))

    def _apply(self, move: Move, animated: bool) -> None:
        state, before = self.state, len(self.history)
        source = self._source_of_chance() if state.turn == CHANCE else None

        def watch(event: Event) -> None:
            self.history.append(event)
            if animated:
                self.beats.append(Beat(event, state.copy()))

        state.play(move, watch)
        self.record.moves.append(move)
        turn_ended = any(event.kind in _ENDS_A_TURN for event in self.history[before:])
        if source is not None:
            self._drawn[source] += 1
        if turn_ended:
            self.turns += 1
            self.clock = TurnClock.full(self.seats[max(0, state.turn)].seconds)
        if turn_ended or source is not None:
            self._set_floor()

    def _set_floor(self) -> None:
        """Undo stops here: at the start of a turn, or at what chance has revealed."""
        self._floor, self._floor_events = len(self.record.moves), len(self.history)
        self._floor_state = self.state.copy()
