"""Asking whether anybody is still there, before the table is cleared for the next group."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from controllers.intents import NOT_YET_A_PRESS, Action, Intent
from game.text import _, join
from game.ui.app.app import App
from game.ui.hud.countdown import Dial, draw_clock
from game.ui.kiosk.every_side import EverySide
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.screen import ClockScreen
from game.ui.toolkit import CENTRE, Point, Viewer, frames
from game.ui.toolkit.widgets import Column, Drawing, Row, Text, Widget, card, cards
from sprites import theme
from sprites.text import BOLD

_DIAL: Final = 84
_RING_STEPS: Final = 120


class StillThere(EverySide):
    """Any press is the answer, and does nothing else. Only one that switches the cardboard clock goes on to it."""

    overlay = True
    shade = 0.8
    card_width = 840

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
        if intent.action is Action.PRESS and at and not self.covers(at):
            return any(control.id.startswith("player/") and box.holds(at) for control, box in clock.controls())
        return intent.source.is_box

    def covers(self, point: Point) -> bool:
        return any(panel.place.box.holds(point) for panel in self.describe())

    def update(self, dt: float) -> None:
        super().update(dt)
        self.left -= self.app.elapsed
        if self.left <= 0:
            self._nobody()

    def handle(self, intent: Intent) -> None:
        if intent.action not in NOT_YET_A_PRESS:
            self.app.audio.play("resume")
            self.back()

    def content(self, viewer: Viewer) -> Widget:
        left = Dial(ceil(self.left), ceil(self.left / self._seconds * _RING_STEPS) / _RING_STEPS, 0)
        dial = Drawing(lambda panel, box: draw_clock(panel, box.centre, _DIAL, left, theme.GOLD), 2 * _DIAL, 2 * _DIAL)
        otherwise = _("If not, the game is saved, and you can pick it up later.") if self._saved else ""
        words = Text(join(" ", (_("Touch or press anything to go on."), otherwise)), align=CENTRE)
        answer = Text(_("Still here"), theme.BODY, theme.GOLD, CENTRE, BOLD).padded(theme.PAD)
        column = Column(words.growing(), answer.over(partial(frames.tile, focused=True)), gap=theme.PAD)
        return card(
            _("Is anybody still there?"),
            Row(dial, column.growing(), gap=2 * theme.PAD),
            finish=cards.ALARM,
            crest="time",
        )
