"""The coach's card and the lesson's stars as widgets, and how they fill a column, a strip or a place at a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from game.career.catalog import SCHOOL
from game.career.challenge import Challenge
from game.career.goals import Progress
from game.rules.board import BODIES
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
    cards,
    centred,
    fill,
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
_COACH: Final = "face-astronomer"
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


class CoachRoom(NamedTuple):
    card: Place
    stars: Place | None = None
    """Without a place of their own they share the card's."""


def coach_panels(
    maker: PanelMaker, room: CoachRoom, goals: LessonGoals, card: CoachCard | None, hints: Sequence[ButtonHint]
) -> list[Panel]:
    """In a long strip the stars lie beside the card, and in a deep one above it."""
    place, area = room.card, room.card.inside.inset(12, GAP / 2)
    if room.stars:
        stars, rest = maker.kept("goals", room.stars, _draw_goals, goals), place.inside
    elif area.w > 4 * area.h:
        left, rest = area.cut_left(area.w * _STARS_IN_A_STRIP, GAP)
        stars = maker.kept("goals", place.part(left), _draw_goals, goals)
    else:
        stars = maker.kept("goals", place.part(area.cut_top(area.h * 0.42)[0]), _draw_goals, goals)
        rest = area.cut_top(stars.area.h, GAP)[1]
    return [stars, *([maker.kept("lesson", place.part(rest), _draw_card, card, hints)] if card else [])]


def _goals_frame(*children: Widget, margin: float) -> Widget:
    inside = Column(*children, gap=0).padded(PAD, margin)
    return inside.over(lambda panel, box: frames.deco(panel, box, theme.OLD_GOLD))


def _fill_with_goals(panel: Panel, goals: LessonGoals) -> None:
    number, limit = goals.captions()
    fill(panel, _goals_frame(Row(number, limit.growing()), *goals.rows(), margin=6))


def _draw_goals(panel: Panel, goals: LessonGoals) -> None:
    (number, limit), rows, area = goals.captions(), goals.rows(), panel.area
    if area.w < 1.2 * COLUMN:
        spaced = (row.padded(0, GAP * (area.h > area.w)) for row in rows)
        hug(panel, _goals_frame(number, *spaced, limit, margin=GAP + 2), area.w, (0, 0))
    elif area.w > 5 * area.h:
        hug(panel, _goals_frame(Row(number, limit.growing()), EvenRow(*rows, gap=PAD), margin=GAP), area.w, (0, 0))
    else:
        _fill_with_goals(panel, goals)


def _seals(card: CoachCard) -> Widget:
    """The coach's portrait, and the worlds that the card is about."""
    icons = ["warning"] if card.warning else [f"@{key}" for key in card.spotlight if key in BODIES][:3]
    return centred(picture(_COACH, 104), *(cards.seal(icon, 62) for icon in icons), gap=GAP)


def _draw_card(panel: Panel, card: CoachCard, hints: Sequence[ButtonHint]) -> None:
    """In a column it is no taller than its words need."""
    accent, area, task = accent_of(card), panel.area, _task(card, hints)

    def divide(panel: Panel, box: Box) -> None:
        panel.lines([(box.centre[0], box.y), (box.centre[0], box.bottom)], cards.ink(accent), 2)

    words = _explanation(card, theme.HEADING - 2)
    if area.w <= COLUMN:
        body = Column(_seals(card), words, rule(cards.ink(accent), theme.IVORY), task)
        hug(panel, cards.telegram(body.padded(GAP / 2, GAP)), area.w, (0, 0))
    else:
        row = Row(words.growing(), Drawing(divide, PAD), task.sized(area.w * _TASK_IN_A_STRIP))
        fill(panel, cards.TELEGRAM.under(row.padded(PAD + GAP, PAD - 4)))


@dataclass(frozen=True)
class TablePage:
    """What lies on a desk: the card if there is one, and otherwise the stars."""

    goals: LessonGoals
    card: CoachCard | None = None
    button: Words = ""
    """Says that a press puts the page away."""
    pilot: Words = ""
    """For an onlooker: who has the helm."""

    def __call__(self, panel: Panel) -> None:
        if self.card is None:
            _fill_with_goals(panel, self.goals)
            return
        pages = [cards.TELEGRAM.under(each.padded(PAD + 4, GAP + 2)) for each in self._forms(self.card)]
        smallest = replace(panel, magnify=theme.SMALL / theme.BODY)
        fill(
            panel,
            next((each for each in pages if each.height(smallest, panel.area.w).least <= panel.area.h), pages[-1]),
        )

    def _forms(self, card: CoachCard) -> list[Widget]:
        """Where an onlooker's desk is too small for all, the task takes the title's place, and then the pilot's."""
        if not self.pilot:
            label = Text(self.button, theme.SMALL, theme.INK, CENTRE, BOLD, 1).padded(PAD, 4)
            return [_explanation(card, theme.BODY + 2, label.over(frames.primary) if self.button else None)]
        helm = Row(cards.seal("fly", 34), Text(self.pilot, theme.SMALL, face=BOLD, lines=1))
        task = Text(card.task, theme.SMALL, accent_of(card), face=BOLD, lines=3)
        return [
            Column(_explanation(card, theme.BODY, helm), task, gap=0, align=CENTRE),
            Column(Row(task.growing(), helm), Text(card.words), gap=0, align=CENTRE),
            Column(task, Text(card.words), gap=0, align=CENTRE),
        ]
