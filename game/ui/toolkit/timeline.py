"""The time in which things are shown. Any number of animations run on it at once, and it can be skipped."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count


class Timeline:
    def __init__(self) -> None:
        self.now = 0.0
        self.skipping = False
        """True for the actions that a skip runs, which should make no sound."""
        self._scheduled: list[tuple[float, int, Callable[[], object]]] = []
        """A heap of each action's time, its number in the order of scheduling, and the action."""
        self._order = count()
        self._ends: list[float] = []
        """A heap of the times at which the running animations end."""
        self.revision = 0
        """Rises whenever an animation has begun or ended, or an action has run."""

    def animate(self, seconds: float, delay: float = 0.0) -> "Animation":
        self.revision += 1
        animation = Animation(self, self.now + delay, seconds)
        heapq.heappush(self._ends, self.now + delay + seconds)
        return animation

    def after(self, seconds: float, action: Callable[[], object]) -> None:
        """The action sees the very time that it was set for, so a chain of them does not drift with the frame rate."""
        heapq.heappush(self._scheduled, (self.now + seconds, next(self._order), action))

    def advance(self, seconds: float) -> None:
        goal = self.now + seconds
        while self._scheduled and self._scheduled[0][0] <= goal:
            self._run_next()
        self.now = goal
        while self._ends and self._ends[0] <= goal:
            heapq.heappop(self._ends)
            self.revision += 1

    def skip(self) -> None:
        """Run every action that is still to come, and end every animation."""
        self.skipping = True
        while self._scheduled:
            self._run_next()
        self.skipping = False
        self.now = max([self.now, *self._ends])

    def cancel(self) -> None:
        """End every animation, and drop the actions."""
        self._scheduled.clear()
        self.skip()

    def _run_next(self) -> None:
        self.now, _order, action = heapq.heappop(self._scheduled)
        self.revision += 1
        action()


@dataclass(frozen=True)
class Animation:
    timeline: Timeline
    start: float
    seconds: float

    @property
    def age(self) -> float:
        return self.timeline.now - self.start

    @property
    def left(self) -> float:
        return self.start + self.seconds - self.timeline.now

    @property
    def done(self) -> bool:
        return self.left <= 0

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return 1.0 if self.done else max(0.0, self.age) / (self.seconds or 1.0)
