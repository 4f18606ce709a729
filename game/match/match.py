"""A game in progress: its record and position, with chance, undo, the turn clock's reading and autosave."""

import secrets
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, Final, Generic, NamedTuple, TypeVar

from game.match import chance
from game.match.extras import KEYS, OF_THE_LAST_POSITION, Extras
from game.match.quick_starts import opening_length
from game.match.seats import Holder, Seat, settle_sides
from game.match.sketchbook import Sketch, Sketchbook
from game.match.turn_clock import TurnClock
from game.records.record import Record
from game.records.saves import Saves
from game.records.spelling import spelt
from game.rules.core import CHANCE, NOBODY, Event, Game
from game.rules.moves import DEPARTURES, Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.position import head_starts
from game.rules.voyage import Voyage

G = TypeVar("G", bound=Game)

_SAVE_CLOCK_EVERY: Final = 1.0
_STAND_IN: Final = "normal"


class Beat(NamedTuple, Generic[G]):
    """An event, and the position just after it."""

    event: Event
    state: G


class Gain(NamedTuple):
    """What a game has brought one person."""

    rating_before: float
    rating_after: float
    achievements: list[str]


class _Checkpoint(NamedTuple, Generic[G]):
    """Undo stops here: at the start of a turn, or at what chance has revealed."""

    state: G
    moves: int
    events: int


class _Departure(NamedTuple):
    """A move that ended a turn, and that no card or die has followed."""

    moves_before: int
    player: int


def is_one_turn(state: Game, moves: Sequence[Move]) -> bool:
    """Whether the player to move can make these moves in a row."""
    mover, state = state.turn, state.copy()
    for move in moves:
        if state.turn != mover or state.why_not(move):
            return False
        state.apply(move)
    return True


def _in_hundredths(seconds: float) -> float:
    """Never more, so that saving gives no time back. A reading that is in hundredths already stays as it is."""
    return int(round(seconds * 100, 6)) / 100


