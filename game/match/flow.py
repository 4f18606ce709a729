"""The flow of one game: whose move it is, person or computer, the clock, hints, undo and the outcome."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Generic, NamedTuple

from game.match.computer import Computer
from game.match.match import Beat, G, Match
from game.match.modes import MODES
from game.match.thinker import Job, Thinker
from game.opponents import Advice, hint
from game.rules.core import Outcome
from game.rules.moves import Move
from game.rules.words import N_, IllegalMove, Problem

HINT_SECONDS: Final = 1.0
PAUSE_BETWEEN_MOVES: Final = 0.35
"""Before a person's move that goes by itself, so that they can follow."""
COMPUTERS_PAUSE: Final = 0.04
"""Before each of the computer's moves, whose scenes have already given time to follow."""


class Hint(NamedTuple):
    moves: list[Move]
    reason: Problem
    begun: bool = False
    """The player has followed its first moves, and `moves` is the rest."""


@dataclass(frozen=True)
class Moved(Generic[G]):
    move: Move
    beats: Sequence[Beat[G]]
    """What happened, the chance moves that followed included."""
    turn_ended: bool
    forced: bool
    """It was a person's only move, and went by itself."""


@dataclass(frozen=True)
class Undone:
    """A move or a flight has been taken back."""


@dataclass(frozen=True)
class Hinted:
    hint: Hint


@dataclass(frozen=True)
class Finished:
    outcome: Outcome | None
    """None after a concession."""


News = Moved[G] | Undone | Hinted | Finished
Observer = Callable[[News[G]], object]


class GameFlow(Generic[G]):
    """Call `advance` as time passes, and `play` for people's moves. Observers are told whatever follows."""

    def __init__(self, match: Match[G], thinker: Thinker) -> None:
        self.match = match
        self.observers: list[Observer[G]] = []
        self.adviser: Callable[[], Job[Advice]] = lambda: thinker.ask(hint, self.state.copy(), HINT_SECONDS)
        """Starts the search for a hint. A lesson has its own."""
        self.help_is_free = False
        """In a lesson."""
        self.hint: Hint | None = None
        self.computer = Computer(match, thinker)
        self._hint_job: Job[Advice] | None = None
        self._waited = 0.0
        self._could_act = False

    @property
    def state(self) -> G:
        return self.match.state

    def is_to_move(self, player: int) -> bool:
        """Whether this player is a person whose move it is."""
        return player == self.state.turn and self.person_to_move

    @property
    def person_to_move(self) -> bool:
        return self.match.seat is not None and self.match.seat.human

    @property
    def forced_move(self) -> Move | None:
        """A person's move that is no choice, and so goes by itself."""
        return MODES[self.state.NAME].forced_move(self.state) if self.person_to_move else None

    def play(self, move: Move) -> None:
        """Make a person's move, or raise the Problem that stands in its way."""
        if reason := self.state.why_not(move):
            raise IllegalMove(reason)
        advice = self.hint
        turns = self.match.turns
        self._make(move)
        # The rest of a hint holds as long as nothing but its own moves has happened.
        followed = advice and advice.moves[:1] == [move] == self.match.record.moves[-1:]
        if advice and followed and advice.moves[1:] and turns == self.match.turns:
            self._give(Hint(advice.moves[1:], advice.reason, begun=True))

    def undo(self) -> None:
        """Take back the mover's last move, or raise a Problem."""
        if not self.match.can_undo:
            raise Problem(N_("There is nothing to undo in this turn."))
        self.match.undo()
        self._changed(Undone())

    def why_no_take_back(self) -> Problem | None:
        if self.match.over or self.match.last_departure is None:
            return Problem(N_("No flight can be taken back: none has been made since the last card or die."))
        return None

    def take_back(self) -> None:
        """Undo a person's last flight and all that followed, or raise a Problem. Asking the others comes first."""
        if problem := self.why_no_take_back():
            raise problem
        self.computer.stop()
        self.match.take_back()
        self._could_act = False
        self._changed(Undone())

    def concede(self, player: int) -> None:
        self.match.concede(player)
        self._drop_hint()
        if self.match.over:
            self._tell(Finished(None))

    def why_no_hint(self) -> Problem | None:
        match = self.match
        if match.timed and not (match.extras.hints or (match.seat and match.seat.own_hints)):
            return Problem(N_("This table plays Time Pressure without hints."))
        return None if self.person_to_move else Problem(N_("Hints are for the player to move."))

    @property
    def hint_pending(self) -> bool:
        return self._hint_job is not None

    def ask_hint(self) -> None:
        """Start looking for a hint, or raise a Problem."""
        if problem := self.why_no_hint():
            raise problem
        self._hint_job = self._hint_job or self.adviser()

    def advance(self, seconds: float, caught_up: bool = True, speed: float = 1.0, can_act: bool = False) -> None:
        """Let time pass. Until the players have `caught_up` with the last move, nobody moves by themselves.

        Nor does the clock run, unless the mover `can_act` all the same.
        """
        planned = self.computer.next_move()
        if self._hint_job and self._hint_job.done:
            advice = Hint(*self._hint_job.result())
            self._hint_job = None
            self.match.note_hint()
            self._give(advice)
        # Only a stretch of time in which the mover could act from its start to its end is charged.
        charged = (caught_up or can_act) and self._could_act
        self._could_act = caught_up or can_act
        self._waited = self._waited + seconds * speed if caught_up else 0.0
        if charged and self.match.charge(seconds) and (timeout := self.state.timeout):
            self._make(timeout)
        elif self._waited < (COMPUTERS_PAUSE if planned else PAUSE_BETWEEN_MOVES):
            return
        elif planned:
            self._make(planned)
        elif forced := self.forced_move:
            self._make(forced, forced=True)

    def close(self) -> None:
        """Stop all thinking, and save."""
        self.computer.stop()
        self._drop_hint()
        if not self.match.over:
            self.match.save()

    def _make(self, move: Move, forced: bool = False) -> None:
        turns = self.match.turns
        beats = self.match.play(move)
        self._changed(Moved(move, beats, turn_ended=self.match.turns > turns, forced=forced))
        if outcome := self.state.outcome():
            self._tell(Finished(outcome))

    def _changed(self, news: News[G]) -> None:
        self._drop_hint()
        self._waited = 0.0
        self._tell(news)

    def _give(self, advice: Hint) -> None:
        self.hint = advice
        self._tell(Hinted(advice))

    def _drop_hint(self) -> None:
        if self._hint_job:
            self._hint_job.cancel()
        self.hint = self._hint_job = None

    def _tell(self, news: News[G]) -> None:
        for observer in self.observers:
            observer(news)
