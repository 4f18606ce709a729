"""One frame: events in, intents to the top screen, time forward, picture out."""

import gc
import time
from collections.abc import Callable
from typing import Final

import pygame

from controllers.box.status import BoxState
from controllers.intents import BOX, Action, Intent
from game.commands.box_words import describe
from game.records.reader import read_record
from game.rules.words import Problem
from game.ui.app import App
from game.ui.i18n import _
from game.ui.menus.controls import GuideCard
from game.ui.names import device_name, say
from game.ui.window import Window
from sprites import theme

FRAMES_A_SECOND: Final = 60
_LONGEST_STEP: Final = 0.1
_EVENTFUL: Final = 0.0012
"""Advancing takes longer than this when there was a press, a move or an event."""
_ASLEEP: Final = 2.0
"""A gap between frames this long means that the computer slept or the window was held."""
_NOT_A_HAND: Final = frozenset(
    {Action.HOVER, Action.PRESS, Action.DRAG, Action.CANCEL, Action.BOX_PRESS, Action.BOX_HOLD}
)
"""What does not change the prompts: a finger that is only down may be a resting palm, and a mouse gets bumped."""
_NEW_PIXELS: Final = frozenset(
    {pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED}
)
"""After these the window's surface may have been made anew, also at the same size."""


class Loop:
    def __init__(self, app: App, window: Window, clock: Callable[[], float] = time.monotonic) -> None:
        self.app = app
        self.window = window
        self._clock = clock
        self._began = clock()
        self._revision = app.devices.revision
        self._box_status = app.box.status

    def run(self) -> None:
        spare_the_collector()
        pace = pygame.Clock()
        while self.app.running:
            due = time.monotonic() + 1 / FRAMES_A_SECOND
            self.frame()
            self.window.flip()
            if self.app.box.status.state is BoxState.CONNECTED:
                # A press starts the next frame at once. Otherwise one that just missed a frame would wait for two.
                self.app.box.wait_for_press(due - time.monotonic())
            else:
                pace.tick(FRAMES_A_SECOND)

    def frame(self) -> None:
        began = time.perf_counter()
        self.advance()
        with self.app.leeway.of(1 if time.perf_counter() - began < _EVENTFUL else 0):
            self.app.draw(self.window.surface())

    def advance(self) -> None:
        """Everything in a frame but the drawing."""
        app = self.app
        now = self._clock() - self._began
        gap, app.now = now - app.now, now
        app.elapsed = gap if gap < _ASLEEP else 0.0
        app.size = self.window.surface().get_size()
        for event in pygame.event.get():
            self._event(event)
        for intent in (*app.devices.update(now), *app.box.poll()):
            self._intent(intent)
        self._look_around()
        app.update(min(gap, _LONGEST_STEP))
        app.audio.update()

    def _event(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in _NEW_PIXELS:
            app.start_afresh()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.DROPFILE:
            try:
                app.launch(read_record(event.file))
            except Problem as problem:
                app.refuse(say(problem))
        elif event.type == pygame.WINDOWRESIZED:
            self.window.remember_size()
        elif event.type == pygame.KEYDOWN and _asks_for_fullscreen(event):
            self.window.set_fullscreen(not self.window.fullscreen)
        else:
            for intent in app.devices.translate(event, app.now, self.window.size, app.size):
                self._intent(intent)

    def _intent(self, intent: Intent) -> None:
        app = self.app
        if intent.position:
            intent = intent._replace(position=app.stage.point(intent.position))
        if intent.action in (Action.CONNECTED, Action.LOST):
            self._announce(intent)
            for screen in app.screens[:]:
                screen.device_changed(intent)
            return
        if intent.action not in _NOT_A_HAND:
            app.source = intent.source
        if app.top.yields_to and intent.action is not Action.HOVER and app.top.yields_to(intent.source):
            app.close(app.top)
        heard = app.top.answers_to
        if heard and (intent.action in (Action.PAUSE, Action.BOX_HOLD)):
            app.screens[-2].handle(intent)
        elif not heard or heard(intent.source):
            app.top.handle(intent)
        else:
            app.screens[-2].turn_away(intent)

    def _announce(self, intent: Intent) -> None:
        app = self.app
        if intent.source == BOX:
            if intent.action is Action.LOST:
                app.notify(_("The timer box is gone. The clock on screen goes on."), theme.WARNING, "box", "disconnect")
        elif intent.action is Action.LOST:
            app.notify(
                _("{device} is disconnected.", device=device_name(intent.source)), theme.WARNING, "pad", "disconnect"
            )
        elif any(pad.source == intent.source and not pad.mapped for pad in app.devices.pads()):
            app.notify(_("An unknown joystick is connected. Press one of its buttons to set it up."), icon="pad")
        else:
            app.source = intent.source
            app.notify(_("{device} is connected.", device=device_name(intent.source)), theme.GOOD, "pad", "connect")

    def _look_around(self) -> None:
        """Whatever changed without an event: the disk, the box, the bindings."""
        app = self.app
        for problem in app.store.take_notices():
            app.notify(say(problem), theme.WARNING, "warning")
        if (status := app.box.status) != self._box_status:
            self._box_status = status
            if status.state is not BoxState.SEARCHING:
                app.notify(
                    say(describe(status)), theme.GOOD if status.state is BoxState.CONNECTED else theme.WARNING, "box"
                )
        if app.devices.guide and not any(isinstance(screen, GuideCard) for screen in app.screens):
            app.open(GuideCard(app))
        if app.devices.revision != self._revision:
            self._revision = app.devices.revision
            app.change(bindings=app.devices.bindings.to_json())


def spare_the_collector() -> None:
    """What exists once the game is up lives as long as it does. Searching it for garbage would drop frames."""
    gc.freeze()
    gc.set_threshold(2000, 10, 100)


def _asks_for_fullscreen(event: pygame.Event) -> bool:
    alt = getattr(event, "mod", 0) & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or (event.key == pygame.K_RETURN and alt))
