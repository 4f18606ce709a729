"""A kiosk's visits: when one ends, and what is reset for the next group."""

import gc
from functools import partial
from typing import Final

from controllers.intents import TOUCH, Action, Intent
from game.career import housekeeping
from game.records.operator_code import OperatorCode
from game.text import LANGUAGES, _
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option, question
from game.ui.app.options import IDLE_SECONDS
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.idleness import Idleness
from game.ui.kiosk.interlude import Interlude
from game.ui.kiosk.keypad import Keypad
from game.ui.kiosk.knock import OperatorGesture
from game.ui.kiosk.operator_menu import OperatorMenu, ask_for_code
from game.ui.kiosk.pick_up import PickUp
from game.ui.kiosk.still_there import StillThere
from game.ui.play.pause import Pause
from game.ui.screens.title import screen as title
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Viewer
from game.ui.toolkit.toasts import Toasts
from sprites import heap

ANSWER_SECONDS: Final = 20
LOCK_SECONDS: Final = 60
_TIDY_SECONDS: Final = 3600
_WARNINGS_KEPT: Final = 10
_NO_SIGN_OF_LIFE: Final = (Action.HOVER, Action.DRAG, Action.CANCEL)
"""A cup on the glass, or a mouse on a table that shakes, can keep these up for ever. So can a stick that is stuck."""


class KioskSession:
    def __init__(self, app: App) -> None:
        self.app = app
        self.code = OperatorCode(app.store.folder)
        self.idleness = Idleness(app)
        self.patience = app.options.idle_seconds or IDLE_SECONDS
        self._gesture = OperatorGesture()
        self._visited = False
        """Anybody has pressed anything since the table was cleared."""
        self._tidied = 0.0

    def begin(self) -> None:
        self._tidy()
        self.new_visit()
        self.open_title()

    def open_title(self) -> None:
        self.idleness.reset()
        self.app.source = TOUCH
        self.app.screens.open(Title(self.app, self._entries))

    def new_visit(self) -> None:
        """Forget the group that was here. No screen is open."""
        app = self.app
        self._note_person()
        app.store.people.new_guest()
        if app.phones.phones or (app.phones.on and self._visited):
            app.phones.remove(*app.phones.phones)
        app.phones.offer(None)
        app.offered.clear()
        app.preferences.new_visit()
        app.played.clear()
        app.toasts = Toasts(app)
        app.viewer = Viewer()
        self._visited = False

    def clear_table(self) -> None:
        """Closing a game's screen saves it."""
        self.app.screens.close_all()
        self.new_visit()
        self.open_title()
        self._tidy()
        _release_memory()
        self.app.screens.open(Attract(self.app))

    def _tidy(self) -> None:
        self._tidied = self.app.now
        self._note_person()
        self.app.do_chores()
        housekeeping.tidy(self.app.store)

    def _note_person(self) -> None:
        """Whoever the menus are set to must not be retired."""
        if person := self.app.settings.person:
            self.app.store.people.bring_forward([person])

    def takes(self, intent: Intent) -> bool:
        """Every intent comes here first. Returns whether it has completed the operator's gesture."""
        if intent.action in _NO_SIGN_OF_LIFE or intent.repeat:
            return False
        app, top = self.app, self.app.screens.top
        self.note_life()
        if not isinstance(top, Title | Pause | Interlude) or (intent.position and top.control_at(intent.position)):
            self._gesture.forget()
        elif self._gesture.completed_by(intent, app.now):
            self._gesture.forget()
            ask_for_code(app, self.code, self.clear_table)
            return True
        return False

    def note_life(self) -> None:
        self.idleness.reset()
        self._visited = True

    def update(self) -> None:
        """Before the screens are given this frame's time."""
        app = self.app
        del app.warnings[:-_WARNINGS_KEPT]
        if app.now - self._tidied > _TIDY_SECONDS:
            self._tidy()
        self.idleness.update(app.elapsed)
        if not any(isinstance(screen, Attract | StillThere | Interlude) for screen in app.screens):
            self._check_presence()
        if self.idleness.seconds >= LOCK_SECONDS:
            self._lock()

    def _lock(self) -> None:
        screens = self.app.screens
        if way_in := next((screen for screen in screens if isinstance(screen, OperatorMenu | Keypad)), None):
            screens.close(way_in)

    def _check_presence(self) -> None:
        app, idle = self.app, self.idleness.seconds
        if app.access.operator or isinstance(app.screens.top, Keypad):
            return
        if not self._visited and isinstance(app.screens.top, Title):
            if idle >= min(self.patience, title.IDLE_SECONDS):
                self.clear_table()
        elif idle >= self.patience or self.idleness.overrun_looms:
            # A question that comes early, to stop a clock, waits all the longer.
            seconds = max(0.0, self.patience - idle) + ANSWER_SECONDS
            app.audio.play("warn")
            app.screens.open(StillThere(app, seconds, self.clear_table))

    def _entries(self) -> list[Option]:
        app = self.app
        return [
            Option("saves", _("Pick up a game"), lambda: app.screens.open(PickUp(app)), "log"),
            Option("language", " · ".join(LANGUAGES).upper(), self._offer_languages, "swap"),
            Option("leave", _("New group"), self._offer_leaving, "home"),
        ]

    def _offer_languages(self) -> None:
        app, change = self.app, self.app.preferences.change
        options = [Option(key, words, partial(change, language=key)) for key, words in LANGUAGES.items()]
        dialog = Dialog(app, _("Language"), _("The translations are machine-made."), options)
        dialog.focus = app.language
        app.screens.open(dialog)

    def _offer_leaving(self) -> None:
        words = _("Language, names and tips start afresh. Unfinished games can be picked up again.")
        heading = _("Make ready for the next group?")
        self.app.screens.open(question(self.app, heading, words, _("New group"), self.clear_table))


def _release_memory() -> None:
    """Between visits nobody minds a slow frame. Closed screens refer to themselves; see `tune_garbage_collector`."""
    gc.collect()
    heap.trim()
