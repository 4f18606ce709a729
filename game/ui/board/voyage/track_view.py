"""The time track: the present time, and then every disk and coming event on its own field, in acting order."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise, starmap
from typing import Final, NamedTuple

from game.rules.planner import agenda
from game.rules.track import ROTATE, THE_END
from game.rules.voyage import Voyage
from game.rules.words import N_
from game.text import Words, _, livery, name
from game.text.voyage import EVENT_ICONS, progress
from game.ui.board.staging import Staging
from game.ui.board.voyage.layouts import Layout
from game.ui.board.voyage.liveries import colour_of, token_name
from game.ui.toolkit import Box, Icon, Item, Panel, Place, Word
from sprites import text, theme
from sprites.marks import Dots, Lines
from sprites.text import BOLD, DISPLAY, PLAIN

_MARGIN: Final = 14
_LARGEST_MARK: Final = 42
_NARROWEST_FIELD: Final = 2
_RULER: Final = 33
"""How far the ruler's line is from the bottom."""
_CLOCK_WIDTH: Final = 84
_HEAD_WIDTH: Final = 250
_ROOMY: Final = 1400
_FIGURES_ALONG: Final = 26
_FIGURES_ACROSS: Final = 32
"""The depth of a row of figures on a track at the end of a table, by which way they stand."""
_RIM: Final = 4
_SNAP: Final = 4
"""The last units of a glide are skipped: nobody sees them, and each would draw the track anew."""
_ABOUT: Final = {
    "rotate": N_("At {time}, every body moves one hex on along its path and takes the ships on it along."),
    "prices": N_("At {time}, every demand price rises by one and every supply price falls by one."),
    "elect": N_(
        "At {time}, whoever leads a parliament gains a Councilor. In the third election the leader gains two, "
        "and the runner-up one."
    ),
    "deal": N_("At {time}, each planet and Earth gets one more passenger. A fourth in any queue loses the game."),
    "end": N_("The game ends at {time}. No disk may pass this field."),
}
_NEXT: Final = {
    "rotate": _("planets move"),
    "prices": _("prices change"),
    "elect": _("election"),
    "deal": _("passengers"),
    "end": _("THE END"),
}


class TrackEntry(NamedTuple):
    field: int
    piece: int
    role: str
    """For a player: "planned" for where their disk would go, "end" for their own THE END, or "" for the disk."""


class Ruler(NamedTuple):
    """Where everything on the track is."""

    first: int
    edges: tuple[float, ...]
    """Of each field from the first on, and then the right one of the last."""
    size: float
    """Of a mark."""
    marks: tuple[tuple[TrackEntry, float], ...]

    def span(self, field: int) -> tuple[float, float]:
        return self.edges[field - self.first], self.edges[field - self.first + 1]


def _widths(marks: Mapping[int, int], fields: range, length: float) -> tuple[float, list[float]]:
    """The size of a mark and the width of each field. Fields are equal, unless one needs more room for its marks."""
    empty = len(fields) - len(marks)
    size = min(_LARGEST_MARK, (length - empty * _NARROWEST_FIELD) / max(1, sum(marks.values())))
    shared, sharers = length, len(fields)
    for count in sorted(marks.values(), reverse=True):
        if count * size > shared / sharers and sharers > 1:
            shared -= count * size
            sharers -= 1
    return size, [max(shared / sharers, marks.get(field, 0) * size) for field in fields]


@lru_cache(maxsize=2)
def ruler_of(
    state: Voyage, left: float, right: float, planned: tuple[int, int] | None, own_ends: tuple[tuple[int, int], ...]
) -> Ruler:
    entries = [
        TrackEntry(field, piece, "planned" if planned and piece == planned[0] else "")
        for field, piece in agenda(state, planned)
    ]
    if planned:
        entries.insert(0, TrackEntry(state.track.fields[planned[0]], planned[0], ""))
    entries += [TrackEntry(field, player, "end") for player, field in own_ends]
    # In the solo game a disk may pass THE END. One field stands for all that lie beyond.
    entries = [entry._replace(field=min(entry.field, state.the_end + 1)) for entry in entries]
    entries = sorted((entry for entry in entries if entry.field >= state.now), key=lambda entry: entry.field)
    counts = Counter(entry.field for entry in entries)
    size, widths = _widths(counts, range(state.now, max([state.the_end, *counts]) + 1), right - left)
    ruler = Ruler(state.now, tuple(accumulate(widths, initial=left)), size, ())
    marks, passed = [], Counter[int]()
    for entry in entries:
        place = passed[entry.field] - (counts[entry.field] - 1) / 2
        marks.append((entry, sum(ruler.span(entry.field)) / 2 + place * size))
        passed[entry.field] += 1
    return ruler._replace(marks=tuple(marks))


