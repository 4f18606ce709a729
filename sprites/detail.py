"""Levels of detail. Art for a close-up is made in the background, and the nearest level that is ready stands in."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil, log2
from typing import Any, Final, NamedTuple, TypeVar

from sprites import cache

T = TypeVar("T")

_LEVELS_TO_DOUBLE: Final = 2
_MOST_LEVELS: Final = 10
_MEGABYTES: Final = 130
_MOST_WAITING: Final = 12


def _level(zoom: float) -> int:
    return max(0, min(_MOST_LEVELS, ceil(log2(zoom) * _LEVELS_TO_DOUBLE - 1e-6)))


def _detail(level: int) -> float:
    return float(2 ** (level / _LEVELS_TO_DOUBLE))


def for_zoom(zoom: float) -> float:
    """The least detail that is sharp at a zoom: 1, √2, 2, and so on."""
    return _detail(_level(zoom))


class _Order(NamedTuple):
    make: Callable[..., Any]
    size: int
    arguments: tuple[Hashable, ...]
    level: int


class Workshop:
    """One thread that makes what was asked for last, and a store of what it has made."""

    def __init__(self) -> None:
        self.revision = 0
        """Rises whenever something is finished, so that a still picture is drawn again."""
        self._made: OrderedDict[_Order, Any] = OrderedDict()
        self._waiting: OrderedDict[_Order, _Order] = OrderedDict()
        self._change = threading.Condition()
        self._working: _Order | None = None
        self._thread: threading.Thread | None = None

    def nearest(self, make: Callable[..., T], size: int, zoom: float, *arguments: Hashable) -> tuple[T, float] | None:
        """`make(larger size, *arguments)` and its detail; None if the wide view's own size is the best there is."""
        wanted = _level(zoom)
        if not wanted:
            return None
        with self._change:
            order = _Order(make, size, arguments, wanted)
            if order not in self._made and order != self._working:
                self._ask(order)
            for level in (wanted, wanted + 1, *range(wanted - 1, 0, -1)):
                order = _Order(make, size, arguments, level)
                if order in self._made:
                    if isinstance(self._made[order], Exception):
                        raise self._made.pop(order)
                    self._made.move_to_end(order)
                    return self._made[order], _detail(level)
        return None

    def finish(self) -> None:
        """Wait for everything that has been asked for."""
        with self._change:
            self._change.wait_for(lambda: not self._waiting and self._working is None)

    def _ask(self, order: _Order) -> None:
        # A camera that zooms on has no more use for the level that it asked for before.
        subject = order._replace(level=0)
        self._waiting[subject] = order
        while len(self._waiting) > _MOST_WAITING:
            self._waiting.popitem(last=False)
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="close-up art", daemon=True)
            self._thread.start()
        self._change.notify_all()

    def _work(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting)
                order = self._working = self._waiting.popitem()[1]
            try:
                made = order.make(round(order.size * _detail(order.level)), *order.arguments)
            except Exception as error:
                made = error
            self._deliver(order, made)

    def _deliver(self, order: _Order, made: object) -> None:
        with self._change:
            self._made[order] = made
            while len(self._made) > 1 and sum(map(cache.weigh, self._made.values())) > cache.budget(_MEGABYTES):
                self._made.popitem(last=False)
            self._working = None
            self.revision += 1
            self._change.notify_all()


WORKSHOP: Final = Workshop()
