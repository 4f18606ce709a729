"""A best-first search over whole turns, in which each player looks after their own winning chance.

Opening a node judges all of its turns at once, so the search follows only the few that look good, and turns to the
next best when those disappoint. A line that reaches the end of the game is exact, and is not visited again.
"""

from array import array
from collections.abc import Callable
from math import inf, sqrt
from typing import Final

from game.opponents.plutocracy.network import (
    COUNCILOR_UNIT,
    COUNCILOR_WORTH,
    Floats,
    Network,
    Options,
    outcome,
    shipped,
)
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy

Clock = Callable[[], float]
Taste = Callable[[Options], Floats]
"""The mover's liking for each turn, in Councilors."""
Value = list[float]
"""A position's worth to each player, which is the winning chance and a little for Councilors; then the bare chances."""

CURIOSITY: Final = 0.06
"""How far a turn that has had few visits may lag the best and still get the next one."""
TRUST: Final = 1.0
"""The weight of the network's first opinion of a turn, in visits."""
_SAME_FLIGHT: Final = 0.01
_WON: Final = 0.99
_GAMBLE: Final = 0.3
"""The doubt that stays on a result which counts on middling dice for a speculation."""
_COUNCILOR_IN_THE_BALANCE: Final = 0.1
"""About the winning chance that a Councilor brings in an even game."""
_MOST_LIKING: Final = 0.25
_MOST_NODES: Final = 12_000
"""Bounds the memory, however long the search may think."""


def _value(outlook: list[float]) -> Value:
    players = len(outlook) // 2
    worths = [outlook[p] + COUNCILOR_WORTH * COUNCILOR_UNIT * outlook[players + p] for p in range(players)]
    return worths + outlook[:players]


def chances(value: Value) -> tuple[float, ...]:
    """Each player's winning chance. They add up to one, unless nobody is left in the game."""
    return tuple(value[len(value) // 2 :])


def _as_chances(likings: Floats, options: Options) -> Floats:
    """What likings are worth beside winning chances. That fades as the game is decided, and so does the style."""
    chance: float = options.outlooks[0].item(int(options.scores.argmax()))
    worth = COUNCILOR_WORTH + _COUNCILOR_IN_THE_BALANCE * 4 * chance * (1 - chance)
    worths: Floats = (worth * likings).clip(-_MOST_LIKING, _MOST_LIKING)
    return worths


class Node:
    __slots__ = (
        "children",
        "exact",
        "guess",
        "liking",
        "likings",
        "mover",
        "network",
        "options",
        "turn",
        "untried",
        "value",
        "visits",
    )

    def __init__(
        self, state: Plutocracy, network: Network | None = None, wide: bool = False, taste: Taste | None = None
    ) -> None:
        self.network = network or shipped(len(state.players))
        self.mover, self.exact, self.visits = state.turn, state.over, 1
        self.children: list[Node] = []
        self.turn = 0
        """The parent's turn that leads here."""
        self.liking = 0.0
        """What the parent's mover adds to that turn's worth, for its style."""
        self.likings: Floats | None = None
        if self.exact:
            self.value = _value(outcome(state))
        else:
            self.options = options = Options(state, self.network, wide).without_idle_purchases()
            if taste:
                self.likings = _as_chances(taste(options), options)
                options.scores += self.likings
            # Turns with the same flight are much alike, so other flights get their look a little sooner.
            scores = options.scores
            ranked = scores - _SAME_FLIGHT * (scores < scores.max(axis=0))
            self.untried = array("i", ranked.argsort(axis=None)[(scores == -inf).sum() :].astype("i").tobytes())
            """The best last."""
            self.value = _value(options.outlook(self.untried[-1]))
        self.guess = self.value

    def grow(self) -> None:
        """Open one more node below this one."""
        self.visits += 1
        mover, urge = self.mover, CURIOSITY * sqrt(sqrt(self.visits))
        chosen, highest = None, -inf
        for child in self.children:
            score = child.value[mover] + child.liking + urge / sqrt(1 + child.visits)
            if score > highest and not child.exact:
                chosen, highest = child, score
        if chosen and not (self.untried and self.options.scores.item(self.untried[-1]) + urge > highest):
            chosen.grow()
        else:
            turn = self.untried.pop()
            chosen = Node(self.options.after(turn), self.network)
            chosen.turn = turn
            if self.likings is not None:
                chosen.liking = self.likings.item(turn)
            self.children.append(chosen)
        if chosen.exact and any(move.verb == "speculation" for move in self.options.moves(chosen.turn)):
            even = 1 / len(self.options.inputs.order)
            chosen.value = [worth + _GAMBLE * (even - worth) for worth in chosen.value]
        self._back_up()

    def _back_up(self) -> None:
        mover, children = self.mover, self.children
        best = self._best()
        if best.exact and (best.value[mover] > _WON or (not self.untried and all(c.exact for c in children))):
            self.exact, self.value = True, best.value
            return
        value = best.value
        if self.untried and self.options.scores.item(self.untried[-1]) > value[mover]:
            value = _value(self.options.outlook(self.untried[-1]))
        doubt = TRUST / (TRUST + best.visits)
        self.value = [worth + doubt * (guess - worth) for worth, guess in zip(value, self.guess, strict=True)]

    def _best(self) -> "Node":
        mover = self.mover
        return max(self.children, key=lambda child: child.value[mover] + (child.exact and child.value[mover] > _WON))

    def best_moves(self) -> list[Move]:
        """The whole turn, as though chance fell as `settle` has it."""
        if not self.children:
            return self.options.moves(self.untried[-1])
        mover = self.mover

        def assured(child: Node) -> float:
            worth = child.value[mover]
            return worth + (worth > _WON) if child.exact else worth - CURIOSITY / sqrt(child.visits)

        return self.options.moves(max(self.children, key=lambda child: assured(child) + child.liking).turn)


def search(
    state: Plutocracy,
    deadline: float,
    clock: Clock,
    nodes: int = _MOST_NODES,
    network: Network | None = None,
    taste: Taste | None = None,
) -> Node:
    """Think until the deadline, until so many nodes are open, or until the result is certain."""
    root = Node(state, network, wide=True, taste=taste)
    forced = len(root.untried) == 1
    while not root.exact and root.visits < nodes and clock() < deadline and not (forced and root.visits > 50):
        root.grow()
    return root
