"""The open screens, one over another: which are seen, for which time runs, and which hears a press."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from controllers.intents import Action, Device, Intent
from game.ui.kit.geometry import Place, Point
from game.ui.kit.sheet import Sheet


class Page(Protocol):
    """What the stack and the loop ask of a screen. `Screen` explains each."""

    overlay: bool
    pauses: bool
    shade: float
    facing: int
    answers_to: Callable[[Device], bool] | None
    yields_to: Callable[[Intent], bool] | None
    runs_behind: bool
    at_edge: bool
    also_hears: frozenset[Action]

    @property
    def frame(self) -> Place: ...
    @property
    def keeps_time(self) -> bool: ...
    @property
    def hides_when_halted(self) -> bool: ...
    def addressed(self) -> AbstractContextManager[None]: ...
    def covers(self, point: Point) -> bool: ...
    def meaning(self) -> Hashable: ...
    def halted(self) -> None: ...
    def compose(self) -> list[Sheet]: ...
    def sheets(self) -> list[Sheet]: ...
    def above_cards(self) -> list[Sheet]: ...
    def prompt_source(self) -> Device: ...
    def update(self, dt: float) -> None: ...
    def settle(self) -> None: ...
    def handle(self, intent: Intent) -> None: ...
    def turn_away(self, intent: Intent) -> None: ...
    def device_changed(self, intent: Intent) -> None: ...
    def takes_file(self, file: Path) -> bool: ...
    def revealed(self) -> None: ...
    def closed(self) -> None: ...


class ScreenStack:
    def __init__(self) -> None:
        self._pages: list[Page] = []
        self._on_the_card: set[tuple[Device, int]] = set()
        self.facing = 0
        """The side that the next menu will face."""
        self.seconds = 0.0
        """How long time has run for whatever fills the window."""

    def __iter__(self) -> Iterator[Page]:
        """From the bottom up. Screens may open and close meanwhile."""
        return iter(self._pages[:])

    def __len__(self) -> int:
        return len(self._pages)

    @property
    def top(self) -> Page:
        return self._pages[-1]

    def beneath(self, page: Page) -> Page:
        return self._pages[self._pages.index(page) - 1]

    def open(self, page: Page) -> None:
        self._pages.append(page)

    def close(self, page: Page) -> None:
        """Close a screen, and with it any that lie over it."""
        if page in self._pages:
            self._close_from(self._pages.index(page))

    def close_above(self, page: Page) -> None:
        if page in self._pages[:-1]:
            self._close_from(self._pages.index(page) + 1)

    def home(self) -> None:
        self.close_above(self._pages[0])

    def close_all(self) -> None:
        self._close_from(0)

    def _close_from(self, depth: int) -> None:
        while len(self._pages) > depth:
            self._pages.pop().closed()
        self._on_the_card.clear()
        if self._pages:
            self.top.revealed()

    def face(self, side: int) -> None:
        """Turn every open menu to a side."""
        self.facing = side
        for page in self._pages:
            page.facing = side

    def visible(self) -> list[Page]:
        """The topmost screen that fills the window, and the overlays on it."""
        base = max(index for index, page in enumerate(self._pages) if not page.overlay)
        return self._pages[base:]

    def runs(self, page: Page) -> bool:
        """Whether time passes for a screen."""
        return page in self._pages and not any(above.pauses for above in self._pages[self._pages.index(page) + 1 :])

    @property
    def darkened(self) -> bool:
        """Whether a card darkens a screen for which time still runs."""
        return self.top.overlay and not self.top.pauses and self.top.shade > 0

    def update(self, dt: float) -> None:
        if self.runs(self.visible()[0]):
            self.seconds += dt
        else:
            self.visible()[0].halted()
        for page in [page for page in reversed(self._pages) if self.runs(page)]:
            if page in self._pages:
                with page.addressed():
                    page.update(dt)

    def deliver(self, intent: Intent) -> None:
        if self.top.yields_to and intent.action is not Action.HOVER and self.top.yields_to(intent):
            self.close(self.top)
        top = self.top
        if top.answers_to is None or self._is_for_the_card(intent, top.answers_to):
            with top.addressed():
                top.handle(intent)
        elif top.at_edge or intent.action in (Action.PAUSE, Action.BOX_HOLD):
            self.beneath(top).handle(intent)
        else:
            self.beneath(top).turn_away(intent)

    def _is_for_the_card(self, intent: Intent, answers_to: Callable[[Device], bool]) -> bool:
        """A card at one person's edge leaves the rest of the table to the others."""
        if intent.action in (Action.PAUSE, Action.BOX_HOLD) or not answers_to(intent.source):
            return False
        if not (self.top.at_edge and intent.source.is_pointer):
            return True
        pointer = (intent.source, intent.pointer)
        if intent.action is Action.PRESS and intent.position and self.top.covers(intent.position):
            self._on_the_card.add(pointer)
        began_on_it = pointer in self._on_the_card
        if intent.action in (Action.RELEASE, Action.CANCEL):
            self._on_the_card.discard(pointer)
        return began_on_it
