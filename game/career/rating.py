"""One scale for people and the computer's levels, on which 400 points are odds of ten to one."""

from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

MARKS: Final = {"easy": 1000, "normal": 1325, "hard": 1650, "expert": 2050}
"""The levels' ratings from `tools/arena.py`, to the nearest 25."""
_SPREAD: Final = 400 / log(10) / sqrt(2)
_DRIFT: Final = 12.0
"""The doubt that each game adds, so that a rating keeps following a person who improves."""
_MARK_DOUBT: Final = 1.0


class Rating(NamedTuple):
    mean: float
    doubt: float


def mark(level: str) -> Rating:
    return Rating(MARKS[level], _MARK_DOUBT)


def rate(own: Rating, beaten: Sequence[Rating], victors: Sequence[Rating]) -> Rating:
    """One player's rating after a game. In this model it does not depend on how the others rank among themselves.

    So the library is never given a tie, which its releases treat differently.
    """
    model = _model()
    teams = [[model.rating(rating.mean, rating.doubt)] for rating in (*victors, own, *beaten)]
    (new,) = model.rate(teams)[len(victors)]
    return Rating(round(new.mu, 2), round(new.sigma, 2))


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # A start that has nothing to count need not wait for it.

    return BradleyTerryFull(beta=_SPREAD, tau=_DRIFT)
