"""The breakdown of a score, and the high-score table with par in its place among the scores."""

from collections.abc import Sequence
from typing import Final

from game.opponents.empire import PAR
from game.records.scores import Score
from game.rules.empire import Empire
from game.rules.empire.cards import SYSTEMS, TECHNOLOGIES
from game.ui.empire import words
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Sheet, Word
from sprites import theme
from sprites.text import BOLD
from sprites.theme import GAP, PAD

_ROW: Final = 58
_MEDALS: Final = (theme.GOLD, (200, 210, 228), (214, 150, 104))


def draw_breakdown(sheet: Sheet, box: Box, state: Empire, counted: int) -> None:
    """Where the points come from, with the numbers of the first so many lines."""
    held = _("{count} of {all} held", count=len(state.held), all=len(SYSTEMS))
    known = _("{count} of {all} researched", count=len(state.technologies), all=len(TECHNOLOGIES))
    lines = (
        ("star", _("Systems"), held),
        ("scientists", _("Technologies"), known),
        ("fly", _("Exploration bonus"), _("Explore every star: +1")),
        ("quantum-physics", _("Science bonus"), _("Research everything: +1")),
        ("military", _("Warlord bonus"), _("Hold every system: +3")),
    )
    rows = zip(box.rows(len(lines)), lines, state.breakdown(), strict=True)
    for index, (row, (icon, title, note), points) in enumerate(rows):
        earned = bool(points) and state.result != "lost" and index < counted
        sheet.plate(row, theme.RAISED if earned else theme.PANEL, theme.OLD_GOLD if earned else theme.LINE)
        spot, rest = row.inset(PAD, 4).cut_left(48, PAD)
        sheet.icon(icon, spot.centre, 46, alpha=255 if earned else 110)
        number, rest = rest.cut_right(60, GAP)
        left, right = rest.columns(2)
        sheet.text(title, left, theme.BODY, theme.TEXT if earned else theme.MUTED, face=BOLD)
        sheet.text(note, right, colour=theme.MUTED)
        if index < counted:
            shown = str(points) if earned else "–"
            sheet.text(shown, number, theme.HEADING, theme.GOLD if earned else theme.MUTED, RIGHT, BOLD)


def draw_scores(sheet: Sheet, box: Box, scores: Sequence[Score], marked: str = "") -> None:
    """The best scores. The marked one is always shown, however low it stands."""
    rows = box.stack(int((box.h + GAP) / (_ROW + GAP)), _ROW)
    ranked = list(enumerate(scores, 1))
    shown = ranked[: len(rows) - 1]
    shown[-1:] = [entry for entry in ranked[len(shown) :] if entry[1].id == marked] or shown[-1:]
    above = sum(score.points > PAR for _rank, score in shown)
    _par(sheet, rows.pop(above))
    for row, (rank, score) in zip(rows, shown, strict=False):
        _entry(sheet, row, rank, score, score.id == marked)
    for index, row in enumerate(rows[len(shown) :]):
        sheet.plate(row, None, theme.RAISED)
        if not scores and not index:
            sheet.text(_("No game is finished yet."), row, colour=theme.MUTED, align=CENTRE)


def _par(sheet: Sheet, row: Box) -> None:
    middle, y = Box.around(row.centre, 280, row.h), row.centre[1]
    sheet.row([Icon("computer"), 6, Word(words.par(), theme.GOLD)], middle, theme.BODY, CENTRE)
    for start, end in ((row.x, middle.x), (middle.right, row.right)):
        sheet.lines(((start, y), (end, y)), theme.OLD_GOLD, 2)


def _entry(sheet: Sheet, row: Box, rank: int, score: Score, marked: bool) -> None:
    sheet.plate(row, theme.RAISED, theme.GOLD if marked else theme.LINE, thick=3 if marked else 1)
    place, rest = row.inset(PAD, 4).cut_left(56, GAP)
    medal = score.won and rank <= len(_MEDALS)
    if medal:
        sheet.disc(place.centre, 21, _MEDALS[rank - 1])
    sheet.word(str(rank), place.centre, colour=theme.SPACE if medal else theme.MUTED)
    points, rest = rest.cut_right(150, GAP)
    if score.won:
        sheet.row([Word(str(score.points)), 4, Icon("points")], points, 34, RIGHT)
    else:
        sheet.text(_("Lost"), points, colour=theme.DANGER, align=RIGHT, face=BOLD)
    if score.board:
        spot, rest = rest.cut_right(40, GAP)
        sheet.icon("calendar", spot.centre, 32)
    sheet.text(_("This game") if marked else score.date, rest, theme.BODY, theme.GOLD if marked else theme.TEXT)
