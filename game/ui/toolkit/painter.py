"""From panels to pixels, at the display's own resolution."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import inf
from typing import NamedTuple

import pygame

from game.ui.toolkit.geometry import Box, Place, Point
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from sprites.canvas import Canvas, DrawCommand
from sprites.display_list import DisplayList, Repainter, Step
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


class _Kept(NamedTuple):
    look: _Appearance
    picture: pygame.Surface
    corner: Point
    """On the stage."""


class Painter:
    """A panel's picture is kept for as long as it is shown and its marks stay the same.

    A graphics card draws every frame whole. On a surface, only what differs from the last frame is painted.
    """

    def __init__(self, patience: float = inf, may_renew: Callable[[str], bool] = lambda name: True) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next.

        So does a panel that has an older picture to show, if `may_renew` says no.
        """
        self._patience = patience
        self._may_renew = may_renew
        self._kept: dict[str, _Kept] = {}
        self._repainter: Repainter | None = None
        self.behind: list[str] = []
        """The panels that the last frame left out or showed as they were before."""

    def paint(self, target: Target, stage: Stage, panels: Sequence[Panel]) -> list[pygame.Rect] | None:
        """Returns the areas that it has painted, or None for all."""
        panels = [panel for panel in panels if panel.marks and panel.alpha > 0]
        hiding = [index for index, panel in enumerate(panels) if panel.projection and _covers(panel.marks[0])]
        panels = panels[max(hiding, default=0) :]
        if isinstance(target, SurfaceTarget):
            return self._repaint(target.surface, stage, panels)
        self._renew(panels, stage.scale)
        for panel in panels:
            self._show(target, stage, panel)
        return None

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._repainter = None

    def _repaint(self, surface: pygame.Surface, stage: Stage, panels: Sequence[Panel]) -> list[pygame.Rect]:
        def steps_of(panel: Panel) -> list[Step]:
            notes = DisplayList(surface.size, stage.rect(panel.window) if panel.window else None)
            self._show(notes, stage, panel)
            return notes.steps

        # What moves cannot wait, so it has the first call on the frame's time.
        live = {panel: steps_of(panel) for panel in panels if panel.projection}
        self._renew(panels, stage.scale)
        steps = chain.from_iterable(live[panel] if panel.projection else steps_of(panel) for panel in panels)
        if self._repainter is None or self._repainter.surface is not surface:
            self._repainter = Repainter(surface)
        return self._repainter.paint([*steps])

    def _show(self, target: Target, stage: Stage, panel: Panel) -> None:
        if panel.projection:
            _draw(Canvas(target, panel.projection.scaled(stage.scale, stage.corner)), panel.marks)
        elif kept := self._kept.get(panel.name):
            x, y = stage.pixel(kept.corner)
            target.blit(kept.picture, (round(x), round(y)), panel.alpha)

    def _renew(self, panels: Sequence[Panel], scale: float) -> None:
        before, waited = self._kept, self.behind
        self._kept, self.behind = {}, []
        deadline = time.perf_counter() + self._patience
        # Those that have waited go first, and then the topmost, which is where the players are pressing.
        for panel in sorted((each for each in panels if not each.projection), key=lambda each: each.name in waited)[
            ::-1
        ]:
            name, look, corner = panel.name, _Appearance(*_shape(panel.place, scale), panel.marks), panel.place.box[:2]
            old = before.get(name)
            stand_in = old if old and old.look.scale == look.scale else None
            if old and old.look == look:
                self._kept[name] = _Kept(look, old.picture, corner)
            elif (stand_in is None or self._may_renew(name)) and time.perf_counter() < deadline:
                self._kept[name] = _Kept(look, _picture(look), corner)
            else:
                self.behind.append(name)
                if stand_in:
                    self._kept[name] = stand_in._replace(corner=corner) if stand_in.look.area == look.area else stand_in


@lru_cache(maxsize=256)
def _shape(place: Place, scale: float) -> tuple[Box, float, int]:
    return place.inside, scale * place.scale, place.turns


def _covers(mark: DrawCommand) -> bool:
    """A mark says with `covers` that it paints every pixel of the target, so that nothing beneath need be drawn."""
    return getattr(mark, "covers", False)


def _draw(canvas: Canvas, marks: list[DrawCommand]) -> None:
    for mark in marks:
        mark.draw(canvas)
