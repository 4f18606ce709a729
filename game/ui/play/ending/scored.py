"""What the endings of both solo games share: the next try, and the card with the best results."""

from game.match.match import G, Match
from game.match.new_games import daily_day
from game.text import _
from game.ui.app.app import App
from game.ui.app.dialog import Option
from game.ui.components.score_table import ScoreRows, Threshold, streak_line
from game.ui.play.ending.summary import Summary
from game.ui.toolkit.widgets import Widget, card


class ScoredSummary(Summary[G]):
    widths = (900, 720)
    again_label = _("Play again")

    def __init__(self, app: App, match: Match[G], board: str | None) -> None:
        """A `board` of None takes all of the game's scores."""
        super().__init__(app, match)
        self._board = board
        self._daily = daily_day(match.extras.board) is not None

    def refresh(self) -> None:
        super().refresh()
        match = self.match
        self.table = self.app.store.scores(match.record.game, self._board, "" if match.uncounted else match.extras.id)

    def options(self) -> list[Option]:
        person = self.app.store.people.get(self.match.seats[0].person)
        tried = person.daily(self.match.record.game).tried_on(self.app.today())
        next_daily = _("Practise this deal, unscored") if tried else _("Daily challenge")
        return self._usual_options(next_daily if self._daily else self.again_label)

    def _scores_card(self, unit: str, threshold: Threshold | None = None) -> Widget:
        """During the count, the table is without this game."""
        table = self.table.without_marked() if self.counting else self.table
        rows = ScoreRows(table, self.app.store.people, unit, threshold)
        streak = streak_line(self.app, self.match.record.game, self.match.seats[0].person)
        return card(_("Daily challenge"), rows, streak) if self._daily else card(_("High scores"), rows)
