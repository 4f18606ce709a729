"""The plainest possible screen, for when even the title keeps failing."""

from collections.abc import Callable
from typing import Final

from game.text.message import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.kiosk import sides as edges
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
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

    def compose(self, viewer: Viewer) -> list[Panel]:
        panels = [
            self.panel(f"side{side}", edges.at_edge(self.app, side, *_WORDS, _MARGIN)) for side in edges.sides(self.app)
        ]
        for panel in panels:
            panel.text(_("Back in a moment"), panel.area, theme.TITLE, theme.GOLD, CENTRE, DISPLAY)
        return panels
