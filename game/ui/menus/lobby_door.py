"""Each layout has a lobby of its own."""

from functools import partial

from game.ui.app import App
from game.ui.kit.screen import Screen
from game.ui.menus.lobby import Lobby
from game.ui.seating.lobby import TableLobby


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
