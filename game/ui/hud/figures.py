"""A step's figures on a line, and its outlook on several, shortened to the room that a dock has."""

from collections.abc import Sequence
from typing import Final

from game.seat.view import SpanLine
from game.ui.app.spans import NARROWED, first_to_fit, items_of
from game.ui.toolkit import Box, Panel
from sprites import theme
from sprites.theme import GAP

_PITCH: Final = 36
"""At most."""
_WEIGHTS: Final = {"good": 2, "warning": 3, "danger": 3}


def draw_outlook(panel: Panel, box: Box, figures: Sequence[SpanLine], most: int) -> None:
    """In two rows if figures can share them, and else in at most so many. One that is too long takes two."""

    def rows(line: Sequence[SpanLine], short: bool = True) -> int:
        return 1 if panel.row_width(items_of(line, short)) * NARROWED <= box.w else 2

    lines = [[each] for each in figures]
    while len(lines) > 1 and (needed := sum(map(rows, lines))) > 2:
        pairs = (at for at in range(1, len(lines)) if rows(lines[at - 1] + lines[at], needed > most) == 1)
        if second := next(pairs, 0):
            lines[second - 1] += lines.pop(second)
        elif needed > most:
            lines.remove(min(reversed(lines), key=lambda line: max(map(_weight, line))))
        else:
            break
    pitch = min(_PITCH, box.h / max(1, sum(map(rows, lines))))
    room = Box.around(box.centre, box.w, pitch * sum(map(rows, lines)))
    for line in lines:
        row, room = room.cut_top(pitch * rows(line))
        if rows(line) == 1:
            draw_figures(panel, row, line)
        else:
            words = " ".join(span.short or span.text for span in line[0])
            panel.text(words, row, colour=theme.TONES[line[0][0].tone])


def _weight(figure: SpanLine) -> int:
    return _WEIGHTS.get(figure[0].tone, 0)


def draw_figures(panel: Panel, line: Box, figures: Sequence[SpanLine]) -> None:
    """Where room is short the first figures are shortened, and then what is no gain or warning is left out.

    As a last resort, a figure keeps only its icons.
    """
    shown = list(figures)
    while len(shown) > 1 and panel.row_width(items_of(shown, short=True)) * NARROWED > line.w:
        shown.remove(min(reversed(shown), key=_weight))
    forms = (
        [*items_of(shown[:count], short=True), 2 * GAP * bool(count), *items_of(shown[count:])]
        for count in range(len(shown) + 1)
    )
    bare = items_of([[span for span in figure if span.icon] or figure for figure in shown], short=True)
    panel.row(first_to_fit(panel, (*forms, bare), line.w), line)
