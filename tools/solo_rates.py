"""Measure the Passengers Solo autopilot's win rate on each scenario: python -m tools.solo_rates"""

import argparse
import json
import math
import random
import statistics
import time
from pathlib import Path

from game.opponents import LEVELS
from game.opponents.solo import choose
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.scenarios import LENGTHS, SCENARIOS, USUAL_LENGTH, solo_setup
from game.rules.solo import Solo


def play(
    scenario: str, level: str, seed: int, length: int = USUAL_LENGTH, seconds: float = math.inf
) -> tuple[Solo, list[Move], list[float]]:
    """One game: its end, its moves, and the seconds that each turn took.

    The autopilot has a generator of its own, which tells it nothing about the deal.
    """
    state = Solo.from_setup(solo_setup(SCENARIOS[scenario], length))
    chance, guesses = random.Random(f"{scenario} {seed}"), random.Random(seed)
    played: list[Move] = []
    thinking: list[float] = []
    while not state.over:
        if state.turn == CHANCE:
            draws, weights = zip(*state.odds(), strict=True)
            moves = chance.choices(draws, weights)
        else:
            start = time.perf_counter()
            moves = choose(state, level, seconds, guesses)
            thinking.append(time.perf_counter() - start)
        for move in moves:
            state.play(move)
        played += moves
    return state, played, thinking


def ranks(values: list[int]) -> list[float]:
    """Ties share the mean of their ranks."""
    return [sum(other < value for other in values) + (values.count(value) + 1) / 2 for value in values]


def report_order(losses: list[int]) -> None:
    """Spearman's correlation of losses with the printed order, and how often a shuffle does as well."""
    if len(set(losses)) == 1:
        print("every scenario was lost equally often")
        return
    order, ranked, rng = list(range(len(losses))), ranks(losses), random.Random(0)
    rho = statistics.correlation(order, ranked)
    shuffled = (statistics.correlation(order, rng.sample(ranked, len(ranked))) for _ in range(10_000))
    print(f"rank correlation with the printed order {rho:.2f}, p = {statistics.mean(r >= rho for r in shuffled):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each scenario")
    parser.add_argument("--level", default="hard", choices=LEVELS)
    parser.add_argument("--length", type=int, default=USUAL_LENGTH, choices=LENGTHS)
    parser.add_argument("--seconds", type=float, default=math.inf, help="without a limit, results are reproducible")
    parser.add_argument("--keep", type=Path, help="write the record of the first game won to this file")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    losses, times, keep = [], [], args.keep
    for scenario, places in SCENARIOS.items():
        wins = 0
        for seed in range(args.games):
            state, moves, thinking = play(scenario, args.level, seed, args.length, args.seconds)
            wins += state.result == "won"
            times += thinking
            if keep and state.result == "won":
                record = {"format": 1, "game": Solo.NAME, "setup": solo_setup(places, args.length)}
                keep.write_text(json.dumps(record | {"moves": list(map(str, moves))}) + "\n", encoding="utf-8")
                keep = None
        losses.append(args.games - wins)
        print(f"{scenario}: won {wins} of {args.games}", flush=True)
    games = args.games * len(SCENARIOS)
    rate = 1 - sum(losses) / games
    print(f"all: {rate:.1%} ± {1.96 * math.sqrt(rate * (1 - rate) / games):.1%} (95%)")
    print(f"a turn took {1000 * statistics.median(times):.0f} ms (median), {1000 * max(times):.0f} ms at most")
    report_order(losses)


if __name__ == "__main__":
    main()
