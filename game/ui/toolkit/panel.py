"""A panel describes one card or layer for one frame: what to draw, and what can be pressed or asked about."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from game.text import ENGLISH, Translator, Words
from game.ui.toolkit.geometry import Box, Place, Point
from game.ui.toolkit.viewer import Viewer
from sprites import text as type_
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.marks import Disc, Gilded, Label, Lines, Picture, Plate
from sprites.projection import Projection
from sprites.text import BOLD, LEADING, PLAIN
from sprites.theme import Colour

LEFT: Final = 0.0
CENTRE: Final = 0.5
RIGHT: Final = 1.0
_WORD_GAP: Final = 6
_NARROWEST: Final = 0.84
"""A row that is too long is narrowed this far before its longest word is cut short."""


@dataclass(slots=True)
class Control:
    key: str
    box: Box
    press: Callable[[], object] | None = None
    adjust: Callable[[int], object] | None = None
    """Takes -1 or 1 from the shoulder buttons and from left and right."""
    why_not: Words | None = None
    focusable: bool = True
    """False for what only a pointer needs, because keys and pads have a button for it."""
    cue: str = "confirm"
    owner: int | None = None
    """The player at whose place it lies."""
    plays: bool = True
    """False for an owner's control that only asks or pauses, and so is open at any time."""
    on_contact: bool = False
    """It acts as a pointer goes down on it, like a chess clock's lever. A whole hand may do that, and stay there."""
    viewer: str = ""
    """The key of the viewer on whose panel it lies."""

    @property
    def id(self) -> str:
        return self.viewer + self.key


Explanation = Callable[[], tuple[Words, Words]]
"""A title and a few sentences."""


class Topic(NamedTuple):
    """Something on screen that can be asked about. The words are made only when somebody asks."""

    box: Box
    words: Explanation
    minor: bool = False
    """Only a pointer finds it. There are too many of its kind to step through."""


class Icon(NamedTuple):
    """An icon in a row; with "@" before its name, a body."""

    name: str
    colour: Colour | None = None
    alpha: int = 255
    share: float = 1.0
    """Of the usual size."""


class Word(NamedTuple):
    text: Words
    colour: Colour = theme.TEXT
    face: str = BOLD


Item = Icon | Word | int
"""A number in a row is a space of that width."""
Phrase = tuple[Item, ...]
"""Icons and words that stay together on a line."""


