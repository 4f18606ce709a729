"""What each page of a person's panel is given."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.app import App
from game.ui.kit.form import Form
from game.ui.seating.party import HOME, Party, Sitter


class Desk(NamedTuple):
    """Whose it is, and among whom."""

    app: App
    party: Party
    sitter: Sitter

    def open(self, page: str, focus: str = "") -> None:
        """Whoever goes on choosing is not ready."""
        sitter = self.sitter
        sitter.page, sitter.focus, sitter.since = page, focus, self.app.now
        sitter.ready = False
        sitter.draft = None

    def go_home(self) -> None:
        self.open(HOME, "ready")


Page = Callable[[Form, Desk], object]
