"""Expert's thinking, which goes on from one question to the next."""

import gc

from game.opponents.plutocracy.expert.network import shipped
from game.opponents.plutocracy.search import MOST_NODES, Clock, Node, Taste, search
from game.rules.plutocracy import Plutocracy


class Mind:
    """It keeps its last tree. A position that was foreseen there is not thought through again."""

    def __init__(self) -> None:
        self._tree: Node | None = None

    def think(self, state: Plutocracy, deadline: float, clock: Clock, taste: Taste | None = None) -> Node:
        # A tree has no cycles, and searching it for them would take a tenth of the time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            twin = self._tree and self._tree.find(state)
            self._tree = None
            self._tree = search(state.copy(), deadline, clock, MOST_NODES, shipped(len(state.players)), taste, twin)
        finally:
            if collecting:
                gc.enable()
        return self._tree
