"""The card that takes the board’s place while a question has stopped a clock."""

from collections.abc import Sequence
from typing import Final

from game.seat.view import Choices
from game.ui.app.spans import phrase_of
from game.ui.toolkit import CENTRE, Panel
from game.ui.toolkit.widgets import Child, Spans, card, hug, picture
from sprites import theme

_WIDTH: Final = 860
_EMBLEM: Final = 160


def draw_halt(panel: Panel, choices: Choices, livery: str) -> None:
    """Where a saved game stands; or else whose answer is awaited."""
    lines = [
        Spans(phrase_of(line), theme.BODY if at else theme.HEADING, CENTRE) for at, line in enumerate(choices.lines)
    ]
    content: Sequence[Child] = lines or [picture(livery, _EMBLEM)]
    hug(panel, card("" if lines else choices.title, *content, accent=theme.CORPORATIONS[livery]), _WIDTH)
