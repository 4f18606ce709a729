"""Hold the winning chances in the review of Passengers Solo against games played on: python -m tools.solo_review

With `--fit` it prints the likeliest weights instead, from games that the check never sees.
That needs the `train` extra.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

import numpy as np

from game.opponents import LEVELS
from game.opponents.decisions import decision_starts, own_moves
from game.opponents.solo import advise
from game.opponents.solo.calibration import WEIGHTS, Evidence, winning_chance
from game.opponents.solo.contrast import guessed_card
from game.opponents.solo.review import FUTURES, deliveries, evidence_of
from game.rules.core import CHANCE
from game.rules.scenarios import LENGTHS, SCENARIOS, solo_setup
from game.rules.solo import Solo
from tools.calibrate import AIM, SEEDS_TO_FIT, tenths
from tools.solo_rates import play

_TURNS_OF_A_GAME = 4


class Trial(NamedTuple):
    evidence: Evidence
    won: bool


def advisor_wins(state: Solo, rng: Random) -> bool:
    while not state.over:
        state = state.after(*([guessed_card(state, rng)] if state.turn == CHANCE else advise(state)[0]))
    return state.result == "won"


def trials(args: argparse.Namespace) -> Iterator[Trial]:
    """Most turns are nearly sure to win, so each tenth of the scale takes only its first turns."""
    taken, futures = Counter[int](), max(2, round(FUTURES * args.effort))
    first = args.seed + SEEDS_TO_FIT * args.fit
    for seed, scenario in product(range(first, first + args.games), args.scenarios):
        rng = Random(f"review {scenario} {seed}")
        length = rng.choice(LENGTHS)
        moves = play(scenario, rng.choice(args.level), seed, length)[1]
        turns = [*pairwise(decision_starts(Solo.from_setup(solo_setup(SCENARIOS[scenario], length)), moves))]
        for (start, state), (end, _next) in rng.sample(turns, min(len(turns), _TURNS_OF_A_GAME)):
            turn = own_moves(moves[start:end])
            if (flown := state.after(*turn)).over:
                continue
            evidence = evidence_of(state, deliveries(state, turn, futures))
            taken[tenth := int(10 * winning_chance(evidence))] += 1
            if taken[tenth] <= args.turns:
                yield from (Trial(evidence, advisor_wins(flown, rng)) for _try in range(args.tries))


def check(found: list[Trial]) -> None:
    said = [winning_chance(trial.evidence) for trial in found]
    table = tenths(said, [trial.won for trial in found])
    shares = tenths(said, [trial.evidence.won / trial.evidence.futures for trial in found])
    for (number, shown, won), (*_same, share) in zip(table, shares, strict=True):
        print(f"{shown:6.1%} shown, {won:6.1%} won, of {number}; {share:.1%} of the guessed futures have a route")
    gaps = [shown - won for _number, shown, won in table]
    print(f"the widest gap is {100 * max(map(abs, gaps)):.1f} points; the aim is {100 * AIM:.0f}")
    print(f"the mean gap is {100 * statistics.fmean(gaps):+.1f} points")


def fit(found: list[Trial]) -> None:
    from scipy.optimize import minimize

    terms = np.array([trial.evidence.terms for trial in found])
    signs = np.array([1 if trial.won else -1 for trial in found])
    print(minimize(lambda weights: np.logaddexp(0, -signs * (terms @ weights)).sum(), WEIGHTS).x.round(3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", nargs="+", choices=SCENARIOS, default=["snake", "carina", "mission-impossible"])
    parser.add_argument("--games", type=int, default=200, help="for each scenario")
    played_by = "of the autopilot that plays the games from which the turns are taken"
    parser.add_argument("--level", nargs="+", choices=LEVELS, default=["easy", "normal", "hard"], help=played_by)
    parser.add_argument("--turns", type=int, default=60, help="at most, for each tenth of the scale")
    parser.add_argument("--tries", type=int, default=4, help="how often the advisor plays on from each")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    for option in ("games", "turns", "tries"):
        if getattr(args, option) < 1:
            parser.error(f"--{option} must be at least 1")
    (fit if args.fit else check)([*trials(args)])


if __name__ == "__main__":
    main()
