"""A record: a set-up and a list of moves. It is the save file, the replay and the bug report."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Final

from game.records.document import FORMAT, encode_document
from game.rules.catalog import new_game
from game.rules.core import Game
from game.rules.moves import Move

KEYS: Final = ("format", "game", "setup", "moves")

# A save is written after every move, and all its moves but one were spelled out the time before.
_spell = lru_cache(maxsize=4096)(Move.__str__)


@dataclass
class Record:
    game: str
    setup: dict[str, Any]
    moves: list[Move] = field(default_factory=list)
    extra: dict[str, Any] = field(default_factory=dict)
    """Every further key of the file, kept as it is."""

    def replay(self) -> Game:
        """The position after the last move. Raises BadSetup or IllegalMove."""
        state = new_game(self.game, self.setup)
        for move in self.moves:
            state.play(move)
        return state

    def to_json(self) -> str:
        """The text of the file."""
        return encode_document(self.document()).decode("ascii")

    def document(self) -> dict[str, Any]:
        moves = list(map(_spell, self.moves))
        further = {key: value for key, value in self.extra.items() if key not in KEYS}
        return {"format": FORMAT, "game": self.game, "setup": self.setup, "moves": moves, **further}
