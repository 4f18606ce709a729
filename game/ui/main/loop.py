"""One frame: events in, intents to the top screen, time forward, picture out."""

import gc
import time
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Final, Protocol

import pygame

from controllers.intents import NOT_YET_A_PRESS, ON_REQUEST, Action, Intent
from game.records.reader import read_record
from game.rules.words import Problem
from game.text import say
from game.ui.app.app import App
from game.ui.display.pacing import Pacer
from game.ui.display.window import Window
from game.ui.main import frame
from game.ui.main.notices import Notices
from game.ui.main.window_focus import WindowFocus
from game.ui.toolkit import Panel
from game.ui.toolkit.painter import Painter
from sprites import cache
from sprites.asset_queue import ASSET_QUEUE

_LONGEST_STEP: Final = 0.1
_ASLEEP: Final = 2.0
"""A gap between frames this long means that the computer slept or the window was held."""
_GLANCE: Final = 0.1
"""How often a picture that stands still is checked for a change, if no event has come."""
_HIDDEN_RATE: Final = 10
_CHORES: Final = 0.002
_FULL_FRAME: Final = 0.007
_PHONES_WAIT: Final = 2
"""In frames, at most."""
_MONITOR_CHECK: Final = 0.5
_PANEL_PATIENCE: Final = 0.002
_YOUNG_OBJECTS: Final = 1200
_GARBAGE_WAITS: Final = 60
"""In frames, at most."""
_MIDDLE_AFTER: Final = 4
_OLD_AFTER: Final = 400
"""Each older generation is searched after so many searches of the one before."""
_NOT_A_HAND: Final = NOT_YET_A_PRESS | {Action.BOX_PRESS, Action.BOX_HOLD}
"""What does not change the prompts: a finger that is only down may be a resting palm, and a mouse gets bumped."""


class Supervisor(Protocol):
    """A kiosk's attendant."""

    def takes(self, intent: Intent) -> bool: ...
    def note_life(self) -> None: ...
    def update(self) -> None: ...