class TimeTrack:
    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._arranged: tuple[Voyage, Ruler] | None = None
        self._at_rest: Ruler | None = None

    def arrange(
        self, layout: Layout, state: Voyage, planned: tuple[int, int] | None, own_ends: Sequence[tuple[int, int]]
    ) -> None:
        """`planned` is a player and where their disk would go."""
        place, head = _place_and_head(layout)
        goal = ruler_of(state, head + _MARGIN, place.inside.w - _MARGIN, planned, tuple(own_ends))
        if goal is self._at_rest and self._staging.glides.has(goal.first):
            return
        edges = tuple(starmap(self._glide, enumerate(goal.edges, goal.first)))
        # A token comes up more than once, so each of its fields glides by itself.
        marks = tuple((entry, self._glide(entry if entry.piece >= ROTATE else entry[1:], x)) for entry, x in goal.marks)
        self._arranged = state, goal._replace(edges=edges, marks=marks)
        arrived = all(abs(x - at) <= 0.5 for (_entry, x), (_entry, at) in zip(goal.marks, marks, strict=True))
        self._at_rest = goal if arrived and edges == tuple(map(round, goal.edges)) else None

    def _glide(self, key: Hashable, x: float) -> int:
        now = self._staging.glides.aim(key, x, quickly=True)
        return round(x if abs(now - x) < _SNAP else now)

    def panels(self, layout: Layout) -> list[Panel]:
        if self._arranged is None:
            return []
        kept, facts, (place, head) = self._staging.maker.kept, self._arranged, _place_and_head(layout)
        return [kept("track", place, _draw, *facts, head, True)]


def _place_and_head(layout: Layout) -> tuple[Place, float]:
    """The head is the width that the present time takes."""
    place = layout.strip_place
    return place, _HEAD_WIDTH if place.inside.w > _ROOMY else _CLOCK_WIDTH


def _draw(panel: Panel, state: Voyage, ruler: Ruler, head: float, bare: bool) -> None:
    """A `bare` track lies on the sky itself."""
    if not bare:
        panel.plate(panel.area)
    box = panel.area.cut_left(head)[0]
    if head == _HEAD_WIDTH:
        _draw_head(panel, box, state, ruler)
    else:
        panel.word(str(state.now), box.centre, 44, theme.GOLD, DISPLAY)
    panel.topic(box, partial(_about_time, state))
    line = panel.area.h - _RULER
    _draw_fields(panel, ruler, line)
    _draw_figures(panel, ruler, state.the_end, line + 18)
    _draw_marks(panel, state, ruler, line - 2 - ruler.size / 2)


def depth_for(end: int, sides: Sequence[int]) -> float:
    """Of the track at an end of a table that these sides read."""
    return _LARGEST_MARK + 2 * _RIM + 2 + sum(_FIGURES_ALONG if side == end else _FIGURES_ACROSS for side in sides)


def _draw_at_an_end(panel: Panel, state: Voyage, ruler: Ruler, sides: Sequence[int]) -> None:
    """The marks run between two rows of figures, one for each side. The first field is the present time."""
    panel.plate(panel.area, theme.PANEL, theme.mix(theme.PANEL, theme.OLD_GOLD, 0.6), 14)
    room = panel.area.inset(0, _RIM)
    turns = [(side - panel.place.turns) % 4 for side in sides]
    for turn, cut in zip(turns, (Box.cut_bottom, Box.cut_top), strict=False):
        row, room = cut(room, _FIGURES_ACROSS if turn else _FIGURES_ALONG)
        _draw_figures(panel, ruler, state.the_end, row.centre[1] + 1, turn, all_round=True)
        panel.topic(row, partial(_about_time, state))
    _draw_fields(panel, ruler, room.bottom - 2)
    _draw_marks(panel, state, ruler, room.bottom - _RIM - _LARGEST_MARK / 2, turns[-1])


def _draw_head(panel: Panel, box: Box, state: Voyage, ruler: Ruler) -> None:
    upper, lower = box.inset(6, 2).cut_top(box.h - _RULER - 1)
    panel.row([Icon("time"), Word(_("Time {time}", time=state.now), theme.GOLD, DISPLAY)], upper, 36)
    coming = (
        entry for entry, _x in ruler.marks if not entry.role and (entry.piece, entry.field) != (state.turn, state.now)
    )
    if (entry := next(coming, None)) and state.turn in state.track.order:
        piece = entry.piece
        what = Word(_NEXT[token_name(state, piece)]) if piece >= ROTATE else Word(name(state.players[piece]))
        items: list[Item] = [Word(_("Next:"), theme.MUTED, PLAIN), what._replace(face=PLAIN)]
        panel.row(items if panel.row_width(items) < lower.w * 1.15 else items[1:], lower)


