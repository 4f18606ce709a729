"""Mine the puzzles from the computer's own games: `python -m tools.mine_puzzles`. `--check` proves them again."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import count
from math import inf
from pathlib import Path
from random import Random

from game.career import puzzles
from game.match.chance import random_setup
from game.opponents.plutocracy.endgame import is_near_the_end
from game.opponents.plutocracy.levels import obvious_turn
from game.opponents.plutocracy.network import Options, shipped
from game.opponents.plutocracy.puzzles import Finding, after, appraise
from game.opponents.plutocracy.search import search
from game.records.record import Record
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

PUZZLES = 120
WITH_THREE = 0.15
"""The share of the games that have three players."""
TIME_LEFT = range(9, 25)
"""To all players together. With less there is little to find, and with more the proof takes too long."""
OPEN = (0.15, 0.9)
"""A proof is tried where the network's guess at the mover's chance lies between these."""
FORK, ENDINGS = 48, 10
"""From this time on, a game is played to its end so often."""
GLANCE = 30
SENSIBLE = 0.3
"""The share of a position's turns, from the best, that a game may take."""


def _even_turn(options: Options, rng: Random) -> list[Move]:
    """One of the sensible turns that leave the game most open."""
    ranked = [int(turn) for turn in (-options.scores).argsort(axis=None) if options.scores.item(turn) > -inf]
    sensible = ranked[: 1 + int(SENSIBLE * len(ranked))]
    sensible.sort(key=lambda turn: abs(options.outlooks[0, turn] - 1 / len(options.order)))
    return options.moves(rng.choice(sensible[:3]))


def _promising(state: Plutocracy, options: Options) -> bool:
    """A short search is far cheaper than a proof. It has to see a win, and none behind the obvious turn."""
    players = range(len(state.players))
    left = sum(state.the_end - state.track.fields[player] for player in players if state.takes_turns(player))
    if not (is_near_the_end(state) and left in TIME_LEFT and OPEN[0] < options.outlooks[0].max() < OPEN[1]):
        return False
    after_the_obvious = search(after(state, obvious_turn(state)), 1, lambda: 0, GLANCE // 3)
    return after_the_obvious.value[state.turn] < 0.5 < search(state.copy(), 1, lambda: 0, GLANCE).value[state.turn]


def _played_on(state: Plutocracy, moves: list[Move], rng: Random) -> Iterator[Options]:
    while not state.over:
        yield (options := Options(state, shipped(len(state.players))).without_idle_purchases())
        for move in _even_turn(options, rng):
            state.play(move)
            moves.append(move)


def positions(seed: int) -> Iterator[tuple[Record, Plutocracy]]:
    """From a few ways in which one game could end. Whoever is ahead in it does not press on."""
    rng = Random(seed)
    setup = random_setup(rng, t.CORPORATIONS[: 3 if rng.random() < WITH_THREE else 2])
    fork, opening = Plutocracy.from_setup(setup), []
    chance = next(options for options in _played_on(fork, opening, rng) if fork.now >= FORK).outlooks[0].max()
    seen = set()
    for _ in range(ENDINGS if OPEN[0] < chance < OPEN[1] else 0):
        state, moves = fork.copy(), opening[:]
        for options in _played_on(state, moves, rng):
            if state.key() not in seen and _promising(state, options):
                yield Record(Plutocracy.NAME, setup, moves[:]), state.copy()
            seen.add(state.key())


def line_of(record: Record, seed: int, finding: Finding) -> str:
    facts = {"id": f"{seed}-{len(record.moves)}", "grade": finding.grade, "theme": finding.theme}
    return json.dumps({**record.document(), **facts, "solution": [*map(str, finding.solution)]}, separators=(",", ":"))


def mine(wanted: int, first_seed: int) -> list[str]:
    """At most one from a game, the easiest first."""
    found: list[tuple[int, int, str]] = []
    for seed in count(first_seed):
        for record, state in positions(seed):
            if finding := appraise(state):
                found.append((finding.grade, len(state.players), line_of(record, seed, finding)))
                print(f"game {seed}: {len(state.players)} players, grade {finding.grade}, {finding.theme}", flush=True)
                break
        if len(found) == wanted:
            break
    return [line for _, _, line in sorted(found, key=lambda each: each[:2])]


def check(most: int | None) -> int:
    chosen = puzzles.shipped()[:most]
    wrong = [each.key for each in chosen if appraise(each.position()) != (list(each.solution), each.grade, each.theme)]
    print(f"{len(chosen) - len(wrong)} of {len(chosen)} proved", *wrong)
    return bool(wrong)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--count", type=int, help=f"instead of {PUZZLES}")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--out", type=Path, default=puzzles.FILE)
    args = parser.parse_args()
    if args.check:
        return check(args.count)
    lines = mine(args.count or PUZZLES, args.seed)
    args.out.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
