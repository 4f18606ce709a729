"""Check the starts of quick games, or find more: `python -m tools.quick_starts`.

Equal computer players play each start to its end many times. A start passes if no seat's wins are more than ten points
from its share. `--mine` adds starts to the end of the file, and only those that have passed. `--full` counts the turns
of whole games.
"""

import argparse
import statistics
import sys
from collections.abc import Sequence
from itertools import chain, islice, product
from math import sqrt
from pathlib import Path

import numpy as np

from game.match.quick_starts import FILE, QuickStart, starts_in
from game.opponents import LEVELS
from game.rules.plutocracy import tables as t
from game.rules.words import Problem
from tools.arena import wilson
from tools.quick_miner import mine
from tools.quick_playouts import LEVEL, LIMIT, Playouts, confirm, random_start


def _kind(players: int, passengers: bool) -> str:
    return f"{players} players" + " with Passengers" * passengers


def true_spread(results: Sequence[Playouts]) -> float:
    """The root mean square of the seats' distances from their share, with the part that luck explains taken out."""
    squares = []
    for each in results:
        shares = each.wins / each.games
        squares += [*(shares - 1 / len(shares)) ** 2 - shares * (1 - shares) / max(1, each.games - 1)]
    return sqrt(max(0, statistics.mean(squares)))


def describe(results: Sequence[Playouts]) -> str:
    """The figures of one list of starts."""
    number, worst = max(enumerate(results), key=lambda each: each[1].gap)
    seat = int(np.abs(worst.wins - worst.games / len(worst.wins)).argmax())
    low, high = wilson(int(worst.wins[seat]), worst.games)
    games = sum(each.games for each in results)
    by_seat = np.mean([each.wins / each.games for each in results], axis=0)
    turns = np.array([each.turns for each in results])
    return "\n  ".join(
        (
            f"{len(results)} starts, {games} games, {sum(each.gap > LIMIT for each in results)} beyond the limit",
            f"widest gap {100 * worst.gap:.1f}: seat {seat + 1} of start {number} won {worst.wins[seat]:.0f} of "
            f"{worst.games} (95% interval {low:.1%} to {high:.1%})",
            f"median gap {100 * statistics.median(each.gap for each in results):.1f}, "
            f"spread beyond luck {100 * true_spread(results):.1f}",
            "wins by seat " + ", ".join(f"{share:.1%}" for share in by_seat),
            f"{turns.sum(axis=1).mean():.1f} turns left; the fewest for a seat {turns.min():.1f}",
        )
    )


def _check(starts: Sequence[QuickStart], args: argparse.Namespace) -> list[Playouts]:
    results = []
    for start in starts:
        results.append(confirm(start, args.games, args.seed, args.level))
        print(f"{len(results)} of {len(starts)}", end="\r", file=sys.stderr, flush=True)
    return results


def _add(known: Sequence[QuickStart], players: int, passengers: bool, args: argparse.Namespace) -> None:
    lines = mine(players, passengers, args.seed, [start.setup for start in known])
    passed = (line for line in lines if confirm(QuickStart.parse(line), args.games, args.seed).gap <= LIMIT)
    for number, line in enumerate(islice(passed, args.mine), len(known)):
        with args.file.open("a", encoding="ascii", newline="\n") as file:
            print(line, file=file)
        print(f"{_kind(players, passengers)}: added start {number}", flush=True)


def _full_turns(players: int, passengers: bool, args: argparse.Namespace) -> float:
    starts = (random_start(players, passengers, f"full/{args.seed}/{game}") for game in range(args.games))
    games = (Playouts(start.position(), str(start.setup), [args.level] * players).play(1) for start in starts)
    return statistics.mean(float(game.turns.sum()) for game in games)


def _read(path: Path, mining: bool) -> str:
    return "" if mining and not path.exists() and path.parent.is_dir() else path.read_text("ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    job = parser.add_mutually_exclusive_group()
    job.add_argument("--mine", type=int, metavar="COUNT", help="add so many starts to each list")
    job.add_argument("--full", action="store_true", help="count the turns of whole games")
    parser.add_argument("--players", type=int, nargs="+", choices=t.THE_ENDS, default=list(t.THE_ENDS))
    parser.add_argument("--passengers", action=argparse.BooleanOptionalAction, help="by default both")
    parser.add_argument("--games", type=int, default=400, help="for each start; twice as many if it is close")
    parser.add_argument("--starts", type=int, help="check only the first so many of each list")
    parser.add_argument("--level", choices=LEVELS, default=LEVEL, help="of a check; Hard and Expert get random styles")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=FILE, help="of starts; by default the game's own")
    args = parser.parse_args()
    for option in ("games", "starts", "mine"):
        if getattr(args, option) is not None and getattr(args, option) < 1:
            parser.error(f"--{option} must be at least 1")
    kinds = product(dict.fromkeys(args.players), (False, True) if args.passengers is None else [args.passengers])
    try:
        text = _read(args.file, mining=bool(args.mine))
        lists = {kind: starts_in(text, *kind) for kind in kinds}
        for start in chain(*lists.values()):
            start.position()
    except OSError as error:
        parser.error(f"--file {args.file} cannot be read: {error.strerror}")
    except (ValueError, IndexError, Problem):
        parser.error(f"--file {args.file} has a line that is not a legal game as players|supplies|rolls|favors|moves")
    for (players, passengers), starts in lists.items():
        kind = _kind(players, passengers)
        if args.mine:
            _add(starts, players, passengers, args)
        elif args.full:
            print(f"{kind}: {_full_turns(players, passengers, args):.1f} turns", flush=True)
        else:
            figures = describe(_check(starts[: args.starts], args)) if starts else "no starts"
            print(f"{kind}: {figures}", flush=True)


if __name__ == "__main__":
    main()
