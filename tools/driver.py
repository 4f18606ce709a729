"""The whole game under a script: the real window, event queue and loop, with a clock that the script turns."""

import os
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import pygame

from controllers.devices import prepare_environment
from controllers.intents import Action
from game.career.store import Store
from game.match.thinker import Job, Thinker, answer
from game.ui.app.app import App
from game.ui.app.options import PlayOptions
from game.ui.display.window import Window
from game.ui.kiosk.session import KioskSession
from game.ui.main.frame import draw_still
from game.ui.main.loop import Loop, tune_garbage_collector
from game.ui.main.preload import preload
from game.ui.main.router import Router
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.screen import PlayScreen
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Box, Point
from sounds.audio import Audio
from sprites.asset_queue import ASSET_QUEUE

T = TypeVar("T")
FRAME = 1 / 60


class HastyThinker(Thinker):
    """Answers at once, in this process, with next to no thinking time. With none, it always answers the same."""

    def __init__(self, seconds: float = 0.01) -> None:
        super().__init__()
        self._seconds = seconds

    def ask(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        job = Job(function, tuple(self._seconds if isinstance(value, float) else value for value in arguments))
        job.finish(answer(*job.call))
        return job


class HeardAudio(Audio):
    """Silent, and keeps a list of the cues."""

    def __init__(self) -> None:
        super().__init__(enabled=False)
        self.heard: list[str] = []

    def play(self, cue: str, pan: float = 0.0) -> None:
        self.heard.append(cue)
        super().play(cue, pan)


class Driver:
    """Starts on the title screen, with first-time tips and "Ready?" off unless `settings` says otherwise."""

    deliberate = True
    """Each press counts as made after a look at the screen, however fast the script makes it."""

    def __init__(
        self,
        home: Path,
        size: tuple[int, int] = (1280, 720),
        options: PlayOptions | None = None,
        thinker: Thinker | None = None,
        audio: Audio | None = None,
        seed: int = 1,
        **settings: object,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        prepare_environment()
        options = options or PlayOptions()
        store = Store(home, bool(options.kiosk))
        for key, value in {"tips": False, "ask_ready": False, **settings}.items():
            setattr(store.settings, key, value)
        self.window = Window(store.settings, size)
        audio, thinker = audio or HeardAudio(), thinker or HastyThinker()
        self.app = App(store, options, Router, audio, thinker, self.window)
        self.app.rng = Random(seed)
        self.app.today = lambda: date(2026, 12, 25)
        self.app.phones.adapters = list  # With none, the server keeps to loopback.
        self.app.phones.announce = lambda line: None
        self.time = 0.0
        self.attendant = KioskSession(self.app) if options.kiosk else None
        self.loop = Loop(self.app, self.window, lambda: self.time, self.attendant)
        if self.attendant:
            self.attendant.begin()
        else:
            self.app.screens.open(Title(self.app))
        pygame.event.clear()
        self.step()

    def __enter__(self) -> "Driver":
        return self

    def __exit__(self, *error: object) -> None:
        ASSET_QUEUE.drop_chores()
        self.app.shut_down()
        self.window.close()

    @property
    def top(self) -> Any:
        return self.app.screens.top

    @property
    def game(self) -> Any:
        """The game's screen, also when something lies over it."""
        return next(screen for screen in self.app.screens if isinstance(screen, PlayScreen))

    @property
    def state(self) -> Any:
        return self.game.flow.state

    @property
    def director(self) -> Any:
        return self.game.board.director

    @property
    def turns(self) -> Any:
        """Each seat's controller."""
        return self.game.gate.seats

    @property
    def mover(self) -> Any:
        return self.turns[max(0, self.state.turn)]

    @property
    def question(self) -> str:
        """The key of the question that the game waits for an answer to, if any."""
        question = self.game.gate.awaited.question if self.top is self.game else None
        return question.key if question else ""

    def step(self, dt: float = FRAME) -> None:
        """One frame, without drawing it."""
        self.time += dt
        if self.deliberate:
            self.app.presses.rest()
        self.loop.advance()
        self.loop.update_phones()

    def wait(self, seconds: float, dt: float = 0.1) -> None:
        for _ in range(round(seconds / dt)):
            self.step(dt)

    def warm_up(self) -> None:
        """Three seconds on the title, as the real command spends them."""
        ASSET_QUEUE.add_chore(preload(self.app))
        tune_garbage_collector()
        self.idle(3)

    def idle(self, seconds: float) -> None:
        """Run the whole loop, with its pictures and its waiting, for so much real time."""
        last = began = time.perf_counter()
        while last - began < seconds:
            now = time.perf_counter()
            self.step(now - last)
            last = now
            self.loop.show()
            self.loop.wait()

    def until(self, condition: Callable[[], object], seconds: float = 600) -> None:
        deadline = self.time + seconds
        while not condition():
            if self.time > deadline:
                raise TimeoutError(f"still on {type(self.top).__name__} after {seconds} s")
            self.step(0.1)

    def post_key(self, action: Action) -> None:
        """A press and its release, for the next frame."""
        key = self.app.devices.bindings.keys[action][0]
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0))

    def settle(self) -> None:
        """Wait until somebody can act, in the game or on whatever lies over it."""

        def ready() -> bool:
            top = self.top
            if isinstance(top, PlayScreen):
                return top.gate.context.halt is not None or (top.gate.acting and not top.flow.forced_move)
            return not (isinstance(top, EndingScreen) and top.counting)

        self.until(ready)

    def key(self, *actions: Action) -> None:
        for action in actions:
            key = self.app.devices.bindings.keys[action][0]
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=0))
                self.step()

    def box(self, control: str) -> Box:
        """Where a control of the top screen is on the stage."""
        boxes = {found.id: box for found, box in self.top.controls()}
        if control not in boxes:
            raise LookupError(f"{type(self.top).__name__} has no {control!r}, only {sorted(boxes)}")
        return boxes[control]

    def _pixel(self, target: str | Point) -> Point:
        return self.app.stage.pixel(self.box(target).centre if isinstance(target, str) else target)

    def finger(self, kind: int, target: str | Point, finger: int = 1) -> None:
        (x, y), (width, height) = self._pixel(target), self.app.size
        place = {"x": x / width, "y": y / height, "dx": 0.0, "dy": 0.0}
        pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=finger, pressure=1.0, **place))
        self.step()

    def tap(self, target: str | Point) -> None:
        """Touch a control, by its id, or a point of the stage."""
        point = self.box(target).centre if isinstance(target, str) else target
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            self.finger(kind, point)

    def click(self, target: str | Point, button: int = 1) -> None:
        position = tuple(map(round, self._pixel(target)))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=position, button=button, touch=False))
            self.step()

    def picture(self, file: Path | str | None = None) -> pygame.Surface:
        surface = self.window.surface()
        draw_still(self.app, surface)
        if file:
            pygame.image.save(surface, file)
        return surface
