"""Something to show for a game: its best moment on the board, a poster and a film."""

from typing import Any

from game.match.match import Match
from game.ui.app.app import App
from game.ui.play.share.card import ShareCard
from game.ui.play.share.moment import MomentScreen
from game.ui.play.share.production import Production
from game.ui.play.share.subject import Subject, match_of


def open_share(app: App, match: Match[Any]) -> None:
    """The card with a game's poster and film. It makes whichever is missing."""
    subject = Subject.of(match, app.store, app.language, app.today())

    def produce() -> Production:
        production = Production(app.store.posters, subject)
        production.start()
        return production

    app.screens.open(ShareCard(app, match_of(subject.record), produce))


def open_moment(app: App, match: Match[Any]) -> None:
    """Play a game's deciding moment, or else its best, on the board, and come back."""
    app.screens.open(MomentScreen(app, match))


def is_shared(app: App, game_id: str) -> bool:
    return app.store.posters.find(game_id) is not None
