"""The stack of screens, and what they all use."""

from __future__ import annotations

import gc
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Final

import pygame

from controllers.bindings import Bindings
from controllers.box.link import TimerBox
from controllers.devices import Devices
from controllers.intents import KEYBOARD
from game.commands.options import PlayOptions
from game.match.thinker import Thinker
from game.records.record import Record
from game.records.store import Store
from game.ui import i18n
from game.ui.kit.canvas import Canvas
from game.ui.kit.leeway import Leeway
from game.ui.kit.painter import Painter, Stage
from game.ui.kit.screen import Screen
from game.ui.kit.toasts import Toasts
from game.ui.window import Window
from sounds.audio import Audio
from sprites import cache, starfield, theme
from sprites.theme import Colour

_LARGE_TEXT: Final = 1.25

Launcher = Callable[["App", Record, str | None], Screen]


class App:
    def __init__(
        self,
        store: Store,
        options: PlayOptions,
        launcher: Launcher,
        audio: Audio,
        thinker: Thinker,
        window: Window | None = None,
    ) -> None:
        self.store = store
        self.settings = store.settings
        self.options = options
        self.audio = audio
        self.thinker = thinker
        self.window = window
        self.devices = Devices(Bindings.from_json(self.settings.bindings))
        self.box = TimerBox(options.timer_box)
        self.rng = Random()
        self.today: Callable[[], date] = date.today
        self.toasts = Toasts()
        self.leeway = Leeway()
        self.screens: list[Screen] = []
        self.running = True
        self.now = 0.0
        self.elapsed = 0.0
        """The real time since the last frame; none if the computer slept."""
        self.source = KEYBOARD
        """The device that was used last."""
        self.facing = 0
        """The side that the next menu will face."""
        self.sides: dict[str, int] = {}
        """Where each device's holder sits at a table."""
        self.layout = options.layout or self.settings.layout
        self.language = options.language or self.settings.language
        self.size = window.surface().get_size() if window else (1920, 1080)
        self._launcher = launcher
        self._untidy = False
        self._painter = Painter()
        self._canvas = Canvas()
        self._beneath = pygame.Surface((0, 0)), Canvas()
        """The screen beneath an overlay, before it is darkened."""
        self._backdrop = pygame.Surface((0, 0))
        self.apply_settings()

    @property
    def stage(self) -> Stage:
        return Stage.on(self.size, self.settings.safe_margin)

    @property
    def magnify(self) -> float:
        return _LARGE_TEXT if self.settings.large_text else 1.0

    @property
    def table(self) -> bool:
        return self.layout == "table"

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def darkened(self) -> bool:
        """Whether a card darkens a screen for which time still runs."""
        return self.top.overlay and not self.top.pauses and self.top.shade > 0

    def side_of(self, source: str, default: int) -> int:
        return self.sides.get(source, default) if self.table else 0

    def apply_settings(self) -> None:
        i18n.set_language(self.language)
        settings = self.settings
        self.audio.set_volumes(settings.master_volume / 10, settings.music_volume / 10, settings.effects_volume / 10)

    def change(self, **values: object) -> None:
        """Change settings, put them into effect and save them."""
        for key, value in values.items():
            setattr(self.settings, key, value)
        # A choice made in the game outranks the command line.
        if "language" in values:
            self.language = self.settings.language
        if "layout" in values:
            self.layout = self.settings.layout
            if not self.table:
                self.face(0)
        self.apply_settings()
        self.store.save_settings()

    def face(self, side: int) -> None:
        """Turn every open menu to a side."""
        self.facing = side
        for screen in self.screens:
            screen.facing = side

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        """Close a screen, and with it any that lie over it."""
        if screen in self.screens:
            self._close_from(self.screens.index(screen))

    def close_above(self, screen: Screen) -> None:
        if screen in self.screens[:-1]:
            self._close_from(self.screens.index(screen) + 1)

    def _close_from(self, depth: int) -> None:
        while len(self.screens) > depth:
            self.screens.pop().closed()
        if self.screens:
            self.top.revealed()

    def home(self) -> None:
        self.sides = {}
        self.close_above(self.screens[0])
        self._untidy = True

    def launch(self, record: Record, save_id: str | None = None) -> None:
        """Play a record from its last move, under the save that it came from or else a new one."""
        self.home()
        self.open(self._launcher(self, record, save_id))

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        """Save what is open and let go of everything."""
        if self.screens:
            self.close(self.screens[0])
        self.store.save_settings()
        for part in (self.store, self.thinker, self.box, self.audio):
            part.close()

    def notify(self, message: str, colour: Colour = theme.GOLD, icon: str = "help", cue: str = "notice") -> None:
        self.toasts.add(message, colour, icon)
        self.audio.play(cue)

    def refuse(self, reason: str) -> None:
        self.notify(reason, theme.WARNING, "warning", "refuse")

    def backdrop(self) -> pygame.Surface:
        if self._backdrop.get_size() != self.size:
            cache.fit_to(self.size)
            self._backdrop = starfield.backdrop(self.size)
            self._beneath = self._backdrop.copy(), Canvas()
        return self._backdrop

    def update(self, dt: float) -> None:
        """Advance the top screen, and those beneath it as far as time runs for them."""
        self.toasts.update(dt)
        for screen in self.screens[::-1]:
            if screen in self.screens:
                screen.update(dt)
            if screen.pauses:
                break

    def visible(self) -> list[Screen]:
        base = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        return self.screens[base:]

    def draw(self, surface: pygame.Surface) -> None:
        if self._untidy:
            # Closed screens hold large pictures in reference cycles. Between two screens nobody sees the slow frame.
            self._untidy = False
            gc.collect()
        self.size = surface.get_size()
        stage, visible = self.stage, self.visible()
        # Of stacked dialogs only the top one shows, and one that must hide the board hides it whatever lies over it.
        hidden = any(screen.shade >= 1 for screen in visible[1:])
        shown = visible[-1:] if hidden else list(dict.fromkeys((visible[0], visible[-1])))
        self._painter.begin_frame()
        layers = [
            self._painter.layers(screen.sheets() if screen is self.top else screen.compose(), stage.scale)
            for screen in shown
        ]
        front = [*(shown[0].above_cards() if self.darkened else ()), *self.toasts.sheets(self.top.frame)]
        layers[-1] += self._painter.layers(front, stage.scale)
        ground = shown[0].background()
        sky = partial(starfield.draw_near_stars, seconds=0 if self.settings.reduced_motion else self.now)
        if len(shown) == 1 or not self.top.shade:
            self._canvas.show(surface, stage, ground, [layer for some in layers for layer in some], sky=sky)
            return
        beneath, canvas = self._beneath
        stale = canvas.show(beneath, stage, ground, layers[0], sky=sky)
        self._canvas.show(surface, stage, beneath, layers[1], shade=self.top.shade, stale=stale)

    def start_afresh(self) -> None:
        """Count on nothing that is in the window."""
        self._canvas = Canvas()
