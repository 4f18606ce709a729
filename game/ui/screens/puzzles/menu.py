"""Choosing a puzzle: today's, the next, or any of a grade."""

from collections.abc import Callable
from typing import Final

from game.career import puzzles
from game.career.puzzles import Puzzle
from game.career.totals import DAILY_PUZZLE
from game.text import puzzles as words
from game.text.message import _, join
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.people.picker import who_button
from game.ui.components.score_table import draw_streak
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.legacy_paging import tabs
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.space import Rays

_COLUMNS: Final = 9
_TALLEST: Final = 92


class PuzzleMenu(Screen):
    def __init__(self, app: App, play: Callable[[Puzzle], object]) -> None:
        super().__init__(app)
        self._play = play
        following = puzzles.next_for(app.person)
        self.grade = following.grade if following else puzzles.GRADES[0]
        self.focus = "next" if following and puzzles.solved_on(app.person, app.today()) else "daily"

    def compose(self, viewer: Viewer) -> list[Panel]:
        door, shelf = self.pair(720, 920, 900)
        self._draw_door(door)
        self._draw_shelf(shelf)
        return [door, shelf]

    def _draw_door(self, panel: Panel) -> None:
        app, room = self.app, legacy_widgets.card(panel, _("Puzzles"))
        person, daily = app.person, puzzles.daily(app.today())
        who, room = room.cut_bottom(legacy_widgets.ROW, theme.GAP)
        onward, room = room.cut_bottom(legacy_widgets.ROW, theme.PAD)
        streak, room = room.cut_bottom(52)
        today, room = room.cut_bottom(96, theme.GAP)
        about, picture = room.cut_bottom(190)
        panel.add(Rays(picture.centre, 1.2 * picture.h))
        panel.icon("puzzle", picture.centre, picture.h * 0.8)
        says = _("The last turns of a game. You can force the win, but not by the obvious move.")
        panel.text(says, about, theme.BODY, align=CENTRE)
        done = puzzles.solved_on(person, app.today())
        note = join(" · ", (words.title(daily), _("Solved") if done else words.grade(daily)))
        play = legacy_widgets.bind(self._play, daily)
        legacy_widgets.button(
            panel, "daily", today, _("Today’s puzzle"), play, "check" if done else "calendar", align=0, note=note
        )
        draw_streak(panel, streak, app, DAILY_PUZZLE, person.id)
        following = puzzles.next_for(person)
        why_not = None if following else _("You have solved them all.")
        legacy_widgets.button(
            panel,
            "next",
            onward,
            _("Next puzzle"),
            legacy_widgets.bind(self._play, following or daily),
            "play",
            why_not,
            0,
        )
        who_button(panel, who, app)

    def _choose(self, index: int) -> None:
        self.grade = puzzles.GRADES[index]

    def _draw_shelf(self, panel: Panel) -> None:
        solved, everything = set(self.app.person.puzzles), puzzles.shipped()
        count = sum(puzzle.key in solved for puzzle in everything)
        room = legacy_widgets.card(panel, _("Solved: {count} of {most}", count=count, most=len(everything)))
        labels, room = room.cut_top(legacy_widgets.ROW, theme.PAD)
        tabs(panel, labels, [*map(_, words.GRADES.values())], puzzles.GRADES.index(self.grade), self._choose)
        rows = -(-sum(puzzle.grade == self.grade for puzzle in everything) // _COLUMNS)
        cells = (
            cell for row in room.stack(rows, min(_TALLEST, room.rows(rows)[0].h)) for cell in row.columns(_COLUMNS)
        )
        for puzzle, cell in zip((each for each in everything if each.grade == self.grade), cells, strict=False):
            self._draw_tile(panel, cell, puzzle, puzzle.key in solved)

    def _draw_tile(self, panel: Panel, box: Box, puzzle: Puzzle, solved: bool) -> None:
        number = puzzles.number_of(puzzle)
        focused = panel.control(Control(f"puzzle{number}", box, legacy_widgets.bind(self._play, puzzle)))
        frames.tile(panel, box, focused)
        panel.word(str(number), box.centre, theme.BODY, theme.GOLD if focused else theme.GOOD if solved else theme.TEXT)
        if solved:
            panel.icon("check", (box.right - 16, box.y + 16), 22)
