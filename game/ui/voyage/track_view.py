"""The time track: a ruler with the disks and every coming event, so that the turn order reads left to right."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Final, NamedTuple

from game.rules.planner import agenda
from game.rules.track import ROTATE, THE_END
from game.rules.voyage import Voyage
from game.rules.words import N_
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import Sheet
from game.ui.names import name
from game.ui.play.staging import Staging
from game.ui.voyage.liveries import colour_of, livery, token_name
from game.ui.voyage.plan_steps import EVENT_ICONS
from sprites import theme
from sprites.marks import Polygon
from sprites.text import PLAIN

_MARGIN: Final = 44
_FOLD: Final = 0.08
"""The share of the ruler that the past keeps."""
_LEAST_OPEN: Final = 5
_RULER: Final = 38
"""How far the ruler's line is from the bottom."""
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


class Scale(NamedTuple):
    """Where the fields lie. Those before `folded` are past, and give up most of their room to those to come."""

    width: float
    the_end: int
    folded: int

    @classmethod
    def at(cls, width: float, state: Voyage) -> "Scale":
        return cls(width, state.the_end, max(0, min(state.now, state.the_end - _LEAST_OPEN)) // 10 * 10)

    def x_of(self, field: float) -> float:
        length = self.width - 2 * _MARGIN
        fold = length * min(_FOLD, self.folded / self.the_end)
        if field < self.folded:
            return _MARGIN + fold * field / self.folded
        return (
            _MARGIN
            + fold
            + (length - fold) * (min(field, self.the_end + 0.3) - self.folded) / (self.the_end - self.folded)
        )


class _Entry(NamedTuple):
    field: int
    piece: int
    role: str
    """For a player: "planned" for where their disk would go, "end" for their own THE END, or "" for the disk."""


def spread(wishes: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Places near the wished ones, in the same order, at least a gap apart and within bounds."""
    groups: list[tuple[float, int]] = []
    for wish in wishes:
        start, count = wish, 1
        while True:
            start = max(low, min(start, high - gap * (count - 1)))
            if not groups or groups[-1][0] + gap * groups[-1][1] <= start + 1e-6:
                break
            earlier, many = groups.pop()
            start, count = (earlier * many + (start - gap * many) * count) / (many + count), many + count
        groups.append((start, count))
    return [start + gap * index for start, count in groups for index in range(count)]


class _Pieces(NamedTuple):
    """Where everything on the track is in this frame."""

    scale: Scale
    size: float
    entries: list[tuple[_Entry, int]]
    ends: list[tuple[int, int]]
    now: int


@lru_cache(maxsize=2)
def _line_up(
    scale: Scale, state: Voyage, planned: tuple[int, int] | None, own_ends: tuple[tuple[int, int], ...]
) -> tuple[float, list[tuple[_Entry, float]]]:
    """The size of a piece, and where each belongs."""
    entries = [
        _Entry(field, piece, "planned" if planned and piece == planned[0] else "")
        for field, piece in agenda(state, planned)
    ]
    if planned:
        entries.insert(0, _Entry(state.track.fields[planned[0]], planned[0], ""))
    entries += [_Entry(field, player, "end") for player, field in own_ends]
    entries.sort(key=lambda entry: entry.field)
    size = min(44.0, (scale.width - 30) / max(1, len(entries)))
    places = spread([scale.x_of(entry.field) for entry in entries], size, 26, scale.width - 26)
    return size, list(zip(entries, places, strict=True))


def sheets(
    staging: Staging,
    place: Place,
    facing: int,
    state: Voyage,
    time: float,
    planned: tuple[int, int] | None,
    own_ends: Sequence[tuple[int, int]],
) -> list[Sheet]:
    """`planned` is a player and where their disk would go."""
    scale, glide = Scale.at(place.inside.w, state), staging.glides.toward
    size, goals = _line_up(scale, state, planned, tuple(own_ends))
    # A token comes up more than once, so each of its fields glides by itself.
    entries = [
        (entry, round(glide(entry if entry.piece >= ROTATE else (entry.piece, entry.role), x))) for entry, x in goals
    ]
    ends = [(player, round(scale.x_of(glide(("end", player), field)))) for player, field in own_ends]
    pieces = _Pieces(scale, size, entries, ends, round(scale.x_of(round(time * 4) / 4)))
    turns = (facing - place.turns) % 4
    return [
        staging.maker.panel("ruler", place, _draw_ruler, scale, turns),
        staging.maker.panel("track", place, _draw_pieces, state, pieces, turns),
    ]


def _draw_pieces(sheet: Sheet, state: Voyage, pieces: _Pieces, turns: int) -> None:
    """`turns` turns only the numbers and icons."""
    (_scale, size, entries, ends, now), x_of = pieces, pieces.scale.x_of
    left, right, ruler = x_of(0), x_of(state.the_end), sheet.area.h - _RULER
    sheet.plate(Box(left, ruler - 2, now - left + 1, 5), theme.GOLD, None, cut=0)
    # Numbers that are turned on end reach up to where the pointer would be.
    if not turns % 2:
        sheet.add(Polygon(((now, ruler + 2), (now + 7, ruler + 11), (now - 7, ruler + 11)), theme.GOLD))
    for player, x in ends:
        sheet.plate(Box(x, ruler - 4 + 3 * player, right - x + 1, 3), colour_of(state, player), None, cut=0)
    lane = (ruler - 8) / 2
    for (field, piece, role), x in entries:
        colour = colour_of(state, piece) if piece < ROTATE else theme.LINE
        sheet.lines(((x, lane + size / 2 - 3), (x_of(field), ruler)), colour, 1.5)
        if piece >= ROTATE:
            sheet.icon(EVENT_ICONS[token_name(state, piece)], (x, lane), size - 9, turns=turns)
        elif role == "end":
            sheet.icon("end", (x, lane), size - 9, colour, turns=turns)
            sheet.icon(livery(state, piece), (x + size / 5, lane + size / 4), size / 2, turns=turns)
        else:
            ghost = role == "planned"
            sheet.disc((x, lane), size / 2 - 1, theme.mix(theme.PANEL, colour, 0.05 if ghost else 0.25))
            sheet.disc((x, lane), size / 2 - 1, theme.GOLD if ghost else colour, 2.5)
            sheet.icon(livery(state, piece), (x, lane), size - 16, alpha=150 if ghost else 255, turns=turns)
        sheet.topic(
            Box.around((x, lane), size, 2 * lane), partial(_about, state, THE_END if role == "end" else piece, field)
        )


def _draw_ruler(sheet: Sheet, scale: Scale, turns: int) -> None:
    marks, y = [scale.x_of(field) for field in range(scale.the_end + 1)], sheet.area.h - _RULER
    sheet.plate(sheet.area)
    sheet.plate(Box(marks[0], y, marks[-1] - marks[0], 2), theme.LINE, None, cut=0)
    every = 5 if marks[-1] - marks[-6] > 90 else 10
    for field, x in enumerate(marks):
        past = field < scale.folded
        if not past or field % 10 == 0:
            sheet.plate(Box(x, y - 3 * (field % 5 == 0), 1.2, 9 if field % 5 == 0 else 5), theme.MUTED, None, cut=0)
        numbered = field == 0 or (not past and (field % every == 0 or field == scale.the_end))
        if numbered and not (turns % 2 and field >= 100 and field % 20):
            sheet.word(str(field), (x, y + 22 - 2 * (turns % 2)), colour=theme.MUTED, face=PLAIN, turns=turns)


def _about(state: Voyage, piece: int, field: int) -> tuple[str, str]:
    if piece >= ROTATE:
        return name(token_name(state, piece)), _(_ABOUT[token_name(state, piece)], time=field)
    words = _("This disk acts at {time}. Whatever lies furthest left on the time track acts next.", time=field)
    return name(state.players[piece]), words
