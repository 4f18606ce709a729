"""The end of a puzzle."""

from collections.abc import Callable
from functools import partial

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

Play = Callable[..., object]
"""Takes a puzzle, and perhaps `guided`."""


def puzzle_options(app: App, puzzle: Puzzle, play: Play, again: Words) -> tuple[Option, Option, Option]:
    """To try again, to see the solution, and to choose another puzzle."""
    return (
        Option("again", again, partial(play, puzzle), "rotate"),
        Option("solution", _("Show the solution"), partial(play, puzzle, guided=True), "hint"),
        Option("puzzles", _("Puzzles"), partial(_to_the_puzzles, app), "puzzle"),
    )


def _to_the_puzzles(app: App) -> None:
    app.screens.home()
    app.routes.puzzles()


class PuzzleSummary(Summary[Plutocracy]):
    has_caveats = False
    exit_label = _("Puzzles")

    def __init__(self, app: App, attempt: PuzzleTry, play: Play) -> None:
        super().__init__(app, attempt.match)
        self._attempt, self._play = attempt, play
        self.won = attempt.solved
        self.confetti = not (attempt.helped or attempt.match.uncounted)

    def cards(self, layers: Layers, foot: Widget) -> list[Widget]:
        attempt, puzzle = self._attempt, self._attempt.puzzle
        is_daily = puzzle is puzzles.daily(attempt.begun)
        parts = (
            Emblem("puzzle", 90, 140, 255 if self.won else 90, shines=self.won).padded(theme.GAP),
            heading(_("Solved")) if self.won else heading(_("Not this time"), theme.TEXT),
            councilors_row(self.match.state, self.match.seats, attempt.player),
            Text(self._lesson(), align=CENTRE).padded(0, theme.PAD),
            streak_line(self.app, DAILY_PUZZLE, attempt.seat.person) if is_daily else None,
        )
        title = join(" · ", (puzzle_words.title(puzzle), puzzle_words.grade(puzzle)))
        return [card(title, *parts, foot, gap=theme.PAD)]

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

    def options(self) -> list[Option]:
        puzzle = self._attempt.puzzle
        again, solution, menu = puzzle_options(self.app, puzzle, self._play, _("Try again"))
        if not self.won:
            return [again, solution, menu]
        person = self.app.store.people.get(self._attempt.seat.person)
        if following := puzzles.next_for(person, puzzle if puzzle.key else None):
            return [Option("next", _("Next puzzle"), partial(self._play, following), "play"), again, menu]
        return [again, menu]

    def leave(self) -> None:
        _to_the_puzzles(self.app)
