"""Train the Micro Space Empire advisor's network: python -m tools.empire_train

Games run side by side. Each position is taught the value that a search of one stage gives it, which is exact over the
dice and cards of that stage, so the targets hold no luck and the games are free to try poor moves.
"""

import argparse
import random
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.opponents.empire import value
from game.opponents.empire.search import appraise, choices
from game.opponents.empire.value import HEADER, STAGES, Floats, Network, Rows, describe, estimate, forward
from game.rules.core import CHANCE
from game.rules.empire import Empire, Phase

HIDDEN = (128, 64)
GAMES = 128
BATCH = 256
UPDATES = 3
MEMORY = 8_000
CURIOSITY = 0.06
"""The share of choices made at random."""


def new_network(rng: np.random.Generator) -> Network:
    sizes = (describe([Empire()]).shape[1] - HEADER, *HIDDEN, STAGES)
    network: Network = []
    for inputs, outputs in pairwise(sizes):
        network += [rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32), np.zeros(outputs, np.float32)]
    network[-2] *= 0.1
    # A hopeful start makes the games try the long way to the distant systems.
    network[-1] += np.linspace(15, 0, STAGES, dtype=np.float32)
    return network


def gradients(network: Network, rows: Rows, targets: Floats) -> list[Floats]:
    """Of half the mean squared error, for each array of the network."""
    guesses, layers = forward(network, rows)
    error = np.zeros((len(rows), STAGES), np.float32)
    error[np.arange(len(rows)), rows[:, 0]] = (guesses - targets) / len(rows)
    found: list[Floats] = []
    for layer, matrix in zip(reversed(layers), network[-2::-2], strict=True):
        found = [layer.T @ error, error.sum(axis=0), *found]
        error = (error @ matrix.T) * (layer > 0)
    return found


class Adam:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = [np.zeros_like(array) for array in network]
        self.squares = [np.full_like(array, 1e-3) for array in network]

    def step(self, slopes: list[Floats], rate: float) -> None:
        for array, slope, mean, square in zip(self.network, slopes, self.means, self.squares, strict=True):
            # The tiny constants keep unused weights' averages out of the denormal range, which is slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.002 * (slope * slope + 1e-20 - square)
            array -= rate * mean / (np.sqrt(square) + 1e-7)


def advance(state: Empire, values: list[float], noise: float, rng: random.Random) -> None:
    """Make a choice if there is one, and let chance run to the next choice."""
    if state.turn != CHANCE:
        spread = 100 if rng.random() < CURIOSITY else noise
        _, plan = max(zip((worth + rng.gauss(0, spread) for worth in values), choices(state), strict=True))
        for move in plan:
            state.apply(move)
        if state.phase is Phase.EVENT:
            return
    while state.turn == CHANCE:
        state.apply(rng.choice(state.legal_moves()))


def train(steps: int, seed: int) -> Network:
    rng, arrays = random.Random(seed), np.random.default_rng(seed)
    network = new_network(arrays)
    adam = Adam(network)
    games = [Empire()]
    rows, targets = describe([Empire()] * MEMORY).copy(), np.zeros(MEMORY, np.float32)
    stored = 0
    for step in range(steps):
        left = 1 - step / steps
        appraisals = appraise(network, games)
        lessons = [index for index, game in enumerate(games) if game.phase is not Phase.BUILD]
        if lessons:
            places = (stored + np.arange(len(lessons))) % MEMORY
            rows[places] = describe([games[index] for index in lessons])
            targets[places] = [max(appraisals[index]) for index in lessons]
            stored += len(lessons)
        for game, values in zip(games, appraisals, strict=True):
            advance(game, values, 0.08 + 0.3 * left**2, rng)
        # Games join a few at a time, so that every stage is always being played.
        games = [game for game in games if not game.over]
        games += [Empire() for _ in range(min(4, GAMES - len(games)))]
        for _ in range(UPDATES):
            batch = arrays.integers(min(stored, MEMORY), size=BATCH)
            adam.step(gradients(network, rows[batch], targets[batch]), 1e-5 + 2e-3 * left**1.5)
        if step % 1000 == 0:
            print(f"step {step}: a new game is thought worth {estimate(network, [Empire()])[0]:.2f}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=14_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(value.__file__).with_name(value.WEIGHTS))
    args = parser.parse_args()
    np.savez_compressed(args.out, *(array.astype(np.float16) for array in train(args.steps, args.seed)))


if __name__ == "__main__":
    main()
