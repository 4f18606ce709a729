"""Drawing the coach's card and the lesson's stars: as a column beside the stage, or as a strip above a board."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.career.catalog import SCHOOL
from game.career.challenge import Challenge
from game.career.goals import Progress, Status
from game.text.message import Words, _
from game.text.names import say
from game.ui.components.challenge_cards import judged_star, tally
from game.ui.screens.school.cards import Card
from game.ui.toolkit import frames, prompts
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import CENTRE, RIGHT, Panel, english_row_width
from sprites import text, theme
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, PAD

COLUMN: Final = 400
STRIP: Final = 168
"""Along a short edge it is twice as deep."""
_GOALS_IN_A_COLUMN: Final = 268
_GOALS_IN_A_STRIP: Final = 580
_GOALS_ABOVE_A_CARD: Final = 106
_TASK_IN_A_STRIP: Final = 0.36
_CAPTION: Final = 32
_LESSON_NUMBER: Final = 180
_TITLE: Final = 44
_RULE: Final = 14
_PRESS: Final = 42
_STAR: Final = 34
_MARGIN: Final = (18, 12)


class Press(NamedTuple):
    """Buttons, and what they do. A pointer has none, and gets a sentence."""

    glyphs: tuple[str, ...]
    label: Words


class Page(NamedTuple):
    """A card in the player's language."""

    title: Words
    words: Words
    task: Words
    presses: tuple[Press, ...]
    accent: theme.Colour

    @classmethod
    def of(cls, card: Card, presses: tuple[Press, ...] = ()) -> "Page":
        accent = theme.WARNING if card.warning else theme.GOLD
        return cls(_(card.title), say(card.words), say(card.task), presses, accent)


class Goals(NamedTuple):
    lesson: Words
    limit: Words
    stars: Sequence[tuple[Words, Progress]]

    @classmethod
    def of(cls, challenge: Challenge, progress: Sequence[Progress]) -> "Goals":
        number = _("Lesson {number} of {count}", number=SCHOOL.index(challenge.key) + 1, count=len(SCHOOL))
        stars = [(say(goal.words), each) for goal, each in zip(challenge.stars, progress, strict=True)]
        return cls(number, say(challenge.limit.words), stars)


def places(room: Place) -> tuple[Place, Place]:
    """For the stars, and for the card."""
    area = room.inside
    if area.w < area.h:
        goals, card = area.inset(0, GAP / 2).cut_top(_GOALS_IN_A_COLUMN, GAP)
        return room.part(goals), room.part(card)
    area = area.inset(12, GAP / 2)
    goals, card = area.cut_top(_GOALS_ABOVE_A_CARD, GAP) if area.h > STRIP else area.cut_left(_GOALS_IN_A_STRIP, GAP)
    return room.part(goals), room.part(card)


def _captions(area: Box) -> tuple[Box, Box, Box]:
    """The room for the lesson's number, for its limit, and for its stars. A column has no width for two on a line."""
    lesson, stars = area.inset(_MARGIN[0], GAP * 0.75).cut_top(_CAPTION)
    if area.w <= COLUMN:
        return lesson, *stars.cut_bottom(_CAPTION)
    return *lesson.cut_left(_LESSON_NUMBER), stars


def star_boxes(area: Box) -> list[Box]:
    room = _captions(area)[2]
    return room.columns(3, PAD) if area.h <= _GOALS_ABOVE_A_CARD else room.rows(3, 0)


def star_spot(box: Box) -> Box:
    return box.cut_left(_STAR)[0]


def draw_goals(panel: Panel, goals: Goals) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, theme.OLD_GOLD)
    lesson, limit, _stars = _captions(panel.area)
    panel.text(goals.lesson, lesson, colour=theme.MUTED)
    panel.text(goals.limit, limit, colour=theme.MUTED, align=RIGHT)
    for (words, progress), box in zip(goals.stars, star_boxes(panel.area), strict=True):
        judged_star(panel, star_spot(box).centre, _STAR, progress.status)
        count = tally(progress)
        figures, room = box.cut_left(_STAR, GAP)[1].cut_right(english_row_width(count), GAP * bool(count))
        colour = {Status.OPEN: theme.TEXT, Status.MET: theme.GOLD, Status.FAILED: theme.MUTED}[progress.status]
        panel.row(count, figures, align=RIGHT)
        panel.text(words, room, colour=colour)


