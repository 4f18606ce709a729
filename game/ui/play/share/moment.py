"""A game's best moment, played over its results."""

from typing import Any, Final

from controllers.intents import Action, Intent
from game.match.highlight import best_highlight
from game.match.match import Match
from game.text import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.share.playback import HighlightPlayback
from game.ui.toolkit import Panel, Viewer
from game.ui.toolkit.focus import POINTING
from game.ui.toolkit.prompts import Prompt

_LEAVING: Final = frozenset({Action.CONFIRM, Action.BACK, Action.PAUSE, Action.RELEASE, Action.BOX_PRESS})


class MomentScreen(Screen):
    """It closes by itself at the end, or at any press."""

    budgeted = True

    def __init__(self, app: App, match: Match[Any]) -> None:
        super().__init__(app)
        self.playback = HighlightPlayback(app, match, best_highlight(match), self.viewer)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.playback.update(dt)
        self.app.audio.set_music(*self.playback.board.music())
        if self.playback.done:
            self.back()

    def arrange(self) -> None:
        self.playback.arrange()
        self.facing = self.playback.board.facing

    def compose(self, viewer: Viewer) -> list[Panel]:
        return self.playback.panels()

    def handle(self, intent: Intent) -> None:
        if not (intent.action in POINTING and self.point(intent)) and intent.action in _LEAVING:
            self.app.audio.play("back")
            self.back()

    def prompts(self) -> list[Prompt]:
        """At a table a voyage's seats take the edges."""
        if isinstance(self.playback.board, VoyageBoard) and self.app.preferences.table:
            return []
        return [Prompt(Action.BACK, _("Back"))]
