"""A line of a season's points table, and a line of its list of games."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.career.league import TableRow, points_for
from game.career.people import People
from game.records.book.rows import QUICK, Participant, Result
from game.text import Words, _, join
from game.ui.components.entrants import entrant_icon, entrant_name
from game.ui.toolkit import CENTRE, Box, Panel
from game.ui.toolkit.widgets import Column, Drawing, Row, Text, Widget, picture, spacer
from sprites import theme
from sprites.marks import Stud
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, Colour

_FORM: Final = 5
"""So many of the latest games are shown."""
_STUD: Final = 42
_FIGURE: Final = 104


def table_head() -> Widget:
    def label(words: Words, width: float) -> Widget:
        return Text(words, theme.SMALL, theme.MUTED, CENTRE, lines=1).sized(width)

    figures = label(_("Games"), _FIGURE), label(_("Wins"), _FIGURE), label(_("Points"), _FIGURE)
    return Row(spacer(), label(_("Form"), _FORM * _STUD), *figures, gap=4).padded(GAP, 0)


def table_line(row: TableRow, people: People, face: float) -> Widget:
    """`face` is the size of the portrait."""
    colour = theme.GOLD if row.rank == 1 else theme.TEXT
    rank = Text(str(row.rank), 36, colour, CENTRE, DISPLAY, lines=1).sized(48)
    who = Text(entrant_name(row.seat, people), 38, colour, face=BOLD, lines=1).padded(GAP, 0).growing()
    counts = (Text(str(count), theme.BODY, theme.TEXT, CENTRE, lines=1) for count in (len(row.form), row.wins))
    line = Row(
        rank,
        picture(entrant_icon(row.seat, people), face),
        who,
        Drawing(partial(_draw_form, row.form[-_FORM:]), _FORM * _STUD, _STUD),
        *(count.sized(_FIGURE) for count in counts),
        Text(str(row.points), 48, theme.GOLD, CENTRE, DISPLAY, lines=1).sized(_FIGURE),
        gap=4,
    )
    edge = theme.GOLD if row.rank == 1 else theme.LINE
    return line.padded(GAP, 5).over(lambda panel, box: panel.plate(box, theme.PANEL, edge, 10))


def _draw_form(seats: Sequence[Participant], panel: Panel, box: Box) -> None:
    """The places, the latest at the right. A dash is for leaving, or for a game that ended without a place."""
    for back, seat in enumerate(reversed(seats)):
        at, placed = (box.right - (back + 0.5) * _STUD, box.centre[1]), seat.place and not seat.left
        fill = theme.GOLD if seat.won else theme.RAISED if placed else theme.deep(theme.DANGER)
        panel.add(Stud(at, _STUD / 2 - 2, fill, theme.BRASS if placed else theme.DANGER, 2))
        words, ink = str(seat.place) if placed else "–", theme.INK if seat.won else theme.TEXT
        panel.text(words, Box.around(at, _STUD, _STUD), theme.SMALL, ink, CENTRE, BOLD)


def game_line(number: int, game: Result, people: People, has_film: bool, colour: Colour) -> Widget:
    order = sorted(game.seats, key=lambda seat: -points_for(game, seat))
    winner = order[0] if order and order[0].won else None
    otherwise = _("The computer wins.") if any(seat.place == 1 for seat in game.seats) else _("Nobody wins.")
    verdict = _("{who} wins.", who=entrant_name(winner, people)) if winner else otherwise
    gains = (entrant_name(seat, people) + f"\N{NO-BREAK SPACE}+{points_for(game, seat)}" for seat in order)
    leavers = [entrant_name(seat, people) for seat in game.seats if seat.left]
    facts = (
        game.date,
        _("Quick game") if game.task == QUICK else "",
        _("Head start") if game.has_head_start else "",
        _("Left: {who}", who=join(", ", leavers)) if leavers else "",
    )
    title = Row(Text(f"{number}. " + verdict, theme.BODY, colour, face=BOLD, lines=1).growing())
    lines = (
        Text(join(" · ", each), theme.SMALL, tone, lines=1)
        for each, tone in ((gains, theme.TEXT), (facts, theme.MUTED))
    )
    face = picture(entrant_icon(winner, people) if winner else "end", 84)
    return Row(
        face,
        Column(title, *lines, gap=0, align=CENTRE).padded(0, 6).growing(),
        picture("play", 40, colour=theme.GOLD if has_film else theme.MUTED),
        gap=12,
    )
