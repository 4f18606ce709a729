"""The picture lags the rules: the director shows what has happened one beat at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Final, Generic

from game.match.match import Beat, G
from game.rules.core import Event

_HURRIED: Final = 8


class Director(Generic[G]):
    def __init__(self, state: G, stage: Callable[[Event], float]) -> None:
        """`stage` starts an event's sights and sounds, and says for how many seconds it holds the screen."""
        self._stage = stage
        self._queue: deque[Beat[G]] = deque()
        self.cut_to(state)

    def cut_to(self, state: G) -> None:
        self._queue.clear()
        self.shown = self.before = self.still = state.copy()
        """`still` is `shown` but for the ticks since, so it stays one object while only the clock runs."""
        self.event: Event | None = None
        self._length = self._spent = 0.0
        self._hurried = False

    def add(self, beats: Iterable[Beat[G]]) -> None:
        self._queue.extend(beats)

    @property
    def busy(self) -> bool:
        return self.event is not None or bool(self._queue)

    @property
    def waiting(self) -> int:
        """How many events have yet to be shown."""
        return len(self._queue)

    def progress(self, kind: str) -> float | None:
        """How far the present beat has got, from 0 to 1, if it is of this kind."""
        if self.event is None or self.event.kind != kind:
            return None
        return min(1.0, self._spent / self._length) if self._length else 1.0

    def only(self, kinds: frozenset[str]) -> bool:
        """Whether everything still to be shown is of these kinds."""
        return all(event.kind in kinds for event in (self.event, *(beat.event for beat in self._queue)) if event)

    @property
    def pace(self) -> float:
        """How many times faster than usual the picture runs."""
        return _HURRIED if self._hurried else 1

    def hurry(self) -> None:
        self._hurried = self.busy

    def update(self, dt: float, latest: G) -> None:
        """Run on. When nothing is left to show, the picture is the latest position."""
        if not self.busy:
            return
        self._spent += dt * self.pace
        while self.event is None or self._spent >= self._length:
            if not self._queue:
                self.cut_to(latest)
                return
            self._spent = self._spent - self._length if self.event else 0.0
            self.before = self.shown
            self.event, self.shown = self._queue.popleft()
            if self.event.kind != "tick":
                self.still = self.shown
            self._length = self._stage(self.event)

    def finish(self, latest: G) -> None:
        while self.busy:
            self.update(3600, latest)