def _middles(ruler: Ruler) -> dict[int, float]:
    return {field: (left + right) / 2 for field, (left, right) in enumerate(pairwise(ruler.edges), ruler.first)}


def _draw_fields(panel: Panel, ruler: Ruler, line: float) -> None:
    """A field with something on it is a bright tray."""
    panel.plate(Box(ruler.edges[0], line, ruler.edges[-1] - ruler.edges[0], 1), theme.OLD_GOLD, None, cut=0)
    counts, middles = Counter(entry.field for entry, _x in ruler.marks), _middles(ruler)
    panel.add(Dots([(x, line) for field, x in middles.items() if field not in counts], 1.5, theme.OLD_GOLD))
    for field, count in counts.items():
        left, right = ruler.span(field)
        x, reach = middles[field], min(right - left, count * ruler.size + 8) / 2 - 3
        tray = (x - reach, line - 7), (x - reach + 3, line), (x + reach - 3, line), (x + reach, line - 7)
        panel.add(Lines(tray, theme.GOLD, 3, smooth=False))


def _draw_figures(panel: Panel, ruler: Ruler, the_end: int, y: float, turns: int = 0, all_round: bool = False) -> None:
    """The fields with something on them are numbered, and every fifth where there is room."""
    taken = {entry.field: entry.role for entry, _x in sorted(ruler.marks, key=lambda mark: mark[0].role == "planned")}
    middles = _middles(ruler)
    numbered: list[tuple[float, float]] = []
    wanted = (field for field in middles if field <= the_end and (field in taken or field % 5 == 0))
    for field in sorted(wanted, key=lambda field: (taken.get(field) != "planned", field not in taken)):
        x, bright = middles[field], field == ruler.first or taken.get(field) == "planned"
        half = 11 if turns % 2 else text.width(str(field), BOLD, theme.SMALL) / 2
        half += 2 if field in taken else 12
        if all(abs(x - other) > half + reach for other, reach in numbered):
            numbered.append((x, half))
            colour = theme.GOLD if bright else theme.TEXT if field in taken else theme.MUTED
            figure = str(field)
            panel.word(figure, (x, y), colour=colour, face=BOLD if bright else PLAIN, turns=turns)


def _draw_marks(panel: Panel, state: Voyage, ruler: Ruler, y: float, turns: int = 0) -> None:
    for entry, x in ruler.marks:
        _draw_mark(panel, state, entry, Box.around((x, y), ruler.size, ruler.size), turns)


def _draw_mark(panel: Panel, state: Voyage, entry: TrackEntry, box: Box, turns: int) -> None:
    (field, piece, role), (x, y), size = entry, box.centre, box.w
    if piece >= ROTATE:
        panel.icon(EVENT_ICONS[token_name(state, piece)], (x, y), size - 7, turns=turns)
    elif role == "end":
        panel.icon("end", (x - 2, y), size - 9, colour_of(state, piece), turns=turns)
        panel.disc((x + size / 6, y + size / 5), size / 3.3, theme.SPACE)
        panel.icon(livery(state, piece), (x + size / 6, y + size / 5), size / 2, turns=turns)
    else:
        ghost, colour = role == "planned", colour_of(state, piece)
        panel.disc((x, y), size / 2 - 1, theme.mix(theme.PANEL, colour, 0.05 if ghost else 0.2))
        panel.disc((x, y), size / 2 - 1, theme.GOLD if ghost else colour, 2.5)
        panel.icon(livery(state, piece), (x, y), size * 0.64, alpha=150 if ghost else 255, turns=turns)
    panel.topic(box, partial(_about, state, THE_END if role == "end" else piece, field))


def _about_time(state: Voyage) -> tuple[Words, Words]:
    return progress(state), _("Flights take time. Whatever lies furthest left on the time track acts next.")


def _about(state: Voyage, piece: int, field: int) -> tuple[Words, Words]:
    if piece >= ROTATE:
        return name(token_name(state, piece)), _(_ABOUT[token_name(state, piece)], time=field)
    words = _("This disk acts at {time}. Whatever lies furthest left on the time track acts next.", time=field)
    return name(state.players[piece]), words
