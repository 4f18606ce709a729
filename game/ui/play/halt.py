"""The card that takes the board’s place while a question has stopped a clock."""

from collections.abc import Sequence
from typing import Final

from game.seat.view import Choices
from game.ui.hud.spans import phrase_of
from game.ui.toolkit import CENTRE, Panel
from game.ui.toolkit.widgets import Child, Spans, card, hug, picture
from sprites import theme

_WIDTH: Final = 860
_EMBLEM: Final = 160


def draw_halt(panel: Panel, choices: Choices, livery: str) -> None:
    """Where a saved game stands; or else whose answer is awaited."""
    sizes = [theme.HEADING] * 2 + [theme.SMALL] * len(choices.lines)
    lines = [Spans(phrase_of(line), size, CENTRE) for line, size in zip(choices.lines, sizes, strict=False)]
    content: Sequence[Child] = lines or [picture(livery, _EMBLEM)]
    hug(panel, card("" if lines else choices.title, *content, accent=theme.CORPORATIONS[livery], gap=theme.PAD), _WIDTH)
