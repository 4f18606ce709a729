"""The last screen of a puzzle."""

from collections.abc import Callable
from typing import Final, NamedTuple

from controllers.intents import Action
from game.career import puzzles
from game.career.puzzle_try import PuzzleTry
from game.career.puzzles import Puzzle
from game.career.totals import DAILY_PUZZLE
from game.rules.plutocracy import Plutocracy
from game.text import puzzles as words
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.challenge_cards import draw_standing
from game.ui.components.score_table import draw_streak
from game.ui.play.ending.caveats import uncounted_words
from game.ui.play.ending.finale import Finale
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Rays
from sprites.text import DISPLAY

_SIZE: Final = (960, 800)


class Ways(NamedTuple):
    play: Callable[[Puzzle], object]
    show_solution: Callable[[], object]
    leave: Callable[[], object]


class PuzzleEnding(Finale[Plutocracy]):
    def __init__(self, app: App, attempt: PuzzleTry, ways: Ways) -> None:
        self._attempt, self._ways = attempt, ways
        super().__init__(
            app, attempt.match, attempt.solved, theme.GOLD, confetti=not (attempt.helped or attempt.match.uncounted)
        )

    def back(self) -> None:
        self._ways.leave()

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:2], Prompt(Action.BACK, _("Puzzles"))]

    def compose(self, viewer: Viewer) -> list[Panel]:
        attempt, panel = self._attempt, self.middle(*_SIZE)
        room = legacy_widgets.card(
            panel, " · ".join(filter(None, (words.title(attempt.puzzle), words.grade(attempt.puzzle))))
        )
        buttons, room = room.cut_bottom(2 * legacy_widgets.ROW + theme.GAP, theme.GAP)
        picture, room = room.cut_top(170)
        verdict, room = room.cut_top(70)
        standing, room = room.cut_top(64, theme.GAP)
        streak, note = room.cut_bottom(44)
        if attempt.solved:
            panel.add(Rays(picture.centre, 1.25 * picture.h))
        panel.icon("puzzle", picture.centre, 140, alpha=255 if attempt.solved else 90)
        says, colour = (_("Solved"), theme.GOLD) if attempt.solved else (_("Not this time"), theme.TEXT)
        panel.text(says, verdict, theme.HEADING + 6, colour, CENTRE, DISPLAY)
        draw_standing(panel, standing, self.match.state, self.match.seats, attempt.player)
        panel.text(self._note(), note, theme.BODY, align=CENTRE)
        if attempt.puzzle is puzzles.daily(attempt.begun):
            draw_streak(panel, streak, self.app, DAILY_PUZZLE, attempt.seat.person)
        self._draw_ways(panel, buttons)
        return [panel, self.confetti()]

    def _note(self) -> Words:
        attempt = self._attempt
        if not attempt.solved:
            return _("There is a turn that wins against every defence.")
        councilors = self.match.state.councilors
        tie = [_("The tie goes to whoever has more time left.")] * (councilors.count(max(councilors)) > 1)
        uncounted = self.match.uncounted
        words_against = uncounted_words(uncounted) if uncounted else _("With help, it does not count as solved.")
        helped = [words_against] * bool(attempt.puzzle.key and (attempt.helped or uncounted))
        return " ".join([words.idea(attempt.puzzle) or _("That is how the game could have been won."), *tie, *helped])

    def _draw_ways(self, panel: Panel, box: Box) -> None:
        """The likeliest way has the upper row to itself."""
        attempt, ways = self._attempt, self._ways
        again = Option("again", _("Try again"), legacy_widgets.bind(ways.play, attempt.puzzle), "rotate")
        options = [again, Option("solution", _("Show the solution"), ways.show_solution, "hint")]
        person = self.app.store.people.get(attempt.seat.person)
        if attempt.solved:
            following = puzzles.next_for(person, attempt.puzzle if attempt.puzzle.key else None)
            onward = (
                [Option("next", _("Next puzzle"), legacy_widgets.bind(ways.play, following), "play")]
                if following
                else []
            )
            options = [*onward, again]
        options.append(Option("puzzles", _("Puzzles"), ways.leave, "puzzle"))
        upper, lower = box.rows(2)
        for option, cell in zip(options, [upper, *lower.columns(len(options) - 1)], strict=True):
            legacy_widgets.button(panel, option.key, cell, option.label, option.act, option.icon, align=0)
