"""From sheets to pixels, at the display's own resolution."""

from collections.abc import Sequence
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

    def __init__(self) -> None:
        self._pictures: dict[str, tuple[_Look, pygame.Surface]] = {}

    def paint(self, target: Target, stage: Stage, sheets: Sequence[Sheet]) -> None:
        kept = self._pictures
        self._pictures = {}
        for sheet in sheets:
            if not sheet.marks or sheet.alpha <= 0:
                continue
            if sheet.projection:
                _draw(Canvas(target, sheet.projection.scaled(stage.scale, stage.corner)), sheet.marks)
                continue
            look = _Look(sheet.area, stage.scale, sheet.place.turns, sheet.marks)
            old = kept.get(sheet.name)
            picture = old[1] if old and old[0] == look else _picture(look)
            self._pictures[sheet.name] = look, picture
            x, y = stage.pixel((sheet.place.box.x, sheet.place.box.y))
            target.blit(picture, (round(x), round(y)), sheet.alpha)


def _draw(canvas: Canvas, marks: list[Mark]) -> None:
    for mark in marks:
        mark.draw(canvas)
