"""How a player appears."""

from game.rules.core import Game
from game.text import livery
from sprites import theme


def colour_of(state: Game, player: int) -> theme.Colour:
    return theme.CORPORATIONS[livery(state, player)]
