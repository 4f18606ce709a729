"""What speaks to the player beside the dock: the headline over the map, the news, and the sum of a fight."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.empire import cards, events
from game.text import Line, Words
from game.text import empire as words
from game.ui.board.empire.scenes import Combat
from game.ui.toolkit import CENTRE, Box, Control, Icon, Item, Panel, Word
from sprites import theme
from sprites.dice import DieFace
from sprites.marks import Stud
from sprites.text import PLAIN
from sprites.theme import GAP, PAD, TARGET, Colour

_FACE_CELL: Final = 72


class Headline(NamedTuple):
    words: Words
    colour: Colour = theme.TEXT
    framed: bool = False


def draw_headline(panel: Panel, headline: Headline, ask_hint: Callable[[], object] | None) -> None:
    room = panel.area
    if ask_hint:
        button, room = room.cut_right(TARGET, GAP)
        panel.control(Control("hint", button, ask_hint, focusable=False, cue="", owner=0))
        panel.add(Stud(button.centre, 26, theme.RAISED, thick=2))
        panel.icon("hint", button.centre, 32)
    if headline.framed:
        panel.plate(room, theme.PANEL, headline.colour, thick=2)
        panel.text(headline.words, room.inset(PAD, 2), colour=headline.colour, align=CENTRE)
    elif headline.words:
        width = panel.row_width([Word(headline.words, face=PLAIN)], panel.size_of(theme.BODY)) + 2 * PAD
        ground = room.cut_left(min(room.w, width))[0]
        panel.plate(ground.inset(0, GAP * (width < room.w)), theme.PANEL, None)
        panel.text(headline.words, ground.inset(PAD, 0), theme.BODY, headline.colour)


def _dock(panel: Panel) -> Box:
    panel.plate(panel.area, cut=16)
    return panel.area.inset(GAP)


def draw_news(panel: Panel, lines: Sequence[Line]) -> None:
    """The latest line of the log, under the one before it."""
    upper, lower = _dock(panel).inset(PAD, GAP).rows(2, 0)
    looks = (lower, 34, theme.TEXT), (upper, theme.SMALL, theme.MUTED)
    for line, (row, size, colour) in zip(lines, looks, strict=False):
        panel.row([Icon(line.icon), 10, Word(line.text, colour, PLAIN)], row, size, CENTRE)


def draw_duel(panel: Panel, duel: Combat, event: Event | None) -> None:
    """The sum that settles a fight, and the faces of the die that are good for the player."""
    title, rest = _dock(panel).inset(PAD, 2).cut_top(48, GAP)
    if line := words.log_line(duel.start if event is None or isinstance(event, events.CombatRolled) else event):
        panel.row([Icon(line.icon), 10, Word(line.text, face=PLAIN)], title, 34, CENTRE)
    faces, sum_ = rest.cut_right(len(cards.DIE) * _FACE_CELL, PAD)
    roll = duel.roll
    for value, cell in zip(cards.DIE, faces.columns(len(cards.DIE), 0), strict=True):
        good = (value >= duel.deciding_roll) == isinstance(duel.start, events.Attack)
        colour = theme.GOOD if good else theme.DANGER
        if roll and roll.die == value:
            panel.plate(cell, theme.mix(theme.PANEL, colour, 0.25), colour, thick=3)
        opacity = 0.3 if roll and roll.die != value else 1.0
        panel.add(DieFace(value, len(cards.DIE), (cell.centre[0], cell.y + 32), 54, opacity))
        panel.icon("check" if good else "close", (cell.centre[0], cell.bottom - 16), 22, colour)
    attacker = "military" if isinstance(duel.start, events.Attack) else words.event_icon(duel.start.threat)
    items: list[Item] = [Icon("die"), Word(str(roll.die) if roll else "?"), 8, Word("+", theme.MUTED), 8]
    items += [Icon(attacker), Word(str(duel.bonus)), 8]
    items += [Word("=", theme.MUTED), 8, Word(str(roll.total) if roll else "?", theme.GOLD), 14]
    items += [Word("<" if roll and roll.total < duel.resistance else "≥", theme.MUTED), 14]
    panel.row([*items, Icon("shield"), Word(str(duel.resistance))], sum_, 46, CENTRE)
