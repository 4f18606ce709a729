"""Many marks that seldom change, kept as one opaque picture. Showing or stretching it costs the same for any number."""

from collections.abc import Sequence

from pygame import Surface

from sprites.canvas import Canvas, DrawCommand
from sprites.display_list import DisplayList, Repainter, Step
from sprites.projection import FLAT, Projection
from sprites.target import Retouched

Layer = Sequence[DrawCommand]
"""Marks that can be hashed."""


class Mural(Retouched):
    """Only the parts in which a mark has come or gone are painted again."""

    def __init__(self, ground: Surface) -> None:
        super().__init__(ground.size)
        self._ground = DisplayList(ground.size)
        self._ground.blit(ground, (0, 0))
        self._repainter = Repainter(self)
        self._projection = FLAT
        self._layers: Sequence[Layer] | None = None
        self._steps: dict[DrawCommand, list[Step]] = {}

    def show(self, layers: Sequence[Layer], projection: Projection) -> None:
        if (layers, projection) == (self._layers, self._projection):
            return
        known = self._steps if projection == self._projection else {}
        self._layers, self._projection = layers, projection
        self._steps = {mark: known.get(mark) or self._record(mark) for layer in layers for mark in layer}
        self.note(self._repainter.paint([*self._ground.steps, *(s for steps in self._steps.values() for s in steps)]))

    def _record(self, mark: DrawCommand) -> list[Step]:
        notes = DisplayList(self.size)
        mark.draw(Canvas(notes, self._projection))
        return notes.steps
