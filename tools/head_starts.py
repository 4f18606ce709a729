"""What each head start is worth: `python -m tools.head_starts`.

One seat, a different one each game, gets the money. Full games are on random set-ups, quick ones on the shipped starts.
The worth is the gap in rating that would give that seat as many wins against each rival, less the gap that the levels
have anyway, which is measured on the same games without a head start.
"""

import argparse
from collections.abc import Sequence
from math import log10
from typing import NamedTuple

from game.match.head_start import STEPS
from game.match.quick_starts import QuickStart, quick_starts
from game.opponents import LEVELS
from game.rules.plutocracy import tables as t
from tools.arena import wilson
from tools.quick_playouts import Playouts, random_start


class UnevenTable(NamedTuple):
    favoured: str
    """The level of the seat with the head start."""
    rival: str
    players: int
    quick: bool


def _start(table: UnevenTable, number: int, seed: int) -> QuickStart:
    """Every second one has Passengers."""
    passengers = bool(number % 2)
    if table.quick:
        starts = quick_starts(table.players, passengers)
        return starts[number // 2 % len(starts)]
    return random_start(table.players, passengers, f"{seed}/{number}")


def wins_with(amount: int, table: UnevenTable, games: int, seed: int) -> int:
    wins = 0
    for game in range(games):
        number, seat = divmod(game, table.players)
        start = _start(table, number, seed)
        position = start._replace(setup={**start.setup, "head_starts": {t.CORPORATIONS[seat]: amount}}).position()
        levels = [table.favoured if player == seat else table.rival for player in range(table.players)]
        wins += int(Playouts(position, f"odds/{seed}/{game}", levels).play(1).wins[seat])
    return wins


def rating_gap(share: float, players: int) -> float:
    """Over each rival, if everybody's chance of winning goes with 10 to the power of their rating over 400."""
    share = min(max(share, 0.001), 0.999)
    return 400 * log10((players - 1) * share / (1 - share))


def report(table: UnevenTable, amounts: Sequence[int], games: int, seed: int) -> None:
    kind = "quick" if table.quick else "full"
    print(f"{table.favoured} against {table.players - 1} × {table.rival}, {games} {kind} games a step")
    plain = 0.0
    for amount in amounts if table.favoured == table.rival else dict.fromkeys((0, *amounts)):
        wins = wins_with(amount, table, games, seed)
        shares = (wins / games, *wilson(wins, games))
        gap, low, high = (rating_gap(share, table.players) - plain for share in shares)
        worth = f", worth {gap:.0f} ({low:.0f} to {high:.0f})" if amount else ""
        plain += 0 if amount else gap
        print(f"  {amount:2} S€: {shares[0]:.1%} ({shares[1]:.1%} to {shares[2]:.1%}){worth}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", nargs=2, choices=LEVELS, default=["normal"] * 2, metavar=("FAVOURED", "RIVAL"))
    parser.add_argument("--players", type=int, choices=t.THE_ENDS, default=2)
    parser.add_argument("--quick", action="store_true", help="play quick games")
    parser.add_argument("--amounts", type=int, nargs="+", default=STEPS[1:], help="in S€; by default the lobby's")
    parser.add_argument("--games", type=int, default=400, help="for each amount")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    if not all(0 <= amount <= t.MOST_HEAD_START for amount in args.amounts):
        parser.error(f"--amounts must be from 0 to {t.MOST_HEAD_START}")
    favoured, rival = args.match
    report(UnevenTable(favoured, rival, args.players, args.quick), args.amounts, args.games, args.seed)


if __name__ == "__main__":
    main()
