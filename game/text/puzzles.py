"""TRANSITION: use game.ui.components.puzzle_words."""

from game.career import puzzles
from game.text.message import Words, _


def title(puzzle: puzzles.Puzzle) -> Words:
    return _("Puzzle {number}", number=puzzles.number_of(puzzle)) if puzzle.key else _("A missed win")
