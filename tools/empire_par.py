"""Measure the Micro Space Empire advisor's mean score and loss rate: python -m tools.empire_par"""

import argparse
import random
import statistics
import time

from game.opponents import LEVELS
from game.opponents.empire import choose
from game.rules.core import CHANCE
from game.rules.empire import Empire


def play(level: str, seed: int) -> Empire:
    """One whole game. The advisor has a generator of its own, which tells it nothing about the deal."""
    state, chance, whims = Empire(), random.Random(seed), random.Random(f"advisor {seed}")
    while not state.over:
        for move in [chance.choice(state.legal_moves())] if state.turn == CHANCE else choose(state, level, 1, whims):
            state.play(move)
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    for level in args.levels:
        start = time.process_time()
        games = [play(level, seed) for seed in range(args.games)]
        scores = [game.score or 0 for game in games]
        margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
        losses = sum(game.result == "lost" for game in games)
        print(
            f"{level}: mean {statistics.mean(scores):.2f} ± {margin:.2f} (95%), best {max(scores)}, "
            f"lost {losses} of {len(games)} ({losses / len(games):.1%}), "
            f"{1000 * (time.process_time() - start) / len(games):.0f} ms of CPU a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
