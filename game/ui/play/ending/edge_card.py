"""One person's card on the last screen, where several sit round a table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final

from game.match.faces import is_face
from game.text import Words, livery
from game.ui.app.dialog import Option
from game.ui.components.medals import medal_widget
from game.ui.play.ending.summary import CardNote, Summary
from game.ui.toolkit import CENTRE, Panel
from game.ui.toolkit.widgets import Adaptive, Column, EvenRow, Row, Text, Tile, Widget, button, framed, note, picture
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, TARGET, Colour

_NARROWEST_NOTE: Final = 400
_BUTTON: Final = 220
"""The least width of a button with an icon."""
_WORDS: Final = 170
"""Of one without."""
_PICTURE: Final = 88


def edge_card(summary: Summary[Any], player: int, page: int, turn: Callable[[], object]) -> Widget:
    """Its notes are on pages, which go round."""
    match, told = summary.match, not summary.counting
    accent = theme.GOLD if match.extras.company else theme.CORPORATIONS[livery(match.state, player)]
    notes = summary.notes(player) if told else []
    return framed(
        Text(summary.headline, 40, summary.colour if told else theme.GOLD, CENTRE, DISPLAY, lines=1),
        *summary.standing(player),
        Adaptive(partial(_notes, notes, page, turn)) if notes else None,
        _buttons(summary.options(), notes) if told else None,
        accent=accent,
    )


def _notes(notes: Sequence[CardNote], page: int, turn: Callable[[], object], panel: Panel, width: float) -> Widget:
    """Every page is as high as the highest, so that the card keeps its size."""
    abreast = max(1, int((width - TARGET) / (_NARROWEST_NOTE * panel.magnify)))
    firsts = range(0, len(notes), abreast)
    page %= len(firsts)

    def face(_colour: Colour) -> Widget:
        return Column(picture("right", 30, theme.GOLD), note(f"{page + 1}/{len(firsts)}"), align=CENTRE)

    more = Tile("more", face, turn, cue="adjust", focusable=False, margin=4) if firsts[1:] else None
    pages = [Row(EvenRow(*map(_note_plate, notes[at:][:abreast]), gap=4).growing(), more, gap=4) for at in firsts]
    return pages[page].sized(height=max(each.height(panel, width).wanted for each in pages))


def _note_plate(note: CardNote) -> Widget:
    portrait = is_face(note.icon)
    sign = medal_widget(note.icon, _PICTURE) if note.earned else picture(note.icon, _PICTURE if portrait else 56)
    title = Text(note.title, theme.BODY, note.colour, face=BOLD, lines=1) if note.title else None
    words = Column(title, Text(note.words, theme.SMALL), gap=0, align=CENTRE)
    edge = note.colour if note.earned or portrait else theme.LINE
    inside = Row(sign, words.growing(), gap=GAP + 4).padded(GAP + 2, 4)
    if note.press:
        return Tile("note", lambda _colour: inside, note.press, focusable=False, margin=0)
    return inside.over(lambda panel, box: panel.plate(box, theme.SPACE, edge))


def _buttons(options: Sequence[Option], notes: Sequence[CardNote]) -> Widget:
    """As room runs short, the way home is only its icon and the others only their words; then they take two rows."""

    def tile(option: Option, label: Words, icon: str) -> Widget:
        return button(option.key, label, option.act, icon, lit=theme.GOLD if option is options[0] else None)

    plays = [button("moment", "", each.press, each.icon) for each in notes if each.press]
    home = [*plays, *(tile(option, "", option.icon) for option in options if option.key == "title")]
    worded = [tile(option, option.label, "") for option in options if option.key != "title"]
    wide = Row(
        EvenRow(*(tile(option, option.label, option.icon) for option in options), gap=0).growing(), *plays, gap=0
    )
    narrow = Row(EvenRow(*worded, gap=0).growing(), *home, gap=0)
    half = (len(worded) + 1) // 2
    stacked = Column(EvenRow(*worded[:half], gap=0), Row(EvenRow(*worded[half:], gap=0).growing(), *home, gap=0), gap=0)

    def make(panel: Panel, width: float) -> Widget:
        if width > _BUTTON * len(options) * panel.magnify:
            return wide
        return narrow if width >= max(narrow.width(panel).least, _WORDS * len(worded) + TARGET * len(home)) else stacked

    return Adaptive(make, stacked.width)
