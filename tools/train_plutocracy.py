"""Train the Plutocracy networks by self-play, from random weights: `python -m tools.train_plutocracy`.

Each turn that is played becomes an example. Its target is a TD(λ) return: the game's result, blended with what the
network expected of the best turn at each later step.
"""

import argparse
import gc
import os
import time
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from game.match.chance import random_favors, random_setup
from game.opponents import plutocracy
from game.opponents.plutocracy.auction import lowest_bids
from game.opponents.plutocracy.bundles import bundles
from game.opponents.plutocracy.features import UNIT, describe
from game.opponents.plutocracy.flights import flights
from game.opponents.plutocracy.network import Floats, Network, Options, outcome, weights_name
from game.rules.core import CHANCE
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

GAMES = {2: 60_000, 4: 28_000, 3: 45_000}
HIDDEN = (192, 32)
LAMBDA = 0.7
MEMORY = 250_000
BATCH = 256
REUSE = 20
"""How often an example is learned from, on average."""
RATE = (1.5e-3, 3e-5)
WEIGHT_DECAY = 0.03
EXPLORATION = (0.04, 0.012)
"""The error, in winning chance, that is added to each choice at the start and at the end."""
COUNCILOR_LOSS = 0.5
WITH_PASSENGERS, WITH_AUCTION, WIDE = 0.12, 0.1, 0.2


def new_game(players: int, rng: Random) -> Plutocracy:
    variants = [
        v for v, share in ((t.PASSENGERS, WITH_PASSENGERS), (t.INITIAL_AUCTION, WITH_AUCTION)) if rng.random() < share
    ]
    favors = random_favors(rng) if t.PASSENGERS in variants else []
    return Plutocracy.from_setup(random_setup(rng, t.CORPORATIONS[:players], variants, favors))


def untrained(players: int, noise: np.random.Generator) -> Network:
    state = Plutocracy.from_setup(random_setup(Random(0), t.CORPORATIONS[:players]))
    inputs = describe(state, bundles(state), flights(state))
    sizes = (len(inputs.bundles[0]) + inputs.block + len(inputs.common) + len(inputs.flights[0]), *HIDDEN, 2 * players)
    arrays = []
    for rows, columns, gain in zip(sizes, sizes[1:], (1.0, 1.4, 0.1), strict=False):
        arrays += [noise.normal(0, gain / rows**0.5, (rows, columns)), np.zeros(columns)]
    return Network(*(array.astype(np.float32) for array in arrays))


def self_play(
    network: Network, players: int, exploration: float, rng: Random, noise: np.random.Generator
) -> tuple[list[bytes], Floats, int]:
    """One game's examples, their targets, and the winner's Councilors."""
    state = new_game(players, rng)
    rows, orders, best, taken = [], [], [], []
    while not state.over:
        if state.turn == CHANCE:
            moves, weights = zip(*state.odds(), strict=True)
            state.apply(rng.choices(moves, weights)[0])
        elif state.phase == t.BIDDING:
            state.apply(rng.choice(lowest_bids(state)))
        else:
            options = Options(state, network, wide=rng.random() < WIDE)
            count = len(options.bundles)
            errors = noise.standard_normal(count + len(options.flights)) * exploration
            turn = int((options.scores + 0.5 * errors[:count, None] + errors[count:]).argmax())
            rows.append(options.row(turn))
            orders.append(options.inputs.order)
            best.append(options.outlook(int(options.scores.argmax())))
            taken.append(options.outlook(turn))
            for move in options.moves(turn):
                state.apply(move)
                if state.turn == CHANCE:
                    break
    targets, target = [], outcome(state)
    for order, hoped, expected in zip(reversed(orders), reversed(best), reversed(taken), strict=True):
        targets.append([target[half + player] for half in (0, players) for player in order])
        # Only the surprise is passed back, so an exploring turn does not lower the value of the one before it.
        target = [h + LAMBDA * (g - e) for h, g, e in zip(hoped, target, expected, strict=True)]
    return rows, np.array(targets[::-1], np.float32), max(state.councilors)


