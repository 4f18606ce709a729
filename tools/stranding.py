"""Notice a rival that flies about for long with its money tied up in an unsold load."""

from typing import Final

from game.opponents.plutocracy.habits import LOAD, POOR
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy

PATIENCE: Final = 25
"""In time units."""


class Stranding:
    """Follows one game. A spell begins with a take-off, poor and loaded. A sale or any other take-off ends it."""

    def __init__(self) -> None:
        self.stranded: set[int] = set()
        """The players who have had a spell of more than PATIENCE."""
        self._since: dict[int, int] = {}

    def see(self, state: Plutocracy, moves: list[Move]) -> None:
        """The moves that are about to be played, up to the end of the turn or the next chance move."""
        player, state = state.turn, state.copy()
        if state.now - self._since.get(player, state.now) > PATIENCE:
            self.stranded.add(player)
        for move in moves:
            leaving = move.verb in ("fly", "astro-jump")
            if leaving and state.money[player] < POOR and sum(state.cargo[player]) >= LOAD:
                self._since.setdefault(player, state.now)
            elif leaving or move.verb in ("sell", "speculation"):
                self._since.pop(player, None)
            state.apply(move)
