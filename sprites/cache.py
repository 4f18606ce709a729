"""One cache for all pictures, bounded in bytes, since one picture at 4K can outweigh a thousand small ones.

It evicts by GreedyDual-Size: a picture that is not used stays for longer, the longer each of its bytes took to make.
So the stream of cheap plates and flames in a game does not push out the planets.
"""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from heapq import heappop, heappush
from itertools import count
from typing import Any, Final, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from pygame import Surface

from sprites import heap

OVERHEAD: Final = 900
"""About what a surface and its entry weigh without any pixels."""
_MEGABYTES: Final = 240
_MAPPED_FROM: Final = 16
_TRIM_AFTER: Final = 40
_LARGE: Final = 2
"""These four are megabytes at 4K."""
_GRACE: Final = 0.1
"""A large picture that was wanted within so many seconds is in use, however cheap it is."""
_FULL_AT: Final = 3840 * 2160
_CREDITS: Final = (0.5, 16.0)
"""The least and the most, in nanoseconds to a byte. The limits keep a hiccup of the machine from counting for much."""
_TICK: Final = 1e-6
"""Of two pictures with the same credit, it tells which was used later."""
_share = 1.0


class HasBytes(Protocol):
    @property
    def nbytes(self) -> int: ...


Arguments = ParamSpec("Arguments")
Art = TypeVar("Art", bound=Surface | HasBytes)


def fit_to(size: tuple[int, int]) -> None:
    """The budget is meant for 4K. A smaller display has smaller pictures and gets its share."""
    global _share
    if (share := max(0.25, size[0] * size[1] / _FULL_AT)) != _share:
        _share = share
        heap.map_from(int(budget(_MAPPED_FROM)))


def budget(megabytes: float) -> float:
    """In bytes, on this display."""
    return megabytes * 1e6 * _share


def weigh(art: Surface | HasBytes) -> int:
    if not isinstance(art, Surface):
        return art.nbytes + OVERHEAD
    return OVERHEAD if art.get_parent() else art.width * art.height * 4 + OVERHEAD


@dataclass(slots=True)
class _KeptArt:
    art: Any
    weight: int
    credit: float
    expires: float
    used: float


class PictureCache:
    """For one thread only."""

    def __init__(self, megabytes: float) -> None:
        self.weight = 0
        self._megabytes = megabytes
        self._entries: dict[Hashable, _KeptArt] = {}
        self._queue: list[tuple[float, int, Hashable]] = []
        """A heap by expiry. An entry that has been used since is moved back only when it comes to the top."""
        self._evicted: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
        """Those that are still held elsewhere, as by the last frame. So what is in sight is never made twice."""
        self._age = 0.0
        self._freed = 0
        self._serials = count()

    def get(self, key: Hashable) -> Any:
        """None if it must be made."""
        if (entry := self._entries.get(key)) is not None:
            entry.expires, entry.used = self._age + entry.credit, time.perf_counter()
            return entry.art
        if (art := self._evicted.pop(key, None)) is not None:
            self.put(key, art, seconds=0 if weigh(art) > budget(_LARGE) else 1)
        return art

    def put(self, key: Hashable, art: Surface | HasBytes, seconds: float) -> None:
        """Keep something that took so long to make."""
        if key in self._entries:
            return
        weight = weigh(art)
        self._make_room(weight)
        self._age += _TICK
        credit = min(max(seconds * 1e9 / weight, _CREDITS[0]), _CREDITS[1])
        self._entries[key] = _KeptArt(art, weight, credit, self._age + credit, time.perf_counter())
        heappush(self._queue, (self._age + credit, next(self._serials), key))
        self.weight += weight

    def _make_room(self, weight: int) -> None:
        spared, lately = [], time.perf_counter() - _GRACE
        while self._queue and self.weight + weight > budget(self._megabytes):
            due, serial, key = heappop(self._queue)
            entry = self._entries[key]
            if entry.expires > due:
                heappush(self._queue, (entry.expires, serial, key))
            elif entry.used > lately and entry.weight > budget(_LARGE):
                spared.append((due, serial, key))
            else:
                self._evict(key)
        for item in spared:
            heappush(self._queue, item)

    def _evict(self, key: Hashable) -> None:
        entry = self._entries.pop(key)
        self._evicted[key] = entry.art
        self._age = max(self._age, entry.expires)
        self.weight -= entry.weight
        self._freed += entry.weight

    def tidy(self) -> None:
        """For spare time: close the gaps that evicted pictures have left, if they have added up."""
        if self._freed > budget(_TRIM_AFTER):
            self._freed = 0
            heap.trim()

    def keep(self, draw: Callable[Arguments, Art]) -> Callable[Arguments, Art]:
        """A decorator. The results are shared, so callers must not draw on them."""

        @wraps(draw)
        def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Art:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            art: Art | None = self.get(key)
            if art is None:
                began = time.perf_counter()
                art = draw(*args, **kwargs)
                self.put(key, art, time.perf_counter() - began)
            return art

        return fetch


PICTURES: Final = PictureCache(_MEGABYTES)
cached: Final = PICTURES.keep
