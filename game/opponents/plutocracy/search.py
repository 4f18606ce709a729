"""A best-first search over whole turns, in which each player looks after their own winning chance.

Opening a node judges all of its turns at once, so the search follows only the few that look good, and turns to the
next best when those disappoint. A line that reaches the end of the game is exact, and is not visited again.
"""

from array import array
from collections.abc import Callable
from math import inf, sqrt
from typing import Final

from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.network import shipped
from game.opponents.plutocracy.turns import COUNCILOR_UNIT, COUNCILOR_WORTH, Floats, Judge, Turns, outcome
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

Clock = Callable[[], float]
Taste = Callable[[Turns], Floats]
"""The mover's liking for each turn, in Councilors."""
Value = list[float]
"""A position's worth to each player, which is the winning chance and a little for Councilors; then the bare chances."""

CURIOSITY: Final = 0.06
"""How far a turn that has had few visits may lag the best and still get the next one."""
TRUST: Final = 1.0
"""The weight of the network's first opinion of a turn, in visits."""
_SAME_FLIGHT: Final = 0.01
_WON: Final = 0.99
_LUCK: Final = (-3.9, 0.0, 3.9)
"""The mean of the worst, the middle and the best third of all rolls, for one die, above that of all."""
_COUNCILOR_IN_THE_BALANCE: Final = 0.1
"""About the winning chance that a Councilor brings in an even game."""
_MOST_LIKING: Final = 0.25
MOST_NODES: Final = 12_000
"""Bounds the memory, however long the search may think."""


def value_of(outlook: list[float]) -> Value:
    players = len(outlook) // 2
    worths = [outlook[p] + COUNCILOR_WORTH * COUNCILOR_UNIT * outlook[players + p] for p in range(players)]
    return worths + outlook[:players]


