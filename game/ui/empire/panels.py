"""Around the map: the calendar, the score, the stores, the events to come and the technology tree."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from game.rules.empire import Empire, cards, forecast
from game.rules.empire.cards import EVENTS, HOME, TECHNOLOGIES
from game.rules.moves import Move
from game.rules.words import N_
from game.ui.empire import territory, words
from game.ui.empire.layout import HEADING, STORES, Layout
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Item, Sheet, Word
from game.ui.names import name
from sprites import text, theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

if TYPE_CHECKING:
    from game.ui.empire.screen import EmpireScreen

_STORE_COLOURS: Final = {"metal": (186, 202, 228), "wealth": theme.GOLD, "military": territory.COLOUR}
_INDENT: Final = 34
_GISTS: Final = {
    cards.CAPITAL_SHIPS: N_("Strength up to 5"),
    cards.STARBASES: N_("Reach distant stars"),
    cards.ROBOTS: N_("Half income in a strike"),
    cards.DEFENSES: N_("+1 against invasions"),
    cards.TELEVISION: N_("+1 against revolts"),
    cards.DIPLOMACY: N_("One sure conquest"),
    cards.COMMERCE: N_("Trade 2 for 1"),
    cards.BANKING: N_("Store up to 5"),
}
"""Each technology's effect at a glance. The dock and the inspector have it in full."""


def calendar(screen: EmpireScreen) -> list[Sheet]:
    """The rounds from left to right, each past one with the event that ended it."""
    state, sheet = screen.shown, screen.panel("calendar", screen.layout.calendar)
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    sheet.topic(sheet.area, words.about_calendar)
    title, track = sheet.area.inset(PAD, 6).cut_left(230, GAP)
    upper, lower = title.cut_top(34)
    sheet.text(_("Year {year}", year=state.year), upper, 32, theme.GOLD, face=DISPLAY)
    sheet.text(_("Round {round} of {rounds}", round=state.round, rounds=cards.ROUNDS), lower)
    past = [event.name for event in screen.seen_events() if event.kind == "event"]
    for index, cell in enumerate(track._replace(w=track.w - 24).columns(cards.ROUNDS, 4)):
        x, y = cell.centre[0] + 24 * (index >= cards.YEAR_ONE_ROUNDS), cell.centre[1]
        if index == cards.YEAR_ONE_ROUNDS:
            sheet.lines(((x - cell.w / 2 - 14, y - 26), (x - cell.w / 2 - 14, y + 26)), theme.OLD_GOLD, 2)
        now = index + 1 == state.round
        fill = theme.RAISED if index < len(past) else theme.GOLD if now else theme.SPACE
        sheet.plate(Box.around((x, y), min(52, cell.w), 52), fill, theme.GOLD if now else theme.LINE, cut=14)
        if index < len(past):
            sheet.icon(words.event_icon(past[index]), (x, y), 32)
        else:
            sheet.word(str(index + 1), (x, y), colour=theme.SPACE if now else theme.MUTED)
    return [sheet]


def score(screen: EmpireScreen) -> Sheet:
    sheet = screen.panel("score", screen.layout.score)
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    sheet.topic(sheet.area, words.about_score)
    points, rest = sheet.area.inset(PAD, 6).cut_left(130)
    total = round(screen.effects.glide("score", screen.shown.breakdown().total))
    sheet.row([Icon("points"), 6, Word(str(total), theme.GOLD)], points, 48)
    upper, lower = rest.rows(2, 0)
    sheet.text(_("Daily challenge") if screen.daily else _("Score"), upper, align=RIGHT, face=BOLD)
    sheet.text(words.par(), lower, colour=theme.MUTED, align=RIGHT)
    return sheet


def stores(screen: EmpireScreen) -> list[Sheet]:
    return [_store(screen, store) for store in STORES]


