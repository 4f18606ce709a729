"""Many marks that seldom change, kept as one opaque picture. Showing or stretching it costs the same for any number."""

from collections.abc import Sequence
from itertools import chain, repeat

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
        self._layers: list[tuple[Layer, dict[DrawCommand, list[Step]]]] = []

    def show(self, layers: Sequence[Layer], projection: Projection) -> None:
        """It is quickest if each layer keeps its place in the sequence, and stays the same object until it changes."""
        before = self._layers if projection == self._projection else []
        if self.revision and list(layers) == [layer for layer, _steps in before]:
            return
        self._projection, self._layers = projection, []
        for layer, (old, known) in zip(layers, chain(before, repeat(((), {}))), strict=False):
            steps = known if layer is old else {mark: known.get(mark) or self._record(mark) for mark in layer}
            self._layers.append((layer, steps))
        marks = chain.from_iterable(steps.values() for _layer, steps in self._layers)
        self.note(self._repainter.paint([*self._ground.steps, *chain.from_iterable(marks)]))

    def _record(self, mark: DrawCommand) -> list[Step]:
        notes = DisplayList(self.size)
        mark.draw(Canvas(notes, self._projection))
        return notes.steps
