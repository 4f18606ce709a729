"""The standing, the log and the ledger, one press away at any time."""

from typing import Any

from controllers.intents import Action, Intent
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import Sheet
from game.ui.play.board import BoardView
from game.ui.play.log import draw_log
from sprites import theme


class Overview(Screen):
    overlay = True
    pauses = False
    shade = 0.85

    def __init__(self, app: App, board: BoardView[Any, Any]) -> None:
        super().__init__(app)
        self.board = board

    def compose(self) -> list[Sheet]:
        sheet = self.middle(1000, 960)
        button, rest = widgets.card(sheet, _("Overview")).cut_bottom(widgets.ROW, theme.GAP)
        heading, rest = self.board.draw_standing(sheet, rest).cut_top(48)
        sheet.text(_("What just happened"), heading, theme.BODY, theme.GOLD)
        draw_log(sheet, rest, self.board.log())
        switch, narrow = button.cut_right(600, theme.GAP)
        widgets.button(sheet, "close", narrow if self.board.can_keep_ledger else button, _("Close"), self.back)
        if self.board.can_keep_ledger:
            widgets.toggle(sheet, "ledger", switch, _("Keep the ledger open"), self.app.settings.ledger, self._keep)
        return [*self.board.ledger_sheets(), sheet]

    def _keep(self, ledger: bool) -> None:
        self.app.preferences.change(ledger=ledger)
        self.back()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(action=Action.BACK) if intent.action is Action.OVERVIEW else intent)
