"""After an error a kiosk goes back to its title by itself, however often it happens."""

import contextlib
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from typing import Final

from game.career.housekeeping import trim_logs
from game.records.crash import write_crash_log
from game.records.plain import plain
from game.text import _
from game.ui.kiosk.interlude import Interlude
from game.ui.kiosk.session import KioskSession
from game.ui.main.loop import Loop, tune_garbage_collector
from game.ui.main.watchdog import Watchdog
from game.ui.play.screen import PlayScreen
from game.ui.toolkit import Viewer
from game.ui.toolkit.toasts import Toasts
from sprites import theme

_IN_A_ROW_SECONDS: Final = 10
_START_AFRESH: Final = 3
"""At so many errors in a row the visit is forgotten, in case something of it is the cause."""
_PAUSE_SECONDS: Final = 0.5
_LOG_AGAIN_SECONDS: Final = 600


class Recovery:
    def __init__(self, session: KioskSession, tell: Callable[[str], object]) -> None:
        self._session = session
        self._app = session.app
        self._tell = tell
        self.errors = 0
        self._latest: deque[float] = deque(maxlen=2 * _START_AFRESH)
        self._logged: dict[object, float] = {}

    def run(self, loop: Loop) -> None:
        tune_garbage_collector()
        watchdog = Watchdog()
        while self._app.running:
            errors = self.errors
            with self.guard():
                loop.frame()
            watchdog.feed()
            if self.errors > errors and self._in_a_row > _START_AFRESH:
                time.sleep(_PAUSE_SECONDS)

    @contextlib.contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.errors += 1
            self._latest.append(self._app.now)
            # Any step may fail for the same cause.
            with contextlib.suppress(Exception):
                self._log(error)
            with contextlib.suppress(Exception):
                self._close_everything()
            with contextlib.suppress(Exception):
                if self._in_a_row <= _START_AFRESH:
                    self._start_again()
            if not len(self._app.screens):
                self._app.screens.open(Interlude(self._app, self._session.open_title))

    @property
    def _in_a_row(self) -> int:
        return sum(self._app.now - then < _IN_A_ROW_SECONDS for then in self._latest)

    def _log(self, error: Exception) -> None:
        """An error that repeats is not written again and again: that would wear out a memory card."""
        app, origin = self._app, traceback.extract_tb(error.__traceback__)[-1]
        self._logged = {key: then for key, then in self._logged.items() if app.now - then < _LOG_AGAIN_SECONDS}
        if (key := (type(error), origin.filename, origin.lineno)) in self._logged:
            return
        self._logged[key] = app.now
        record = next((screen.match.record for screen in app.screens if isinstance(screen, PlayScreen)), None)
        log = write_crash_log(app.store.folder, error, record, elsewhere=False)
        trim_logs(app.store)
        self._tell(plain(f"plutocracy: {error!r}; " + (f"see {log}" if log else "no log could be written")))

    def _close_everything(self) -> None:
        app = self._app
        # Each try takes at least one screen off the stack.
        while len(app.screens):
            with contextlib.suppress(Exception):
                app.screens.close_all()
        # What a screen that failed to open or close may have left behind.
        app.access.operator = False
        app.viewer = Viewer()
        app.toasts = Toasts(app)
        app.devices.typist.stop()
        app.devices.stop_listening()
        app.store.flush()

    def _start_again(self) -> None:
        app, session = self._app, self._session
        if self._in_a_row == _START_AFRESH:
            session.new_visit()
        session.open_title()
        app.notify(_("Sorry, something went wrong. Games are saved after every move."), theme.WARNING, "warning")
