"""A puzzle in the players' words."""

from typing import Final

from game.career import puzzles
from game.career.puzzles import Puzzle
from game.text import Words, _

GRADES: Final = {1: _("Gentle"), 2: _("Tricky"), 3: _("Fiendish")}
IDEAS: Final = {
    "route": _("The win lay at another destination than the obvious one."),
    "timing": _("The obvious destination was right. The win lay in when to arrive."),
    "seats": _("The win lay in spending more on seats at once."),
    "thrift": _("The win lay in keeping money back."),
    "trade": _("The win lay in trading just the right amount."),
}


def title(puzzle: Puzzle) -> Words:
    return _("Puzzle {number}", number=puzzles.number_of(puzzle)) if puzzle.key else _("A missed win")


def grade(puzzle: Puzzle) -> Words:
    return GRADES.get(puzzle.grade, "")
