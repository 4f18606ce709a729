"""What a game of Plutocracy starts from, before anybody has a seat in it."""

from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from game.match.quick_starts import QuickStart
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, setups
from game.rules.plutocracy.tables import CORPORATIONS, INITIAL_AUCTION, PASSENGERS, TIME_PRESSURE


class DealtGame(NamedTuple):
    setup: dict[str, Any]
    """Its `players` say only how many there are."""
    moves: Sequence[Move] = ()
    """Those that are made for the players."""
    in_fixed_order: bool = False
    """Otherwise it is drawn who goes first."""
    quick: bool = False

    @property
    def players(self) -> int:
        return len(self.setup["players"])

    @property
    def variants(self) -> list[str]:
        return list(self.setup["variants"])


def basic_deal(players: int, variants: Collection[str] = (), favors: Iterable[str] = ()) -> DealtGame:
    """The rulebook fixes where ships start, unless the players bid to choose."""
    draws = setups.FIRST_GAME_DRAWS if PASSENGERS in variants else ()
    starts = () if INITIAL_AUCTION in variants else setups.basic_starts(players)
    return DealtGame(setups.basic_setup(CORPORATIONS[:players], variants, favors), [*draws, *starts], bool(starts))


def quick_deal(start: QuickStart, timed: bool) -> DealtGame:
    variants = [TIME_PRESSURE] * timed + start.setup["variants"]
    return DealtGame(deepcopy(start.setup) | {"variants": variants}, start.moves, quick=True)


def is_basic(start: Plutocracy) -> bool:
    """Of a position before the first move."""
    usual = Plutocracy.from_setup(setups.basic_setup(start.players))
    return all(getattr(start, key) == getattr(usual, key) for key in ("orbits", "supplies", "demand", "supply"))
