"""The countdown of a timed turn."""

from dataclasses import dataclass
from typing import Final

WARNING: Final = 20
URGENT: Final = 10


@dataclass
class TurnClock:
    period: float
    left: float

    @classmethod
    def full(cls, period: float) -> "TurnClock":
        return cls(period, period)

    def run(self, seconds: float) -> bool:
        """Count down. Returns whether the period ran out, in which case a new one has begun."""
        self.left -= seconds
        if self.left > 0:
            return False
        self.left = self.left % self.period or self.period
        return True

    @property
    def urgency(self) -> int:
        """0 while there is time, 1 as a warning and 2 for the last seconds. Short periods are scaled."""
        scale = min(1.0, self.period / (3 * WARNING))
        return (self.left <= WARNING * scale) + (self.left <= URGENT * scale)
