"""A house rule for an uneven table: money to begin with, and what it is worth on the scale of ratings."""

from collections.abc import Sequence
from typing import Final

STEPS: Final = (0, 3, 6, 12, 20, 35)
"""In S€."""
_WORTH: Final = {False: (0, 100, 200, 350, 500, 700), True: (0, 50, 100, 200, 350, 550)}
"""Provisional."""


def worth(amount: int, quick: bool) -> int:
    """In rating points."""
    return _WORTH[quick][sum(step <= amount for step in STEPS) - 1]


def suggested(ratings: Sequence[float], quick: bool) -> list[int]:
    """For each seat, the step in S€ that brings it nearest to the strongest."""
    best = max(ratings, default=0)
    return [min(STEPS, key=lambda step: abs(rating + worth(step, quick) - best)) for rating in ratings]
