"""Long work that is done a little in each frame."""

import time
from collections.abc import Generator
from math import inf
from typing import Final, Generic, TypeVar

T = TypeVar("T")

AT_FIRST: Final = 0.01
"""Short work is waited for, so that its result does not flicker in."""
EACH_FRAME: Final = 0.006


class IncrementalTask(Generic[T]):
    """The steps yield None for progress, or else something that they have found."""

    def __init__(self, steps: Generator[T | None, None, None], enough: float = inf) -> None:
        self.found: list[T] = []
        self.done = False
        self._steps = steps
        self._enough = enough

    def work(self, seconds: float = inf) -> None:
        deadline = time.perf_counter() + seconds
        for thing in self._steps:
            if thing is not None:
                self.found.append(thing)
            if len(self.found) >= self._enough:
                break
            if time.perf_counter() >= deadline:
                return
        self.drop()

    def drop(self) -> None:
        self._steps.close()
        self.done = True
