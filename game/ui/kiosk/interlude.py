"""The plainest possible screen, for when even the title keeps failing."""

from collections.abc import Callable
from typing import Final

from game.text import _
from game.ui.app.app import App
from game.ui.kiosk.every_side import EverySide
from game.ui.toolkit import Viewer
from game.ui.toolkit.widgets import Widget, button, card, cards

SECONDS: Final = 15


class Interlude(EverySide):
    card_width = 640

    def __init__(self, app: App, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then
        self._left: float = SECONDS

    def update(self, dt: float) -> None:
        super().update(dt)
        self._left -= self.app.elapsed
        if self._left <= 0:
            self.back()

    def back(self) -> None:
        self.app.screens.close(self)
        self._then()

    def content(self, viewer: Viewer) -> Widget:
        return card(
            _("Back in a moment"), button("leave", _("Try again"), self.back), finish=cards.PLAQUE, crest="time"
        )
