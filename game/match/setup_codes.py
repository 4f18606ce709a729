"""A set-up of Plutocracy as a short code, such as "5C0-SX5-GS", by which another table can play the same one.

A code is one number in Crockford's base 32. It is a multiple of 97, so any one wrong character, and any two that have
changed places, are noticed. Divided by that, its digits in mixed bases say what is played. Codes are passed between
releases, so neither those bases nor the order of the lists that they index may change.
"""

from itertools import combinations
from typing import Any, Final

from game.match.deals import DealtGame, basic_deal, is_basic, quick_deal
from game.match.match import Match
from game.match.quick_starts import quick_starts
from game.rules.board import BODIES, PATHS, PLANETS, WORLDS
from game.rules.plutocracy import Plutocracy, setups
from game.rules.plutocracy import tables as t
from game.rules.words import N_, Problem

CHARACTERS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST_CODE: Final = 24
"""With its dashes."""
_LOOK_ALIKES: Final = str.maketrans("OIL", "011")
_CHECK: Final = 97
_LEAST: Final = 400_000
"""Added to every number, so that no code has fewer than six characters."""
_GROUP: Final = 3
_KINDS: Final = range(4)
_BASIC, _ROLLED, _QUICK, _ANY = _KINDS
_COUNTS: Final = (2, 3, 4)
_FAVOR_SETS: Final = ((), *combinations(t.FAVORS, t.FAVORS_IN_PLAY))
_PRICES: Final = t.HIGHEST_PRICE - t.LOWEST_PRICE + 1
_MOST_STARTS: Final = 4096
_MISTYPED: Final = N_("This is no set-up’s code. Check each character.")

Digit = tuple[int, int]
"""Its value, and its base."""


def code_of(match: Match[Any]) -> str:
    """Empty for another game, and for a variant that is not a printed one. It says nothing of seats or of luck."""
    start = match.start
    if not isinstance(start, Plutocracy) or not {*start.variants} <= {*t.VARIANTS}:
        return ""
    kind, rest = _quick_digits(match) if match.quick else _full_digits(start)
    timed = t.TIME_PRESSURE in start.variants
    digits = [(kind, len(_KINDS)), (_COUNTS.index(len(start.players)), len(_COUNTS)), (timed, 2), *rest]
    number = 0
    for value, base in reversed(digits):
        number = number * base + value
    number, written = (number + _LEAST) * _CHECK, ""
    while number:
        number, last = divmod(number, len(CHARACTERS))
        written = CHARACTERS[last] + written
    return "-".join(written[at : at + _GROUP] for at in range(0, len(written), _GROUP))


def _quick_digits(match: Match[Plutocracy]) -> tuple[int, list[Digit]]:
    passengers, opening = t.PASSENGERS in match.start.variants, tuple(match.record.moves[: match.given])
    openings = [start.moves for start in quick_starts(len(match.seats), passengers)]
    return _QUICK, [(passengers, 2), (openings.index(opening), _MOST_STARTS)]


def _full_digits(start: Plutocracy) -> tuple[int, list[Digit]]:
    favors = tuple(favor for favor in t.FAVORS if favor in start.display)
    digits: list[Digit] = [(t.INITIAL_AUCTION in start.variants, 2), (_FAVOR_SETS.index(favors), len(_FAVOR_SETS))]
    if is_basic(start):
        return _BASIC, digits
    supplies = tuple(t.RESOURCES[start.supplies[planet]] for planet in PLANETS)
    digits.append((setups.ARRANGEMENTS.index(supplies), len(setups.ARRANGEMENTS)))
    if rolls := _rolls_for(start, supplies):
        return _ROLLED, [*digits, *((roll - 1, t.DIE) for roll in rolls)]
    prices = (each[planet] - t.LOWEST_PRICE for planet in PLANETS for each in (start.demand, start.supply))
    places = ((start.orbits[world], len(PATHS[world])) for world in WORLDS)
    return _ANY, [*digits, *places, *((price, _PRICES) for price in prices)]


def _rolls_for(start: Plutocracy, supplies: tuple[str, ...]) -> list[int] | None:
    """For each planet a roll that gives its place and its prices, if the dice can give this set-up."""

    def facts(state: Plutocracy, planet: int) -> tuple[int, ...]:
        return state.orbits[0], state.orbits[planet], state.demand[planet], state.supply[planet]

    faces = range(1, t.DIE + 1)
    rolled = [Plutocracy.from_setup(setups.rolled_setup(start.players, supplies, [roll] * 5)) for roll in faces]
    rolls = [next((roll for roll in faces if facts(rolled[roll - 1], at) == facts(start, at)), 0) for at in PLANETS]
    return rolls if all(rolls) else None


class _Digits:
    """Reads a code's digits in turn."""

    def __init__(self, code: str) -> None:
        written = "".join(filter(str.isalnum, code)).upper().translate(_LOOK_ALIKES)
        if not written or len(written) > LONGEST_CODE or not {*written} <= {*CHARACTERS}:
            raise Problem(_MISTYPED)
        number = sum(CHARACTERS.index(each) * len(CHARACTERS) ** at for at, each in enumerate(reversed(written)))
        self.left = number // _CHECK - _LEAST
        if number % _CHECK or self.left < 0:
            raise Problem(_MISTYPED)

    def take(self, base: int) -> int:
        self.left, value = divmod(self.left, base)
        return value


def deal_of(code: str) -> DealtGame:
    """Case, spaces and dashes make no difference. Raises Problem."""
    digits = _Digits(code)
    kind, players, timed = digits.take(len(_KINDS)), _COUNTS[digits.take(len(_COUNTS))], bool(digits.take(2))
    deal = _read_quick(digits, players, timed) if kind == _QUICK else _read_full(digits, kind, players, timed)
    if digits.left:
        raise Problem(_MISTYPED)
    return deal


def _read_quick(digits: _Digits, players: int, timed: bool) -> DealtGame:
    starts = quick_starts(players, bool(digits.take(2)))
    if (index := digits.take(_MOST_STARTS)) >= len(starts):
        raise Problem(N_("This code is mistyped, or is from a later release."))
    return quick_deal(starts[index], timed)


def _read_full(digits: _Digits, kind: int, count: int, timed: bool) -> DealtGame:
    auction, favors = digits.take(2), _FAVOR_SETS[digits.take(len(_FAVOR_SETS))]
    variants = [variant for variant, on in zip(t.VARIANTS, (timed, auction, favors), strict=True) if on]
    if kind == _BASIC:
        return basic_deal(count, variants, favors)
    players, supplies = t.CORPORATIONS[:count], setups.ARRANGEMENTS[digits.take(len(setups.ARRANGEMENTS))]
    rolls = [digits.take(t.DIE) + 1 if kind == _ROLLED else 1 for _planet in PLANETS]
    setup = setups.rolled_setup(players, supplies, rolls, variants, favors)
    if kind == _ANY:
        setup["orbits"] = {BODIES[world]: digits.take(len(PATHS[world])) for world in WORLDS}
        for market in setup["markets"].values():
            market.update({side: digits.take(_PRICES) + t.LOWEST_PRICE for side in ("demand", "supply")})
    return DealtGame(setup)
