"""What each page of the lobby is given."""

from collections.abc import Callable
from typing import NamedTuple

from game.text import Words
from game.ui.app.app import App
from game.ui.components.pages import PageStack
from game.ui.screens.lobby.state import LobbyState


class LobbyContext(NamedTuple):
    app: App
    state: LobbyState
    pages: PageStack
    """Of the viewer whom the page is for."""
    occasion: Words
    """What people sit down for, if it is not a new game. There are then no rivals and no options."""
    start: Callable[[], object]
    leave: Callable[[], object]
    set_layout: Callable[[str], object]
