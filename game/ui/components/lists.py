"""What the menus' long lists share: a search that takes several frames, pages, and a placeholder."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, inf
from typing import Generic, TypeVar

from controllers.intents import Intent
from game.text import Words
from game.ui.app.screen import Screen
from game.ui.toolkit import CENTRE, tasks
from game.ui.toolkit.widgets import Child, Column, Text, Widget, centred, pager, seal
from sprites import theme

T = TypeVar("T")


class SearchingScreen(Screen, Generic[T]):
    """A screen that is already in use while its search goes on, a little in each frame."""

    indoors = True
    untouched = True
    """Nothing has been pressed, so a find may still move the focus."""

    def begin_search(self, steps: Generator[T | None, None, None], enough: float = inf) -> None:
        self.search = tasks.IncrementalTask(steps, enough)
        self.search_on(tasks.AT_FIRST)

    def search_on(self, seconds: float = inf) -> None:
        if not self.search.done:
            self.search.work(seconds)
            self.collect(self.search.found)
            self.search.found.clear()

    def collect(self, found: Sequence[T]) -> None:
        """Take in what has been found since the last call, which may be nothing."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self.search_on(tasks.EACH_FRAME)

    def handle(self, intent: Intent) -> None:
        self.untouched = False
        super().handle(intent)

    def settle(self) -> None:
        super().settle()
        self.search_on()

    def closed(self) -> None:
        self.search.drop()


@dataclass
class Paging:
    """Which page of a list is open."""

    key: str = "page"
    width: float = 480
    page: int = 0

    def cut(self, items: Sequence[T], per_page: int) -> tuple[Sequence[T], Child]:
        """The items on the open page, and a pager if there are more."""
        pages = max(1, ceil(len(items) / per_page))
        page = min(self.page, pages - 1)
        turner = centred(pager(page, pages, partial(setattr, self, "page"), self.key).sized(self.width))
        return items[page * per_page : (page + 1) * per_page], turner if pages > 1 else None


def placeholder(icon: str, words: Words) -> Widget:
    sentence = Text(words, colour=theme.MUTED, align=CENTRE).padded(100, 0)
    return Column(centred(seal(icon, 120)), sentence, gap=2 * theme.PAD, align=CENTRE).growing()
