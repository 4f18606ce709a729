"""One person's card on the last screen, where several sit round a table."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final

from game.text import Words, livery
from game.ui.app.dialog import Option
from game.ui.components.medals import medal_widget
from game.ui.play.ending.summary import CardNote, Summary
from game.ui.toolkit import CENTRE, Panel
from game.ui.toolkit.widgets import (
    Adaptive,
    Column,
    EvenRow,
    Row,
    Text,
    Tile,
    Widget,
    button,
    centred,
    framed,
    note,
    picture,
)
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, TARGET, Colour

_NARROWEST_NOTE: Final = 400
_WAY: Final = 220
"""The least width of a button with an icon."""
_PICTURE: Final = 88
_READING_SECONDS: Final = 6.0


class NotePager:
    """Which of a card's notes are shown. They turn by themselves until their reader turns them."""

    def __init__(self) -> None:
        self._turned: int | None = None
        self._seconds = 0.0

    @property
    def page(self) -> int:
        return int(self._seconds / _READING_SECONDS) if self._turned is None else self._turned

    def update(self, dt: float) -> None:
        self._seconds += dt

    def turn(self, step: int) -> None:
        self._turned = self.page + step


def edge_card(summary: Summary[Any], player: int, pager: NotePager) -> Widget:
    match, told = summary.match, not summary.counting
    accent = theme.GOLD if match.extras.company else theme.CORPORATIONS[livery(match.state, player)]
    notes = summary.notes(player) if told else []
    return framed(
        Text(summary.headline, 40, summary.colour if told else theme.GOLD, CENTRE, DISPLAY, lines=1),
        *summary.standing(player),
        Adaptive(partial(_notes, notes, pager)) if notes else None,
        _ways(summary.ways()) if told else None,
        accent=accent,
    )


def _notes(notes: Sequence[CardNote], pager: NotePager, panel: Panel, width: float) -> Widget:
    """Every page is as high as the highest, so that the card keeps its size."""
    abreast = max(1, int((width - TARGET) / (_NARROWEST_NOTE * panel.magnify)))
    firsts = range(0, len(notes), abreast)
    page = pager.page % len(firsts)

    def face(_colour: Colour) -> Widget:
        return Column(picture("right", 30, theme.GOLD), note(f"{page + 1}/{len(firsts)}"), align=CENTRE)

    more = Tile("more", face, partial(pager.turn, 1), cue="adjust", focusable=False, margin=4) if firsts[1:] else None
    pages = [Row(EvenRow(*map(_note_plate, notes[at:][:abreast]), gap=4).growing(), more, gap=4) for at in firsts]
    return pages[page].sized(height=max(each.height(panel, width).wanted for each in pages))


def _note_plate(note: CardNote) -> Widget:
    portrait = note.icon.startswith("rival-")
    sign = medal_widget(note.icon, _PICTURE) if note.earned else picture(note.icon, _PICTURE if portrait else 56)
    title = Text(note.title, theme.BODY, note.colour, face=BOLD, lines=1) if note.title else None
    words = Column(title, Text(note.words, theme.SMALL), gap=0, align=CENTRE)
    edge = note.colour if note.earned or portrait else theme.LINE
    inside = Row(centred(sign), words.growing(), gap=GAP + 4).padded(GAP + 2, 4)
    return inside.over(lambda panel, box: panel.plate(box, theme.SPACE, edge))


def _ways(ways: Sequence[Option]) -> Widget:
    """On a narrow card the way home is only its icon, and the others are only their words."""

    def tile(way: Option, label: Words, icon: str) -> Widget:
        return button(way.key, label, way.act, icon, lit=theme.GOLD if way is ways[0] else None)

    wide = EvenRow(*(tile(way, way.label, way.icon) for way in ways), gap=0)
    worded = EvenRow(*(tile(way, way.label, "") for way in ways if way.key != "title"), gap=0)
    narrow = Row(worded.growing(), *(tile(way, "", way.icon) for way in ways if way.key == "title"), gap=0)
    return Adaptive(lambda panel, width: wide if width > _WAY * panel.magnify * len(ways) else narrow, narrow.width)
