"""The card that opens a challenge."""

from collections.abc import Callable
from typing import Final

from controllers.intents import Action
from game.career.attempt import Attempt
from game.career.catalog import SCHOOL
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.challenge_cards import draw_details
from game.ui.play.challenge.stars import stars_of
from game.ui.play.component import Component
from game.ui.screens.career.screen import to_the_map
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme

_SIZE: Final = (940, 960)
_SMALL_PRINT: Final = 44


class Briefing(Screen):
    overlay = True

    def __init__(self, app: App, attempt: Attempt) -> None:
        super().__init__(app)
        self._attempt = attempt
        if app.preferences.table:
            self.facing = attempt.own_seat.side

    def compose(self, viewer: Viewer) -> list[Panel]:
        challenge = self._attempt.challenge
        panel = self.middle(*_SIZE)
        button, room = legacy_widgets.card(panel, _(challenge.title)).cut_bottom(legacy_widgets.ROW, theme.GAP)
        note, room = room.cut_bottom(_SMALL_PRINT)
        draw_details(panel, room, challenge, stars_of(self.app, self._attempt).get(challenge.key, ()))
        panel.text(self._cost_of_help(), note, colour=theme.MUTED, align=CENTRE)
        legacy_widgets.button(panel, "begin", button, _("Begin"), self.begin)
        return [panel]

    def _cost_of_help(self) -> Words:
        if self._attempt.challenge.key in SCHOOL:
            return _("Hints and take-backs are free in the school.")
        return _("A hint or a take-back leaves only the first star.")

    def begin(self) -> None:
        self.app.screens.close(self)

    def back(self) -> None:
        to_the_map(self.app)

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.CONFIRM, _("Begin")), Prompt(Action.BACK, _("Career map"))]


class Briefs(Component):
    """Shows the briefing once, unless the person has already moved."""

    def __init__(self, app: App, attempt: Attempt, card: Callable[[App, Attempt], Screen] = Briefing) -> None:
        self._app = app
        self._attempt = attempt
        self._card = card
        self._due = len(attempt.match.record.moves) == len(attempt.challenge.opening)

    def update(self) -> None:
        if self._due:
            self._due = False
            self._app.screens.open(self._card(self._app, self._attempt))
