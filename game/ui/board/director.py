"""The director, which shows a game's events one beat at a time, and so lags behind the rules."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Generic

from game.match.match import Beat, G
from game.rules.core import Event
from game.ui.board.staging import Staging

Kinds = tuple[type[Event], ...]


class Director(Generic[G]):
    def __init__(
        self, staging: Staging, state: G, stage: Callable[[Event], float], quick: Kinds, openers: Kinds = ()
    ) -> None:
        """`stage` starts an event's sights and sounds, and says for how many seconds it holds the next one up.

        The mover's next press cuts `quick` events short, instead of being swallowed by them. Each of the `openers`
        begins a scene that takes a press of its own to skip.
        """
        self._staging = staging
        self._timeline = timeline = staging.timeline
        self._openers = openers
        self._stops_at_opener = False
        self._stage = stage
        self._quick = quick
        self.coming: deque[Beat[G]] = deque()
        self._beat = timeline.animate(0)
        self.latest = state
        """The position after all that is still to be shown."""
        self.event: Event | None = None
        self.before = self.shown = state.copy()
        self.seen: list[Event] = []
        """The game's events up to the one that is being shown."""
        self.foretold: list[Event] = []
        """Coming events that this beat has shown already, in an order of its own."""
        self.listeners: list[Callable[[Event], object]] = []

    def cut_to(self, state: G, history: Sequence[Event]) -> None:
        self._timeline.cancel()
        self.coming.clear()
        self.event = None
        self.before = self.shown = self.latest = state.copy()
        self.seen, self.foretold = list(history), []

    def show(self, beats: Iterable[Beat[G]], latest: G) -> None:
        """Show these beats after any that are waiting, and then the latest position."""
        self.coming.extend(beats)
        self.latest = latest.copy()
        if self.event is None:
            self._next()

    def _next(self) -> None:
        if self._stops_at_opener and self.coming and isinstance(self.coming[0].event, self._openers):
            return
        self.before, self.foretold = self.shown, []
        if not self.coming:
            self.event = None
            self.shown = self.latest
            return
        self.event, self.shown = self.coming.popleft()
        self.seen.append(self.event)
        seconds = self._stage(self.event)
        self._beat = self._timeline.animate(seconds)
        self._timeline.after(seconds, self._next)
        for listener in self.listeners:
            listener(self.event)

    def show_instead(self, state: G) -> None:
        """Show another position for the rest of this beat, whose own would tell too much or too little."""
        self.shown = state.copy()

    @property
    def busy(self) -> bool:
        return self.event is not None

    @property
    def in_the_way(self) -> bool:
        """Whether the mover must wait for what is still to be shown."""
        coming = (self.event, *(beat.event for beat in self.coming)) if self.event else ()
        return not all(isinstance(event, self._quick) for event in coming)

    def progress(self, kind: type[Event]) -> float | None:
        """How far the present beat has got, from 0 to 1, if it is of this kind."""
        return self._beat.progress if isinstance(self.event, kind) else None

    def skip_scene(self) -> None:
        if not self.busy:
            return
        self._stops_at_opener = True
        self._timeline.skip()
        self._stops_at_opener = False
        self._staging.clear()
        if self.coming:
            self._next()

    def skip(self) -> None:
        self._timeline.skip()
