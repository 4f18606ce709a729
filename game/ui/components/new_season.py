"""Beginning a season."""

from collections.abc import Callable
from typing import Final

from game.career.seasons import LONGEST_SEASON_NAME
from game.text import _
from game.ui.components.draft import Draft, TextField
from game.ui.components.keyboard import open_keyboard
from game.ui.components.pages import PageStack
from game.ui.toolkit.widgets import Child, button

SCORING: Final = _("A game gives 1 point for finishing, 1 for each corporation that you beat, and 1 more for the win.")
_FIELD: Final = TextField(_("What is the season called?"), LONGEST_SEASON_NAME)


def new_season_button(pages: PageStack, begun: Callable[[str], object]) -> Child:
    """In a kiosk, only the operator names one."""
    app = pages.app

    def ask() -> None:
        open_keyboard(pages, Draft(app, _FIELD), lambda name: app.store.seasons.begin(name, app.today()), begun)

    return button("new-season", _("New season"), ask, "plus") if app.access.may_erase else None
