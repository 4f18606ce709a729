"""A puzzle in the players' words."""

from typing import Final

from game.career import puzzles
from game.career.puzzles import Puzzle
from game.rules.words import N_
from game.text.message import Words, _

GRADES: Final = {1: N_("Gentle"), 2: N_("Tricky"), 3: N_("Fiendish")}
_IDEAS: Final = {
    "route": N_("The win lay at another destination than the obvious one."),
    "timing": N_("The obvious destination was right. The win lay in when to arrive."),
    "seats": N_("The win lay in spending more on seats at once."),
    "thrift": N_("The win lay in keeping money back."),
    "trade": N_("The win lay in trading just the right amount."),
}


def title(puzzle: Puzzle) -> Words:
    return _("Puzzle {number}", number=puzzles.number_of(puzzle)) if puzzle.key else _("A missed win")


def grade(puzzle: Puzzle) -> Words:
    return _(GRADES[puzzle.grade]) if puzzle.grade else ""


def idea(puzzle: Puzzle) -> Words:
    return _(_IDEAS[puzzle.theme]) if puzzle.theme else ""
