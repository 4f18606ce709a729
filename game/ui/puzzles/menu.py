"""Choosing a puzzle: today's, the next, or any of a grade."""

from collections.abc import Callable
from typing import Final

from game.career import puzzles
from game.career.puzzles import Puzzle
from game.career.totals import DAILY_PUZZLE
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Control, Sheet
from game.ui.menus.paging import tabs
from game.ui.people.picker import who_button
from game.ui.puzzles import words
from game.ui.score_table import draw_streak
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

    def compose(self) -> list[Sheet]:
        door, shelf = self.pair(720, 920, 900)
        self._draw_door(door)
        self._draw_shelf(shelf)
        return [door, shelf]

    def _draw_door(self, sheet: Sheet) -> None:
        app, room = self.app, widgets.card(sheet, _("Puzzles"))
        person, daily = app.person, puzzles.daily(app.today())
        who, room = room.cut_bottom(widgets.ROW, theme.GAP)
        onward, room = room.cut_bottom(widgets.ROW, theme.PAD)
        streak, room = room.cut_bottom(52)
        today, room = room.cut_bottom(96, theme.GAP)
        about, picture = room.cut_bottom(190)
        sheet.add(Rays(picture.centre, 1.2 * picture.h))
        sheet.icon("puzzle", picture.centre, picture.h * 0.8)
        says = _("The last turns of a game. You can force the win, but not by the obvious move.")
        sheet.text(says, about, theme.BODY, align=CENTRE)
        done = puzzles.solved_on(person, app.today())
        note = " · ".join((words.title(daily), _("Solved") if done else words.grade(daily)))
        play = widgets.bind(self._play, daily)
        widgets.button(
            sheet, "daily", today, _("Today’s puzzle"), play, "check" if done else "calendar", align=0, note=note
        )
        draw_streak(sheet, streak, app, DAILY_PUZZLE, person.id)
        following = puzzles.next_for(person)
        why_not = None if following else _("You have solved them all.")
        widgets.button(
            sheet, "next", onward, _("Next puzzle"), widgets.bind(self._play, following or daily), "play", why_not, 0
        )
        who_button(sheet, who, app)

    def _choose(self, index: int) -> None:
        self.grade = puzzles.GRADES[index]

    def _draw_shelf(self, sheet: Sheet) -> None:
        solved, everything = set(self.app.person.puzzles), puzzles.shipped()
        count = sum(puzzle.key in solved for puzzle in everything)
        room = widgets.card(sheet, _("Solved: {count} of {most}", count=count, most=len(everything)))
        labels, room = room.cut_top(widgets.ROW, theme.PAD)
        tabs(sheet, labels, [*map(_, words.GRADES.values())], puzzles.GRADES.index(self.grade), self._choose)
        rows = -(-sum(puzzle.grade == self.grade for puzzle in everything) // _COLUMNS)
        cells = (
            cell for row in room.stack(rows, min(_TALLEST, room.rows(rows)[0].h)) for cell in row.columns(_COLUMNS)
        )
        for puzzle, cell in zip((each for each in everything if each.grade == self.grade), cells, strict=False):
            self._draw_tile(sheet, cell, puzzle, puzzle.key in solved)

    def _draw_tile(self, sheet: Sheet, box: Box, puzzle: Puzzle, solved: bool) -> None:
        number = puzzles.number_of(puzzle)
        focused = sheet.control(Control(f"puzzle{number}", box, widgets.bind(self._play, puzzle)))
        widgets.tile(sheet, box, focused)
        sheet.word(str(number), box.centre, theme.BODY, theme.GOLD if focused else theme.GOOD if solved else theme.TEXT)
        if solved:
            sheet.icon("check", (box.right - 16, box.y + 16), 22)
