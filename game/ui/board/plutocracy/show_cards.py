"""The cards of an election or a ceremony: its heading, verdict, programme and standing, apart or in one caption."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.text import Words, name
from game.ui.toolkit import CENTRE, LEFT, RIGHT, Box, Icon, Item, Panel, Word
from game.ui.toolkit.widgets import Column, Drawing, Row, Spans, Text, Widget, centred, picture, rule, spacer
from sprites import theme
from sprites.text import DISPLAY
from sprites.theme import GAP, PAD, Colour

OWN_WIDTH: Final = 140
"""Of the part of a caption in which its reader's Councilors are counted."""
_WINNER: Final = 190
_FACE: Final = 100


class Report(NamedTuple):
    """The words of an election or a ceremony at one moment."""

    title: Words
    words: Words
    verdict: Sequence[Sequence[Item]]
    colour: Colour
    portrait: str = ""
    """Of whoever has won."""


LONGEST_REPORT: Final = Report("", "", [(), (), ()], theme.GOLD)
"""For measuring: no verdict has more lines."""


class ProgrammeItem(NamedTuple):
    """A planet or a Society. Its title begins with its picture."""

    title: Sequence[Item]
    winners: Sequence[str]
    now: bool


class Holding(NamedTuple):
    corporation: str
    councilors: int
    gained: int = 0
    portrait: str = ""

    @property
    def colour(self) -> Colour:
        return theme.CORPORATIONS[self.corporation]


def heading(report: Report) -> Widget:
    title = Text(report.title, 54, theme.GOLD, face=DISPLAY, lines=1)
    words = Text(report.words, theme.SMALL, theme.IVORY, lines=3)
    return Column(title, words, gap=4).explained(lambda: (report.title, report.words))


def verdict(report: Report) -> Widget:
    """What the winner gains is the largest line."""

    def draw_winner(panel: Panel, box: Box) -> None:
        panel.icon(report.portrait, (box.centre[0], box.centre[1] - _WINNER * 0.05), _WINNER * 0.9)
        panel.icon("laurel", box.centre, _WINNER)

    sizes, align = (36, 60 if report.portrait else 40, 34), LEFT if report.portrait else CENTRE
    lines = Column(*(Spans(*line, align) for line in zip(report.verdict, sizes, strict=False)), gap=2, align=CENTRE)
    return centred(Drawing(draw_winner, _WINNER, _WINNER) if report.portrait else None, lines, gap=2 * PAD)


def programme(items: Sequence[ProgrammeItem], named: bool) -> Widget:
    def highlight(panel: Panel, box: Box) -> None:
        panel.plate(box, theme.CHOSEN, None)

    def line(item: ProgrammeItem) -> Widget:
        title = Spans(item.title, theme.BODY) if named else Spans(item.title[:1], 44)
        winners = Spans([Icon(winner) for winner in item.winners], 32, RIGHT)
        row = Row(title.growing(), winners, gap=0).padded(GAP, 0).sized(height=64)
        return row.over(highlight) if item.now else row

    return Column(*map(line, items)).padded(GAP).over(lambda panel, box: panel.plate(box))


def _count(holding: Holding, align: float) -> Widget:
    return Spans([Icon("councilor", share=0.8), Word(str(holding.councilors), theme.GOLD)], 48, align)


def _gained(holding: Holding, align: float) -> Widget:
    return Spans([Word(f"+{holding.gained}", theme.GOOD)] * bool(holding.gained), theme.BODY, align)


def standing_plate(holding: Holding) -> Widget:
    key, colour = holding.corporation, holding.colour
    who = Spans([Icon(key), 2, Word(name(key), colour, DISPLAY)], 32)
    count = Row(_count(holding, LEFT).growing(), _gained(holding, RIGHT).sized(48), gap=0)
    inside = Row(picture(holding.portrait, 96), Column(who, count, gap=0).growing(), gap=12).padded(12, GAP)
    return inside.over(lambda panel, box: panel.plate(box, edge=colour if holding.gained else theme.LINE))


def _own_count(own: Holding) -> Widget:
    content = Column(picture(own.corporation, 46), _count(own, CENTRE), _gained(own, CENTRE), gap=4, align=CENTRE)
    tint = theme.mix(theme.PANEL, own.colour, 0.14)
    return content.padded(4).over(lambda panel, box: panel.plate(box, tint, own.colour)).sized(OWN_WIDTH)


def caption(report: Report, standing: Sequence[Holding], own: Holding | None) -> Widget:
    """All that one person at a table reads. Somebody who only watches has no count of their own."""
    counts: list[Item] = []
    for holding in standing:
        counts += [GAP, Icon(holding.corporation), Word(str(holding.councilors))]
    head = Row(Spans([Word(report.title, theme.GOLD, DISPLAY)], 38), spacer(), Spans(counts, theme.BODY), gap=0)
    lines: list[Widget] = [Spans(items, theme.BODY if at else 34, CENTRE) for at, items in enumerate(report.verdict)]
    if len(lines) < 2:
        lines.append(Text(report.words, theme.BODY, theme.MUTED if lines else theme.TEXT, CENTRE, lines=2))
    face = picture(report.portrait, _FACE) if report.portrait else None
    news = Row(face, Column(*(line.growing() for line in lines), gap=0).growing())
    body = Column(head, rule(), news.growing(), gap=0)
    content = Row(own and _own_count(own), body.growing(), gap=12).padded(14, 12)
    ground = content.over(lambda panel, box: panel.plate(box, edge=report.colour, thick=2))
    return ground.explained(lambda: (report.title, report.words))
