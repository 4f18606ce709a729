"""A puzzle's task and how it stands, in a strip along the far edge of the stage."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.career.puzzle_try import PuzzleTry
from game.career.puzzles import Puzzle
from game.rules.plutocracy import Plutocracy
from game.text import Words, _
from game.ui.board.voyage.board import VoyageBoard
from game.ui.components import puzzle_words as words
from game.ui.play.component import Component
from game.ui.play.gate import Gate
from game.ui.toolkit import CENTRE, Icon, Panel, Word
from game.ui.toolkit.widgets import SEAM, Row, Text, Tile, Widget, fill, picture
from sprites import theme
from sprites.text import DISPLAY, PLAIN

HEIGHT: Final = 70
_ABOUT: Final = _(
    "The win can be forced, but not by the obvious turn. Any turn that wins is right. "
    "Equal Councilors go to whoever has more time left. The pause menu can start again, or show the solution."
)


class PuzzleStrip(Component):
    def __init__(
        self, attempt: PuzzleTry, gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy], again: Callable[[], object]
    ) -> None:
        self._attempt, self._gate, self._board, self._again = attempt, gate, board, again
        self._on_course: bool | None = None
        self._hinted_turn = -1

    def update(self) -> None:
        attempt, on_course = self._attempt, self._attempt.on_course
        if not attempt.judged:
            self._on_course = None
        elif on_course is not None and on_course != self._on_course and not attempt.match.over:
            self._on_course = on_course
            self._board.staging.sound("favor" if on_course else "give-back")
        if attempt.guided and self._gate.acting and self._hinted_turn != attempt.match.turns:
            self._hinted_turn = attempt.match.turns
            self._gate.ask_hint()

    def panels(self) -> list[Panel]:
        attempt, board = self._attempt, self._board
        facts = attempt.puzzle, attempt.match.state.players[attempt.player], self._on_course, self._again
        return board.behind_curtain([board.staging.maker.kept("puzzle", board.header, _draw, *facts)])


def _draw(panel: Panel, puzzle: Puzzle, player: str, on_course: bool | None, again: Callable[[], object]) -> None:
    room = panel.area.inset(12, 3)
    title, room = room.cut_left(room.w * 0.28, theme.GAP)
    restart, task = room.cut_right(room.w * 0.25, theme.GAP)
    panel.plate(title, theme.PANEL, theme.OLD_GOLD)
    heading = Word(words.title(puzzle), theme.GOLD, DISPLAY), 6, Word(words.grade(puzzle), theme.MUTED, PLAIN)
    panel.row([Icon("puzzle"), 4, *heading], title.inset(theme.GAP, 0), theme.BODY, CENTRE)
    icon, colour, says = {
        None: (player, theme.TEXT, _("Win from here, against the best defence.")),
        True: ("check", theme.GOOD, _("That keeps the win. See it through.")),
        False: ("warning", theme.WARNING, _("That lets the win go. Play on to see why, or start again.")),
    }[on_course]
    panel.plate(task, theme.PANEL, theme.LINE if on_course is None else colour)
    _line(icon, says, colour).draw(panel, task.inset(theme.PAD, 1))
    panel.topic(task, lambda: (words.title(puzzle), _ABOUT))
    tile = Tile("puzzle/again", partial(_line, "rotate", _("Start again")), again, focusable=False)
    fill(panel, tile, restart.inset(0, -SEAM))


def _line(icon: str, says: Words, colour: theme.Colour) -> Widget:
    return Row(picture(icon, 36), Text(says, theme.BODY, colour).growing())
