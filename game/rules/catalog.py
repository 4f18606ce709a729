"""The games in the box, by their names in records."""

from game.rules import fields
from game.rules.core import Game, Setup
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo

GAMES: dict[str, type[Game]] = {game.NAME: game for game in (Plutocracy, Solo, Empire)}


def new_game(name: str, setup: Setup) -> Game:
    """The position before the first move. Raises BadSetup."""
    fields.one_of(name, "game", tuple(GAMES))
    return GAMES[name].from_setup(fields.table(setup, "setup"))
