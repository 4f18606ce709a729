"""Play the Plutocracy opponents against each other: `python -m tools.arena` for one rating scale of all levels.

With `--match`, one challenger meets a table of one kind of rival. With `--rated`, Match me meets the levels. With
`--stranded`, a table of one kind is watched for ships that carry a load about and cannot pay for anything. Each random
set-up of a match is played once from every seat. Thinking is timed in CPU seconds, so a busy machine does not tilt the
result. Nobody thinks in another's turn.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from math import ceil, inf, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from game.match.chance import pick, random_favors, random_setup
from game.opponents import LEVELS, MARKS, STYLES, plutocracy
from game.rules.core import CHANCE
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import VARIANTS
from tools.earlier_expert import RELEASE, EarlierExpert
from tools.stranding import PATIENCE, Stranding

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
EASY_RATING = MARKS["easy"]

Turn = Callable[[Plutocracy, Random], list[Move]]
Observer = Callable[[Plutocracy, Event], None]


class Match(NamedTuple):
    challenger: str
    rival: str
    """A kind, or a rating in digits. So is the challenger."""
    players: int = 2
    seconds: float = 0.1
    """For a turn. Only the Experts use all of their time."""
    styled: bool = False
    """Each seat has another of the rivals' styles, drawn for each set-up."""
    by_levels: bool = False
    """The rival's rating is played by a level that is drawn for each set-up, and not by Match me."""


def player(kind: str, seconds: float, earlier: EarlierExpert | None, style: str = "") -> Turn:
    """For one seat in one game."""
    if kind == "random":
        return lambda state, rng: [rng.choice(state.legal_moves())]
    if kind == EARLIER and earlier:
        return lambda state, rng: earlier.choose(state, seconds)
    mind = plutocracy.Mind()
    level = int(kind) if kind.isdecimal() else kind
    if isinstance(level, int) and level < MARKS["expert"]:
        seconds = inf  # It counts positions, and the game gives it ample time for them.
    return lambda state, rng: plutocracy.choose(state, level, seconds, rng, time.process_time, style, mind)


def level_worth(rating: int, draw: float) -> str:
    """One of the two levels round a rating. Over draws from 0 to 1, a player of that rating would win half."""
    for low, high in pairwise(LEVELS):
        if rating <= MARKS[high]:
            easier, harder = (1 / (1 + 10 ** ((MARKS[level] - rating) / 400)) for level in (low, high))
            return high if draw < (easier - 0.5) / (easier - harder) else low
    return LEVELS[-1]


def _styles(seed: int, players: int, styled: bool) -> list[str]:
    return Random(f"styles/{seed}").sample(STYLES, players) if styled else [""] * players


def play_out(
    players: int, turn: Turn, seed: int, variants: Sequence[str] = (), observe: Observer | None = None
) -> Plutocracy:
    """One game on the set-up that the seed gives."""
    rng = Random(seed)
    favors = random_favors(rng) if t.PASSENGERS in variants else []
    state = Plutocracy.from_setup(random_setup(rng, t.CORPORATIONS[:players], variants, favors))
    return finish(state, turn, seed, observe, rng)


def finish(
    state: Plutocracy, turn: Turn, seed: int, observe: Observer | None = None, rng: Random | None = None
) -> Plutocracy:
    """Plays a position to the end, in place. The seed decides chance, and the players' slips unless they have `rng`."""
    rng = rng or Random(seed)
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
    kinds: Sequence[str],
    seed: int,
    seconds: float,
    variants: Sequence[str] = (),
    earlier: EarlierExpert | None = None,
    styles: Sequence[str] = (),
) -> Plutocracy:
    seats = [
        player(kind, seconds, earlier, style) for kind, style in zip(kinds, styles or [""] * len(kinds), strict=True)
    ]
    return play_out(len(kinds), lambda state, rng: seats[state.turn](state, rng), seed, variants)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z = statistics.NormalDist().inv_cdf(0.975)
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def _share(count: int, total: int) -> str:
    low, high = wilson(count, total)
    return f"{count} of {total}, {count / total:.1%} (95% interval {low:.1%} to {high:.1%})"


