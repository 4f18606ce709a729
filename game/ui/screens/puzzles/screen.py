"""Playing a puzzle, and its pause menu."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.career.puzzle_try import PuzzleTry
from game.career.puzzles import Puzzle, Terms
from game.match.match import Match
from game.match.seats import Seat
from game.records.book.rows import FAULT
from game.rules.plutocracy import Plutocracy
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.app.screen import Screen
from game.ui.board.plutocracy.look import LOOK
from game.ui.board.voyage.board import Framing, VoyageBoard
from game.ui.play.ending.caveats import uncounted_words
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.gate import Gate
from game.ui.play.pause import Pause
from game.ui.play.plutocracy.time_pressure import TimePressure
from game.ui.play.screen import PlayScreen
from game.ui.play.voyage.inputs import VoyageInputs
from game.ui.screens.puzzles import strip
from game.ui.screens.puzzles.ending import PuzzleSummary, puzzle_options

_NOT_IN_A_PUZZLE: Final = ("seats", "restart", "concede")


class PuzzleScreen(PlayScreen[Plutocracy]):
    def __init__(self, app: App, terms: Terms, match: Match[Plutocracy]) -> None:
        self.attempt = attempt = PuzzleTry(terms, match, app.thinker, app.store, app.today)
        framing = Framing(viewer=attempt.player, header=strip.HEIGHT)
        board = VoyageBoard(app, LOOK, match.state, match.history, match.seats, framing)
        gate = Gate(app, attempt.flow, board.director)
        self._replaced = False
        if match.uncounted and not (terms.guided or match.over):
            app.notify(uncounted_words(match.uncounted), icon="hint")
        task = strip.PuzzleStrip(attempt, gate, board, partial(self._play, terms.puzzle))
        super().__init__(gate, board, VoyageInputs(gate, board), self._ending, [task, TimePressure(gate, board)])

    def _ending(self) -> Screen:
        return EndingScreen(PuzzleSummary(self.app, self.attempt, self._play))

    def _play(self, puzzle: Puzzle, guided: bool = False) -> None:
        self._replaced = True
        open_puzzle(self.app, puzzle, self.attempt.seat, guided)

    def closed(self) -> None:
        """Tries are many and short, so only one that was left half way keeps its save."""
        super().closed()
        is_needed = self.app.store.is_held(self.match.save_id) or self.match.uncounted == FAULT
        if (self._replaced or not self.attempt.worth_keeping) and not is_needed:
            self.app.store.saves.delete(self.match.save_id)

    def pause_menu(self) -> Screen:
        return PuzzlePause(self.gate, puzzle_options(self.app, self.attempt.puzzle, self._play, _("Start again")))


class PuzzlePause(Pause):
    def __init__(self, gate: Gate[Plutocracy], own: Sequence[Option]) -> None:
        super().__init__(gate)
        self._own = own

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        title, message, (resume, *others) = super().wording()
        return title, message, [resume, *self._own, *(each for each in others if each.key not in _NOT_IN_A_PUZZLE)]


def open_puzzle(app: App, puzzle: Puzzle, seat: Seat | None = None, guided: bool = False) -> None:
    """For whoever plays alone, unless a seat is given. Any device may play it."""
    app.launch(Terms(puzzle, app.today(), guided).record(seat or app.own_seat()))