def _store(screen: EmpireScreen, store: str) -> Sheet:
    """A gauge, with what the purchase in hand would add or take away."""
    state, after = screen.shown, screen.preview
    sheet, colour = screen.panel(store, screen.layout.store(store)), _STORE_COLOURS[store]
    sheet.plate(sheet.area, cut=14)
    sheet.topic(sheet.area, partial(words.about_store, store))
    spot, rest = sheet.area.inset(12, 6).cut_left(56, GAP)
    sheet.icon(store, spot.centre, 54)
    amount, rest = rest.cut_left(40, GAP)
    stock = screen.show.stock(store)
    change = getattr(after, store) - getattr(state, store)
    sheet.word(str(stock), amount.centre, 52, colour)
    upper, lower = Box.around(rest.centre, rest.w, 66).cut_top(34, 4)
    if store in cards.RESOURCES:
        rate, upper = upper.cut_right(84)
        income = Word(f"+{after.income()[cards.RESOURCES.index(store)]}", theme.WARNING if after.strike else theme.GOOD)
        sheet.row([Icon("strike" if after.strike else "rotate"), income], rate, align=RIGHT)
    sheet.text(words.store_name(store), upper, face=BOLD)
    limit = after.store_limit if store in cards.RESOURCES else after.military_limit
    for index, cell in enumerate(lower.columns(cards.RAISED_LIMIT, 5)):
        if index >= limit:
            sheet.icon("lock", cell.centre, 24, alpha=130)
        elif min(stock, stock + change) <= index < max(stock, stock + change):
            sheet.plate(cell, theme.mix(colour, theme.PANEL, 0.75), colour, cut=7, thick=2)
            sheet.icon("plus" if change > 0 else "minus", cell.centre, 18)
        else:
            sheet.plate(cell, colour if index < stock else theme.SPACE, None if index < stock else theme.LINE, cut=7)
    return sheet


def _heading(screen: EmpireScreen, key: str, area: Box, title: str) -> Sheet:
    sheet = screen.panel(key, area.cut_top(HEADING)[0])
    sheet.text(title, sheet.area.cut_top(38)[0], theme.BODY, theme.GOLD, CENTRE, DISPLAY)
    return sheet


def event_box(layout: Layout, event: str) -> Box:
    return layout.events.cut_top(HEADING)[1].rows(len(EVENTS), 4)[list(EVENTS).index(event)]


def events(screen: EmpireScreen) -> list[Sheet]:
    state = screen.preview
    outlook = {coming.event: coming for coming in forecast.outlook(state)}
    sheets = [_heading(screen, "events", screen.layout.events, _("Events to come"))]
    for event in EVENTS:
        sheet, coming = screen.panel(event, event_box(screen.layout, event)), outlook.get(event)
        sheets.append(sheet)
        sheet.topic(sheet.area, partial(words.about_event, state, event))
        threat = coming is not None and bool(coming.danger)
        edge = theme.mix(theme.DANGER, theme.PANEL, 0.4) if threat else theme.LINE if coming else theme.RAISED
        sheet.plate(sheet.area, theme.PANEL if coming else theme.SPACE, edge)
        spot, rest = sheet.area.inset(10, 1).cut_left(44, GAP)
        sheet.icon(words.event_icon(event), spot.centre, 42, alpha=255 if coming else 70)
        if coming is None:
            done, rest = rest.cut_right(34)
            sheet.icon("check", done.centre, 24, theme.MUTED)
            sheet.text(name(event), rest, colour=theme.MUTED)
            continue
        upper, lower = Box.around(rest.centre, rest.w, 60).rows(2, 0)
        if coming.force:
            force, upper = upper.cut_right(62)
            sheet.row([Icon("die"), Word(f"+{coming.force}")], force, align=RIGHT)
        sheet.text(name(event), upper, face=BOLD)
        if coming.targets:
            odds, lower = lower.cut_right(62)
            colour = theme.DANGER if threat else theme.GOOD
            sheet.text(words.percent(coming.danger), odds, colour=colour, align=RIGHT, face=BOLD)
        sheet.text(_effect(state, coming), lower, colour=theme.DANGER if HOME in coming.targets else theme.MUTED)
    return sheets