def chances(value: Value) -> tuple[float, ...]:
    """Each player's winning chance. They add up to one, unless nobody is left in the game."""
    return tuple(value[len(value) // 2 :])


def _as_chances(likings: Floats, options: Turns) -> Floats:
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
        self, state: Plutocracy, network: Judge | None = None, wide: bool = False, taste: Taste | None = None
    ) -> None:
        self.network = network or shipped(len(state.players))
        self.mover, self.exact, self.visits = state.turn, state.over, 1
        self.children: list[Node | Gamble] = []
        self.turn = 0
        """The parent's turn that leads here."""
        self.liking = 0.0
        """What the parent's mover adds to that turn's worth, for its style."""
        self.likings: Floats | None = None
        if self.exact:
            self.value = value_of(outcome(state))
        else:
            self.options = options = self.network.judge(state, wide).without_idle_purchases()
            if taste:
                self.likings = _as_chances(taste(options), options)
                options.scores += self.likings
            # Turns with the same flight are much alike, so other flights get their look a little sooner.
            scores = options.scores
            ranked = scores - _SAME_FLIGHT * (scores < scores.max(axis=0))
            self.untried = array("i", ranked.argsort(axis=None)[(scores == -inf).sum() :].astype("i").tobytes())
            """The best last."""
            self.value = value_of(options.outlook(self.untried[-1]))
        self.guess = self.value

    @property
    def over(self) -> bool:
        """The game has ended here, and there are no options."""
        return self.exact and not self.children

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
            self.open(self.untried[-1])
        self._back_up()

    def open(self, turn: int, wide: bool = False) -> "Node | Gamble":
        """Add the child for a turn that has none."""
        state, child = self.options.state.copy(), None
        moves = self.options.moves(turn)
        for count, move in enumerate(moves, 1):
            state.apply(move)
            if state.phase == t.ROLLING:
                # What follows the dice is chosen after them, so all turns that begin like this one are one.
                self.untried = array("i", (o for o in self.untried if self.options.moves(o)[:count] != moves[:count]))
                self.untried.append(turn)
                child = Gamble(state, self.network)
                break
            settle(state)
        return self._add(turn, child or Node(state, self.network, wide))

    def _add(self, turn: int, child: "Node | Gamble") -> "Node | Gamble":
        if self.untried[-1] == turn:
            self.untried.pop()
        else:
            self.untried.remove(turn)
        child.turn = turn
        child.liking = 0.0 if self.likings is None else self.likings.item(turn)
        self.children.append(child)
        return child

    def find(self, state: Plutocracy) -> "Node | None":
        """The node of a position, if it is this one or one below that has been looked into."""
        key, waiting = state.key(), [self] if self.children else []
        while waiting:
            node = waiting.pop()
            position = node.options.state
            if position.track.fields == state.track.fields and position.key() == key:
                return node
            # No disk moves backwards.
            if all(map(int.__le__, position.track.fields, state.track.fields)):
                waiting += [child for child in node.children if isinstance(child, Node) and child.children]
        return None

    def adopt(self, twin: "Node") -> None:
        """Take over what an earlier search found below the same position."""
        turns = {tuple(self.options.moves(turn)): turn for turn in self.untried}
        for child in twin.children:
            if (turn := turns.get(tuple(twin.options.moves(child.turn)))) is not None and isinstance(child, Node):
                self.visits += self._add(turn, child).visits
        if self.children:
            self._back_up()

    def _back_up(self) -> None:
        mover, children = self.mover, self.children
        best = self._best()
        if best.exact and (best.value[mover] > _WON or (not self.untried and all(c.exact for c in children))):
            self.exact, self.value = True, best.value
            return
        value = best.value
        if self.untried and self.options.scores.item(self.untried[-1]) > value[mover]:
            value = value_of(self.options.outlook(self.untried[-1]))
        doubt = TRUST / (TRUST + best.visits)
        self.value = [worth + doubt * (guess - worth) for worth, guess in zip(value, self.guess, strict=True)]

    def _best(self) -> "Node | Gamble":
        mover = self.mover
        return max(self.children, key=lambda child: child.value[mover] + (child.exact and child.value[mover] > _WON))

    def assured(self, child: "Node | Gamble") -> float:
        """What a child is worth to the mover, less a margin for how little has been seen of it."""
        worth = child.value[self.mover]
        return worth + (worth > _WON) if child.exact else worth - CURIOSITY / sqrt(child.visits)

    def best_turn(self) -> int:
        if not self.children:
            return int(self.untried[-1])
        return max(self.children, key=lambda child: self.assured(child) + child.liking).turn

    def best_moves(self) -> list[Move]:
        """The whole turn, as though chance fell as `settle` has it."""
        return self.options.moves(self.best_turn())


def _rolled(state: Plutocracy, luck: float) -> Plutocracy:
    dice = max(1, state.rolls)
    state, total = state.copy(), round(dice * (t.DIE + 1) / 2 + luck * sqrt(dice))
    for die in range(dice):
        state.apply(Move("roll", number=(total + die) // dice))
    return state


class Gamble:
    """Dice about to be rolled. Bad, middling and good luck are each followed, and count alike."""

    __slots__ = ("children", "exact", "liking", "turn", "value", "visits")

    def __init__(self, state: Plutocracy, network: Judge) -> None:
        self.children = [Node(_rolled(state, luck), network) for luck in _LUCK]
        self.turn, self.liking, self.visits = 0, 0.0, 1
        self._back_up()

    def grow(self) -> None:
        self.visits += 1
        min(self.children, key=lambda child: (child.exact, child.visits)).grow()
        self._back_up()

    def _back_up(self) -> None:
        self.exact = all(child.exact for child in self.children)
        self.value = [
            sum(worths) / len(_LUCK) for worths in zip(*(child.value for child in self.children), strict=True)
        ]


def search(
    state: Plutocracy,
    deadline: float,
    clock: Clock,
    nodes: int = MOST_NODES,
    network: Judge | None = None,
    taste: Taste | None = None,
    earlier: Node | None = None,
) -> Node:
    """Think until the deadline, until so many nodes are open, or until the result is certain.

    `earlier` is the same position's node in an earlier search, and what lies below it is taken over.
    """
    root = Node(state, network, wide=True, taste=taste)
    if root.over:
        return root
    forced = len(root.untried) == 1
    if earlier:
        root.adopt(earlier)
    while not root.exact and root.visits < nodes and clock() < deadline and not (forced and root.visits > 50):
        root.grow()
    return root
