"""Play the Plutocracy opponents against each other: `python -m tools.arena` for the whole ladder.

One challenger meets a table of one kind of rival. Each random set-up is played once from every seat. Thinking is
timed in CPU seconds, so a busy machine does not tilt the result.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple

from game.match.chance import pick, random_favors, random_setup
from game.opponents import LEVELS, plutocracy
from game.rules.core import CHANCE
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from tools import baseline

KINDS = (*LEVELS, "mcts", "random")
MCTS_TIMES_LONGER = 10

Turn = Callable[[Plutocracy, Random], list[Move]]
Observer = Callable[[Plutocracy, Event], None]


class Match(NamedTuple):
    challenger: str
    rival: str
    players: int = 2
    seconds: float = 0.1
    """For a turn. Only Expert and the baseline use all of their time."""


LADDER = (
    Match("easy", "random"),
    Match("normal", "easy"),
    Match("hard", "normal"),
    Match("expert", "hard"),
    Match("expert", "mcts", 2, 0.02),
    Match("expert", "mcts", 4, 0.02),
)


def turn_of(kind: str, state: Plutocracy, seconds: float, rng: Random) -> list[Move]:
    if kind == "random":
        return [rng.choice(state.legal_moves())]
    if kind == "mcts":
        return baseline.choose(state, seconds * MCTS_TIMES_LONGER, rng, time.process_time)
    return plutocracy.choose(state, kind, seconds, rng, time.process_time)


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


def play(kinds: Sequence[str], seed: int, seconds: float, variants: Sequence[str] = ()) -> Plutocracy:
    return play_out(len(kinds), lambda state, rng: turn_of(kinds[state.turn], state, seconds, rng), seed, variants)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def run(match: Match, games: int, seed: int, variants: Sequence[str]) -> str:
    title = f"{match.challenger} against {match.players - 1} × {match.rival} at {match.seconds} s"
    wins, winning_councilors = 0, []
    for game in range(games):
        setup, seat = divmod(game, match.players)
        kinds = [match.challenger if player == seat else match.rival for player in range(match.players)]
        state = play(kinds, seed + setup, match.seconds, variants)
        wins += politics.ranking(state)[:1] == [seat]
        winning_councilors.append(max(state.councilors))
        print(f"{title}: {wins} of {game + 1}, {games - game - 1} to go ", end="\r", file=sys.stderr, flush=True)
    low, high = wilson(wins, games)
    return (
        f"{title}: {wins} of {games}, {wins / games:.1%} (95% interval {low:.1%} to {high:.1%}); "
        f"winners hold {statistics.mean(winning_councilors):.1f} Councilors"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", nargs=2, choices=KINDS, metavar=("CHALLENGER", "RIVAL"), help=", ".join(KINDS))
    parser.add_argument("--players", type=int, choices=t.THE_ENDS, default=2, help="with --match")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, help=f"a turn; mcts gets {MCTS_TIMES_LONGER} times this")
    parser.add_argument("--variants", nargs="+", choices=t.VARIANTS, default=[])
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    matches = [Match(args.match[0], args.match[1], args.players)] if args.match else LADDER
    if args.games < 1:
        parser.error("--games must be at least 1")
    if args.variants and any("mcts" in match for match in matches):
        parser.error("mcts plays only the base game, so --variants needs a --match without it")
    for match in matches:
        timed = match if args.seconds is None else match._replace(seconds=args.seconds)
        print(run(timed, args.games, args.seed, args.variants), flush=True)


if __name__ == "__main__":
    main()
