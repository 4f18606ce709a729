"""The rivals' remarks in the player's language."""

from game.match.banter import Remark, closing_remark
from game.match.match import Match
from game.rules.plutocracy import Plutocracy
from game.rules.words import Problem
from game.text import Words, say


def in_words(remark: Remark) -> Words:
    return say(Problem(remark.line, **remark.values))


def last_word(match: Match[Plutocracy], player: int) -> Words:
    """What a rival says of the result. Nothing for any other seat, or after a concession."""
    remark = closing_remark(match, player)
    return in_words(remark) if remark else ""
