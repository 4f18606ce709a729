"""Choosing a puzzle: today's, the next, or any of a grade."""

from functools import partial

from game.career import puzzles
from game.career.puzzles import Puzzle
from game.career.totals import DAILY_PUZZLE
from game.text import _, join
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components import puzzle_words as words
from game.ui.components.card_pair import card_pair
from game.ui.components.medals import medal
from game.ui.components.people.picker import who_tile
from game.ui.components.score_table import streak_line
from game.ui.toolkit import CENTRE, Box, Panel, Viewer
from game.ui.toolkit.widgets import SEAM, Drawing, Text, Tile, Widget, button, card, cards, grid, tabs
from sprites import theme
from sprites.text import BOLD


class PuzzleMenu(Screen):
    indoors = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        following = puzzles.next_for(app.person)
        self.grade = following.grade if following else puzzles.GRADES[0]
        self.focus = "next" if following and puzzles.solved_on(app.person, app.today()) else "daily"

    def compose(self, viewer: Viewer) -> list[Panel]:
        return card_pair(self, viewer, (self._suggestions(), self._all_of_a_grade()), (720, 920))

    def _suggestions(self) -> Widget:
        app, play = self.app, self.app.routes.puzzle
        daily, following = puzzles.daily(app.today()), puzzles.next_for(app.person)
        done = puzzles.solved_on(app.person, app.today())
        about = _("The last turns of a game. You can force the win, but not by the obvious move.")
        today = join(" · ", (words.title(daily), _("Solved") if done else words.grade(daily)))
        icon, why_not = "check" if done else "calendar", None if following else _("You have solved them all.")
        return card(
            _("Puzzles"),
            Drawing(_draw_emblem, height=120).growing(2),
            Text(about, align=CENTRE).growing(),
            button("daily", _("Today’s puzzle"), partial(play, daily), icon, small_print=today).sized(height=96),
            streak_line(app, DAILY_PUZZLE, app.person.id).padded(theme.GAP),
            button("next", _("Next puzzle"), partial(play, following or daily), "play", why_not),
            who_tile(app),
            finish=cards.VELVET,
        )

    def _all_of_a_grade(self) -> Widget:
        solved, everything = set(self.app.person.puzzles), puzzles.shipped()
        count = sum(puzzle.key in solved for puzzle in everything)
        tiles = [self._tile(puzzle, puzzle.key in solved) for puzzle in everything if puzzle.grade == self.grade]
        return card(
            _("Solved: {count} of {most}", count=count, most=len(everything)),
            tabs([*words.GRADES.values()], puzzles.GRADES.index(self.grade), self._choose),
            grid(tiles, columns=9, gap=4),
            gap=theme.PAD,
            finish=cards.VELVET,
        )

    def _choose(self, index: int) -> None:
        self.grade = puzzles.GRADES[index]

    def _tile(self, puzzle: Puzzle, solved: bool) -> Widget:
        number = puzzles.number_of(puzzle)

        def tick(panel: Panel, box: Box) -> None:
            panel.icon("check", (box.right - 16, box.y + 14), 22)

        def face(colour: theme.Colour) -> Widget:
            ink = theme.GOOD if solved and colour == theme.TEXT else colour
            digits = Text(str(number), theme.BODY, ink, CENTRE, BOLD)
            return digits.over(tick) if solved else digits

        return Tile(
            f"puzzle{number}",
            face,
            partial(self.app.routes.puzzle, puzzle),
            lit=theme.GOOD if solved else None,
            margin=SEAM,
        ).sized(height=104)


def _draw_emblem(panel: Panel, box: Box) -> None:
    medal(panel, "puzzle", box.centre, min(box.h, 280))
