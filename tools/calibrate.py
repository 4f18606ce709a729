"""Check the review's chances against games between mixed levels: `python -m tools.calibrate`.

With `--fit` it fits the weights instead, on games that the check never sees. That needs the `train` extra.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from game.match.chance import pick, random_favors, random_setup
from game.opponents import LEVELS, plutocracy
from game.opponents.plutocracy import calibration
from game.opponents.plutocracy.calibration import Situation, Weights
from game.opponents.plutocracy.coach import Coach
from game.opponents.plutocracy.readings import Reading, read_game, situations, turn_starts
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t

FILE = Path(calibration.__file__).with_name(calibration.FILE)
TABLES = (2, 2, 2, 3, 4)
WITH_VARIANTS = 0.1
EXPERT_POSITIONS = 20
SEEDS_TO_FIT = 1_000_000
AIM = 0.05
FIRST_GUESS = Weights([1.0, 0.5, 0.25, 0.15, 0.5], [20, 4], [0.6, 0.5, 6], [1, 3, 1], [0.5, 0.5])


class Studied(NamedTuple):
    levels: list[str]
    moves: list[Move]
    readings: list[Reading]
    winner: int


def game_between(
    levels: Sequence[str], variants: Sequence[str], seed: int, rng: Random
) -> tuple[Plutocracy, list[Move], Plutocracy]:
    """Its start, its moves and its end."""
    favors = random_favors(rng) if t.PASSENGERS in variants else []
    setup = random_setup(rng, t.CORPORATIONS[: len(levels)], variants, favors)
    start, moves = Plutocracy.from_setup(setup), []
    state = start.copy()
    while not state.over:
        by_chance = state.turn == CHANCE
        for move in (
            [pick(state, seed, len(moves))]
            if by_chance
            else plutocracy.choose_within(state, levels[state.turn], EXPERT_POSITIONS, rng)
        ):
            state.play(move)
            moves.append(move)
    return start, moves, state


def studied(seed: int, positions: int) -> Studied:
    rng = Random(seed)
    levels = [rng.choice(LEVELS) for _ in range(rng.choice(TABLES))]
    variants = [t.PASSENGERS, t.INITIAL_AUCTION] if rng.random() < WITH_VARIANTS else []
    start, moves, end = game_between(levels, variants, seed, rng)
    readings = read_game(start, moves, positions * len(turn_starts(start, moves)), count().__next__)
    return Studied(levels, moves, readings, politics.ranking(end)[0])


def games(first: int, number: int, positions: int) -> Iterator[Studied]:
    for done in range(number):
        yield studied(first + done, positions)
        print(f"{done + 1} of {number} games", end="\r", file=sys.stderr, flush=True)


def tenths(said: Sequence[float], won: Sequence[float]) -> list[tuple[int, float, float]]:
    """For each tenth of the scale that was used: how often, the mean of what was said, and the share that won."""
    chances, wins = np.array(said), np.array(won)
    places = np.minimum(9, (10 * chances).astype(int))
    return [
        (int(inside.sum()), chances[inside].mean(), wins[inside].mean())
        for inside in (places == tenth for tenth in range(10))
        if inside.any()
    ]


def check(played: Iterator[Studied]) -> None:
    """Every player's chance before every turn counts once."""
    told: dict[str, list[tuple[float, bool]]] = {"levels known": [], "levels unknown": []}
    for game in played:
        for rows, levels in zip(told.values(), (game.levels, [None] * len(game.levels)), strict=True):
            for _, shares in Coach(game.readings, game.moves, levels).chances()[:-1]:
                rows += [(share, player == game.winner) for player, share in enumerate(shares)]
    for title, rows in told.items():
        table = tenths(*zip(*rows, strict=True))
        print(title, *(f"  {said:6.1%} said, {won:6.1%} won, of {number}" for number, said, won in table), sep="\n")
        gap = max(abs(said - won) for _, said, won in table)
        print(f"  the widest gap is {100 * gap:.1f} points; the aim is {100 * AIM:.0f}")
        print(f"  said to be certain and wrong: {sum(said in (0, 1) and said != won for said, won in rows)}")


def _weights(numbers: np.ndarray) -> Weights:
    ends = np.cumsum([len(part) for part in FIRST_GUESS])[:-1]
    return Weights(*(part.tolist() for part in np.split(np.exp(numbers).round(12), ends)))


def fitted(tables: list[tuple[Situation, np.ndarray]]) -> Weights:
    """The likeliest, with a slight pull toward the first guess. A table has situations of one size, and winners."""
    from scipy.optimize import minimize

    guess, rows = np.log(np.concatenate(FIRST_GUESS)), sum(len(winners) for _, winners in tables)

    def surprise(numbers: np.ndarray) -> float:
        given = (
            calibration.calibrated(at, _weights(numbers))[np.arange(len(winners)), winners] for at, winners in tables
        )
        return (-sum(np.log(shares).sum() for shares in given) + 5 * np.square(numbers - guess).sum()) / rows

    best = _weights(minimize(surprise, guess, method="L-BFGS-B", options={"eps": 1e-5}).x)
    return Weights(*([round(number, 3) for number in part] for part in best))


def fit(played: Iterator[Studied], out: Path) -> None:
    """Three and four players share their weights, as they do their network."""
    rows: dict[int, list[tuple[Situation, int]]] = {2: [], 3: [], 4: []}
    for game in played:
        for levels in (game.levels, [None] * len(game.levels)):
            pairs = zip(situations(game.readings, levels)[:-1], game.readings, strict=False)
            rows[len(levels)] += [(situation, game.winner) for situation, reading in pairs if reading.begins_a_turn]
    weights = {}
    for sizes in ((2,), (3, 4)):
        tables = [
            (
                Situation(*map(np.array, zip(*(at for at, _ in rows[size]), strict=True))),
                np.array([won for _, won in rows[size]]),
            )
            for size in sizes
            if rows[size]
        ]
        weights |= dict.fromkeys(sizes, (fitted(tables) if tables else FIRST_GUESS)._asdict())
    lines = [f' "{size}": {json.dumps(each)}' for size, each in weights.items()]
    out.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--positions", type=int, default=16, help="that the coach looks at for a turn")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--out", type=Path, default=FILE, help="with --fit")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if args.fit:
        fit(games(SEEDS_TO_FIT + args.seed, args.games, args.positions), args.out)
    else:
        check(games(args.seed, args.games, args.positions))


if __name__ == "__main__":
    main()
