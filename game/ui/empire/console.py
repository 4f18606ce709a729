"""What speaks to the player: the caption over the map, the dock beneath it, and the event card."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.empire import cards, events
from game.ui.empire import words
from game.ui.empire.scenes import Duel
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, Control, Icon, Item, Sheet, Word
from game.ui.names import name
from game.ui.play import dock
from game.ui.play.dock import Offer, Owner
from game.ui.play.log import Line
from sprites import text, theme
from sprites.dice import DieFace
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, PAD, TARGET, Colour

_EVENT_COLOURS: Final = {cards.REVOLT: theme.DANGER, cards.INVASION: theme.DANGER, cards.STRIKE: theme.WARNING}
_FACE_CELL: Final = 72


class Caption(NamedTuple):
    words: str
    colour: Colour = theme.TEXT
    framed: bool = False


def draw_caption(sheet: Sheet, caption: Caption, ask_hint: Callable[[], object] | None) -> None:
    room = sheet.area
    if ask_hint:
        button, room = room.cut_right(TARGET, GAP)
        sheet.control(Control("hint", button, ask_hint, focusable=False, cue="", owner=0))
        sheet.plate(button.inset(4), theme.RAISED)
        sheet.icon("hint", button.centre, 36)
    if caption.framed:
        sheet.plate(room, theme.PANEL, caption.colour, thick=2)
        sheet.text(caption.words, room.inset(PAD, 2), colour=caption.colour, align=CENTRE)
    elif caption.words:
        # In the middle, and on a ground of its own, so that no star shines through it.
        room = Box.around(sheet.area.centre, 2 * room.w - sheet.area.w, room.h)
        width = text.width(caption.words, PLAIN, theme.BODY * sheet.magnify) + 2 * PAD
        ground = room if width > room.w else Box.around(room.centre, width, 46)
        sheet.plate(ground, theme.SPACE, theme.RAISED, cut=14)
        sheet.text(caption.words, ground.inset(GAP, 2), theme.BODY, caption.colour, CENTRE)


def _dock(sheet: Sheet) -> Box:
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    return sheet.area.inset(GAP)


def draw_choices(
    sheet: Sheet, offer: Offer, owner: Owner, select: Callable[[str], object], about: Callable[[], words.Answer]
) -> None:
    upper, lower = _dock(sheet).cut_top(TARGET, 4)
    dock.tabs(sheet, upper, offer.steps, offer.chosen, owner, select)
    dock.detail(sheet, lower, offer.chosen, owner)
    sheet.topic(lower, about)


def draw_news(sheet: Sheet, lines: Sequence[Line]) -> None:
    """The latest line of the log, under the one before it."""
    upper, lower = _dock(sheet).inset(PAD, GAP).rows(2, 0)
    for line, (row, size, colour) in zip(
        lines, ((lower, 34, theme.TEXT), (upper, theme.SMALL, theme.MUTED)), strict=False
    ):
        sheet.row([Icon(line.icon), 10, Word(line.text, colour, PLAIN)], row, size, CENTRE)


def draw_duel(sheet: Sheet, duel: Duel, event: Event | None) -> None:
    """The sum that settles a fight, and the faces of the die that are good for the player."""
    title, rest = _dock(sheet).inset(PAD, 2).cut_top(48, GAP)
    if line := words.log_line(duel.start if event is None or isinstance(event, events.CombatRolled) else event):
        sheet.row([Icon(line.icon), 10, Word(line.text, face=PLAIN)], title, 34, CENTRE)
    faces, sum_ = rest.cut_right(len(cards.DIE) * _FACE_CELL, PAD)
    roll = duel.roll
    for value, cell in zip(cards.DIE, faces.columns(len(cards.DIE), 0), strict=True):
        good = (value >= duel.deciding_roll) == isinstance(duel.start, events.Attack)
        colour = theme.GOOD if good else theme.DANGER
        if roll and roll.die == value:
            sheet.plate(cell, theme.mix(theme.PANEL, colour, 0.25), colour, thick=3)
        opacity = 0.3 if roll and roll.die != value else 1.0
        sheet.add(DieFace(value, len(cards.DIE), (cell.centre[0], cell.y + 32), 54, opacity))
        sheet.icon("check" if good else "close", (cell.centre[0], cell.bottom - 16), 22, colour)
    attacker = "military" if isinstance(duel.start, events.Attack) else words.event_icon(duel.start.threat)
    items: list[Item] = [Icon("die"), Word(str(roll.die) if roll else "?"), 8, Word("+", theme.MUTED), 8]
    items += [Icon(attacker), Word(str(duel.bonus)), 8]
    items += [Word("=", theme.MUTED), 8, Word(str(roll.total) if roll else "?", theme.GOLD), 14]
    items += [Word("<" if roll and roll.total < duel.resistance else "≥", theme.MUTED), 14]
    sheet.row([*items, Icon("shield"), Word(str(duel.resistance))], sum_, 46, CENTRE)


def draw_card(sheet: Sheet, event: events.CardDrawn) -> None:
    colour = _EVENT_COLOURS.get(event.effect, theme.GOOD)
    picture, rest = widgets.card(sheet, accent=colour).cut_left(170, PAD)
    sheet.disc(picture.centre, 84, theme.mix(theme.PANEL, colour, 0.14))
    sheet.disc(picture.centre, 84, colour, 2)
    sheet.icon(words.event_icon(event.card), picture.centre, 116)
    title, rest = rest.cut_top(64, GAP)
    sheet.text(name(event.card), title, 52, colour, face=DISPLAY)
    if event.force:
        force, rest = rest.cut_bottom(40)
        sheet.text(_("Force {force}", force=event.force), force, theme.BODY, colour, face=BOLD)
    sheet.text(words.event_rule(event.card), rest, theme.BODY)
