"""From the share of guessed futures that have a route to the end, to the chance that the advisor wins from there.

The share is too sure of itself. Its search sees each future whole, which no player does; but it also gives up on a
deck that is a card short, and keeps only a few routes. The more deals are still unseen, the less it proves.
"""

import math
from typing import Final, NamedTuple

from game.opponents.plutocracy.calibration import LEAST


class Evidence(NamedTuple):
    won: int
    futures: int
    deals: int
    """That are still to come before the turn."""

    @property
    def terms(self) -> tuple[float, float, float]:
        """The logarithm of the odds of a win is the sum of these, each times its weight."""
        odds = math.log((self.won + 0.5) / (self.futures - self.won + 0.5))
        return 1.0, odds, odds * math.log(max(1, self.deals))


WEIGHTS: Final = (0.33, 1.26, -0.285)
"""`python -m tools.solo_review --fit` fits them."""


def winning_chance(evidence: Evidence) -> float:
    """It is never rounded to 0% or 100%."""
    odds = sum(weight * term for weight, term in zip(WEIGHTS, evidence.terms, strict=True))
    return min(1 - LEAST, max(LEAST, 1 / (1 + math.exp(-odds))))
