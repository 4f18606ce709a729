"""Pictures that a thread makes ahead of time, since a file cannot be decoded in steps. Frames run meanwhile."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, NamedTuple, Protocol

from pygame import Surface

from sprites.canvas import Canvas

_WORKER: Final = ThreadPoolExecutor(1, "pictures")


class Prefetcher:
    def __init__(self, make: Callable[..., Surface], most: int) -> None:
        """Keeps the `most` pictures that were asked for last. `make` must touch no cache, since those have no locks."""
        self._make = make
        self._most = most
        self._kept: OrderedDict[tuple[Hashable, ...], Future[Surface]] = OrderedDict()

    def prepare(self, *arguments: Hashable) -> None:
        self._keep(arguments, self._kept.get(arguments) or _WORKER.submit(self._make, *arguments))

    def get(self, *arguments: Hashable) -> Surface:
        """A picture that the thread has not begun is made here, rather than wait for its turn."""
        future = self._kept.get(arguments)
        if future is None or future.cancel():
            future = Future()
            future.set_result(self._make(*arguments))
        self._keep(arguments, future)
        return future.result()

    def _keep(self, arguments: tuple[Hashable, ...], future: Future[Surface]) -> None:
        self._kept[arguments] = future
        self._kept.move_to_end(arguments)
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)[1].cancel()


class Preparable(Protocol):
    def prepare(self, canvas: Canvas) -> None: ...


class Upcoming(NamedTuple):
    """Draws nothing, but has the pictures of these marks made at the size that they will have."""

    marks: Sequence[Preparable]

    def draw(self, canvas: Canvas) -> None:
        for mark in self.marks:
            mark.prepare(canvas)
