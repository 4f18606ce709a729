"""From panels to pixels, at the display's own resolution."""

import time
from collections.abc import Sequence
from math import inf
from typing import Final, NamedTuple

import pygame

from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from sprites.canvas import Canvas, DrawCommand
from sprites.pixels import blank, view
from sprites.target import Target

_EDGES: Final = (3, 18)
"""How deep a frame's soft outline reaches into a panel, and how deep its cut corners."""
_OPAQUE: Final = 0xFF000000


class _Appearance(NamedTuple):
    """All that decides a panel's pixels."""

    area: Box
    scale: float
    turns: int
    marks: list[DrawCommand]


class _Picture:
    """A panel's pixels. Most panels are opaque but for their edges, and copying is five times quicker than blending."""

    def __init__(self, whole: pygame.Surface, scale: float) -> None:
        self._whole = whole
        self._pieces = [(whole, (0, 0))]
        across, down = (round(length * scale) for length in _EDGES)
        for inset in ((across, down), (down, across), (down, down)):
            core = whole.get_rect().inflate(-2 * inset[0], -2 * inset[1])
            if min(core.size) > 0 and view(whole.subsurface(core)).min() >= _OPAQUE:
                self._split(core)
                break

    def _split(self, core: pygame.Rect) -> None:
        whole, (x, y, width, height) = self._whole, core
        middle = pygame.Surface(core.size, depth=32)
        middle.blit(whole, (0, 0), core)
        edges = (0, 0, whole.width, y), (0, core.bottom, whole.width, y), (0, y, x, height), (x + width, y, x, height)
        self._pieces = [(middle, (x, y)), *((whole.subsurface(edge), edge[:2]) for edge in edges if min(edge[2:]))]

    def draw(self, target: Target, x: int, y: int, opacity: float) -> None:
        if opacity < 1:
            target.blit(self._whole, (x, y), opacity)
        else:
            target.blit_many([(piece, (x + across, y + down)) for piece, (across, down) in self._pieces])


def _picture(look: _Appearance) -> _Picture:
    upright = blank(max(1, round(look.area.w * look.scale)), max(1, round(look.area.h * look.scale)))
    _draw(Canvas.on(upright, look.scale), look.marks)
    return _Picture(pygame.transform.rotate(upright, -90 * look.turns) if look.turns else upright, look.scale)


class Painter:
    """Draws every frame whole. A panel's picture is kept for as long as it is shown and its marks stay the same."""

    def __init__(self, patience: float = inf) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next."""
        self._patience = patience
        self._pictures: dict[str, tuple[_Appearance, _Picture]] = {}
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
                self._pictures[panel.name][1].draw(target, round(x), round(y), panel.alpha)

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
