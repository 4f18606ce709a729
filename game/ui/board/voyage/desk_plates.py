"""The plates at an edge of a table: a person's own, and that of their rivals. Both fit themselves to their place."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from game.seat.steps import Figure
from game.seat.voyage.summary import Notice, PlayerSummary
from game.text import Words, money
from game.ui.app.spans import FULL, NARROWED, Brevity, first_to_fit
from game.ui.board.voyage.cards import QUIET, draw_both_ends, first_name, in_ivory
from game.ui.board.voyage.desk_lines import JUST_NOW
from game.ui.board.voyage.plates import draw_deed, draw_portrait
from game.ui.toolkit import RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN

_NARROW: Final = 500
"""A narrower card needs a third line."""
_LINE: Final = 27
"""The least pitch."""
_ROOMY_LINE: Final = 31
_BETWEEN: Final = 10
_CASH: Final = (255, 255, 255)
_SHORT: Final = Brevity(short=True)
_BARE: Final = Brevity(icons=False, short=True)

Lines = list[list[Item]]


class Holdings(NamedTuple):
    livery: str
    title: Words
    score: Figure
    money: int | None
    cargo: tuple[Figure, ...]
    aboard: tuple[Figure, ...]

    @classmethod
    def of(cls, player: PlayerSummary, purse: int | None) -> "Holdings":
        return cls(player.livery, player.title, player.score, purse, player.cargo, player.aboard)

    @property
    def name(self) -> Word:
        return Word(self.title, theme.CORPORATIONS[self.livery], DISPLAY)

    @property
    def purse(self) -> list[Item]:
        return [] if self.money is None else [Word(money(self.money), _CASH)]


class RivalPlate(NamedTuple):
    holdings: Holdings
    portrait: str
    deeds: tuple[Words, ...]
    latest: bool
    """Nobody has acted since."""


def _flow(panel: Panel, phrases: Iterable[list[Item]], width: float) -> Lines:
    lines: Lines = []
    taken = 0.0
    for phrase in filter(None, phrases):
        needed = panel.row_width(phrase)
        if lines and (taken + _BETWEEN + needed) * NARROWED <= width:
            lines[-1], taken = [*lines[-1], _BETWEEN, *phrase], taken + _BETWEEN + needed
        else:
            lines, taken = [*lines, phrase], needed
    return lines


def _first_within(forms: Iterable[Lines], most: int) -> Lines:
    """The first that has no more lines than this, or else the last."""
    lines: Lines = []
    for lines in forms:
        if len(lines) <= most:
            break
    return lines


def _phrases(panel: Panel, figures: Iterable[Figure], way: Brevity, width: float) -> Iterator[list[Item]]:
    """A figure that is too long for a line is broken up, and then loses its icons."""
    for figure in figures:
        parts = [figure] if panel.row_width(way.of(figure)) * NARROWED <= width else [(span,) for span in figure]
        yield from (first_to_fit(panel, (each.of(part) for each in (way, _SHORT, _BARE)), width) for part in parts)


def _belongings(panel: Panel, own: Holdings, width: float) -> Iterator[tuple[Lines, Lines]]:
    """The cargo and what else is aboard, ever more briefly."""
    for cargo, aboard in ((FULL, FULL), (_SHORT, FULL), (_SHORT, _SHORT)):
        yield [*_phrases(panel, own.cargo, cargo, width)], [*_phrases(panel, own.aboard, aboard, width)]


def _own_forms(panel: Panel, own: Holdings, width: float) -> Iterator[Lines]:
    """Each kind of fact on lines of its own while there is room, then all run together, and last without the name."""
    title = first_to_fit(panel, ([Icon(own.livery, share=0.86), own.name], [own.name._replace(face=PLAIN)]), width)
    wealth, belongings = [_SHORT.of(own.score), own.purse], [*_belongings(panel, own, width)]
    in_words = [first_to_fit(panel, (way.of(own.score) for way in (FULL, _SHORT)), width), own.purse]
    if panel.magnify == 1:
        yield [line for group in ([title], in_words, *belongings[0]) for line in _flow(panel, group, width)]
    for cargo, aboard in belongings:
        yield [line for group in ([title], wealth, cargo, aboard) for line in _flow(panel, group, width)]
    yield from (_flow(panel, [title, *wealth, *cargo, *aboard], width) for cargo, aboard in belongings)
    small = [[*map(_tiny, phrase)] for phrase in (*wealth, *belongings[-1][0], *belongings[-1][1])]
    called: list[Item] = [own.name._replace(text=first_name(panel.say(own.title)))]
    yield from (_flow(panel, [head, *small], width) for head in (called, []))
    crates = [[_tiny(item) for item in phrase] for phrase in belongings[-1][0]]
    yield _flow(panel, [*wealth, [item for crate in crates for item in crate]], width) + _flow(
        panel, (_BARE.of(each) or _SHORT.of(each) for each in own.aboard), width
    )


def _tiny(item: Item) -> Item:
    return item._replace(share=0.62) if isinstance(item, Icon) else item


def _draw_lines(panel: Panel, lines: Lines, box: Box, lit: bool) -> None:
    """From the top, all in one size."""
    pitch = min(_ROOMY_LINE * panel.magnify, box.h / max(1, len(lines)))
    wanted = panel.magnify
    panel.magnify = max(1.0, min([wanted, *(box.w / panel.row_width(line) for line in lines)]))
    for line, row in zip(lines, box.stack(len(lines), pitch, 0), strict=True):
        panel.row(in_ivory(line, lit), row)
    panel.magnify = wanted


def draw_own(panel: Panel, own: Holdings) -> None:
    slim = panel.area.h < 2 * _LINE
    if slim:
        panel.plate(panel.area.inset(2, 1), theme.SPACE, None, 8)
    else:
        panel.plate(panel.area, theme.PANEL, theme.CORPORATIONS[own.livery], 12)
    room = panel.area.inset(8, 0 if slim else 5)
    most = int(room.h / _LINE)
    lines = _first_within(_own_forms(panel, own, room.w), most)
    _draw_lines(panel, [[item for line in lines for item in line]] if slim else lines, room, lit=True)


def _display(panel: Panel, heading: Words, notices: Sequence[Notice], width: float, most: int) -> Lines:
    title: list[Item] = [Word(heading, theme.GOLD, DISPLAY)]
    named = [_BARE.of(each.words) for each in notices]
    forms = (_flow(panel, [title * titled, *([*each, 4] for each in named)], width) for titled in (True, False))
    return _first_within(forms, most) if notices else []


def draw_rivals(
    panel: Panel, rivals: Sequence[RivalPlate], heading: Words, notices: Sequence[Notice], on_a_console: bool
) -> None:
    """In a tall place each rival has a card of their own, and the panel is no taller than they need."""
    tall = panel.area.h > panel.area.w
    room = panel.area.inset(12, 8) if tall else panel.area.inset(9, 4)
    display = _display(panel, heading, notices, room.w, 6 if tall else 2)
    pitch = min(_ROOMY_LINE * panel.magnify, room.h / (len(rivals) + len(display)))
    if tall:
        needed = pitch * (5 * len(rivals) + len(display)) + theme.PAD * (len(rivals) + 1)
        panel.place = panel.place.part(panel.area.cut_bottom(min(panel.area.h, needed))[0])
        room = panel.area.inset(12, 8)
    if not on_a_console:
        panel.plate(panel.area, theme.PANEL, theme.BRONZE, 12)
    offers, room = room.cut_bottom(pitch * len(display))
    if display:
        panel.plate(offers.inset(-5, 0), theme.SPACE, None, 6)
    _draw_lines(panel, display, offers, lit=False)
    rows = room.rows(len(rivals), 0)
    for row in rows[:-1] if tall else ():
        panel.plate(Box(row.x, row.bottom - 1, row.w, 2), theme.mix(theme.PANEL, theme.BRONZE, 0.5), None, 0)
    if rows[0].h < (2 if room.w >= _NARROW else 3) * _LINE:
        _draw_in_columns(panel, rivals, rows)
    else:
        for rival, row in zip(rivals, rows, strict=True):
            _draw_card(panel, rival, row.inset(0, 4 * tall))


def _draw_in_columns(panel: Panel, rivals: Sequence[RivalPlate], rows: Sequence[Box]) -> None:
    """A line for each. To keep their last deeds whole, the portraits give way, and then the names."""

    def cells(rival: RivalPlate, detail: int) -> Lines:
        own, face = rival.holdings, Icon(rival.portrait, share=0.9)
        who: Lines = [[Icon(own.livery, share=0.8)], [own.name._replace(face=PLAIN)], [face, own.name]]
        return [who[detail], [4, *_SHORT.of(own.score), 8]]

    deed = max(panel.row_width([Word(each, face=PLAIN) for each in rival.deeds[-1:]]) for rival in rivals)
    for detail in (2, 1, 0):
        table = [cells(rival, detail) for rival in rivals]
        widths = [max(map(panel.row_width, column)) for column in zip(*table, strict=True)]
        if (scale := min(panel.magnify, rows[0].w / (sum(widths) + deed))) >= 0.87:
            break
    panel.magnify = max(1.0, scale)
    for rival, line, row in zip(rivals, table, rows, strict=True):
        for index, (items, width) in enumerate(zip(line, widths, strict=True)):
            cell, row = row.cut_left(width * scale)
            panel.row(items, cell, align=RIGHT * bool(index))
        panel.row(first_to_fit(panel, _deeds(rival), row.w), row)


def _deeds(rival: RivalPlate) -> Lines:
    """Ever shorter. The latest stands out."""
    told: Lines = [[Word(each, theme.IVORY if rival.latest else QUIET, PLAIN)] for each in rival.deeds]
    return [[JUST_NOW, *each] for each in told] * rival.latest + told


def _draw_card(panel: Panel, rival: RivalPlate, box: Box) -> None:
    """The name and the wealth beside a portrait, then as much of the belongings as fits, and the last deed."""
    own, lines = rival.holdings, int(box.h / _LINE)
    pitch = min(_ROOMY_LINE * panel.magnify, box.h / lines)
    narrow = box.w < _NARROW
    face, beside = box.cut_left(2 * pitch, theme.GAP)
    draw_portrait(panel, face._replace(h=face.w).inset(1), rival.portrait, own.livery)
    heading, second = beside.stack(2, pitch, 0)
    draw_both_ends(panel, heading, [own.name], [*_SHORT.of(own.score), *[_BETWEEN, *own.purse] * (not narrow)])
    rest = box.cut_top(2 * pitch)[1] if narrow else beside.cut_top(pitch)[1]
    if narrow:
        panel.row(
            first_to_fit(panel, ([*own.purse, 6, *way.of(*own.cargo)] for way in (FULL, _SHORT)), second.w), second
        )
    held = own.aboard if narrow else (*own.cargo, *own.aboard)
    if held and rest.h >= 2 * _LINE:
        line, rest = rest.cut_top(pitch)
        panel.row(first_to_fit(panel, (way.of(*held) for way in (FULL, _SHORT, _BARE)), line.w), line)
    draw_deed(panel, rest, [*(JUST_NOW.text + " " + each for each in rival.deeds if rival.latest), *rival.deeds])
