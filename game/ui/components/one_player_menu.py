"""What the menus of the games for one player share."""

from game.match import new_games
from game.records.book.scores import ScoreTable
from game.ui.app.screen import Screen
from game.ui.components.score_table import ScoreRows, Threshold, has_tried_today, table_of
from game.ui.toolkit.widgets import Widget


class OnePlayerMenu(Screen):
    """One card has the ways to start and who plays. The other has the best scores."""

    indoors = True
    game: str
    unit: str
    """The icon of its points."""

    @property
    def daily_board(self) -> str:
        return new_games.daily_board(self.app.today())

    @property
    def tried_today(self) -> bool:
        return has_tried_today(self.app, self.game)

    def scores(self, board: str | None) -> ScoreTable:
        """The best scores of one board, or with None of all boards."""
        return table_of(self.maker, self.app, self.game, board)

    def score_rows(self, board: str | None, threshold: Threshold | None = None) -> Widget:
        return ScoreRows(self.scores(board), self.app.store.people, self.unit, threshold)
