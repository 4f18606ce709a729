"""From a seat's plain spans to a panel's icons and words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from game.seat.view import Span
from game.text import Words
from game.ui.toolkit import Icon, Item, Panel, Phrase, Word
from sprites import theme
from sprites.text import BOLD, PLAIN

_BETWEEN: Final = 18
NARROWED: Final = 0.9
"""Words are drawn this much narrower rather than shortened."""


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


class Brevity(NamedTuple):
    """How much of some spans is shown."""

    icons: bool = True
    short: bool = False

    def of(self, *lines: Sequence[Span[Words]], between: int = 6) -> list[Item]:
        """Without icons, those stay that stand for words: arrows, and any with no words beside it."""
        items: list[Item] = []
        for line in filter(None, lines):
            spans = (span if self.icons or span.icon == "arrow" or not span.text else _bare(span) for span in line)
            items += [between] * bool(items) + [*map(_smaller, phrase_of([*spans], self.short))]
        return items


FULL: Final = Brevity()
WORDS_FIRST: Final = (FULL, Brevity(icons=False), Brevity(icons=False, short=True))
ICONS_FIRST: Final = (FULL, Brevity(short=True))
"""The ways to shorten spans, in the order in which they are tried."""


def _bare(span: Span[Words]) -> Span[Words]:
    return replace(span, icon="")


def _smaller(item: Item) -> Item:
    return item._replace(share=0.5 if item.name == "arrow" else 0.86) if isinstance(item, Icon) else item


def first_to_fit(panel: Panel, forms: Iterable[list[Item]], width: float, size: int = theme.SMALL) -> list[Item]:
    """The first of some rows that fits when narrowed a little, or else the last."""
    items: list[Item] = []
    for items in forms:
        if panel.row_width(items, size) * NARROWED <= width:
            break
    return items
