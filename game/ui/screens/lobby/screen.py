"""Each layout has a lobby of its own."""

from collections.abc import Callable, Sequence
from functools import partial

from game.match.seats import Seat
from game.text.message import Words
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.screens.lobby.couch import Lobby
from game.ui.screens.lobby.sitting import Occasion, SittingDown
from game.ui.screens.lobby.table import TableLobby


def lobby_for(app: App) -> Screen:
    kind = TableLobby if app.preferences.table else Lobby
    return kind(app, partial(_switch, app))


def _switch(app: App) -> None:
    """Whoever had a seat keeps it."""
    app.screens.close(app.screens.top)
    lobby = lobby_for(app)
    if isinstance(lobby, TableLobby):
        lobby.seat_as_before()
    else:
        lobby.focus = "layout"
    app.screens.open(lobby)


def sitting_down(app: App, about: Words, start: Callable[[Sequence[Seat]], object]) -> Screen:
    return SittingDown(app, Occasion(lambda: about, lambda seats: start([*seats.values()])))
