"""A move or an event changes many cards at once. Drawing them over a few frames keeps each frame short."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Final

LONGEST_WAIT: Final = 5
"""In frames."""


class Leeway:
    def __init__(self) -> None:
        self._left = inf
        self._waited: Counter[str] = Counter()

    @contextmanager
    def of(self, jobs: int) -> Iterator[None]:
        """Outside such a frame nothing waits, so a still picture is always complete."""
        self._left = jobs
        try:
            yield
        finally:
            self._left = inf

    def allows(self, job: str) -> bool:
        self._waited[job] += 1
        if self._left <= 0 and self._waited[job] <= LONGEST_WAIT:
            return False
        self._left -= 1
        del self._waited[job]
        return True
