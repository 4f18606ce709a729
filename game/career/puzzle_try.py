"""One try at a puzzle: the defence, the hints, and whether the win is still there."""

from collections.abc import Callable
from datetime import date

from game.career.admission import person_in
from game.career.puzzles import Terms
from game.career.results import keep_results
from game.career.store import Store
from game.match.flow import GameFlow, Moved, News, Undone
from game.match.match import Match
from game.match.placings import help_for
from game.match.thinker import Job, Thinker
from game.opponents import Advice
from game.opponents.plutocracy.puzzles import defend, is_won, winning_advice
from game.records.book import entries
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, politics


class PuzzleTry:
    def __init__(
        self, terms: Terms, match: Match[Plutocracy], thinker: Thinker, store: Store, today: Callable[[], date]
    ) -> None:
        self.puzzle, self.begun, self.guided = terms
        self.match = match
        match.given = len(self.puzzle.opening)
        self.player = self.puzzle.position().turn
        self.seat = match.seats[self.player]
        self.flow = GameFlow(match, thinker)
        self.flow.computer.think = lambda _seat: thinker.ask(defend, match.state.copy(), self.player)
        self.flow.computer.ponders = False
        self.flow.adviser = self._advise
        self.flow.observers.append(self._observe)
        keep_results(self.flow, store, today)
        self._thinker, self._store, self._today = thinker, store, today
        self._judge_again()

    def _judge_again(self) -> None:
        """From the position after the player's last whole turn, if there has been one."""
        state, judged = self.puzzle.position(), None
        for move in self.match.record.moves[self.match.given :]:
            mover = state.turn
            events: list[Event] = []
            state.apply(move, events.append)
            if mover == self.player and any(isinstance(event, state.TURN_ENDS) for event in events):
                judged = state.copy()
        self._mover = state.turn
        self._verdict = self._thinker.ask(is_won, judged, self.player) if judged else None

    def _advise(self) -> Job[Advice]:
        # Before the hint is there, so that no kill gives it away for nothing.
        person, key, day = person_in(self.match), self.puzzle.key, self._today().isoformat()
        if key:
            self._store.people.record(lambda db: entries.note_shown(db, person, key, day))
        untouched = len(self.match.record.moves) == len(self.puzzle.opening)
        return self._thinker.ask(
            winning_advice, self.match.state.copy(), list(self.puzzle.solution) if untouched else None
        )

    def _observe(self, news: News[Plutocracy]) -> None:
        if isinstance(news, Moved) and news.turn_ended:
            if self._mover == self.player and self.on_course is not False:
                self._verdict = self._thinker.ask(is_won, self.match.state.copy(), self.player)
            self._mover = self.match.state.turn
        elif isinstance(news, Undone):
            self._judge_again()

    @property
    def judged(self) -> bool:
        """Whether the player has ended a turn, about which `on_course` will tell."""
        return self._verdict is not None

    @property
    def on_course(self) -> bool | None:
        """Whether the player's last turn has kept the win. None before the first, and until that is known."""
        return self._verdict.result() if self._verdict and self._verdict.done else None

    @property
    def solved(self) -> bool:
        state = self.match.state
        return state.over and politics.ranking(state)[:1] == [self.player]

    @property
    def worth_keeping(self) -> bool:
        """Whether there is anything to come back to."""
        extras = self.match.extras
        touched = len(self.match.record.moves) > self.match.given or any(extras.sketches) or self.helped
        return touched and not self.match.over

    @property
    def helped(self) -> bool:
        return bool(help_for(self.match, self.player))
