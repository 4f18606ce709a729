"""The picture lags the rules: the director shows what has happened one beat at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from game.match.match import Beat, G
from game.rules.core import Event
from game.ui.kit.timeline import Timeline


class Director(Generic[G]):
    def __init__(
        self, timeline: Timeline, state: G, stage: Callable[[Event], float], quick: tuple[type[Event], ...]
    ) -> None:
        """`stage` starts an event's sights and sounds, and says for how many seconds it holds the next one up.

        The mover's next press cuts `quick` events short, instead of being swallowed by them.
        """
        self._timeline = timeline
        self._stage = stage
        self._quick = quick
        self._queue: deque[Beat[G]] = deque()
        self._beat = timeline.animate(0)
        self._latest = state
        self.event: Event | None = None
        self.before = self.shown = state.copy()
        self.seen: list[Event] = []
        """The game's events up to the one that is being shown."""
        self.listeners: list[Callable[[Event], object]] = []

    def cut_to(self, state: G, history: Sequence[Event]) -> None:
        self._timeline.cancel()
        self._queue.clear()
        self.event = None
        self.before = self.shown = state.copy()
        self.seen = list(history)

    def show(self, beats: Iterable[Beat[G]], latest: G) -> None:
        """Show these after whatever is waiting, and then the latest position."""
        self._queue.extend(beats)
        self._latest = latest.copy()
        if self.event is None:
            self._next()

    def _next(self) -> None:
        self.before = self.shown
        if not self._queue:
            self.event = None
            self.shown = self._latest
            self._timeline.hurried = False
            return
        self.event, self.shown = self._queue.popleft()
        self.seen.append(self.event)
        seconds = self._stage(self.event)
        self._beat = self._timeline.animate(seconds)
        self._timeline.after(seconds, self._next)
        for listener in self.listeners:
            listener(self.event)

    @property
    def busy(self) -> bool:
        return self.event is not None

    @property
    def in_the_way(self) -> bool:
        """Whether the mover must wait for what is still to be shown."""
        coming = (self.event, *(beat.event for beat in self._queue)) if self.event else ()
        return not all(isinstance(event, self._quick) for event in coming)

    def progress(self, kind: type[Event]) -> float | None:
        """How far the present beat has got, from 0 to 1, if it is of this kind."""
        return self._beat.progress if isinstance(self.event, kind) else None

    def hurry(self) -> None:
        self._timeline.hurried = self.busy

    def skip(self) -> None:
        self._timeline.skip()
