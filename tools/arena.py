"""Play the Plutocracy opponents against each other: `python -m tools.arena` for one rating scale of all levels.

With `--match`, one challenger meets a table of one kind of rival. Each random set-up is played once from every seat.
Thinking is timed in CPU seconds, so a busy machine does not tilt the result. Nobody thinks in another's turn.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from game.match.chance import pick, random_favors, random_setup
from game.opponents import LEVELS, plutocracy
from game.rules.core import CHANCE
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import VARIANTS
from tools.earlier_expert import RELEASE, EarlierExpert

EARLIER = "earlier"
"""The Expert of another release."""
KINDS = (*LEVELS, EARLIER, "random")
PAIRINGS = (
    ("normal", "easy", 4),
    ("hard", "normal", 4),
    ("hard", "easy", 2),
    (EARLIER, "hard", 1),
    ("expert", "hard", 1),
    ("expert", EARLIER, 1),
)
"""For the ratings, each with how many times `--games` it plays: games without an Expert cost little."""
EASY_RATING = 1000

Turn = Callable[[Plutocracy, Random], list[Move]]
Observer = Callable[[Plutocracy, Event], None]


class Match(NamedTuple):
    challenger: str
    rival: str
    players: int = 2
    seconds: float = 0.1
    """For a turn. Only the Experts use all of their time."""


def player(kind: str, seconds: float, earlier: EarlierExpert | None) -> Turn:
    """For one seat in one game."""
    if kind == "random":
        return lambda state, rng: [rng.choice(state.legal_moves())]
    if kind == EARLIER and earlier:
        return lambda state, rng: earlier.choose(state, seconds)
    mind = plutocracy.Mind()
    return lambda state, rng: plutocracy.choose(state, kind, seconds, rng, time.process_time, mind=mind)


def play_out(
    players: int, turn: Turn, seed: int, variants: Sequence[str] = (), observe: Observer | None = None
) -> Plutocracy:
    """One game on the set-up that the seed gives."""
    rng = Random(seed)
    favors = random_favors(rng) if t.PASSENGERS in variants else []
    state = Plutocracy.from_setup(random_setup(rng, t.CORPORATIONS[:players], variants, favors))
    watch = partial(observe, state) if observe else None
    drawn = 0
    while not state.over:
        if state.turn == CHANCE:
            state.play(pick(state, seed, drawn), watch)
            drawn += 1
        else:
            for move in turn(state, rng):
                state.play(move, watch)
    return state


def play(
    kinds: Sequence[str], seed: int, seconds: float, variants: Sequence[str] = (), earlier: EarlierExpert | None = None
) -> Plutocracy:
    seats = [player(kind, seconds, earlier) for kind in kinds]
    return play_out(len(kinds), lambda state, rng: seats[state.turn](state, rng), seed, variants)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def run(match: Match, games: int, seed: int, variants: Sequence[str], earlier: EarlierExpert | None) -> int:
    """Prints the result, and returns the challenger's wins."""
    title, wins = f"{match.challenger} against {match.players - 1} × {match.rival} at {match.seconds} s", 0
    for game in range(games):
        setup, seat = divmod(game, match.players)
        kinds = [match.challenger if player == seat else match.rival for player in range(match.players)]
        wins += politics.ranking(play(kinds, seed + setup, match.seconds, variants, earlier))[:1] == [seat]
        print(f"{title}: {wins} of {game + 1}, {games - game - 1} to go ", end="\r", file=sys.stderr, flush=True)
    low, high = wilson(wins, games)
    print(f"{title}: {wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})", flush=True)
    return wins


def ratings(results: Sequence[tuple[str, str, int, int]]) -> Iterator[tuple[str, float, float]]:
    """Each kind's likeliest Elo rating and the half-width of its 95% interval, from winner, loser, wins and games.

    Easy is fixed. Each match counts half a win more for either side, which keeps a clean sweep finite.
    """
    kinds = [kind for kind in KINDS[1:] if any(kind in result[:2] for result in results)]
    sides = np.array([[(kind == first) - (kind == second) for kind in kinds] for first, second, _, _ in results])
    wins, games = np.array([(wins + 0.5, games + 1) for _, _, wins, games in results]).T
    strengths = np.zeros(len(kinds))
    for _ in range(50):
        expected = 1 / (1 + np.exp(-sides @ strengths))
        covariance = np.linalg.inv(sides.T * (games * expected * (1 - expected)) @ sides)
        strengths += covariance @ sides.T @ (wins - games * expected)
    elo = 400 / np.log(10)
    yield "easy", EASY_RATING, 0
    yield from zip(kinds, EASY_RATING + elo * strengths, 1.96 * elo * np.sqrt(covariance.diagonal()), strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", nargs=2, choices=KINDS, metavar=("CHALLENGER", "RIVAL"), help=", ".join(KINDS))
    parser.add_argument("--players", type=int, choices=t.THE_ENDS, default=2, help="with --match")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1, help="a turn")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=[])
    parser.add_argument("--release", default=RELEASE, help=f"the commit or folder of {EARLIER!r}; by default 1.0.0")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    with ExitStack() as stack:
        try:
            earlier = stack.enter_context(EarlierExpert(args.release)) if EARLIER in (args.match or KINDS) else None
        except LookupError as error:
            parser.error(str(error))
        if args.match:
            run(Match(*args.match, args.players, args.seconds), args.games, args.seed, args.variants, earlier)
            return
        results = []
        for first, second, times in PAIRINGS:
            games = args.games * times
            wins = run(Match(first, second, 2, args.seconds), games, args.seed, args.variants, earlier)
            results.append((first, second, wins, games))
    for kind, rating, margin in sorted(ratings(results), key=lambda each: each[1]):
        print(f"{kind:8} {rating:5.0f} ± {margin:.0f}")


if __name__ == "__main__":
    main()
