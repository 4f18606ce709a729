"""What each page of a person's panel is given."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.app.app import App
from game.ui.screens.lobby.state import HOME, LobbyPlayer, LobbyState
from game.ui.toolkit.legacy_form import Form


class Desk(NamedTuple):
    """Whose it is, and among whom."""

    app: App
    party: LobbyState
    sitter: LobbyPlayer

    def open(self, page: str, focus: str = "") -> None:
        """Whoever goes on choosing is not ready."""
        sitter = self.sitter
        sitter.page, sitter.focus, sitter.since = page, focus, self.app.now
        sitter.ready = False
        sitter.draft = None

    def go_home(self) -> None:
        self.open(HOME, "ready")


Page = Callable[[Form, Desk], object]
