"""From sheets to pixels, at the display's own resolution."""

import time
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import pygame

from game.ui.kit.geometry import Box
from game.ui.kit.sheet import Sheet
from game.ui.kit.stage import Stage
from sprites.canvas import Canvas, Mark
from sprites.pixels import blank
from sprites.target import Target


class _Look(NamedTuple):
    """All that decides a panel's pixels."""

    area: Box
    scale: float
    turns: int
    marks: list[Mark]


def _picture(look: _Look) -> pygame.Surface:
    upright = blank(max(1, round(look.area.w * look.scale)), max(1, round(look.area.h * look.scale)))
    _draw(Canvas.on(upright, look.scale), look.marks)
    return pygame.transform.rotate(upright, -90 * look.turns) if look.turns else upright


class Painter:
    """Draws every frame whole. A panel's picture is kept for as long as it is shown and its marks stay the same."""

    def __init__(self, patience: float = inf) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next."""
        self._patience = patience
        self._pictures: dict[str, tuple[_Look, pygame.Surface]] = {}
        self.behind: list[str] = []
        """The panels that the last frame left out or showed as they were before."""

    def paint(self, target: Target, stage: Stage, sheets: Sequence[Sheet]) -> None:
        sheets = [sheet for sheet in sheets if sheet.marks and sheet.alpha > 0]
        self._renew([sheet for sheet in sheets if not sheet.projection], stage.scale)
        for sheet in sheets:
            if sheet.projection:
                _draw(Canvas(target, sheet.projection.scaled(stage.scale, stage.corner)), sheet.marks)
            elif sheet.name in self._pictures:
                x, y = stage.pixel((sheet.place.box.x, sheet.place.box.y))
                target.blit(self._pictures[sheet.name][1], (round(x), round(y)), sheet.alpha)

    def _renew(self, panels: Sequence[Sheet], scale: float) -> None:
        kept, waited = self._pictures, self.behind
        self._pictures = {}
        self.behind = []
        deadline = time.perf_counter() + self._patience
        # Those that have waited go first, and then the topmost, which is where the players are pressing.
        for sheet in sorted(panels, key=lambda sheet: sheet.name in waited)[::-1]:
            look = _Look(sheet.area, scale * sheet.place.scale, sheet.place.turns, sheet.marks)
            old = kept.get(sheet.name)
            if old and old[0] == look:
                self._pictures[sheet.name] = look, old[1]
            elif time.perf_counter() < deadline:
                self._pictures[sheet.name] = look, _picture(look)
            else:
                self.behind.append(sheet.name)
                if old and old[0]._replace(marks=look.marks) == look:
                    self._pictures[sheet.name] = old


def _draw(canvas: Canvas, marks: list[Mark]) -> None:
    for mark in marks:
        mark.draw(canvas)
