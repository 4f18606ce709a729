"""From panels to pixels, at the display's own resolution."""

import time
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import pygame

from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from sprites.canvas import Canvas, DrawCommand
from sprites.pixels import blank
from sprites.target import Target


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
    """Draws every frame whole. A panel's picture is kept for as long as it is shown and its marks stay the same."""

    def __init__(self, patience: float = inf) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next."""
        self._patience = patience
        self._pictures: dict[str, tuple[_Appearance, pygame.Surface]] = {}
        self.behind: list[str] = []
        """The panels that the last frame left out or showed as they were before."""

    def paint(self, target: Target, stage: Stage, panels: Sequence[Panel]) -> None:
        panels = [panel for panel in panels if panel.marks and panel.alpha > 0]
        hiding = [index for index, panel in enumerate(panels) if panel.projection and _covers(panel.marks[0])]
        panels = panels[max(hiding, default=0) :]
        self._renew([panel for panel in panels if not panel.projection], stage.scale)
        for panel in panels:
            if panel.projection:
                _draw(Canvas(target, panel.projection.scaled(stage.scale, stage.corner)), panel.marks)
            elif panel.name in self._pictures:
                x, y = stage.pixel((panel.place.box.x, panel.place.box.y))
                target.blit(self._pictures[panel.name][1], (round(x), round(y)), panel.alpha)

    def _renew(self, panels: Sequence[Panel], scale: float) -> None:
        kept, waited = self._pictures, self.behind
        self._pictures = {}
        self.behind = []
        deadline = time.perf_counter() + self._patience
        # Those that have waited go first, and then the topmost, which is where the players are pressing.
        for panel in sorted(panels, key=lambda panel: panel.name in waited)[::-1]:
            look = _Appearance(panel.area, scale * panel.place.scale, panel.place.turns, panel.marks)
            old = kept.get(panel.name)
            if old and old[0] == look:
                self._pictures[panel.name] = look, old[1]
            elif time.perf_counter() < deadline:
                self._pictures[panel.name] = look, _picture(look)
            else:
                self.behind.append(panel.name)
                if old and old[0]._replace(marks=look.marks) == look:
                    self._pictures[panel.name] = old


def _covers(mark: DrawCommand) -> bool:
    """A mark says with `covers` that it paints every pixel of the target, so that nothing beneath need be drawn."""
    return getattr(mark, "covers", False)


def _draw(canvas: Canvas, marks: list[DrawCommand]) -> None:
    for mark in marks:
        mark.draw(canvas)
