"""The coach's card and the lesson's stars as widgets, and how they fill a column, a strip or a place at a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from game.career.catalog import SCHOOL
from game.career.challenge import Challenge
from game.career.goals import Progress
from game.text import Words, _, say
from game.ui.components.challenge_cards import goal_row, tally
from game.ui.components.key_cap import KeyCap
from game.ui.screens.school.cards import CoachCard
from game.ui.screens.school.input_hints import ButtonHint
from game.ui.toolkit import CENTRE, RIGHT, Box, Panel, Place, frames
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.widgets import (
    Child,
    Column,
    Drawing,
    EvenRow,
    Row,
    Text,
    Widget,
    fill,
    framed,
    hug,
    picture,
    rule,
    wrap,
)
from sprites import theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

COLUMN: Final = 400
"""The width of the coach's room beside the stage."""
_STRIP: Final = 168
"""The depth of the coach's room above a board. Along a short edge it is twice as deep."""
_STARS_IN_A_STRIP: Final = 0.31
_TASK_IN_A_STRIP: Final = 0.34


class LessonGoals(NamedTuple):
    challenge: Challenge
    progress: tuple[Progress, ...]

    def captions(self) -> tuple[Widget, Widget]:
        """The lesson's number, and its limit."""
        number = _("Lesson {number} of {count}", number=SCHOOL.index(self.challenge.key) + 1, count=len(SCHOOL))
        limit = say(self.challenge.limit.words)
        return Text(number, theme.SMALL, theme.MUTED, lines=1), Text(limit, theme.SMALL, theme.MUTED, RIGHT, lines=2)

    def rows(self) -> list[Widget]:
        return [
            goal_row(say(goal.words), each.status, *tally(each), size=theme.SMALL).growing()
            for goal, each in zip(self.challenge.stars, self.progress, strict=True)
        ]


def strip_depth(magnify: float) -> float:
    """Large text gets half of the depth that it would need, or too little would be left for the board."""
    return _STRIP * (1 + magnify) / 2


def accent_of(card: CoachCard) -> theme.Colour:
    return theme.WARNING if card.warning else theme.GOLD


def _explanation(card: CoachCard, size: int, beside_the_title: Child = None) -> Widget:
    title = Text(card.title, size, accent_of(card), face=DISPLAY, lines=1).growing()
    return Column(Row(title, beside_the_title), Text(card.words), gap=2, align=CENTRE)


def _task(card: CoachCard, hints: Sequence[ButtonHint]) -> Widget:
    def spelt_out(hint: ButtonHint) -> Widget:
        return Row(*map(KeyCap, hint.glyphs), Text(hint.label, theme.SMALL, theme.MUTED, CENTRE))

    buttons = wrap(*(spelt_out(hint).padded(GAP / 2, 0) for hint in hints), align=CENTRE) if hints else None
    return Column(Text(card.task, theme.BODY, accent_of(card), CENTRE, BOLD), buttons, align=CENTRE)


def coach_panels(
    maker: PanelMaker, room: Place, goals: LessonGoals, card: CoachCard | None, hints: Sequence[ButtonHint]
) -> list[Panel]:
    """The stars, and the card in the room that they leave: beside them in a long strip, and otherwise beneath."""
    area = room.inside.inset(12 * (room.inside.w > COLUMN), GAP / 2)
    if area.w > 4 * area.h:
        left, rest = area.cut_left(area.w * _STARS_IN_A_STRIP, GAP)
        stars = maker.kept("goals", room.part(left), _draw_goals, goals)
    else:
        stars = maker.kept("goals", room.part(area.cut_top(area.h * 0.42)[0]), _draw_goals, goals)
        rest = area.cut_top(stars.area.h, GAP)[1]
    return [stars, *([maker.kept("lesson", room.part(rest), _draw_card, card, hints)] if card else [])]


def _draw_goals(panel: Panel, goals: LessonGoals) -> None:
    def frame(*children: Widget, margin: float) -> Widget:
        inside = Column(*children, gap=0).padded(PAD, margin)
        return inside.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD))

    (number, limit), rows, area = goals.captions(), goals.rows(), panel.area
    if area.w <= COLUMN:
        hug(panel, frame(number, *(row.padded(0, GAP) for row in rows), limit, margin=GAP + 2), area.w, (0, 0))
    elif area.w > 5 * area.h:
        hug(panel, frame(Row(number, limit.growing()), EvenRow(*rows, gap=PAD), margin=GAP), area.w, (0, 0))
    else:
        fill(panel, frame(Row(number, limit.growing()), *rows, margin=6))


def _draw_card(panel: Panel, card: CoachCard, hints: Sequence[ButtonHint]) -> None:
    """In a column it is no taller than its words need."""
    accent, area, task = accent_of(card), panel.area, _task(card, hints)

    def divide(panel: Panel, box: Box) -> None:
        panel.lines([(box.centre[0], box.y), (box.centre[0], box.bottom)], theme.mix(accent, theme.PANEL, 0.5))

    words = _explanation(card, theme.HEADING - 2)
    if area.w <= COLUMN:
        hug(panel, framed(Column(words, rule(accent), task).padded(GAP - 2, 2), accent=accent), area.w, (0, 0))
    else:
        row = Row(words.growing(), Drawing(divide, PAD), task.sized(area.w * _TASK_IN_A_STRIP))
        fill(panel, framed(row.padded(GAP, 0).growing(), accent=accent))


@dataclass(frozen=True)
class TablePage:
    """What lies on a desk: the card if there is one, and otherwise the stars."""

    goals: LessonGoals
    card: CoachCard | None = None
    button: Words = ""
    """Says that a press puts the page away."""
    pilot: Words = ""
    """For an onlooker: who has the helm."""

    def __call__(self, panel: Panel, box: Box) -> None:
        if self.card:
            page = self._card(self.card)
        else:
            captions = Column(*(Row(each, align=RIGHT) for each in self.goals.captions()), gap=0, align=CENTRE)
            page = Row(Column(*self.goals.rows(), gap=0).growing(), captions.sized(box.w / 4), gap=PAD)
        fill(panel, page, box.inset(GAP, 0))

    def _card(self, card: CoachCard) -> Widget:
        if self.pilot:
            helm = Row(picture("fly", 28), Text(self.pilot, theme.SMALL, face=BOLD, lines=1))
            task = Text(card.task, theme.SMALL, accent_of(card), face=BOLD, lines=2)
            return Column(_explanation(card, theme.BODY, helm), task, gap=0, align=CENTRE)
        label = Text(self.button, theme.SMALL, theme.INK, CENTRE, BOLD, 1).padded(PAD, 4)
        return _explanation(card, theme.BODY + 2, label.over(frames.primary) if self.button else None)
