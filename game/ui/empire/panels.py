"""Around the map: the calendar, the score, the stores, the events to come and the technology tree."""

from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, forecast
from game.rules.empire.cards import EVENTS, HOME, TECHNOLOGIES
from game.rules.moves import Move
from game.rules.words import N_
from game.ui.empire import territory, words
from game.ui.empire.layout import INDENT, Layout
from game.ui.empire.selection import Selection
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import CENTRE, RIGHT, Icon, Sheet, Word
from game.ui.names import name
from sprites import text, theme
from sprites.text import BOLD, DISPLAY
from sprites.theme import GAP, PAD

_STORE_COLOURS: Final = {"metal": (186, 202, 228), "wealth": theme.GOLD, "military": territory.COLOUR}
_SUMMARIES: Final = {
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


def draw_calendar(sheet: Sheet, year: int, round_: int, past: tuple[str, ...]) -> None:
    """The rounds from left to right, each past one with the event that ended it."""
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    sheet.topic(sheet.area, words.about_calendar)
    title, track = sheet.area.inset(PAD, 6).cut_left(230, GAP)
    upper, lower = title.cut_top(34)
    sheet.text(_("Year {year}", year=year), upper, 32, theme.GOLD, face=DISPLAY)
    sheet.text(_("Round {round} of {rounds}", round=round_, rounds=cards.ROUNDS), lower)
    for index, cell in enumerate(track._replace(w=track.w - 24).columns(cards.ROUNDS, 4)):
        x, y = cell.centre[0] + 24 * (index >= cards.YEAR_ONE_ROUNDS), cell.centre[1]
        if index == cards.YEAR_ONE_ROUNDS:
            sheet.lines(((x - cell.w / 2 - 14, y - 26), (x - cell.w / 2 - 14, y + 26)), theme.OLD_GOLD, 2)
        now = index + 1 == round_
        fill = theme.RAISED if index < len(past) else theme.GOLD if now else theme.SPACE
        sheet.plate(Box.around((x, y), min(52, cell.w), 52), fill, theme.GOLD if now else theme.LINE, cut=14)
        if index < len(past):
            sheet.icon(words.event_icon(past[index]), (x, y), 32)
        else:
            sheet.word(str(index + 1), (x, y), colour=theme.SPACE if now else theme.MUTED)


def draw_score(sheet: Sheet, total: int, title: str, yardstick: str) -> None:
    sheet.plate(sheet.area, edge=theme.OLD_GOLD, cut=16)
    sheet.topic(sheet.area, words.about_score)
    points, rest = sheet.area.inset(12, 6).cut_left(98)
    sheet.row([Icon("points", share=0.8), Word(str(total), theme.GOLD)], points, 44)
    upper, lower = rest.rows(2, 0)
    sheet.text(title, upper, align=RIGHT, face=BOLD)
    sheet.text(yardstick, lower, colour=theme.MUTED, align=RIGHT)


class Stock(NamedTuple):
    """A store, with what the purchase in hand would add or take away."""

    store: str
    amount: int
    change: int
    limit: int
    income: int | None
    strike: bool

    @classmethod
    def of(cls, store: str, amount: int, state: Empire, preview: Empire) -> "Stock":
        change = getattr(preview, store) - getattr(state, store)
        if store not in cards.RESOURCES:
            return cls(store, amount, change, preview.military_limit, None, False)
        income = preview.income()[cards.RESOURCES.index(store)]
        return cls(store, amount, change, preview.store_limit, income, preview.strike)


def draw_store(sheet: Sheet, stock: Stock) -> None:
    colour = _STORE_COLOURS[stock.store]
    sheet.plate(sheet.area, cut=14)
    sheet.topic(sheet.area, partial(words.about_store, stock.store))
    spot, rest = sheet.area.inset(12, 6).cut_left(56, GAP)
    sheet.icon(stock.store, spot.centre, 54)
    number, rest = rest.cut_left(40, GAP)
    sheet.word(str(stock.amount), number.centre, 52, colour)
    upper, lower = Box.around(rest.centre, rest.w, 66).cut_top(34, 4)
    if stock.income is not None:
        rate, upper = upper.cut_right(84)
        income = Word(f"+{stock.income}", theme.WARNING if stock.strike else theme.GOOD)
        sheet.row([Icon("strike" if stock.strike else "rotate"), income], rate, align=RIGHT)
    sheet.text(words.store_name(stock.store), upper, face=BOLD)
    changing = range(*sorted((stock.amount, stock.amount + stock.change)))
    for index, cell in enumerate(lower.columns(cards.RAISED_LIMIT, 5)):
        if index >= stock.limit:
            sheet.icon("lock", cell.centre, 24, alpha=130)
        elif index in changing:
            sheet.plate(cell, theme.mix(colour, theme.PANEL, 0.75), colour, cut=7, thick=2)
            sheet.icon("plus" if stock.change > 0 else "minus", cell.centre, 18)
        elif index < stock.amount:
            sheet.plate(cell, colour, None, cut=7)
        else:
            sheet.plate(cell, theme.SPACE, cut=7)


def draw_heading(sheet: Sheet, title: str) -> None:
    sheet.text(title, sheet.area.cut_top(38)[0], theme.BODY, theme.GOLD, CENTRE, DISPLAY)


class Prospect(NamedTuple):
    """What an event card would do if it came next."""

    card: str
    effect: str | None = None
    """None once it has been drawn this year."""
    force: int = 0
    danger: Fraction | None = None
    """None if it has no target."""
    fatal: bool = False
    danger_now: Fraction | None = None
    """Without the purchase in hand."""


def prospects(now: Empire, state: Empire) -> list[Prospect]:
    """In a `state` that includes the purchase in hand."""
    dangers = {coming.event: coming.danger for coming in forecast.outlook(now)}
    by_card = {card: Prospect(card) for card in EVENTS}
    for coming in forecast.outlook(state):
        danger = coming.danger if coming.targets else None
        by_card[coming.event] = Prospect(
            coming.event, _effect(state, coming), coming.force, danger, HOME in coming.targets, dangers[coming.event]
        )
    return list(by_card.values())


def _effect(state: Empire, coming: forecast.Outlook) -> str:
    if coming.targets:
        return " / ".join(map(name, coming.targets))
    if coming.kind in cards.RESOURCES:
        return _("+1 metal") if coming.kind == cards.METAL else _("+1 wealth")
    if coming.kind == cards.STRIKE:
        return _("Half income") if cards.ROBOTS in state.technologies else _("No income")
    return _("No effect")


def draw_event(sheet: Sheet, prospect: Prospect) -> None:
    spot, rest = sheet.area.inset(10, 1).cut_left(44, GAP)
    icon = words.event_icon(prospect.card)
    if prospect.effect is None:
        sheet.plate(sheet.area, theme.SPACE, theme.RAISED)
        sheet.icon(icon, spot.centre, 42, alpha=70)
        done, rest = rest.cut_right(34)
        sheet.icon("check", done.centre, 24, theme.MUTED)
        sheet.text(name(prospect.card), rest, colour=theme.MUTED)
        return
    sheet.plate(sheet.area, edge=theme.mix(theme.DANGER, theme.PANEL, 0.4) if prospect.danger else theme.LINE)
    sheet.icon(icon, spot.centre, 42)
    upper, lower = Box.around(rest.centre, rest.w, 60).rows(2, 0)
    if prospect.force:
        force, upper = upper.cut_right(62)
        sheet.row([Icon("die"), Word(f"+{prospect.force}")], force, align=RIGHT)
    sheet.text(name(prospect.card), upper, face=BOLD)
    if prospect.danger is not None:
        odds, lower = lower.cut_right(74)
        colour = theme.DANGER if prospect.danger else theme.GOOD
        sheet.text(words.figure(prospect.danger_now, prospect.danger), odds, colour=colour, align=RIGHT, face=BOLD)
    sheet.text(prospect.effect, lower, colour=theme.DANGER if prospect.fatal else theme.MUTED)


def draw_branches(sheet: Sheet, layout: Layout, owned: frozenset[str]) -> None:
    """The tree's heading, and the line to each technology from the one that it needs."""
    draw_heading(sheet, _("Technologies"))
    for technology, card in TECHNOLOGIES.items():
        if card.needs:
            box = layout.technology(technology).moved((-layout.tree.x, -layout.tree.y))
            x, y = box.x - INDENT + 14, box.centre[1]
            points = (x, box.y - GAP), (x, y - 10), (x + 10, y), (box.x, y)
            sheet.lines(points, theme.GOLD if card.needs in owned else theme.LINE, 3)


class Tile(NamedTuple):
    technology: str
    owned: bool
    locked: bool
    affordable: bool
    chosen: bool
    hinted: bool

    @classmethod
    def of(cls, technology: str, state: Empire, selection: Selection | None) -> "Tile":
        needs, move = TECHNOLOGIES[technology].needs, Move("research", technology)
        return cls(
            technology,
            owned=technology in state.technologies,
            locked=bool(needs) and needs not in state.technologies,
            affordable=selection is not None and not state.why_not(move),
            chosen=selection is not None and selection.move == move,
            hinted=selection is not None and selection.hinted == move,
        )


def draw_technology(sheet: Sheet, tile: Tile) -> None:
    technology = tile.technology
    if tile.chosen:
        widgets.tile(sheet, sheet.area, True)
    elif tile.owned:
        sheet.plate(sheet.area, theme.mix(theme.PANEL, territory.COLOUR, 0.16), territory.COLOUR)
    elif tile.affordable:
        sheet.plate(sheet.area, theme.RAISED, theme.GOOD)
    else:
        sheet.plate(sheet.area)
    sheet.topic(sheet.area, partial(words.about_technology, technology))
    spot, rest = sheet.area.inset(10, 4).cut_left(56, GAP)
    sheet.icon(technology, spot.centre, 54, alpha=110 if tile.locked else 255)
    price, rest = rest.cut_right(58, 4)
    lines = 1 if text.width(name(technology), BOLD, theme.SMALL) * 0.9 < rest.w else 2
    effect, title = Box.around(rest.centre, rest.w, min(rest.h, 34 + 30 * lines)).cut_bottom(32)
    sheet.text(name(technology), title, colour=theme.MUTED if tile.locked else theme.TEXT, face=BOLD)
    sheet.text(_(_SUMMARIES[technology]), effect, colour=theme.MUTED)
    if tile.owned:
        sheet.icon("check", price.centre, 34)
    else:
        _draw_price(sheet, price, tile)


def _draw_price(sheet: Sheet, box: Box, tile: Tile) -> None:
    signs = {"hint": tile.hinted, "lock": tile.locked, "plus": tile.affordable}
    sign = next((icon for icon, applies in signs.items() if applies), None)
    upper, lower = Box.around(box.centre, box.w, 62).rows(2, 0)
    cost = Word(str(TECHNOLOGIES[tile.technology].cost), theme.GOOD if tile.affordable else theme.TEXT)
    sheet.row([Icon("wealth"), cost], lower if sign else Box.around(box.centre, box.w, lower.h), align=CENTRE)
    if sign:
        sheet.icon(sign, upper.centre, 28, theme.GOOD if sign == "plus" else None)


def add_targets(sheet: Sheet, layout: Layout, state: Empire, selection: Selection | None) -> None:
    for card in EVENTS:
        sheet.topic(layout.event(card), partial(words.about_event, state, card))
    if selection:
        for technology in TECHNOLOGIES:
            selection.offer(
                sheet, f"technology/{technology}", layout.technology(technology), Move("research", technology)
            )
