"""The plainest possible screen, for when even the title keeps failing."""

from collections.abc import Callable
from typing import Final

from game.ui.app import App
from game.ui.i18n import _
from game.ui.kiosk import edges
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from sprites import theme
from sprites.text import DISPLAY

SECONDS: Final = 15
_WORDS: Final = (900, 120)
_MARGIN: Final = 200


class Interlude(Screen):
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

    def prompts(self) -> list[Prompt]:
        return super().prompts()[-1:]

    def compose(self) -> list[Sheet]:
        sheets = [
            self.sheet(f"side{side}", edges.at_edge(self.app, side, *_WORDS, _MARGIN)) for side in edges.sides(self.app)
        ]
        for sheet in sheets:
            sheet.text(_("Back in a moment"), sheet.area, theme.TITLE, theme.GOLD, CENTRE, DISPLAY)
        return sheets