class Loop:
    def __init__(
        self,
        app: App,
        window: Window,
        clock: Callable[[], float] = time.perf_counter,
        supervisor: Supervisor | None = None,
    ) -> None:
        self._supervisor = supervisor
        window.pinned = app.access.kiosk
        self.app = app
        self.window = window
        self._clock = clock
        self._began = clock()
        self._notices = Notices(app)
        self._manners = WindowFocus(app, window)
        self._painter = Painter(_PANEL_PATIENCE, app.budget.allows)
        self._shown: object = None
        """All that decided the picture in the window."""
        self._window_revision = window.revision
        self._next_look = 0.0
        self._next_monitor_check = 0.0
        self._events = 0
        self._advancing = 0.0
        """The real seconds that this frame has taken before it is described."""
        self._frame_began = 0.0
        self._phones_waited = 0
        self.pacer = Pacer()
        self._late: float | None = None
        """If this frame has waited for the display: how late the art made it."""

    def run(self) -> None:
        tune_garbage_collector()
        while self.app.running:
            self.frame()

    def frame(self) -> None:
        self.advance()
        self.show()
        self.update_phones()
        self.wait()

    def advance(self) -> None:
        """Everything in a frame but the drawing."""
        app, began = self.app, time.perf_counter()
        self._frame_began = began
        now = self._clock() - self._began
        gap = now - app.now
        app.now = now
        app.elapsed = gap if gap < _ASLEEP else 0.0
        if now >= self._next_monitor_check:
            self._next_monitor_check = now + _MONITOR_CHECK
            self.window.follow_monitor()
        app.size = self.window.pixels
        intents = (intent for event in pygame.event.get() for intent in self._take_event(event))
        for hovering, run in groupby(intents, lambda intent: intent.action is Action.HOVER):
            # A quick mouse reports 16 places a frame, and each would have the screen laid out to find what is there.
            for intent in list(run)[-1:] if hovering else run:
                self._intent(intent)
        for intent in (*app.devices.update(now), *app.boxes.poll()):
            self._intent(intent)
        self._hear_phones()
        app.do_chores(_CHORES)
        self._notices.report_changes()
        if app.viewer.side and not app.preferences.table:
            app.face(0)
        if self._supervisor:
            self._supervisor.update()
        dt = min(gap, _LONGEST_STEP)
        app.toasts.update(dt)
        app.screens.update(dt)
        app.presses.follow(app.screens.top.meaning(), now)
        self._manners.update()
        app.audio.update()
        self._advancing = time.perf_counter() - began

    def _hear_phones(self) -> None:
        app = self.app
        if app.phones.receive(app.venue):
            self.note_event()
            # The network has delayed the answer already.
            app.budget.insist_on("dock")
            self._manners.note_input()
            if self._supervisor:
                self._supervisor.note_life()

    def update_phones(self) -> None:
        """After the frame has been shown, so that it never waits for a page. A full frame leaves that to the next."""
        full = self._phones_waited < _PHONES_WAIT and time.perf_counter() - self._frame_began > _FULL_FRAME
        self._phones_waited = self._phones_waited + 1 if full else 0
        if not full:
            self.app.phones.publish(self.app.venue)

    def show(self) -> bool:
        """Draw and present a frame, unless nobody would see a difference. Returns whether one was drawn."""
        app = self.app
        if self.window.hidden or app.now < self._next_look:
            return False
        self.window.follow_setting()
        app.size = self.window.pixels
        cache.fit_to(app.size)
        panels = self._describe()
        picture = (self.window.revision, ASSET_QUEUE.revision, app.size, app.stage, [panel.look for panel in panels])
        if picture == self._shown and not self._painter.behind:
            self._next_look = 0.0 if app.budget.put_off else app.now + _GLANCE
            return False
        self._shown = picture
        if self._window_revision != self.window.revision:
            self._window_revision = self.window.revision
            self.paint_afresh()
        self.window.show(lambda target: self._painter.paint(target, app.stage, panels), self._wait_for_blank)
        if self.window.card:
            self.pacer.begin_frame()
        return True

    def _describe(self) -> list[Panel]:
        app, spent, self._advancing = self.app, self._advancing, 0.0
        app.budget.begin(spent, app.screens.top.budgeted)
        app.glance = self._events + int(app.now / _GLANCE)
        try:
            panels = frame.describe(app)
        finally:
            app.glance = None
        self._collect_garbage()
        app.budget.described()
        return panels

    def _collect_garbage(self) -> None:
        """By itself the collector would run in the frames that make the most objects, which are the fullest."""
        young, middle, old = gc.get_count()
        if young > _YOUNG_OBJECTS and self.app.budget.allows("garbage", _GARBAGE_WAITS):
            gc.collect(2 if old >= _OLD_AFTER else 1 if middle >= _MIDDLE_AFTER else 0)

    @property
    def outdated(self) -> list[str]:
        """The panels that the last frame has shown as they were before."""
        return [*map(str, self.app.budget.put_off), *self._painter.behind]

    def paint_afresh(self) -> None:
        """The window's surface no longer holds the last frame."""
        self._painter.forget()

    def look_again(self) -> None:
        """Describe the next frame, also if the last one stood still."""
        self._next_look = 0.0

    def note_event(self) -> None:
        self.look_again()
        self._events += 1

    def _wait_for_blank(self) -> None:
        self._late = self.pacer.wait_for_blank(self.window.refresh_rate, self._sleep_and_hear_boxes)

    def _sleep_and_hear_boxes(self, seconds: float) -> None:
        """The frame is drawn already, so a press is acted on at once and shown by the next."""
        self._sleep(seconds)
        for intent in self.app.boxes.poll():
            self._intent(intent)

    def _sleep(self, seconds: float) -> None:
        """A press of a timer box ends it. Otherwise one that just missed a frame would wait for two."""
        if self.app.boxes.connected:
            self.app.boxes.wait_for_press(seconds)
        else:
            time.sleep(seconds)

    def wait(self) -> float:
        """Pass the time until the next frame, unless the display has done that. Returns how late art has made it."""
        late, self._late = self._late, None
        if late is not None:
            return late
        return self.pacer.wait_for_frame(_HIDDEN_RATE if self.window.hidden else self.window.refresh_rate, self._sleep)

    def _take_event(self, event: pygame.Event) -> list[Intent]:
        """Act on an event of the window. One of a device gives its intents."""
        app = self.app
        self.note_event()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.DROPFILE:
            if app.access.sees_files and not app.screens.top.takes_file(Path(event.file)):
                self._open(Path(event.file))
        else:
            taken = self.window.takes(event)
            self._manners.follow_window()
            if not taken:
                return app.devices.translate(event, app.now, self.window.size, app.size)
        return []

    def _open(self, file: Path) -> None:
        try:
            self.app.open_record(read_record(file), file)
        except Problem as problem:
            self.app.refuse(say(problem))

    def _intent(self, intent: Intent) -> None:
        app = self.app
        self.note_event()
        if intent.position:
            intent = intent._replace(position=app.stage.point(intent.position))
        if intent.action in (Action.CONNECTED, Action.LOST):
            self._notices.device_changed(intent)
            for screen in app.screens:
                screen.device_changed(intent)
            return
        if self._supervisor and self._supervisor.takes(intent):
            return
        if intent.action in ON_REQUEST and intent.action not in app.screens.top.also_hears:
            return
        meant = app.presses.sift(intent, app.now) if self._manners.hears(intent) else None
        if meant is None:
            return
        if meant.action not in _NOT_A_HAND:
            app.source = meant.source
        app.deliver(meant)
        app.presses.follow(app.screens.top.meaning(), app.now, meant)


def tune_garbage_collector() -> None:
    """Keep the garbage collector off what exists at the start. Searching all that would drop frames."""
    gc.freeze()
    gc.set_threshold(8 * _YOUNG_OBJECTS, _MIDDLE_AFTER, _OLD_AFTER)
