"""The standing, the log and the ledger, one press away at any time."""

from typing import Any

from controllers.intents import Action, Intent
from game.text.message import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.log import draw_log
from game.ui.board.view import BoardView
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme


class Overview(Screen):
    overlay = True
    pauses = False
    shade = 0.85

    def __init__(self, app: App, board: BoardView[Any, Any]) -> None:
        super().__init__(app)
        self.board = board

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1000, 960)
        button, rest = legacy_widgets.card(panel, _("Overview")).cut_bottom(legacy_widgets.ROW, theme.GAP)
        heading, rest = self.board.draw_standing(panel, rest).cut_top(48)
        panel.text(_("What just happened"), heading, theme.BODY, theme.GOLD)
        draw_log(panel, rest, self.board.log())
        switch, narrow = button.cut_right(600, theme.GAP)
        legacy_widgets.button(panel, "close", narrow if self.board.can_keep_ledger else button, _("Close"), self.back)
        if self.board.can_keep_ledger:
            legacy_widgets.toggle(
                panel, "ledger", switch, _("Keep the ledger open"), self.app.settings.ledger, self._keep
            )
        return [*self.board.ledger_panels(), panel]

    def _keep(self, ledger: bool) -> None:
        self.app.preferences.change(ledger=ledger)
        self.back()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.OVERVIEW else intent)
