"""Drawing with no window and no data folder. The settings are the defaults, so a picture is the same anywhere."""

import os
from collections.abc import Sequence

import pygame

from game.records.settings import Settings
from game.ui.app.preferences import Preferences
from game.ui.toolkit import Panel
from game.ui.toolkit.budget import FrameBudget
from game.ui.toolkit.painter import Painter
from game.ui.toolkit.stage import Stage
from sounds.audio import Audio
from sprites.asset_queue import ASSET_QUEUE
from sprites.target import SurfaceTarget


class _Defaults(Preferences):
    def __init__(self) -> None:
        self.settings = Settings()
        self.layout = "couch"


class Offscreen:
    """A `Context` for a board."""

    def __init__(self, stage: Stage, language: str) -> None:
        if not pygame.display.get_init():
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        self.stage = stage
        self.language = language
        self.magnify = 1.0
        self.glance = None
        self.budget = FrameBudget()
        self.preferences: Preferences = _Defaults()
        self.audio = Audio(enabled=False)
        self._painter = Painter()

    def paint(self, surface: pygame.Surface, panels: Sequence[Panel]) -> None:
        """With all the art in full detail."""
        revision = ASSET_QUEUE.revision
        self._painter.paint(SurfaceTarget(surface), self.stage, panels)
        ASSET_QUEUE.finish()
        if ASSET_QUEUE.revision != revision:
            self._painter.paint(SurfaceTarget(surface), self.stage, panels)
