"""Games of a network against itself, and the examples that they give.

Every turn that the search opens becomes an example, with the value that the search found below it as its target. For
a turn that is played, the target is a TD(λ) return: the game's result, blended with what each later search expected.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.match.chance import random_favors, random_setup
from game.opponents.plutocracy.auction import lowest_bids
from game.opponents.plutocracy.expert.network import ExpertNetwork, ExpertOptions
from game.opponents.plutocracy.search import Gamble, Node, Value, value_of
from game.opponents.plutocracy.turns import COUNCILOR_UNIT, COUNCILOR_WORTH, Judge, Turns
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

LAMBDA = 0.7
OPINIONS = 16
WITH_PASSENGERS, WITH_AUCTION, WIDE = 0.06, 0.08, 0.25


class Example(NamedTuple):
    row: bytes
    wins: list[float]
    councilors: list[float]


class Pupil(NamedTuple):
    """Expert's network, whose turns keep their inputs."""

    network: ExpertNetwork

    def judge(self, state: Plutocracy, wide: bool) -> Turns:
        return ExpertOptions(state, self.network, wide)


def new_game(players: int, rng: Random) -> Plutocracy:
    shares = ((t.PASSENGERS, WITH_PASSENGERS), (t.INITIAL_AUCTION, WITH_AUCTION))
    variants = [variant for variant, share in shares if rng.random() < share]
    favors = random_favors(rng) if t.PASSENGERS in variants else []
    return Plutocracy.from_setup(random_setup(rng, t.CORPORATIONS[:players], variants, favors))


def _example(options: Turns, turn: int, value: Value) -> Example:
    wins = [value[len(options.order) + player] for player in options.order]
    worths = [value[player] for player in options.order]
    councilors = [(worth - win) / (COUNCILOR_WORTH * COUNCILOR_UNIT) for worth, win in zip(worths, wins, strict=True)]
    return Example(options.row(turn), wins, councilors)


def _below(node: Node | Gamble, but: Node | Gamble | None = None) -> Iterator[Example]:
    for child in node.children:
        if child is not but:
            if isinstance(node, Node):
                yield _example(node.options, child.turn, child.value)
            yield from _below(child)


def _explore(root: Node, error: float, noise: np.random.Generator) -> int:
    """The best turn, if each bundle and each flight is misjudged a little."""
    scores = root.options.scores.copy()
    if root.children:
        scores -= 0.06
    for child in root.children:
        scores.flat[child.turn] = min(root.assured(child), child.value[root.mover])
    bundles, flights = (noise.standard_normal(count) * error for count in scores.shape)
    scores = (scores + 0.5 * bundles[:, None] + flights).ravel()
    turns = np.array([*root.untried, *(child.turn for child in root.children)])
    return int(turns[scores[turns].argmax()])


def _decisions(state: Plutocracy, rng: Random) -> Iterator[Plutocracy]:
    """Stops at each choice of a turn, which the caller makes. Chance and the auction fall at random."""
    while not state.over:
        if state.turn == CHANCE:
            moves, weights = zip(*state.odds(), strict=True)
            state.apply(rng.choices(moves, weights)[0])
        elif state.phase == t.BIDDING:
            state.apply(rng.choice(lowest_bids(state)))
        else:
            yield state.copy()


def _make(state: Plutocracy, moves: list[Move]) -> None:
    for move in moves:
        state.apply(move)
        if state.turn == CHANCE:
            return


def lesson(state: Plutocracy, pupil: Judge, error: float, rng: Random, noise: np.random.Generator) -> list[Example]:
    """One game of the basic network, and its opinion of some turns of each position, the good ones most often."""
    examples = []
    for position in _decisions(state, rng):
        wide = rng.random() < WIDE
        teacher, options = Node(position, wide=wide), pupil.judge(position, wide)
        turns = teacher.untried[::-1]
        for turn in {turns[int(len(turns) * rng.random() ** 2.5)] for _ in range(OPINIONS)}:
            examples.append(_example(options, turn, value_of(teacher.options.outlook(turn))))
        _make(state, options.moves(_explore(teacher, error, noise)))
    return examples


def play(
    state: Plutocracy, network: Judge, nodes: int, error: float, rng: Random, noise: np.random.Generator
) -> list[Example]:
    """One game, with so many further positions opened before each turn."""
    examples: list[Example] = []
    line = []
    root = None
    for position in _decisions(state, rng):
        # After a card or a die, the game is not where the search left it.
        if not isinstance(root, Node) or root.over or root.options.state.key() != position.key():
            root = Node(position, network, wide=rng.random() < WIDE)
        for _ in range(nodes):
            if not root.exact:
                root.grow()
        turn = _explore(root, error, noise)
        child = next((child for child in root.children if child.turn == turn), None)
        line.append((root.options, turn, root.value, child.value if child else value_of(root.options.outlook(turn))))
        examples += _below(root, but=child)
        _make(state, root.options.moves(turn))
        root = child
    target = Node(state, network).value
    for options, turn, hoped, expected in reversed(line):
        examples.append(_example(options, turn, target))
        # Only the surprise is passed back, so an exploring turn does not lower the value of the one before it.
        target = [h + LAMBDA * (g - e) for h, g, e in zip(hoped, target, expected, strict=True)]
    return examples