class Learner:
    """AdamW on a memory of the latest examples."""

    def __init__(self, network: Network, noise: np.random.Generator) -> None:
        self.network, self.noise = network, noise
        self.rows = np.zeros((MEMORY, len(network.first)), np.int8)
        self.targets = np.zeros((MEMORY, len(network.last_bias)), np.float32)
        self.means = [np.zeros_like(array) for array in network]
        self.squares = [np.zeros_like(array) for array in network]
        self.seen = self.steps = 0

    def remember(self, rows: list[bytes], targets: Floats) -> None:
        places = np.arange(self.seen, self.seen + len(rows)) % MEMORY
        self.rows[places] = np.frombuffer(b"".join(rows), np.int8).reshape(len(rows), -1)
        self.targets[places] = targets
        self.seen += len(rows)

    def gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        """Of the cross-entropy of the winner and the squared error of the Councilors."""
        net, players = self.network, targets.shape[1] // 2
        first = np.maximum(inputs @ net.first + net.first_bias, 0)
        second = np.maximum(first @ net.second + net.second_bias, 0)
        error = second @ net.last + net.last_bias
        wins = np.exp(error[:, :players] - error[:, :players].max(axis=1, keepdims=True))
        winners = targets[:, :players].clip(0.001, 1)
        error[:, :players] = wins / wins.sum(axis=1, keepdims=True) - winners / winners.sum(axis=1, keepdims=True)
        error[:, players:] = COUNCILOR_LOSS * (error[:, players:] - targets[:, players:])
        at_second = (error @ net.last.T) * (second > 0)
        at_first = (at_second @ net.second.T) * (first > 0)
        layers = ((inputs, at_first), (first, at_second), (second, error))
        return [part for given, blame in layers for part in (given.T @ blame, blame.sum(axis=0))]

    def step(self, rate: float) -> None:
        batch = self.noise.integers(min(self.seen, MEMORY), size=BATCH)
        gradients = self.gradients(np.divide(self.rows[batch], UNIT, dtype=np.float32), self.targets[batch])
        self.steps += 1
        rate *= min(1, self.steps / 200)
        for array, gradient, mean, square in zip(self.network, gradients, self.means, self.squares, strict=True):
            # The tiny constant keeps the averages of unused inputs from decaying into slow subnormal numbers.
            gradient += 1e-12
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-4) + WEIGHT_DECAY * array)


def train(players: int, games: int, seed: int) -> Network:
    rng, noise = Random(seed), np.random.default_rng(seed)
    learner = Learner(untrained(players, noise), noise)
    councilors, report = 0, max(1, games // 20)
    for game in range(games):
        left = 1 - game / games
        exploration, rate = (last + (first - last) * left for first, last in (EXPLORATION, RATE))
        rows, targets, winning = self_play(learner.network, players, exploration, rng, noise)
        learner.remember(rows, targets)
        while learner.steps * BATCH < learner.seen * REUSE:
            learner.step(rate)
        councilors += winning
        if (game + 1) % report == 0:
            print(
                f"{players} players, {game + 1} games, {time.process_time():.0f} s: "
                f"winners hold {councilors / report:.1f} Councilors",
                flush=True,
            )
            councilors = 0
    return learner.network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--games", type=int, help="for each network, instead of the numbers that were shipped")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(plutocracy.__file__).parent, help="a folder")
    args = parser.parse_args()
    # Self-play makes no reference cycles, and looking for them among the cached inputs is slow.
    gc.disable()
    args.out.mkdir(parents=True, exist_ok=True)
    for players in args.players:
        network = train(players, args.games or GAMES[players], args.seed)
        arrays = {name: array.astype(np.float16) for name, array in network._asdict().items()}
        np.savez_compressed(args.out / weights_name(players), **arrays)


if __name__ == "__main__":
    main()
