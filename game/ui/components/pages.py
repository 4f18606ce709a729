"""Pages that a viewer opens one over another: on a large card, or on a slim one at their edge of a table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Final

from controllers.intents import KEYBOARD, Action, Intent
from game.text import Words
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import Adaptive, Child, Column, EvenRow, Row, Text, Widget, button, card, framed
from sprites import theme
from sprites.text import DISPLAY

_EDGE_COLUMNS: Final = (2, 4)
"""At a long side, which two people share, and at a short one."""


@dataclass
class MenuPage:
    content: Callable[[], Widget]
    focus: str = ""
    """Where the focus starts."""
    typed: Callable[[Intent], bool] | None = None
    """For a page that takes text. It hears every button first, and returns whether it has used it."""
    prompts: Callable[[], list[Prompt]] | None = None
    focus_beneath: str = ""
    """The focus that the page beneath gets back."""


class PageStack:
    """The pages that one viewer has open, and the frame and columns that suit where they sit."""

    def __init__(self, app: App, viewer: Viewer, at_edge: bool = False) -> None:
        self.app = app
        self.viewer = viewer
        self.at_edge = at_edge
        self.accent = theme.GOLD
        self.opened: list[MenuPage] = []
        self.since = -inf
        """When the page on show last changed."""
        self.emptied: Callable[[], object] = lambda: None

    @property
    def typing(self) -> bool:
        return bool(self.opened and self.opened[-1].typed)

    def open(self, page: MenuPage) -> None:
        page.focus_beneath = self.viewer.focus
        self.opened.append(page)
        self.viewer.focus, self.since = page.focus, self.app.now

    def opener(self, focus: str, content: Callable[[], Widget]) -> Callable[[], object]:
        """The press that opens a page, with the focus on one of its controls."""
        return lambda: self.open(MenuPage(content, focus))

    def back(self) -> None:
        self.viewer.focus, self.since = self.opened.pop().focus_beneath, self.app.now
        if not self.opened:
            self.emptied()

    def close_all(self) -> None:
        """At an edge, the focus is then on the way on."""
        while self.opened:
            self.back()
        if self.at_edge:
            self.viewer.focus, self.since = "ready", self.app.now

    def frame(self, title: Words, *children: Child, corner: Child = None) -> Widget:
        """At an edge, where there are no prompts, the heading has the way back and one more button in its `corner`."""
        if not self.at_edge:
            return card(title, *children)
        words = Text(title, 34, theme.GOLD, CENTRE, DISPLAY, lines=1).growing()
        head = Row(button("back", "", self.back, "left"), words, corner or Widget().sized(theme.TARGET))
        return framed(head, *children, accent=self.accent, gap=0)

    def columns(self, on_a_card: int = 1) -> int:
        return _EDGE_COLUMNS[self.viewer.side % 2] if self.at_edge else on_a_card

    def grid(self, cells: Sequence[Child], on_a_card: int = 1) -> Widget:
        """As many abreast as suit the room. The last row is filled by those that are left."""
        kept, count = [cell for cell in cells if cell], self.columns(on_a_card)
        gap = 0 if self.at_edge else theme.GAP / 2
        return Column(*(EvenRow(*kept[at : at + count], gap=gap) for at in range(0, len(kept), count)), gap=gap)

    def focus_note(self, notes: Mapping[str, Words], otherwise: Words, colour: theme.Colour = theme.MUTED) -> Widget:
        """The note on the control that has the focus. It is as high as the longest, so that nothing moves."""
        size = theme.SMALL
        shown = Text(notes.get(self.viewer.focus) or otherwise, size, colour, CENTRE)

        def make(panel: Panel, width: float) -> Widget:
            return shown.sized(height=max(Text(words, size).height(panel, width).wanted for words in notes.values()))

        return Adaptive(make).padded(theme.GAP)


class PageScreen(Screen):
    """Each viewer sees the top page of their own stack. An overlay closes with its last page."""

    also_hears = frozenset({Action.ERASE})
    card_width = 1040
    indoors = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pages = PageStack(app, self.viewer)
        if self.overlay:
            self.pages.emptied = self.back

    def pages_of(self, viewer: Viewer) -> PageStack:
        return self.pages

    def content(self, viewer: Viewer) -> Widget:
        opened = self.pages_of(viewer).opened
        return opened[-1].content() if opened else Widget()

    def prompts(self) -> list[Prompt]:
        own = self.pages.opened[-1].prompts if self.pages.opened else None
        return own() if own else super().prompts()

    def arrange(self) -> None:
        """The keys write letters only while whoever has them is typing."""
        typist, typing = self.app.devices.typist, self.pages_of(self.viewer_for(KEYBOARD)).typing
        if typing != typist.active and [*self.app.screens][-1:] == [self]:
            (typist.start if typing else typist.stop)()

    def closed(self) -> None:
        self.app.devices.typist.stop()

    def handle(self, intent: Intent) -> None:
        pages = self.pages_of(self.viewer_for(intent.source))
        page = pages.opened[-1] if pages.opened else None
        if page and page.typed and page.typed(intent):
            return
        if page and intent.action in (Action.BACK, Action.PAUSE):
            self.app.audio.play("back")
            pages.back()
        else:
            super().handle(intent)
