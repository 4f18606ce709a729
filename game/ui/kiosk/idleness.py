"""How long a kiosk has been idle. The time does not count while a turn clock runs, until that has run out."""

from typing import Any, NamedTuple

from game.match.turn_clock import TurnClock
from game.ui.app.app import App
from game.ui.play.screen import PlayScreen
from game.ui.screens.clock.screen import ClockScreen


class _Running(NamedTuple):
    clock: TurnClock
    overruns: int
    costly: bool
    """An overrun changes a saved game. The cardboard clock only counts."""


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
        running = self._running_clock()
        if running is None:
            return
        if self._overruns is None:
            self._overruns = running.overruns
        if running.overruns == self._overruns:
            self.seconds = 0.0
        else:
            self.overrun_looms = running.costly and running.clock.left <= self._app.elapsed

    def _running_clock(self) -> _Running | None:
        screens = self._app.screens
        screen: Any = next((screen for screen in screens if screen.keeps_time and screens.runs(screen)), None)
        if isinstance(screen, ClockScreen):
            return _Running(screen.table.clock, screen.table.turn.overruns, costly=False)
        if isinstance(screen, PlayScreen):
            match = screen.match
            return _Running(match.clock, match.record.moves.count(match.state.timeout), costly=True)
        return None
