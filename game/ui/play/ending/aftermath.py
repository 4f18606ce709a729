"""What the results of both solo games share: the review, the next try, and the card with the best results."""

from typing import Final

from game.match.match import G, Match
from game.match.new_games import daily_day
from game.records.book.scores import ScoreTable
from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.score_table import Threshold, draw_scores, draw_streak, table_of
from game.ui.screens.review.screen import ReviewScreen
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.panel import Panel
from sprites.theme import GAP

_STREAK: Final = 44


class Aftermath:
    def __init__(self, app: App, match: Match[G], board: str | None) -> None:
        """A `board` of None takes all of the game's scores."""
        self._app = app
        self._game = match.record.game
        self._match, self._board = match, board
        self._maker = PanelMaker(app, "aftermath", app.viewer)
        self.daily = daily_day(match.extras.board) is not None
        self.review = lambda: app.screens.open(ReviewScreen(app, match))

    @property
    def _person(self) -> str:
        return self._match.seats[0].person

    @property
    def table(self) -> ScoreTable:
        own = "" if self._match.uncounted else self._match.extras.id
        return table_of(self._maker, self._app, self._game, self._board, own)

    def again_label(self, usual: Words) -> Words:
        if not self.daily:
            return usual
        tried = self._app.store.people.get(self._person).daily(self._game).tried_on(self._app.today())
        return _("Practise this deal, unscored") if tried else _("Daily challenge")

    def options(self) -> list[Option]:
        return [Option("review", _("Review the game"), self.review, "log")]

    def draw_table(
        self, panel: Panel, title: Words, unit: str, threshold: Threshold | None = None, told: bool = True
    ) -> None:
        """Until the result is `told`, the table is without it."""
        room = legacy_widgets.card(panel, _("Daily challenge") if self.daily else title)
        if self.daily:
            streak, room = room.cut_bottom(_STREAK, GAP)
            draw_streak(panel, streak, self._app, self._game, self._person)
        draw_scores(
            panel, room, self.table if told else self.table.without_marked(), self._app.store.people, unit, threshold
        )