@dataclass(slots=True, eq=False)
class Panel:
    name: str
    place: Place
    viewer: Viewer = field(default_factory=Viewer)
    say: Translator = ENGLISH
    magnify: float = 1.0
    projection: Projection | None = None
    """With one, the marks are drawn through it straight onto the stage. Without, they make a panel in `place`."""
    alpha: float = 1.0
    marks: list[DrawCommand] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    window: Box | None = None
    """Later panels hide all of this one that lies outside this box, so that need not be drawn."""

    @property
    def look(self) -> object:
        """Equal for two panels that draw the same."""
        return self.place, self.projection, self.alpha, self.marks

    def moved(self, by: Point, alpha: float = 1.0) -> "Panel":
        """The same panel in another place, or fainter."""
        box, turns, scale = self.place
        return self._with(Place(box.moved(by), turns, scale), alpha)

    def faded(self, alpha: float) -> "Panel":
        return self if alpha >= 1 else self._with(self.place, self.alpha * alpha)

    def _with(self, place: Place, alpha: float) -> "Panel":
        shared = self.marks, self.controls, self.topics, self.window
        return Panel(self.name, place, self.viewer, self.say, self.magnify, self.projection, alpha, *shared)

    def where_is(self, icon: str) -> Point | None:
        """An icon's place on the stage, for things that fly to it."""
        shown = (mark for mark in self.marks if isinstance(mark, Picture | Gilded) and mark.name == icon)
        return next((self.place.to_stage(mark.at) for mark in shown), None)

    @property
    def area(self) -> Box:
        return self.place.inside

    def on_stage(self, box: Box) -> Box:
        return self.place.part(box).box

    def control(self, control: Control) -> bool:
        """Offer a control. Returns whether it has the focus."""
        control.viewer = self.viewer.key
        self.controls.append(control)
        return control.focusable and control.key == self.viewer.focus

    def topic(self, box: Box, words: Explanation, minor: bool = False) -> None:
        self.topics.append(Topic(box, words, minor))

    def add(self, *marks: DrawCommand) -> None:
        self.marks += marks

    def plate(
        self,
        box: Box,
        fill: Colour | None = theme.PANEL,
        edge: Colour | None = theme.LINE,
        cut: float = 10,
        thick: float = 1,
    ) -> None:
        self.marks.append(Plate(box, fill, edge, cut, thick))

    def icon(
        self, name: str, at: Point, size: float = 32, colour: Colour | None = None, alpha: int = 255, turns: int = 0
    ) -> None:
        self.marks.append(Picture(name, at, size, colour, alpha, turns))

    def disc(self, at: Point, radius: float, colour: Colour, thick: float = 0) -> None:
        self.marks.append(Disc(at, radius, colour, thick))

    def lines(self, points: Sequence[Point], colour: Colour, thick: float = 1) -> None:
        self.marks.append(Lines(points, colour, thick))

    def size_of(self, size: int) -> int:
        """The size at which text is drawn here."""
        return max(min(size, theme.SMALL), round(size * self.magnify))

    def row_width(self, items: Sequence[Item], size: int = theme.SMALL) -> float:
        return row_width(items, self.say, size)

    def text(
        self,
        text: Words,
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
        size, lines, whole = type_.fit(self.say(text), face, self.size_of(size), box.w, box.h)
        pitch = size * LEADING
        y = box.y + size / 2 if top else box.centre[1] - pitch * (len(lines) - 1) / 2
        for line in lines:
            width = min(box.w, type_.width(line, face, size))
            x = box.x + (box.w - width) * align + width / 2
            if line:
                self.marks.append(Label(line, face, size, colour, (x, y), width, align=align, whole=whole))
            y += pitch
        return pitch * len(lines)

    def word(
        self,
        text: Words,
        at: Point,
        size: int = theme.SMALL,
        colour: Colour = theme.TEXT,
        face: str = BOLD,
        turns: int = 0,
    ) -> None:
        """A number or a short word, centred on a point."""
        if text := self.say(text):
            self.marks.append(Label(text, face, size, colour, at, type_.width(text, face, size), turns))

    def row(self, items: Sequence[Item], box: Box, size: int = theme.SMALL, align: float = LEFT) -> None:
        """Icons and words on one line, as large as the box allows."""
        wanted = max(min(size, self.size_of(size)), min(self.size_of(size), int(box.h * 0.85)))
        widths = row_widths(items, self.say, wanted)
        if sum(widths) > box.w:
            wanted = max(min(size, theme.SMALL), int(wanted * box.w / sum(widths)))
            widths = row_widths(items, self.say, wanted)
        whole = box.w > sum(widths) * _NARROWEST
        if not whole:
            items = _shortened(items, self.say, wanted, sum(widths) - box.w)
            widths = row_widths(items, self.say, wanted)
        squeeze = min(1.0, box.w / max(1.0, sum(widths)))
        x, y = box.x + (box.w - sum(widths) * squeeze) * align, box.centre[1]
        for item, width in zip(items, widths, strict=True):
            at = (x + width * squeeze / 2, y)
            if isinstance(item, Icon):
                self.icon(item.name, at, (wanted + 4) * item.share, item.colour, item.alpha)
            elif isinstance(item, Word) and item.text:
                room = (width - _WORD_GAP) * squeeze
                self.marks.append(Label(self.say(item.text), item.face, wanted, item.colour, at, room, whole=whole))
            x += width * squeeze


def _shortened(items: Sequence[Item], say: Translator, size: int, excess: float) -> list[Item]:
    words = [item for item in items if isinstance(item, Word)]
    longest = max(words, key=lambda word: type_.width(say(word.text), word.face, size), default=None)
    if longest is None:
        return [*items]
    room = max(size * 2, type_.width(say(longest.text), longest.face, size) - excess)
    short = type_.fit(say(longest.text).replace(" ", "\N{NO-BREAK SPACE}"), longest.face, size, room, size).lines[0]
    return [longest._replace(text=short) if item is longest else item for item in items]


def row_widths(items: Sequence[Item], say: Translator, size: int) -> list[float]:
    def width(item: Item) -> float:
        if isinstance(item, Word):
            return type_.width(say(item.text), item.face, size) + _WORD_GAP
        return (size + theme.GAP) * item.share if isinstance(item, Icon) else item

    return list(map(width, items))


def row_width(items: Sequence[Item], say: Translator, size: int = theme.SMALL) -> float:
    return sum(row_widths(items, say, size))
