"""The card that opens a challenge or a lesson."""

from collections.abc import Collection
from functools import partial
from typing import Final

from controllers.intents import Action
from game.career.attempt import Attempt
from game.career.catalog import SCHOOL
from game.text import _, say
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import details, goal_rows
from game.ui.play.challenge.onward import to_the_map
from game.ui.play.component import Component
from game.ui.play.ending.audience import viewers_of
from game.ui.toolkit import CENTRE, Panel, Viewer
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.widgets import (
    Adaptive,
    Column,
    EvenRow,
    Row,
    Text,
    Widget,
    brass_button,
    button,
    card,
    cards,
    heading,
    note,
    telegram,
)
from sprites import theme

_WIDE: Final = 860
"""On a card at an edge that is at least so wide, the stars stand beside the words."""


class Briefing(Screen):
    """A company at a table gets a card each, and anybody may begin."""

    overlay = True

    def __init__(self, app: App, attempt: Attempt) -> None:
        super().__init__(app, viewers_of(app, attempt.match))
        self._attempt = attempt

    def content(self, viewer: Viewer) -> Widget:
        challenge, attempt = self._attempt.challenge, self._attempt
        seat = attempt.own_seat if viewer.player is None else attempt.match.seats_and_company[viewer.player]
        earned = self.app.store.people.get(seat.person).stars.get(challenge.key, ())
        begin = brass_button("begin", _("Begin"), self.begin)
        if self.at_edges:
            title = Column(heading(_(challenge.title), size=theme.HEADING), note(say(challenge.limit.words)), gap=0)
            options = EvenRow(begin, button("map", _("Career map"), self.back), gap=0)
            return telegram(title, Adaptive(partial(self._task, earned)), options, gap=theme.GAP)
        if challenge.key in SCHOOL:
            help_costs = _("Hints and take-backs are free in the school.")
        else:
            help_costs = _("A hint or a take-back leaves only the first star.")
        task = details(challenge, earned).sized(height=620)
        return card(_(challenge.title), task, note(help_costs), begin, gap=theme.PAD, finish=cards.TELEGRAM)

    def _task(self, earned: Collection[int], panel: Panel, width: float) -> Widget:
        words = Text(_(self._attempt.challenge.briefing), theme.BODY if width > _WIDE else theme.SMALL, align=CENTRE)
        goals = Column(*goal_rows(self._attempt.challenge, earned, theme.SMALL), gap=4, align=CENTRE)
        return Row(words.growing(), goals.sized(0.38 * width), gap=theme.PAD) if width > _WIDE else Column(words, goals)

    def begin(self) -> None:
        self.app.screens.close(self)

    def back(self) -> None:
        to_the_map(self.app, self._attempt)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.CONFIRM, _("Begin")), Prompt(Action.BACK, _("Career map"))]


class BriefingOpener(Component):
    """Opens the briefing once, unless the person has already moved."""

    def __init__(self, app: App, attempt: Attempt) -> None:
        self._app = app
        self._attempt = attempt
        self._due = len(attempt.match.record.moves) == len(attempt.challenge.opening)

    def update(self) -> None:
        if self._due:
            self._due = False
            self._app.screens.open(Briefing(self._app, self._attempt))
