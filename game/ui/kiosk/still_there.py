"""Asking whether anybody is still there, before the table is cleared for the next group."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.text.message import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.hud.countdown import Dial, draw_clock
from game.ui.kiosk import sides as edges
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.screen import ClockScreen
from game.ui.toolkit import frames, legacy_speech, legacy_widgets
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.prompts import Prompt
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import BOLD

_CARD: Final = (900, 400)
_DIAL: Final = 84
_RING_STEPS: Final = 120


class StillThere(Screen):
    """Any press is the answer, and does nothing else. Only one that switches the cardboard clock goes on to it."""

    overlay = True
    shade = 0.8
    also_hears = frozenset({Action.UNBOUND})

    def __init__(self, app: App, seconds: float, nobody: Callable[[], object]) -> None:
        super().__init__(app)
        self.left = self._seconds = seconds
        self._nobody = nobody
        self._saved = any(isinstance(screen, PlayScreen) and screen.match.saved for screen in app.screens)
        if isinstance(clock := app.screens.top, ClockScreen):
            # The game on the cardboard goes on, so its clock must.
            self.pauses = False
            self.yields_to = partial(self._switches, clock)

    def _switches(self, clock: ClockScreen, intent: Intent) -> bool:
        """The timer box does, and so does a hand on a player's panel, where the question does not cover that."""
        at = intent.position
        if intent.action is Action.PRESS and at and not any(panel.place.box.holds(at) for panel in self.describe()):
            return any(control.id.startswith("player/") and box.holds(at) for control, box in clock.controls())
        return intent.source.is_box

    def update(self, dt: float) -> None:
        super().update(dt)
        self.left -= self.app.elapsed
        if self.left <= 0:
            self._nobody()

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.app.audio.play("resume")
            self.back()

    def prompts(self) -> list[Prompt]:
        return []

    def compose(self, viewer: Viewer) -> list[Panel]:
        app = self.app
        if not app.preferences.table:
            return [self._card(0, Place(Box.around(app.stage.box.centre, *_CARD)))]
        panels = []
        for side in edges.sides(app):
            with legacy_speech.speaking(edges.language_at(app, side)):
                panels.append(self._card(side, edges.at_edge(app, side, *_CARD, 3 * theme.PAD)))
        return panels

    def _card(self, side: int, place: Place) -> Panel:
        panel = self.panel(f"side{side}", place)
        dial, rest = legacy_widgets.card(panel, _("Is anybody still there?")).cut_left(2 * _DIAL, 2 * theme.PAD)
        share = ceil(self.left / self._seconds * _RING_STEPS) / _RING_STEPS
        draw_clock(panel, dial.centre, _DIAL, Dial(ceil(self.left), share, 0), theme.GOLD)
        button, words = rest.cut_bottom(legacy_widgets.ROW, theme.GAP)
        otherwise = _("If not, the game is saved, and you can pick it up later.") if self._saved else ""
        panel.text(f"{_('Touch or press anything to go on.')} {otherwise}".strip(), words, theme.BODY, align=CENTRE)
        frames.tile(panel, button, focused=True)
        panel.text(_("Still here"), button.inset(theme.PAD, 4), theme.BODY, theme.GOLD, CENTRE, BOLD)
        return panel