class Match(Generic[G]):
    def __init__(self, record: Record, start: G, saves: Saves | None = None, save_id: str | None = None) -> None:
        """Go on from a record's last move; `start` is the position before its first. Without saves, nothing is kept."""
        self.record = Record(record.game, record.setup, [], spelt(record.extra, KEYS))
        self.start = start.copy()
        self.extras = Extras.from_json(record.extra)
        self.extras.seats = self.extras.seats_for(start.players)
        if self.extras.seed is None:
            self.extras.seed = secrets.randbits(48)
        self.seed: int = self.extras.seed
        self.seats = self.extras.seats
        settle_sides(self.seats)
        odds = head_starts(record.setup, start.players) if isinstance(start, Plutocracy) else [0] * len(self.seats)
        for seat, amount in zip(self.seats, odds, strict=True):
            seat.head_start = amount
        self.turns = 0
        """Rises whenever a turn ends."""
        self.given = opening_length(record)
        """How many of the first moves set the position up. They cannot be undone or taken back."""
        self.quick = self.given > 0
        """People have taken over from the computer, late in the game."""
        self.gains: dict[int, Gain] = {}
        """By index in `seats_and_company`, once the game has ended and been counted."""
        self.entered = False
        """Whether its end has been taken to the book of results in this sitting."""
        self.uncounted = ""
        """Why it counts for nothing, as far as that is known: see `game.records.book.rows`."""
        self._saves = saves
        self.save_id = save_id or (saves.new_id() if saves else "")
        self._replay(start, record.moves, self.extras.clock)
        self._settle_chance()
        if not (self.seat and self.seat.level and is_one_turn(self.state, self.extras.plan)):
            self.extras.plan = []
        self.sketchbooks = self._open_sketchbooks()
        """One for each player, in a game with flights."""

    def _open_sketchbooks(self) -> list[Sketchbook[Any]]:
        if not isinstance(self.state, Voyage):
            return []
        if len(self.extras.sketches) != len(self.seats):
            self.extras.sketches = [Sketch() for _seat in self.seats]
        save = partial(self.save, running=True)
        return [Sketchbook(player, kept, self.state, save) for player, kept in enumerate(self.extras.sketches)]

    def _replay(self, start: G, moves: Sequence[Move], clock: float | None) -> None:
        self.state = start
        self.record.moves = []
        self.movers: list[int] = []
        """Who made each move."""
        self.luck_since = 0
        """From this move on, every card and die is the one that the seed gives."""
        self.history: list[Event] = []
        self.clock = self._full_clock()
        self._drawn: Counter[str] = Counter()
        self._checkpoint = _Checkpoint(start.copy(), 0, 0)
        self._departures: list[_Departure] = []
        for count, move in enumerate(moves, 1):
            if self.state.turn == CHANCE and move != self._luck():
                self.luck_since = count
            self._apply(move)
        if clock is not None:
            self.clock.left = min(clock, self.clock.period)
        self._saved_left = self.clock.left

    @property
    def over(self) -> bool:
        """By the rules, by concession, or by a challenge's own terms."""
        return self.state.over or self.extras.conceded or self.extras.ended

    @property
    def seat(self) -> Seat | None:
        """The seat that is to move."""
        return self.seats[self.state.turn] if self.state.turn >= 0 else None

    @property
    def seats_and_company(self) -> tuple[Seat, ...]:
        return *self.seats, *self.extras.company

    def holders(self, player: int) -> set[str]:
        """Whoever has moved for a player, and whoever has the seat now; each as a `Spell` names them."""
        seat = self.seats[player]
        ends = [spell.since for spell in seat.spells[1:]]
        moved = {
            spell.by
            for spell, end in zip(seat.spells, [*ends, None], strict=True)
            if player in self.movers[spell.since : end]
        }
        return moved | {seat.held_by}

    @property
    def timed(self) -> bool:
        return self.state.timeout is not None

    @property
    def clock_applies(self) -> bool:
        """Bids, the choice of planets and the computer's turns are not timed."""
        timeout = self.state.timeout
        return timeout is not None and self.seat is not None and self.seat.human and not self.state.why_not(timeout)

    def play(self, move: Move) -> list[Beat[G]]:
        """Make a move and the chance moves that follow, and save. Raises IllegalMove."""
        beats: list[Beat[G]] = []
        mover, moves_before, turns, left = self.state.turn, len(self.record.moves), self.turns, self.clock.left
        self._apply(move, beats)
        self._settle_chance(beats)
        extras = self.extras
        if self.timed and self.seats[mover].human:
            extras.flight_clocks[moves_before] = _in_hundredths(left)
        extras.plan = extras.plan[1:] if extras.plan[:1] == [move] == self.record.moves[-1:] else []
        for book in self.sketchbooks:
            book.follow_move(mover, move, moves_before, turn_ended=self.turns > turns)
        self.save(running=True)
        return beats

    def set_turn_seconds(self, seconds: int) -> None:
        """For everybody. A period that has begun may get shorter, but never longer."""
        used = self.clock.period - self.clock.left
        for seat in self.seats:
            seat.seconds = seconds
        self.clock = TurnClock(seconds, min(self.clock.left, seconds) if used else seconds)
        self.save()

    def charge(self, seconds: float) -> bool:
        """Charge the mover for time in which they could act. Returns whether their clock ran out."""
        if self.seat:
            self.seat.thought += seconds
        if not self.clock_applies:
            return False
        ran_out = self.clock.run(seconds)
        if not ran_out and self.clock.left <= self._saved_left:
            self.save(running=True)
        return ran_out

    @property
    def can_undo(self) -> bool:
        own = self.record.moves[max(self._checkpoint.moves, self.given) :]
        return any(move != self.state.timeout for move in own)

    def undo(self) -> None:
        """Take back the mover's last move of this turn. Overruns stay, and so does the clock."""
        checkpoint = self._checkpoint
        since = self.record.moves[checkpoint.moves :]
        del since[max(index for index, move in enumerate(since) if move != self.state.timeout)]
        del self.record.moves[checkpoint.moves :]
        del self.movers[checkpoint.moves :]
        del self.history[checkpoint.events :]
        self.state = checkpoint.state.copy()
        for move in since:
            self._apply(move)
        self._gone_back()

    def _gone_back(self) -> None:
        self.extras.plan = []
        for book in self.sketchbooks:
            book.follow_undo(self.state, len(self.record.moves))
        self.save(running=True)

    @property
    def last_departure(self) -> _Departure | None:
        """The latest by a person that could be taken back."""
        own = (each for each in reversed(self._departures) if each.moves_before >= self.given)
        return next((each for each in own if self.seats[each.player].human), None)

    @property
    def last_flier(self) -> int:
        return self.last_departure.player if self.last_departure else NOBODY

    def others_than_the_flier(self) -> list[int]:
        return [player for player, seat in enumerate(self.seats) if seat.human and player != self.last_flier]

    @property
    def take_back_is_help(self) -> bool:
        """The computer cannot agree, so it is help unless all the others are people."""
        return not self.others_than_the_flier() or not all(seat.human for seat in self.seats)

    def take_back(self) -> None:
        """Go back to just before `last_departure`, with the time that its player had left then."""
        if departure := self.last_departure:
            if self.seats[departure.player].own_take_backs:
                self.seats[departure.player].took_back = True
            else:
                self.extras.helped |= self.take_back_is_help
            left = self.extras.flight_clocks.get(departure.moves_before)
            self._replay(self.start.copy(), self.record.moves[: departure.moves_before], left)
            self._gone_back()

    def note_hint(self) -> None:
        if self.seat and self.seat.own_hints:
            self.seat.hinted = True
        else:
            self.extras.hinted = True
        self.save(running=True)

    def hand_over(self, player: int, holder: Holder) -> None:
        self.extras.reseated |= holder.level != self.seats[player].level
        self.seats[player].hand_to(holder)

    def ends_if_conceded(self, player: int) -> bool:
        staying = [seat for other, seat in enumerate(self.seats) if other != player and not seat.left]
        return len(staying) < 2 or not any(seat.human for seat in staying)

    def concede(self, player: int) -> None:
        """The computer takes the seat over if other people still have a game to play."""
        self.extras.conceded = self.ends_if_conceded(player)
        self.seats[player].conceded = True
        if not self.extras.conceded:
            self.seats[player].level = _STAND_IN
        self.save()

    def save(self, running: bool = False) -> None:
        """A running clock is saved as it will stand at the next save, so that a crash never gives time back."""
        self._saved_left = max(0.0, self.clock.left - _SAVE_CLOCK_EVERY) if running else self.clock.left
        extras, flights = self.extras, {departure.moves_before for departure in self._departures}
        if self.timed:
            extras.clock = _in_hundredths(self._saved_left)
        extras.flight_clocks = {count: left for count, left in extras.flight_clocks.items() if count in flights}
        for seat in self.seats:
            seat.note_holder(len(self.record.moves))
        for key in (*OF_THE_LAST_POSITION, "season"):
            self.record.extra.pop(key, None)
        self.record.extra.update(extras.to_json())
        if self._saves:
            self.save_id = self._saves.write(self.save_id, self.record)

    @property
    def kept(self) -> bool:
        return self._saves is not None

    @property
    def saved(self) -> bool:
        return self._saves is not None and self._saves.on_disk(self.save_id)

    def _full_clock(self) -> TurnClock:
        return TurnClock.full((self.seat or self.seats[0]).seconds)

    def _settle_chance(self, beats: list[Beat[G]] | None = None) -> None:
        while self.state.turn == CHANCE:
            self._apply(self._luck(), beats)

    def _luck(self) -> Move:
        source = self._chance_source
        return chance.pick(self.state, self.seed, f"{source}/{self._drawn[source]}")

    @property
    def _chance_source(self) -> str:
        source = self.state.chance_source
        return source if self.extras.pile_luck else source.partition(":")[0]

    def _apply(self, move: Move, beats: list[Beat[G]] | None = None) -> None:
        state = self.state
        by_chance = state.turn == CHANCE
        source = self._chance_source
        departure = _Departure(len(self.record.moves), state.turn)
        events: list[Event] = []

        def watch(event: Event) -> None:
            events.append(event)
            if beats is not None:
                beats.append(Beat(event, state.copy()))

        state.play(move, watch)
        self.record.moves.append(move)
        self.movers.append(departure.player)
        self.history += events
        turn_ended = any(isinstance(event, state.TURN_ENDS) for event in events)
        if by_chance:
            self._drawn[source] += 1
            self._departures.clear()
        elif move.verb in DEPARTURES:
            self._departures.append(departure)
        if turn_ended:
            self.turns += 1
            self.clock = self._full_clock()
        if turn_ended or by_chance:
            self._checkpoint = _Checkpoint(state.copy(), len(self.record.moves), len(self.history))
