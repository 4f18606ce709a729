"""From panels to pixels, at the display's own resolution."""

import time
from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import pygame

from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from sprites.canvas import Canvas, DrawCommand
from sprites.display_list import DisplayList, Repainter
from sprites.pixels import blank
from sprites.target import SurfaceTarget, Target


class _Appearance(NamedTuple):
    """All that decides a panel's pixels."""

    area: Box
    scale: float
    turns: int
    marks: list[DrawCommand]


def _picture(look: _Appearance) -> pygame.Surface:
    upright = blank(max(1, round(look.area.w * look.scale)), max(1, round(look.area.h * look.scale)))
    _draw(Canvas.on(upright, look.scale), look.marks)
    return pygame.transform.rotate(upright, -90 * look.turns) if look.turns else upright


class Painter:
    """A panel's picture is kept for as long as it is shown and its marks stay the same.

    A graphics card draws every frame whole. On a surface, only what differs from the last frame is painted.
    """

    def __init__(self, patience: float = inf) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next."""
        self._patience = patience
        self._pictures: dict[str, tuple[_Appearance, pygame.Surface]] = {}
        self._repainter: Repainter | None = None
        self.behind: list[str] = []
        """The panels that the last frame left out or showed as they were before."""

    def paint(self, target: Target, stage: Stage, panels: Sequence[Panel]) -> None:
        panels = [panel for panel in panels if panel.marks and panel.alpha > 0]
        hiding = [index for index, panel in enumerate(panels) if panel.projection and _covers(panel.marks[0])]
        panels = panels[max(hiding, default=0) :]
        self._renew([panel for panel in panels if not panel.projection], stage.scale)
        if isinstance(target, SurfaceTarget):
            self._repaint(target.surface, stage, panels)
        else:
            for panel in panels:
                self._show(target, stage, panel)

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._repainter = None

    def _repaint(self, surface: pygame.Surface, stage: Stage, panels: Sequence[Panel]) -> None:
        notes, whole = DisplayList(surface.size), surface.get_rect()
        for panel in panels:
            notes.clip = whole.clip(stage.rect(panel.window)) if panel.window else whole
            self._show(notes, stage, panel)
        if self._repainter is None or self._repainter.surface is not surface:
            self._repainter = Repainter(surface)
        self._repainter.paint(notes.steps)

    def _show(self, target: Target, stage: Stage, panel: Panel) -> None:
        if panel.projection:
            _draw(Canvas(target, panel.projection.scaled(stage.scale, stage.corner)), panel.marks)
        elif kept := self._pictures.get(panel.name):
            x, y = stage.pixel(panel.place.box[:2])
            target.blit(kept[1], (round(x), round(y)), panel.alpha)

    def _renew(self, panels: Sequence[Panel], scale: float) -> None:
        kept, waited = self._pictures, self.behind
        self._pictures = {}
        self.behind = []
        deadline = time.perf_counter() + self._patience
        # Those that have waited go first, and then the topmost, which is where the players are pressing.
        for panel in sorted(panels, key=lambda panel: panel.name in waited)[::-1]:
            look = _Appearance(*_shape(panel.place, scale), panel.marks)
            old = kept.get(panel.name)
            if old and old[0] == look:
                self._pictures[panel.name] = look, old[1]
            elif time.perf_counter() < deadline:
                self._pictures[panel.name] = look, _picture(look)
            else:
                self.behind.append(panel.name)
                if old and old[0]._replace(marks=look.marks) == look:
                    self._pictures[panel.name] = old


@lru_cache(maxsize=256)
def _shape(place: Place, scale: float) -> tuple[Box, float, int]:
    return place.inside, scale * place.scale, place.turns


def _covers(mark: DrawCommand) -> bool:
    """A mark says with `covers` that it paints every pixel of the target, so that nothing beneath need be drawn."""
    return getattr(mark, "covers", False)


def _draw(canvas: Canvas, marks: list[DrawCommand]) -> None:
    for mark in marks:
        mark.draw(canvas)
