"""Something to show for a game: its best moment on the board, a poster and a film."""

from typing import Any

from game.match.match import Match
from game.records.posters import Posters
from game.text import _
from game.ui.app.app import App
from game.ui.app.dialog import Dialog


def open_share(app: App, match: Match[Any]) -> None:
    """The card with a finished game's poster and film. It makes whichever is missing."""
    app.screens.open(Dialog(app, _("Share")))


def open_moment(app: App, match: Match[Any]) -> None:
    """Play a game's deciding moment, or else its best, on the board, and come back."""
    app.screens.open(Dialog(app, _("Share")))


def is_shared(app: App, game_id: str) -> bool:
    return Posters(app.store.folder).find(game_id) is not None
