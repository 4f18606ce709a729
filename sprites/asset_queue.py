"""Art that takes longer than a frame is made in small steps, in the time that frames leave over.

A close-up asks for a level of detail, and the nearest level that is ready stands in until it has been made.
"""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Generator, Hashable, Iterator
from math import ceil, log2
from typing import Any, Final, NamedTuple, TypeVar

from sprites import cache

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields wherever it may be put aside, and returns its result."""

_LEVELS_TO_DOUBLE: Final = 2
_MOST_LEVELS: Final = 10
_UNNOTICED: Final = 1.08
"""A picture may be stretched this much and still look sharp."""
_MOST_WAITING: Final = 16
_MEGABYTES: Final = 40
"""Beyond this, levels that are out of sight are dropped."""
_PIXELS_TO_A_BAND: Final = 20_000


def at_once(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


def in_one_step(make: Callable[..., T], *arguments: object) -> Steps[T]:
    yield
    return make(*arguments)


def bands(width: int, height: int) -> Iterator[slice]:
    """A picture's rows, so few at a time that they make a short step and stay in the processor's cache."""
    rows = max(1, _PIXELS_TO_A_BAND // width)
    return (slice(top, top + rows) for top in range(0, height, rows))


def _level(zoom: float) -> int:
    return max(0, min(_MOST_LEVELS, ceil(log2(zoom / _UNNOTICED) * _LEVELS_TO_DOUBLE)))


def _detail(level: int) -> float:
    return float(2 ** (level / _LEVELS_TO_DOUBLE))


class _Order(NamedTuple):
    make: Callable[..., Steps[Any]]
    size: int
    arguments: tuple[Hashable, ...]


class AssetQueue:
    def __init__(self) -> None:
        self.revision = 0
        """Rises whenever a level is finished, so that a still picture is drawn again."""
        self._wanted: OrderedDict[_Order, int] = OrderedDict()
        self._made: OrderedDict[_Order, dict[int, Any]] = OrderedDict()
        """They are large and cheap to lose, so they stay out of the shared cache. The wide view drops them."""
        self._in_sight: set[_Order] = set()
        self._last_in_sight: set[_Order] = set()
        self._in_hand: Steps[None] | None = None
        self._chores: deque[Iterator[object]] = deque()
        self._expected: deque[Callable[[], object]] = deque(maxlen=_MOST_WAITING)

    @property
    def busy(self) -> bool:
        return bool(self._in_hand or self._wanted or self._chores)

    def nearest(
        self, make: Callable[..., Steps[T]], size: int, zoom: float, *arguments: Hashable
    ) -> tuple[T, float] | None:
        """What `make(a larger size, *arguments)` gives, and how many times larger; None if nothing larger is ready."""
        wanted, order = _level(zoom), _Order(make, size, arguments)
        if not wanted:
            self._made.pop(order, None)
            return None
        self._in_sight.add(order)
        if levels := self._made.get(order, {}):
            self._made.move_to_end(order)
        if wanted not in levels:
            # A camera that zooms on has no more use for the level that it asked for before.
            self._wanted[order] = wanted
            if len(self._wanted) > _MOST_WAITING:
                self._wanted.popitem(last=False)
        for level in (wanted, wanted + 1, *range(wanted - 1, 0, -1)):
            if level in levels:
                return levels[level], _detail(level)
        return None

    def expect(self, fetch: Callable[[], object]) -> None:
        """Have a cache make something that the next frames may want. It must take no more than a step."""
        self._expected.append(fetch)

    def add_chore(self, steps: Iterator[object]) -> None:
        """Something to do when no close-up is waiting."""
        self._chores.append(steps)

    def drop_chores(self) -> None:
        self._chores.clear()

    def work(self, until: float) -> None:
        """Take a step, and more until `time.perf_counter` reaches this or nothing is left."""
        self._after_a_frame()
        while (self._fetch_expected() or self._make_levels() or self._do_chores()) and time.perf_counter() < until:
            pass

    def finish(self) -> None:
        """Make every level that has been asked for."""
        self._after_a_frame()
        while self._make_levels():
            pass

    def _after_a_frame(self) -> None:
        self._last_in_sight, self._in_sight = self._in_sight or self._last_in_sight, set()
        cache.PICTURES.tidy()

    def _fetch_expected(self) -> bool:
        if waiting := bool(self._expected):
            self._expected.pop()()
        return waiting

    def _make_levels(self) -> bool:
        if self._in_hand is None and self._wanted:
            self._in_hand = self._make(*self._wanted.popitem(last=False))
        if self._in_hand is None:
            return False
        steps, self._in_hand = self._in_hand, None
        if next(steps, _DONE) is not _DONE:
            self._in_hand = steps
        return True

    def _do_chores(self) -> bool:
        if self._chores and next(self._chores[0], _DONE) is _DONE:
            self._chores.popleft()
        return bool(self._chores)

    def _make(self, order: _Order, level: int) -> Steps[None]:
        if level in self._made.get(order, ()):
            return
        made = yield from order.make(round(order.size * _detail(level)), *order.arguments)
        # Only the level beneath is of further use: for a camera that turns back.
        beneath = {old: art for old, art in self._made.pop(order, {}).items() if old == level - 1}
        self._made[order] = {**beneath, level: made}
        self._drop_the_unseen(order)
        self.revision += 1

    def _drop_the_unseen(self, newest: _Order) -> None:
        weights = {order: sum(map(cache.weigh, levels.values())) for order, levels in self._made.items()}
        for order in [*self._made]:
            if sum(weights.values()) > cache.budget(_MEGABYTES) and order not in (newest, *self._last_in_sight):
                del self._made[order], weights[order]


_DONE: Final = object()
ASSET_QUEUE: Final = AssetQueue()
