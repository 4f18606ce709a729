"""One scale for people and the computer's levels, on which 400 points are odds of ten to one."""

from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from typing import TYPE_CHECKING, Final, NamedTuple

from game.match.seats import MATCH_ME, Seat
from game.opponents import MARKS
from game.records.person import FIRST_RATING

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

_SPREAD: Final = 400 / log(10) / sqrt(2)
_QUICK_SPREAD: Final = 1.25 * _SPREAD
"""A quick game gives the better player fewer turns in which to show it. docs/quick-games.md has the measure."""
_DRIFT: Final = 12.0
"""The doubt that each game adds, so that a rating keeps following a person who improves."""
_MARK_DOUBT: Final = 1.0


class Rating(NamedTuple):
    mean: float
    doubt: float


def mark(strength: int) -> Rating:
    return Rating(strength, _MARK_DOUBT)


def level_of(seat: Seat) -> str:
    """As the book has it."""
    return f"{MATCH_ME}:{seat.strength}" if seat.level == MATCH_ME else seat.level or ""


def strength_of(level: str) -> int:
    """The rating of a level in the book, or 0."""
    key, _colon, rating = level.partition(":")
    return int(rating) if key == MATCH_ME and rating.isdecimal() else MARKS.get(level, 0)


def matching(ratings: Sequence[float]) -> int:
    """At which Match me plays against these people: their mean, as far as the levels reach."""
    mean = sum(ratings) / len(ratings) if ratings else FIRST_RATING
    return min(max(round(mean), min(MARKS.values())), max(MARKS.values()))


def rate(own: Rating, beaten: Sequence[Rating], victors: Sequence[Rating], quick: bool = False) -> Rating:
    """One player's rating after a game. In this model it does not depend on how the others rank among themselves.

    So the library is never given a tie, which its releases treat differently.
    """
    model = _model(_QUICK_SPREAD if quick else _SPREAD)
    teams = [[model.rating(rating.mean, rating.doubt)] for rating in (*victors, own, *beaten)]
    (new,) = model.rate(teams)[len(victors)]
    return Rating(round(new.mu, 2), round(new.sigma, 2))


@cache
def _model(spread: float) -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # A start that has nothing to count need not wait for it.

    return BradleyTerryFull(beta=spread, tau=_DRIFT)
