"""The open screens, one over another: which are seen, and for which time runs."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import Protocol

from controllers.intents import Action, Device, Intent
from game.ui.toolkit import Panel, Place, Viewer
from game.web.venue import Venue


class AnyScreen(Protocol):
    """What the stack and the loop ask of a screen. `Screen` explains each."""

    overlay: bool
    pauses: bool
    shade: float
    viewers: list[Viewer]
    at_edges: bool
    yields_to: Callable[[Intent], bool] | None
    runs_behind: bool
    budgeted: bool
    also_hears: frozenset[Action]

    @property
    def venue(self) -> Venue | None: ...
    @property
    def frame(self) -> Place: ...
    @property
    def keeps_time(self) -> bool: ...
    @property
    def hides_when_halted(self) -> bool: ...
    def viewer_for(self, source: Device) -> Viewer: ...
    def meaning(self) -> Hashable: ...
    def halted(self) -> None: ...
    def arrange(self) -> None: ...
    def refocus(self) -> None: ...
    def describe(self) -> list[Panel]: ...
    def panels(self) -> list[Panel]: ...
    def above_cards(self) -> list[Panel]: ...
    def update(self, dt: float) -> None: ...
    def settle(self) -> None: ...
    def handle(self, intent: Intent) -> None: ...
    def device_changed(self, intent: Intent) -> None: ...
    def takes_file(self, file: Path) -> bool: ...
    def revealed(self) -> None: ...
    def closed(self) -> None: ...


class ScreenStack:
    def __init__(self) -> None:
        self._screens: list[AnyScreen] = []
        self._focused: AnyScreen | None = None
        """The top screen, once its focus is on something that is there."""
        self.seconds = 0.0
        """How long time has run for whatever fills the window."""

    def __iter__(self) -> Iterator[AnyScreen]:
        """From the bottom up. Screens may open and close meanwhile."""
        return iter(self._screens[:])

    def __len__(self) -> int:
        return len(self._screens)

    @property
    def top(self) -> AnyScreen:
        return self._screens[-1]

    def open(self, screen: AnyScreen) -> None:
        self._screens.append(screen)
        screen.arrange()

    def close(self, screen: AnyScreen) -> None:
        """Close a screen, and with it any that lie over it."""
        if screen in self._screens:
            self._close_from(self._screens.index(screen))

    def close_above(self, screen: AnyScreen) -> None:
        if screen in self._screens[:-1]:
            self._close_from(self._screens.index(screen) + 1)

    def home(self) -> None:
        self.close_above(self._screens[0])

    def close_all(self) -> None:
        self._close_from(0)

    def _close_from(self, depth: int) -> None:
        while len(self._screens) > depth:
            self._screens.pop().closed()
        self._focused = None
        if self._screens:
            self.top.revealed()

    def visible(self) -> list[AnyScreen]:
        """The topmost screen that fills the window, and the overlays on it."""
        base = max((index for index, screen in enumerate(self._screens) if not screen.overlay), default=0)
        return self._screens[base:]

    def runs(self, screen: AnyScreen) -> bool:
        """Whether time passes for a screen."""
        screens = self._screens
        return screen in screens and not any(above.pauses for above in screens[screens.index(screen) + 1 :])

    @property
    def darkened(self) -> bool:
        """Whether a card darkens a screen for which time still runs."""
        return self.top.overlay and not self.top.pauses and self.top.shade > 0

    def update(self, dt: float) -> None:
        if self.runs(self.visible()[0]):
            self.seconds += dt
        else:
            self.visible()[0].halted()
        for screen in [screen for screen in reversed(self._screens) if self.runs(screen)]:
            if screen in self._screens:
                screen.update(dt)
        self.arrange()
        if self._focused is not self.top:
            self._focused = self.top
            self.top.refocus()

    def arrange(self) -> None:
        for screen in self.visible():
            screen.arrange()

    def hearer_of(self, intent: Intent) -> AnyScreen:
        """The top screen, after closing one that yields to this intent."""
        if self.top.yields_to and intent.action is not Action.HOVER and self.top.yields_to(intent):
            self.close(self.top)
        if intent.action not in (Action.HOVER, Action.DRAG):
            self._focused = None
        return self.top
