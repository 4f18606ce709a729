"""What each page of the lobby is given."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

from game.text import Words
from game.ui.app.app import App
from game.ui.components.pages import MenuPage, PageStack
from game.ui.screens.lobby.state import LobbyState
from game.ui.toolkit.widgets import Widget

Rest = ParamSpec("Rest")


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

    def opener(
        self,
        focus: str,
        page: Callable[Concatenate["LobbyContext", Rest], Widget],
        *rest: Rest.args,
        **named: Rest.kwargs,
    ) -> Callable[[], object]:
        """The press that opens a page, with the focus on one of its controls."""
        return lambda: self.pages.open(MenuPage(partial(page, self, *rest, **named), focus))
