"""From a seat's plain spans to a panel's icons and words."""

from collections.abc import Sequence
from typing import Final

from game.seat.view import Span
from game.text import Words
from game.ui.toolkit import Icon, Item, Phrase, Word
from sprites import theme
from sprites.text import BOLD, PLAIN

_BETWEEN: Final = 18


def phrase_of(spans: Sequence[Span[Words]], short: bool = False, face: str = PLAIN) -> Phrase:
    items: list[Item] = []
    for span in spans:
        words = span.short if short and span.short is not None else span.text
        items += [Icon(span.icon, theme.MUTED if span.icon == "arrow" else None)] * bool(span.icon)
        items += [Word(words, theme.TONES.get(span.tone, theme.TEXT), BOLD if span.strong else face)] * bool(words)
    return tuple(items)


def items_of(lines: Sequence[Sequence[Span[Words]]], short: bool = False) -> list[Item]:
    """Several on one line."""
    phrases = filter(None, (phrase_of(line, short) for line in lines))
    return [item for phrase in phrases for item in (_BETWEEN, *phrase)][1:]