def _effect(state: Empire, coming: forecast.Outlook) -> str:
    if coming.targets:
        return " / ".join(map(name, coming.targets))
    if coming.kind in cards.RESOURCES:
        return _("+1 metal") if coming.kind == cards.METAL else _("+1 wealth")
    if coming.kind == cards.STRIKE:
        return _("Half income") if cards.ROBOTS in state.technologies else _("No income")
    return _("No effect")


def technology_box(layout: Layout, technology: str) -> Box:
    """Four branches, each a technology over the one that it leads to."""
    branch, twig = divmod(list(TECHNOLOGIES).index(technology), 2)
    box = layout.tree.cut_top(HEADING)[1].rows(len(TECHNOLOGIES) // 2, PAD)[branch].rows(2, GAP)[twig]
    return box.cut_left(_INDENT * twig)[1]


def tree(screen: EmpireScreen) -> list[Sheet]:
    heading = _heading(screen, "tree", screen.layout.tree, _("Technologies"))
    twigs = [_twig(screen, technology) for technology, card in TECHNOLOGIES.items() if card.needs]
    return [heading, *twigs, *(_technology(screen, technology) for technology in TECHNOLOGIES)]


def _twig(screen: EmpireScreen, technology: str) -> Sheet:
    """The line to a technology from the one that it needs."""
    box = technology_box(screen.layout, technology)
    sheet, y = screen.panel(f"twig/{technology}", Box(box.x - _INDENT, box.y - GAP, _INDENT, box.h)), GAP + box.h / 2
    colour = theme.GOLD if TECHNOLOGIES[technology].needs in screen.shown.technologies else theme.LINE
    sheet.lines(((14, 0), (14, y - 10), (24, y), (_INDENT, y)), colour, 3)
    return sheet


def _technology(screen: EmpireScreen, technology: str) -> Sheet:
    state, card, move = screen.shown, TECHNOLOGIES[technology], Move("research", technology)
    sheet = screen.panel(technology, technology_box(screen.layout, technology))
    tile = sheet.area
    owned, locked = technology in state.technologies, bool(card.needs) and card.needs not in state.technologies
    affordable = screen.choosing and not state.why_not(move)
    if screen.choosing and screen.choice == move:
        widgets.tile(sheet, tile, True)
    elif owned:
        sheet.plate(tile, theme.mix(theme.PANEL, territory.COLOUR, 0.16), territory.COLOUR)
    else:
        sheet.plate(tile, theme.RAISED if affordable else theme.PANEL, theme.GOOD if affordable else theme.LINE)
    sheet.topic(tile, partial(words.about_technology, technology))
    if screen.offers(move):
        screen.offer(sheet, f"technology/{technology}", tile, move)
    spot, rest = tile.inset(10, 4).cut_left(56, GAP)
    sheet.icon(technology, spot.centre, 54, alpha=110 if locked else 255)
    price, rest = rest.cut_right(58, 4)
    lines = 1 if text.width(name(technology), BOLD, theme.SMALL) * 0.9 < rest.w else 2
    title, gist = Box.around(rest.centre, rest.w, min(rest.h, 34 + 30 * lines)).cut_bottom(32)[::-1]
    sheet.text(name(technology), title, colour=theme.MUTED if locked else theme.TEXT, face=BOLD)
    sheet.text(_(_GISTS[technology]), gist, colour=theme.MUTED)
    if owned:
        sheet.icon("check", price.centre, 34)
        return sheet
    sign = "hint" if screen.hinted(move) else "lock" if locked else "plus" if affordable else ""
    upper, lower = Box.around(price.centre, price.w, 62).rows(2, 0)
    cost: list[Item] = [Icon("wealth"), Word(str(card.cost), theme.GOOD if affordable else theme.TEXT)]
    sheet.row(cost, lower if sign else Box.around(price.centre, price.w, 31), align=CENTRE)
    if sign:
        sheet.icon(sign, upper.centre, 28, theme.GOOD if sign == "plus" else None)
    return sheet
