"""A card over another screen: a notice, a question, or a short list of things to do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import CENTRE, Viewer
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    EvenRow,
    Text,
    Widget,
    brass_button,
    button,
    card,
    cards,
    framed,
    heading,
    telegram,
    wrap,
)
from sprites import theme


class Option(NamedTuple):
    key: str
    label: Words
    act: Callable[[], object] = lambda: None
    icon: str = ""
    stays: bool = False
    """The dialog stays open beneath whatever the option opens."""
    why_not: Words | None = None
    apart: bool = False
    """It begins a group, after a gap."""
    beside: bool = False
    """On a card it shares the row of the one before it."""


class Dialog(Screen):
    """A heading, a few sentences and buttons. The first has the focus. Several viewers each get it at their edge."""

    overlay = True
    card_width = 860
    accent = theme.GOLD
    """A warning's colour makes the card red enamel."""
    finish: cards.CardFinish | None = None
    crest = "councilor"
    leads_on = False
    """The first option is the way on, as an only one is."""

    def __init__(
        self,
        app: App,
        title: Words = "",
        message: Words = "",
        options: Sequence[Option] = (),
        viewers: Sequence[Viewer] = (),
    ) -> None:
        super().__init__(app, viewers)
        self._wording = (title, message, options or [Option("ok", _("OK"))])

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        """The title, the message and the options, as they are now."""
        return self._wording

    def illustration(self, viewer: Viewer) -> Child:
        """Between the heading and the message."""
        return None

    def content(self, viewer: Viewer) -> Widget:
        title, message, options = self.wording()
        words = Text(message, align=CENTRE).padded(0, 0 if self.at_edges else theme.GAP) if message else None
        buttons = [
            button(each.key, each.label, partial(self.choose, each), each.icon, each.why_not) for each in options
        ]
        first = options[0]
        if self.leads_on or (len(options) == 1 and not first.icon):
            buttons[0] = brass_button(first.key, first.label, partial(self.choose, first), first.why_not)
        picture, row = self.illustration(viewer), wrap(*buttons, gap=0)
        finish, crest = (cards.ALARM, "warning") if self.accent == theme.WARNING else (self.finish, self.crest)
        if not self.at_edges:
            rows: list[Child] = []
            for option, key in zip(options, buttons, strict=True):
                rows += (
                    [EvenRow(rows.pop(), key, gap=4)] if option.beside else [Drawing(height=6)] * option.apart + [key]
                )
            return card(title, picture, words, Column(*rows, gap=4), accent=self.accent, finish=finish, crest=crest)
        if finish == cards.TELEGRAM:
            return telegram(picture, words, row, title=title, icon=crest)
        edge = theme.DANGER if finish == cards.ALARM else self.accent
        return framed(heading(title, self.accent, 34), picture, words, row, accent=edge)

    def choose(self, option: Option) -> None:
        if not option.stays:
            self.app.screens.close(self)
        option.act()


def question(app: App, title: Words, message: Words, yes: Words, act: Callable[[], object]) -> Dialog:
    """Ask before something that cannot be taken back. The safe answer has the focus."""
    dialog = Dialog(app, title, message, [Option("no", _("Cancel")), Option("yes", yes, act)])
    dialog.accent = theme.WARNING
    return dialog
