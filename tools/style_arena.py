"""Measure the rivals' styles: what each does differently, what it costs, and whether the levels keep their order.

Each random set-up is played once from every seat. Thinking is counted in positions, so a run can be repeated exactly.
"""

import argparse
import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from math import sqrt
from random import Random
from typing import Final, NamedTuple

from game.opponents import LEVELS, STYLES, plutocracy
from game.rules.board import BODIES
from game.rules.events import Event
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from tools.arena import play_out, wilson

PLAIN: Final = ""
_LAST_ELECTION: Final = len(t.ELECTION_AWARDS) - 1


class Player(NamedTuple):
    level: str
    style: str = PLAIN


@dataclass
class Conduct:
    """What one player did in one game."""

    player: int
    won: bool = False
    councilors: int = 0
    spent_early: int = 0
    spent_late: int = 0
    from_societies: int = 0
    overturned: int = 0
    sold: int = 0
    seats_on: list[str] = field(default_factory=list)
    entered_early: set[str] = field(default_factory=set)

    def observe(self, state: Plutocracy, event: Event) -> None:
        if event.who != self.player:
            return
        if isinstance(event, events.Sold | events.Speculated):
            self.sold += event.units
        elif isinstance(event, events.Joined):
            self.from_societies += event.councilors
        elif isinstance(event, events.SeatTaken):
            self._seated(state, event)

    def _seated(self, state: Plutocracy, event: events.SeatTaken) -> None:
        self.seats_on.append(event.planet)
        if state.elections < _LAST_ELECTION:
            self.spent_early += event.price
            self.entered_early.add(event.planet)
        else:
            self.spent_late += event.price
        seats = state.parliaments[BODIES.index(event.planet)]
        before = politics.leaders((*seats[: event.seat], t.FREE, *seats[event.seat + 1 :]))
        self.overturned += before[:1] not in ((), (self.player,)) and politics.leaders(seats)[0] == self.player


class Trait(NamedTuple):
    name: str
    of: Callable[[Conduct], float]
    digits: int = 2


TRAITS: Final = {
    "coffers": Trait("% of seat money late", lambda c: 100 * c.spent_late / max(1, c.spent_early + c.spent_late), 0),
    "soiree": Trait("% of Councilors from Societies", lambda c: 100 * c.from_societies / max(1, c.councilors), 0),
    "talon": Trait("leads overturned", lambda c: c.overturned),
    "tonnage": Trait("units sold", lambda c: c.sold, 1),
    "bastion": Trait("Members a parliament", lambda c: len(c.seats_on) / max(1, len(set(c.seats_on)))),
    "ballyhoo": Trait("parliaments entered early", lambda c: len(c.entered_early)),
}
"""What each style should do more than any other. "Late" is after the second election."""


class Terms(NamedTuple):
    games: int
    positions: int = 50
    """What Expert may look at in a turn."""
    players: int = 2
    seed: int = 0


def meet(challenger: Player, rival: Player, terms: Terms) -> list[Conduct]:
    """The challenger's conduct in each game against a table of the rival."""
    print(f"{' '.join(challenger)} against {' '.join(rival)}".ljust(40), end="\r", file=sys.stderr, flush=True)
    return [_game(challenger, rival, terms, *divmod(game, terms.players)) for game in range(terms.games)]


def _game(challenger: Player, rival: Player, terms: Terms, setup: int, seat: int) -> Conduct:
    def turn(state: Plutocracy, rng: Random) -> list[Move]:
        level, style = challenger if state.turn == seat else rival
        return plutocracy.choose_within(state, level, terms.positions, rng, style)

    conduct = Conduct(seat)
    state = play_out(terms.players, turn, terms.seed + setup, observe=conduct.observe)
    conduct.won = politics.ranking(state)[:1] == [seat]
    conduct.councilors = state.councilors[seat]
    return conduct


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return statistics.fmean(values), 1.96 * statistics.stdev(values) / sqrt(len(values))


def _wins(games: Sequence[Conduct]) -> str:
    wins = sum(game.won for game in games)
    low, high = wilson(wins, len(games))
    return f"{wins / len(games):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    _row("style", *columns)
    print("|---" * (1 + len(columns)) + "|")


def _mean(trait: Trait, games: Sequence[Conduct]) -> str:
    mean, margin = mean_and_margin([trait.of(game) for game in games])
    return f"{mean:.{trait.digits}f} ± {margin:.{trait.digits}f}"


def report_traits(levels: Sequence[str], styles: Sequence[str], terms: Terms) -> None:
    """Each style meets its own level without a style. Each level has set-ups of its own."""
    played = {
        style: [
            meet(Player(level, style), Player(level), terms._replace(seed=terms.seed + terms.games * index))
            for index, level in enumerate(levels)
        ]
        for style in (PLAIN, *styles)
    }
    _heading("Traits, over all levels", *(trait.name for trait in TRAITS.values()))
    for style, by_level in played.items():
        _row(style or "none", *(_mean(trait, [*chain(*by_level)]) for trait in TRAITS.values()))
    _heading("Each style's own trait, and in brackets that of no style", *levels)
    for style in styles:
        pairs = zip(played[style], played[PLAIN], strict=True)
        _row(style, *(f"{_mean(TRAITS[style], own)} ({_mean(TRAITS[style], plain)})" for own, plain in pairs))
    _heading("Wins against the same level without a style", *levels, "all")
    for style in styles:
        _row(style, *map(_wins, played[style]), _wins([*chain(*played[style])]))
    by_level = [[game for style in styles for game in played[style][index]] for index in range(len(levels))]
    _row("all", *map(_wins, by_level), _wins([*chain(*by_level)]))


def report_order(levels: Sequence[str], styles: Sequence[str], terms: Terms) -> None:
    steps = list(pairwise(levels))
    _heading("Wins against the level below, in the same style", *(f"{high} against {low}" for low, high in steps))
    for style in styles:
        _row(style, *(_wins(meet(Player(high, style), Player(low, style), terms)) for low, high in steps))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("traits", "order"))
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=STYLES)
    parser.add_argument("--games", type=int, default=80, help="for each style and level")
    parser.add_argument("--positions", type=int, default=Terms(0).positions, help="for a turn of Expert's")
    parser.add_argument("--players", type=int, choices=t.THE_ENDS, default=2)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 2 or args.positions < 1:
        parser.error("--games must be at least 2, and --positions at least 1")
    levels = [level for level in LEVELS if level in args.levels]
    if args.only == "order" and len(levels) < 2:
        parser.error("an order needs at least two --levels")
    terms = Terms(args.games, args.positions, args.players, args.seed)
    if args.only != "order":
        report_traits(levels, args.styles, terms)
    if args.only != "traits" and len(levels) > 1:
        report_order(levels, args.styles, terms)


if __name__ == "__main__":
    main()
