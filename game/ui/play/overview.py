"""The standing and the log, one press away at any time."""

from typing import Any, Final

from controllers.intents import Action, Intent
from game.text import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.log import draw_log
from game.ui.board.view import BoardView
from game.ui.toolkit import Panel, Viewer
from game.ui.toolkit.widgets import Drawing, Text, button, card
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
        board, close = self.board, button("close", _("Close"), self.back)
        log = Drawing(lambda panel, box: draw_log(panel, box, board.log())).growing()
        news = Text(_("What just happened"), colour=theme.GOLD)
        node = card(_("Overview"), board.standing(), news, log, close)
        return [self.card(viewer, node.sized(height=_HEIGHT))]

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.OVERVIEW else intent)
