"""The standing, the log and the ledger, one press away at any time."""

from typing import Any, Final

from controllers.intents import Action, Intent
from game.text import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.log import draw_log
from game.ui.board.view import BoardView
from game.ui.toolkit import Panel, Viewer
from game.ui.toolkit.widgets import Drawing, Row, Text, button, card, toggle
from sprites import theme

_HEIGHT: Final = 960


class Overview(Screen):
    overlay = True
    pauses = False
    shade = 0.85

    def __init__(self, app: App, board: BoardView[Any, Any]) -> None:
        super().__init__(app)
        self.board = board

    def compose(self, viewer: Viewer) -> list[Panel]:
        board, close = self.board, button("close", _("Close"), self.back).growing()
        log = Drawing(lambda panel, box: draw_log(panel, box, board.log())).growing()
        keep = toggle("ledger", _("Keep the ledger open"), self.app.settings.ledger, self._keep).growing(2)
        news = Text(_("What just happened"), colour=theme.GOLD)
        node = card(_("Overview"), board.standing(), news, log, Row(close, keep if board.can_keep_ledger else None))
        return [*board.ledger_panels(), self.card(viewer, node.sized(height=_HEIGHT))]

    def _keep(self, ledger: bool) -> None:
        self.app.preferences.change(ledger=ledger)
        self.back()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.OVERVIEW else intent)
