"""How a player and a token appear."""

from game.rules.core import Game
from game.rules.track import PRICES, TOKEN_NAMES
from game.rules.voyage import Voyage
from game.text import livery
from sprites import theme


def colour_of(state: Game, player: int) -> theme.Colour:
    return theme.CORPORATIONS[livery(state, player)]


def token_name(state: Voyage, token: int) -> str:
    """In the solo game the PRICES token brings new passengers."""
    return "deal" if token == PRICES and len(state.players) == 1 else TOKEN_NAMES[token]
