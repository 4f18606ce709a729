"""The end of a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.career import puzzles
from game.career.puzzle_try import PuzzleTry
from game.career.puzzles import Puzzle
from game.career.totals import DAILY_PUZZLE
from game.rules.plutocracy import Plutocracy
from game.text import Words, _, join
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components import puzzle_words
from game.ui.components.challenge_cards import Emblem, councilors_row
from game.ui.components.layers import Layers
from game.ui.components.score_table import streak_line
from game.ui.play.ending.caveats import uncounted_words
from game.ui.play.ending.summary import Summary
from game.ui.toolkit import CENTRE
from game.ui.toolkit.widgets import Text, Widget, card, heading
from sprites import theme


class PuzzleActions(NamedTuple):
    play: Callable[[Puzzle], object]
    show_solution: Callable[[], object]
    leave: Callable[[], object]


class PuzzleSummary(Summary[Plutocracy]):
    exit_label = _("Puzzles")

    def __init__(self, app: App, attempt: PuzzleTry, actions: PuzzleActions) -> None:
        super().__init__(app, attempt.match)
        self._attempt, self._actions = attempt, actions
        self.won = attempt.solved
        self.confetti = not (attempt.helped or attempt.match.uncounted)

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        attempt, puzzle = self._attempt, self._attempt.puzzle
        whole = card(
            join(" · ", (puzzle_words.title(puzzle), puzzle_words.grade(puzzle))),
            Emblem("puzzle", 90, 140, 255 if self.won else 90, shines=self.won).padded(theme.GAP),
            heading(_("Solved")) if self.won else heading(_("Not this time"), theme.TEXT),
            councilors_row(self.match.state, self.match.seats, attempt.player),
            Text(self._lesson(), align=CENTRE).padded(0, theme.PAD),
            streak_line(self.app, DAILY_PUZZLE, attempt.seat.person)
            if puzzle is puzzles.daily(attempt.begun)
            else None,
            foot,
            gap=theme.PAD,
        )
        return [whole]

    def _lesson(self) -> Words:
        attempt, councilors, uncounted = self._attempt, self.match.state.councilors, self.match.uncounted
        if not self.won:
            return _("There is a turn that wins against every defence.")
        lines = [puzzle_words.IDEAS.get(attempt.puzzle.theme, _("That is how the game could have been won."))]
        if councilors.count(max(councilors)) > 1:
            lines.append(_("The tie goes to whoever has more time left."))
        if attempt.puzzle.key and (attempt.helped or uncounted):
            lines.append(uncounted_words(uncounted) if uncounted else _("With help, it does not count as solved."))
        return join(" ", lines)

    def caveats(self, reader: int | None = None) -> list[Words]:
        """The card's own sentence says what counts."""
        return []

    def ways(self) -> list[Option]:
        puzzle, actions = self._attempt.puzzle, self._actions
        again = Option("again", _("Try again"), partial(actions.play, puzzle), "rotate")
        menu = Option("puzzles", _("Puzzles"), self.leave, "puzzle")
        if not self.won:
            return [again, Option("solution", _("Show the solution"), actions.show_solution, "hint"), menu]
        person = self.app.store.people.get(self._attempt.seat.person)
        if following := puzzles.next_for(person, puzzle if puzzle.key else None):
            return [Option("next", _("Next puzzle"), partial(actions.play, following), "play"), again, menu]
        return [again, menu]

    def leave(self) -> None:
        self._actions.leave()
