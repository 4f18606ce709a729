"""A sheet describes one panel for one frame: what to draw on it, and what can be pressed or asked about.

Screens describe all their sheets afresh in every frame. The painter draws a sheet again only when its
description has changed, so no screen keeps track of what is stale.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from game.ui.kit.geometry import Box, Place, Point
from sprites import draw, theme
from sprites import text as type_
from sprites.pixels import Inked
from sprites.text import BOLD, LEADING, PLAIN
from sprites.theme import Colour

LEFT: Final = 0.0
CENTRE: Final = 0.5
RIGHT: Final = 1.0


@dataclass(slots=True)
class Control:
    id: str
    box: Box
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Takes -1 or 1 from the shoulder buttons and from left and right."""
    why_not: str | None = None
    focusable: bool = True
    """False for what only a pointer needs, because keys and pads have a button for it."""
    cue: str = "confirm"
    owner: int | None = None
    """The only player who may press it."""


class Topic(NamedTuple):
    """Something on screen that can be asked about. The words are made only when somebody asks."""

    box: Box
    words: Callable[[], tuple[str, str]]


class Written(NamedTuple):
    text: str
    box: Box
    size: int
    face: str
    colour: Colour
    whole: bool


class Icon(NamedTuple):
    """An icon in a row; with "@" before its name, a body."""

    name: str
    colour: Colour | None = None
    alpha: int = 255


class Word(NamedTuple):
    text: str
    colour: Colour = theme.TEXT
    face: str = BOLD


Item = Icon | Word | int
"""A number in a row is a space of that width."""


class Sheet:
    def __init__(self, name: str, place: Place, focus: str = "", magnify: float = 1.0, live: bool = False) -> None:
        self.name = name
        self.place = place
        self.focus = focus
        self.magnify = magnify
        self.live = live
        """Changes in every frame, so it is drawn straight onto the stage, in the stage's coordinates."""
        self.alpha = 1.0
        self.ground: Sheet | None = None
        """The sheet before it, in the same place. This one is drawn on a copy of it, which saves blending the two."""
        self.marks: list[tuple[Any, ...]] = []
        self.controls: list[Control] = []
        self.topics: list[Topic] = []
        self.written: list[Written] = []

    @property
    def area(self) -> Box:
        return self.place.inside

    def on_stage(self, box: Box) -> Box:
        return self.place.part(box).box

    def control(self, control: Control) -> bool:
        """Offer a control. Returns whether it has the focus."""
        self.controls.append(control)
        return control.focusable and control.id == self.focus

    def topic(self, box: Box, words: Callable[[], tuple[str, str]]) -> None:
        self.topics.append(Topic(box, words))

    def mark(self, function: Callable[..., Inked], *arguments: object) -> None:
        """Draw with any function that takes a surface and a scale first, as those in sprites.draw do."""
        self.marks.append((function, *arguments))

    def plate(
        self,
        box: Box,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = theme.LINE,
        cut: float = 10,
        thick: float = 1,
    ) -> None:
        self.marks.append((draw.plate, box, fill, edge, cut, thick))

    def icon(
        self, name: str, at: Point, size: float = 32, colour: Colour | None = None, alpha: int = 255, turns: int = 0
    ) -> None:
        self.marks.append((draw.picture, name, at, size, colour, alpha, turns))

    def disc(self, at: Point, radius: float, colour: Colour, thick: float = 0) -> None:
        self.marks.append((draw.disc, at, radius, colour, thick))

    def lines(self, points: Sequence[Point], colour: Colour, thick: float = 1) -> None:
        self.marks.append((draw.lines, points, colour, thick))

    def text(
        self,
        text: str,
        box: Box,
        size: int = theme.SMALL,
        colour: Colour = theme.TEXT,
        align: float = LEFT,
        face: str = PLAIN,
        top: bool = False,
    ) -> float:
        """Text wrapped and sized to fit a box, in its middle or from its top. Returns the height used."""
        if not text:
            return 0
        size, lines, whole = type_.fit(text, face, round(size * self.magnify), box.w, box.h)
        pitch = size * LEADING
        y = box.y + size / 2 if top else box.centre[1] - pitch * (len(lines) - 1) / 2
        for line in lines:
            width = min(box.w, type_.width(line, face, size))
            self._write(
                line, (box.x + (box.w - width) * align + width / 2, y), width, size, colour, face, 0, whole, align
            )
            y += pitch
        return pitch * len(lines)

    def word(
        self,
        text: str,
        at: Point,
        size: int = theme.SMALL,
        colour: Colour = theme.TEXT,
        face: str = BOLD,
        turns: int = 0,
    ) -> None:
        """A number or a short word, centred on a point."""
        self._write(text, at, type_.width(text, face, size), size, colour, face, turns, True)

    def _write(
        self,
        line: str,
        at: Point,
        width: float,
        size: int,
        colour: Colour,
        face: str,
        turns: int,
        whole: bool,
        align: float = CENTRE,
    ) -> None:
        if line:
            self.marks.append((draw.label, line, face, size, colour, at, width, turns, align))
            ink = Box.around(at, size * 0.8, width) if turns % 2 else Box.around(at, width, size * 0.8)
            self.written.append(Written(line, ink, size, face, colour, whole))

    def row(self, items: Sequence[Item], box: Box, size: int = theme.SMALL, align: float = LEFT) -> None:
        """Icons and words on one line, as large as the box allows."""
        wanted = max(size, min(round(size * self.magnify), int(box.h * 0.85)))
        widths = row_widths(items, wanted)
        if sum(widths) > box.w:
            wanted = max(min(size, theme.SMALL), int(wanted * box.w / sum(widths)))
            widths = row_widths(items, wanted)
        squeeze = min(1.0, box.w / max(1.0, sum(widths)))
        x, y = box.x + (box.w - sum(widths) * squeeze) * align, box.centre[1]
        for item, width in zip(items, widths, strict=True):
            at = (x + width * squeeze / 2, y)
            if isinstance(item, Icon):
                self.icon(item.name, at, wanted + 4, item.colour, item.alpha)
            elif isinstance(item, Word):
                self._write(item.text, at, (width - 6) * squeeze, wanted, item.colour, item.face, 0, squeeze > 0.84)
            x += width * squeeze


def row_widths(items: Sequence[Item], size: int) -> list[float]:
    return [
        size + 8 if isinstance(item, Icon) else item if isinstance(item, int) else type_.width(*item[::2], size) + 6
        for item in items
    ]
