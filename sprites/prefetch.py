"""Pictures that a thread makes ahead of time, since a file cannot be decoded in steps. Frames run meanwhile."""

import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, NamedTuple, Protocol

from pygame import Surface

from sprites.cache import PICTURES
from sprites.canvas import Canvas

_WORKER: Final = ThreadPoolExecutor(1, "pictures")


class Prefetcher:
    def __init__(self, make: Callable[..., Surface], most: int) -> None:
        """At `most` so many wait for the thread. `make` must touch no cache, since those have no locks."""
        self._make = make
        self._most = most
        self._ordered: dict[tuple[Hashable, ...], Future[tuple[Surface, float]]] = {}

    def prepare(self, *arguments: Hashable) -> None:
        self._collect()
        if arguments not in self._ordered and PICTURES.get((self._make, arguments)) is None:
            self._ordered[arguments] = _WORKER.submit(self._timed, arguments)
            if len(self._ordered) > self._most:
                self._ordered.pop(next(iter(self._ordered))).cancel()

    def get(self, *arguments: Hashable) -> Surface:
        """A picture that the thread has not begun is made here, rather than wait for its turn."""
        self._collect()
        picture: Surface | None = PICTURES.get((self._make, arguments))
        if picture is None:
            future = self._ordered.pop(arguments, None)
            picture, seconds = self._timed(arguments) if future is None or future.cancel() else future.result()
            PICTURES.put((self._make, arguments), picture, seconds)
        return picture

    def _timed(self, arguments: tuple[Hashable, ...]) -> tuple[Surface, float]:
        began = time.perf_counter()
        return self._make(*arguments), time.perf_counter() - began

    def _collect(self) -> None:
        """Hand what is finished to the cache. The thread works in order."""
        while self._ordered and self._ordered[first := next(iter(self._ordered))].done():
            PICTURES.put((self._make, first), *self._ordered.pop(first).result())


class Preparable(Protocol):
    def prepare(self, canvas: Canvas) -> None: ...


class Upcoming(NamedTuple):
    """Draws nothing, but has the pictures of these marks made at the size that they will have."""

    marks: Sequence[Preparable]

    def draw(self, canvas: Canvas) -> None:
        for mark in self.marks:
            mark.prepare(canvas)
