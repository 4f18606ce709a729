"""How long a kiosk has been idle. The time does not count while a turn clock runs, until that has run out."""

from typing import Any

from game.ui.app.app import App
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.screen import ClockScreen


class Idleness:
    def __init__(self, app: App) -> None:
        self._app = app
        self.seconds = 0.0
        self.overrun_looms = False
        """An abandoned clock is about to cost its game a second overrun."""
        self._overruns: int | None = None
        """How many there were at the last sign of life."""

    def reset(self) -> None:
        self.seconds = 0.0
        self.overrun_looms = False
        self._overruns = None

    def update(self, dt: float) -> None:
        """Before the screens are given this time."""
        self.seconds += dt
        self.overrun_looms = False
        screens = self._app.screens
        screen: Any = next((screen for screen in screens if screen.keeps_time and screens.runs(screen)), None)
        if isinstance(screen, ClockScreen):
            self._follow_clock(screen.table.turn.overruns)
        elif isinstance(screen, PlayScreen):
            # Only here does an overrun change a saved game. The cardboard clock just counts.
            match = screen.match
            abandoned = self._follow_clock(match.record.moves.count(match.state.timeout))
            self.overrun_looms = abandoned and match.clock.left <= self._app.elapsed

    def _follow_clock(self, overruns: int) -> bool:
        """Returns whether the clock has run out since the last sign of life. Until then no idle time counts."""
        if self._overruns in (None, overruns):
            self._overruns, self.seconds = overruns, 0.0
        return overruns != self._overruns