def run(match: Match, games: int, seed: int, variants: Sequence[str], earlier: EarlierExpert | None) -> int:
    """Prints the result, and returns the challenger's wins."""
    opposition = f"a level worth {match.rival}" if match.by_levels else match.rival
    title, wins = f"{match.challenger} against {match.players - 1} × {opposition} at {match.seconds} s", 0
    for game in range(games):
        setup, seat = divmod(game, match.players)
        draw = (setup + 0.5) / ceil(games / match.players)
        rival = level_worth(int(match.rival), draw) if match.by_levels else match.rival
        kinds = [match.challenger if player == seat else rival for player in range(match.players)]
        styles = _styles(seed + setup, match.players, match.styled)
        wins += politics.ranking(play(kinds, seed + setup, match.seconds, variants, earlier, styles))[:1] == [seat]
        print(f"{title}: {wins} of {game + 1}, {games - game - 1} to go ", end="\r", file=sys.stderr, flush=True)
    print(f"{title}: {_share(wins, games)}", flush=True)
    return wins


def stranded(seats: Sequence[Turn], seed: int, variants: Sequence[str]) -> int:
    """How many of the seats are stranded in one game."""
    stranding = Stranding()

    def turn(state: Plutocracy, rng: Random) -> list[Move]:
        moves = seats[state.turn](state, rng)
        stranding.see(state, moves)
        return moves

    play_out(len(seats), turn, seed, variants)
    return len(stranding.stranded)


def _report_stranded(kind: str, args: argparse.Namespace, earlier: EarlierExpert | None) -> None:
    count = 0
    for seed in range(args.seed, args.seed + args.games):
        seats = [player(kind, args.seconds, earlier, style) for style in _styles(seed, args.players, args.styles)]
        count += stranded(seats, seed, args.variants)
    print(f"{kind} stranded for over {PATIENCE} time units: {_share(count, args.games * args.players)}", flush=True)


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


def _rating(text: str) -> str:
    if not (text.isdecimal() and EASY_RATING <= int(text) <= MARKS["expert"]):
        raise argparse.ArgumentTypeError(f"{text!r} is no rating from {EASY_RATING} to {MARKS['expert']}")
    return text


def _kind(text: str) -> str:
    if text not in KINDS and not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is neither a rating nor one of {', '.join(KINDS)}")
    return text if text in KINDS else _rating(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    task, kinds = parser.add_mutually_exclusive_group(), f"{', '.join(KINDS)}, or a rating"
    task.add_argument("--match", nargs=2, type=_kind, metavar=("CHALLENGER", "RIVAL"), help=kinds)
    task.add_argument("--rated", nargs="+", type=_rating, default=[], metavar="RATING")
    task.add_argument("--stranded", nargs="+", type=_kind, default=[], metavar="KIND", help=kinds)
    parser.add_argument("--players", type=int, choices=t.THE_ENDS, default=2, help="not for the rating scale")
    parser.add_argument("--styles", action="store_true", help="give each seat a rival's style, as the game does")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.1, help="a turn")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=[])
    parser.add_argument("--release", default=RELEASE, help=f"the commit or folder of {EARLIER!r}; by default 1.0.0")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    matches = [Match(rating, rating, args.players, args.seconds, args.styles, by_levels=True) for rating in args.rated]
    if args.match:
        matches.append(Match(*args.match, args.players, args.seconds, args.styles))
    with ExitStack() as stack:
        try:
            wanted = EARLIER in (args.match or args.rated or args.stranded or KINDS)
            earlier = stack.enter_context(EarlierExpert(args.release)) if wanted else None
        except LookupError as error:
            parser.error(str(error))
        for match in matches:
            run(match, args.games, args.seed, args.variants, earlier)
        for kind in args.stranded:
            _report_stranded(kind, args, earlier)
        if matches or args.stranded:
            return
        results = []
        for first, second, times in PAIRINGS:
            games = args.games * times
            wins = run(Match(first, second, 2, args.seconds, args.styles), games, args.seed, args.variants, earlier)
            results.append((first, second, wins, games))
    for kind, rating, margin in sorted(ratings(results), key=lambda each: each[1]):
        print(f"{kind:8} {rating:5.0f} ± {margin:.0f}")


if __name__ == "__main__":
    main()