def fitted(place: Place, page: Page) -> Place:
    """In a column, the card is no taller than its words need."""
    area = place.inside
    if area.w > area.h:
        return place
    width = area.w - 2 * _MARGIN[0]
    words = _height_of(page.words, PLAIN, theme.BODY, width)
    height = 2 * _MARGIN[1] + _TITLE + words + PAD + _RULE + _height_of_task(page, width)
    return place.part(area.cut_top(min(area.h, height))[0])


def draw_card(panel: Panel, page: Page) -> None:
    accent = page.accent
    frames.deco(panel, panel.area, accent, 2)
    room = panel.area.inset(*_MARGIN)
    if room.w > COLUMN:
        task, lesson = room.cut_right(room.w * _TASK_IN_A_STRIP, 2 * PAD)
        panel.lines([(task.x - PAD, task.y), (task.x - PAD, task.bottom)], theme.mix(accent, theme.PANEL, 0.5))
    else:
        task, lesson = room.cut_bottom(_height_of_task(page, room.w))
        line, lesson = lesson.cut_bottom(_RULE)
        frames.rule(panel, line, accent)
    heading, words = lesson.cut_top(_TITLE, GAP / 2)
    panel.text(page.title, heading, theme.HEADING - 2, accent, face=DISPLAY)
    panel.text(page.words, words, theme.BODY, top=True)
    presses, task = task.cut_bottom(_height_of_presses(page.presses, task.w))
    panel.text(page.task, task, theme.BODY, accent, CENTRE, BOLD)
    _draw_presses(panel, presses, page.presses)


def _height_of(words: Words, face: str, size: int, width: float) -> float:
    return len(text.fit(words, face, size, width, 1000).lines) * size * text.LEADING


def _height_of_task(page: Page, width: float) -> float:
    return _height_of(page.task, BOLD, theme.BODY, width) + PAD + _height_of_presses(page.presses, width)


def _width_of(press: Press) -> float:
    return sum(prompts.cap_width(glyph) + GAP for glyph in press.glyphs) + text.width(press.label, PLAIN, theme.SMALL)


def _lines_of(presses: Sequence[Press], width: float) -> list[list[Press]]:
    lines: list[list[Press]] = []
    for press in presses:
        if lines and sum(_width_of(each) + PAD for each in lines[-1]) + _width_of(press) <= width:
            lines[-1].append(press)
        else:
            lines.append([press])
    return lines


def _height_of_presses(presses: Sequence[Press], width: float) -> float:
    if presses and not presses[0].glyphs:
        return _height_of(presses[0].label, PLAIN, theme.SMALL, width)
    return _PRESS * len(_lines_of(presses, width))


def _draw_presses(panel: Panel, box: Box, presses: Sequence[Press]) -> None:
    panel.magnify = 1.0
    if presses and not presses[0].glyphs:
        panel.text(presses[0].label, box, colour=theme.MUTED, align=CENTRE)
        return
    lines = _lines_of(presses, box.w)
    for line, row in zip(lines, box.stack(len(lines), _PRESS, 0), strict=True):
        rest = Box.around(row.centre, sum(_width_of(press) + PAD for press in line) - PAD + 1, row.h)
        for press in line:
            for glyph in press.glyphs:
                spot, rest = rest.cut_left(prompts.cap_width(glyph), GAP)
                prompts.cap(panel, glyph, spot.centre)
            label, rest = rest.cut_left(text.width(press.label, PLAIN, theme.SMALL) + 1, PAD - 1)
            panel.text(press.label, label, colour=theme.MUTED)
