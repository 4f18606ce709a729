"""From panels to pixels, at the display's own resolution."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import inf
from typing import NamedTuple

import pygame

from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.stage import Stage
from sprites.canvas import Canvas, DrawCommand
from sprites.display_list import DisplayList, Repainter, Step
from sprites.pixels import blank
from sprites.target import SurfaceTarget, Target


class _Kept(NamedTuple):
    """A panel's picture, and all that it was made from."""

    place: Place
    scale: float
    marks: list[DrawCommand]
    picture: pygame.Surface

    def carried_over(self, panel: Panel) -> "_Kept":
        """To a later frame. It moves with its panel, unless that has changed its shape."""
        if self.place == panel.place and self.marks is panel.marks:
            return self
        place = panel.place if _shape(panel.place) == _shape(self.place) else self.place
        return _Kept(place, self.scale, panel.marks if panel.marks == self.marks else self.marks, self.picture)

    def shows(self, panel: Panel) -> bool:
        """Once it has been carried over."""
        return self.marks is panel.marks and self.place == panel.place


def _picture(panel: Panel, scale: float) -> _Kept:
    (area, enlarged, turns), marks = _shape(panel.place), panel.marks
    pixels = scale * enlarged
    upright = blank(max(1, round(area.w * pixels)), max(1, round(area.h * pixels)))
    _draw(Canvas.on(upright, pixels), marks)
    return _Kept(panel.place, scale, marks, pygame.transform.rotate(upright, -90 * turns) if turns else upright)


class Painter:
    """A panel's picture is kept for as long as it is shown and its marks stay the same.

    A graphics card draws every frame whole. On a surface, only what differs from the last frame is painted.
    """

    def __init__(self, patience: float = inf, may_renew: Callable[[str], bool] = lambda name: True) -> None:
        """Once a frame has spent `patience` seconds on new pictures, the other panels follow in the next.

        So does a panel that has an older picture to show, if `may_renew` says no, unless it changes in every frame.
        """
        self._patience = patience
        self._may_renew = may_renew
        self._kept: dict[str, _Kept] = {}
        self._renewed: list[str] = []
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
        notes = DisplayList(surface.size)

        def steps_of(panel: Panel) -> list[Step]:
            notes.steps, notes.clip = [], _clip(stage, panel.window, notes.size)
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
            x, y = stage.pixel(kept.place.box[:2])
            target.blit(kept.picture, (round(x), round(y)), panel.alpha)

    def _renew(self, panels: Sequence[Panel], scale: float) -> None:
        before, waited, changing, outdated = self._kept, self.behind, self._renewed, []
        self._kept, self.behind, self._renewed = {}, [], []
        for panel in (each for each in reversed(panels) if not each.projection):
            # Until there is a new picture, the old one stands in.
            if (old := before.get(panel.name)) and old.scale == scale:
                kept = self._kept[panel.name] = old.carried_over(panel)
                if kept.shows(panel):
                    continue
            outdated.append(panel)
        deadline = time.perf_counter() + self._patience
        # Those that have waited go first, and then the topmost, which is where the players are pressing.
        for panel in sorted(outdated, key=lambda panel: panel.name not in waited):
            urgent = panel.name not in self._kept or panel.name in changing
            if (urgent or self._may_renew(panel.name)) and time.perf_counter() < deadline:
                self._kept[panel.name] = _picture(panel, scale)
                self._renewed.append(panel.name)
            else:
                self.behind.append(panel.name)


def _shape(place: Place) -> tuple[Box, float, int]:
    return place.inside, place.scale, place.turns


@lru_cache(maxsize=8)
def _clip(stage: Stage, window: Box | None, size: tuple[int, int]) -> pygame.Rect:
    whole = pygame.Rect((0, 0), size)
    return whole.clip(stage.rect(window)) if window else whole


def _covers(mark: DrawCommand) -> bool:
    """A mark says with `covers` that it paints every pixel of the target, so that nothing beneath need be drawn."""
    return getattr(mark, "covers", False)


def _draw(canvas: Canvas, marks: list[DrawCommand]) -> None:
    for mark in marks:
        mark.draw(canvas)
