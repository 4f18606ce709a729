"""A house rule for an uneven table: money to begin with, and what it is worth on the scale of ratings."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

STEPS: Final = (0, 3, 6, 12, 25, 50)
"""In S€."""
_WORTH: Final = {False: (0, 90, 150, 240, 410, 730), True: (0, 50, 130, 240, 370, 540)}
"""Of each step in a full and in a quick game between two Normal players. docs/quick-games.md has the method."""


def worth(amount: int, quick: bool) -> int:
    """The gap in rating that so many S€ make up for. More than the last step counts as that step."""
    for (low, least), (high, most) in pairwise(zip(STEPS, _WORTH[quick], strict=True)):
        if amount <= high:
            return least + (most - least) * (amount - low) // (high - low)
    return _WORTH[quick][-1]


def suggested(ratings: Sequence[float], quick: bool) -> list[int]:
    """For each seat, the step in S€ that brings it nearest to the strongest."""
    best = max(ratings, default=0)
    return [min(STEPS, key=lambda step: abs(rating + worth(step, quick) - best)) for rating in ratings]
