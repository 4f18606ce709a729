"""What speaks to the player: the caption over the map, the dock beneath it, and the event card."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

import pygame

from controllers.intents import Action
from game.rules.core import Event
from game.rules.empire import Phase, cards
from game.rules.empire.cards import HOME
from game.rules.empire.legality import PASS
from game.ui.empire import panels, steps, words
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box, Point, ease, lerp
from game.ui.kit.sheet import CENTRE, Control, Icon, Item, Sheet, Word
from game.ui.names import name, say
from game.ui.play import dock
from sprites import dice, draw, text, theme
from sprites.pixels import Inked, faded
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, PAD, TARGET, Colour

if TYPE_CHECKING:
    from game.ui.empire.screen import EmpireScreen

_EVENT_COLOURS: Final = {cards.REVOLT: theme.DANGER, cards.INVASION: theme.DANGER, cards.STRIKE: theme.WARNING}


def caption(screen: EmpireScreen) -> Sheet:
    """What to do now, or the hint."""
    sheet, state = screen.panel("caption", screen.layout.caption), screen.shown
    if not screen.choosing:
        if screen.skipped:
            passed = screen.skipped == PASS
            why = _("No star is within reach.") if passed else _("There is nothing you can buy, so the round ends.")
            _say(sheet, sheet.area, why, theme.MUTED)
        return sheet
    button, rest = sheet.area.cut_right(TARGET, GAP)
    sheet.control(Control("hint", button, screen.ask_hint, focusable=False, cue="", owner=0))
    sheet.plate(button.inset(4), theme.RAISED)
    sheet.icon("hint", button.centre, 36)
    if screen.hint:
        sheet.plate(rest, theme.PANEL, theme.GOLD, thick=2)
        sheet.text(say(screen.hint.reason), rest.inset(PAD, 2), colour=theme.GOLD, align=CENTRE)
        return sheet
    colour, chosen = theme.TEXT, screen.choice
    if screen.app.toasts.messages:
        # Notices come up in this very place.
        message = ""
    elif screen.hint_pending:
        message = _("The advisor is thinking…")
    elif chosen.verb == "research" and state.why_not(chosen):
        # The dock has the reason where the effect would be.
        message = _(cards.TECHNOLOGIES[chosen.name].effect)
    elif state.phase is Phase.BUILD:
        more = len(state.legal_moves()) > 1
        message = _("Spend your metal and wealth, or save them.") if more else _("There is nothing more to buy.")
    elif state.diplomacy:
        message, colour = _("Diplomacy: this round’s attack wins without a roll."), theme.GOOD
    elif not state.held and state.round >= cards.YEAR_ONE_ROUNDS:
        message, colour = _("Conquer a system: in year 2 the Home World cannot stand alone."), theme.DANGER
    else:
        message = _("Choose a star for your fleet, or pass.")
    _say(sheet, rest.cut_left(TARGET + GAP)[1], message, colour)
    return sheet


def _say(sheet: Sheet, box: Box, message: str, colour: Colour) -> None:
    """A sentence on a ground of its own, so that no star shines through it."""
    if message:
        width = text.width(message, PLAIN, theme.BODY * sheet.magnify) + 2 * PAD
        ground = box if width > box.w else Box.around(box.centre, width, 46)
        sheet.plate(ground, theme.SPACE, theme.RAISED, cut=14)
        sheet.text(message, ground.inset(GAP, 2), theme.BODY, colour, CENTRE)


def desk(screen: EmpireScreen) -> list[Sheet]:
    """The dock while there is a choice, and otherwise what is going on."""
    sheet = screen.panel("dock", screen.layout.dock)
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    inside, duel = sheet.area.inset(GAP), screen.show.duel
    if screen.choosing:
        _choices(screen, sheet, inside)
    elif duel and duel.name != HOME:
        _duel(screen, sheet, inside, duel)
    else:
        _news(screen, sheet, inside)
    return [sheet]


def _choices(screen: EmpireScreen, sheet: Sheet, box: Box) -> None:
    state, chosen = screen.state, screen.choice
    moves = [chosen if chosen in group else steps.likeliest(state, group) for group in steps.groups(state)]
    entries = [steps.step(state, move, partial(screen.commit, move)) for move in moves]
    for move, entry in zip(moves, entries, strict=True):
        if screen.hinted(move):
            entry.icon = "hint"
    by_key = {entry.key: move for move, entry in zip(moves, entries, strict=True)}
    current = entries[moves.index(chosen)]
    hand = dock.Hand(0, theme.GOLD, screen.app.devices.glyph(screen.prompt_source(), Action.CONFIRM))
    upper, lower = box.cut_top(TARGET, 4)
    dock.tabs(sheet, upper, entries, current, hand, lambda key: screen.select(by_key[key]))
    dock.detail(sheet, lower, current, hand)
    sheet.topic(lower, partial(steps.about, state, chosen))


def _news(screen: EmpireScreen, sheet: Sheet, box: Box) -> None:
    """The latest line of the log, under the one before it."""
    lines = screen.log()
    rows = box.inset(PAD, GAP).rows(2, 0)
    for row, size, colour in ((rows[1], 34, theme.TEXT), (rows[0], theme.SMALL, theme.MUTED)):
        if line := next(lines, None):
            sheet.row([Icon(line.icon), 10, Word(line.text, colour, PLAIN)], row, size, CENTRE)


def _draw_face(surface: pygame.Surface, scale: float, value: int, at: Point, size: float, lit: bool) -> Inked:
    face = dice.die_face(value, len(cards.DIE), round(size * scale))
    return draw.centred(surface, scale, face if lit else faded(face, 0.3), at)


def _duel(screen: EmpireScreen, sheet: Sheet, box: Box, duel: Event) -> None:
    """The sum that settles a fight, and the faces of the die that are good for the player."""
    attack, state, director = duel.kind == "attack", screen.director.before, screen.director
    roll = screen.show.roll if screen.show.landed else None
    settled = director.event is not None and director.event.kind not in ("attack", "target", "roll")
    title, rest = box.inset(PAD, 2).cut_top(48, GAP)
    if line := words.log_line(director.event if settled and director.event else duel):
        sheet.row([Icon(line.icon), 10, Word(line.text, face=PLAIN)], title, 34, CENTRE)
    faces, sum_ = rest.cut_right(6 * 72, PAD)
    needed = state.roll_to_conquer(duel.name) if attack else state.roll_to_lose(duel.other, duel.name)
    for value, cell in zip(cards.DIE, faces.columns(len(cards.DIE), 0), strict=True):
        good, rolled = (value >= needed) == attack, roll is not None and roll.number == value
        colour = theme.GOOD if good else theme.DANGER
        if rolled:
            sheet.plate(cell, theme.mix(theme.PANEL, colour, 0.25), colour, thick=3)
        sheet.mark(_draw_face, value, (cell.centre[0], cell.y + 32), 54, rolled or roll is None)
        sheet.icon("check" if good else "close", (cell.centre[0], cell.bottom - 16), 22, colour)
    items: list[Item] = [Icon("die"), Word(str(roll.number) if roll else "?"), 8, Word("+", theme.MUTED), 8]
    items += [Icon("military" if attack else words.event_icon(duel.other)), Word(str(duel.number)), 8]
    items += [Word("=", theme.MUTED), 8, Word(str(roll.amount) if roll else "?", theme.GOLD), 14]
    items += [Word("<" if roll and roll.amount < duel.amount else "≥", theme.MUTED), 14]
    sheet.row([*items, Icon("shield"), Word(str(duel.amount))], sum_, 46, CENTRE)


def event_card(screen: EmpireScreen) -> list[Sheet]:
    """The event that was drawn, dealt from its row in the list to the middle of the map."""
    event, share = screen.director.event, screen.director.progress("event")
    if event is None or share is None:
        return []
    way = 1.0 if screen.show.still else ease(share * 5)
    centre = lerp(panels.event_box(screen.layout, event.name).centre, screen.layout.map.centre, 0.5 + way / 2)
    sheet = screen.panel("event-card", Box.around(centre, 780, 250))
    sheet.alpha = ease(min(share * 7, (1 - share) * 10))
    colour = _EVENT_COLOURS.get(event.other, theme.GOOD)
    picture, rest = widgets.card(sheet, accent=colour).cut_left(170, PAD)
    sheet.disc(picture.centre, 84, theme.mix(theme.PANEL, colour, 0.14))
    sheet.disc(picture.centre, 84, colour, 2)
    sheet.icon(words.event_icon(event.name), picture.centre, 116)
    title, rest = rest.cut_top(64, GAP)
    sheet.text(name(event.name), title, 52, colour, face=DISPLAY)
    if event.number:
        force, rest = rest.cut_bottom(40)
        sheet.text(_("Force {force}", force=event.number), force, theme.BODY, colour, face=BOLD)
    sheet.text(words.event_rule(event.name), rest, theme.BODY)
    return [sheet]
