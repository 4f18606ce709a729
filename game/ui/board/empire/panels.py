"""Around the map: the calendar, the score, the stores, the events to come and the technology tree."""

from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, forecast
from game.rules.empire.cards import EVENTS, HOME, TECHNOLOGIES
from game.rules.moves import Move
from game.rules.words import N_
from game.text import empire as words
from game.text.message import Words, _
from game.text.names import name
from game.ui.board.empire import territory
from game.ui.board.empire.layout import INDENT, Layout
from game.ui.board.empire.selection import Selection
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, RIGHT, Icon, Panel, Word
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


def draw_calendar(panel: Panel, year: int, round_: int, past: tuple[str, ...]) -> None:
    """The rounds from left to right, each past one with the event that ended it."""
    panel.plate(panel.area, edge=theme.OLD_GOLD, cut=16)
    panel.topic(panel.area, words.about_calendar)
    title, track = panel.area.inset(PAD, 6).cut_left(230, GAP)
    upper, lower = title.cut_top(34)
    panel.text(_("Year {year}", year=year), upper, 32, theme.GOLD, face=DISPLAY)
    panel.text(_("Round {round} of {rounds}", round=round_, rounds=cards.ROUNDS), lower)
    for index, cell in enumerate(track._replace(w=track.w - 24).columns(cards.ROUNDS, 4)):
        x, y = cell.centre[0] + 24 * (index >= cards.YEAR_ONE_ROUNDS), cell.centre[1]
        if index == cards.YEAR_ONE_ROUNDS:
            panel.lines(((x - cell.w / 2 - 14, y - 26), (x - cell.w / 2 - 14, y + 26)), theme.OLD_GOLD, 2)
        now = index + 1 == round_
        fill = theme.RAISED if index < len(past) else theme.GOLD if now else theme.SPACE
        panel.plate(Box.around((x, y), min(52, cell.w), 52), fill, theme.GOLD if now else theme.LINE, cut=14)
        if index < len(past):
            panel.icon(words.event_icon(past[index]), (x, y), 32)
        else:
            panel.word(str(index + 1), (x, y), colour=theme.SPACE if now else theme.MUTED)


def draw_score(panel: Panel, total: int, title: str, yardstick: str) -> None:
    panel.plate(panel.area, edge=theme.OLD_GOLD, cut=16)
    panel.topic(panel.area, words.about_score)
    points, rest = panel.area.inset(12, 6).cut_left(98)
    panel.row([Icon("points", share=0.8), Word(str(total), theme.GOLD)], points, 44)
    upper, lower = rest.rows(2, 0)
    panel.text(title, upper, align=RIGHT, face=BOLD)
    panel.text(yardstick, lower, colour=theme.MUTED, align=RIGHT)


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


def draw_store(panel: Panel, stock: Stock) -> None:
    colour = _STORE_COLOURS[stock.store]
    panel.plate(panel.area, cut=14)
    panel.topic(panel.area, partial(words.about_store, stock.store))
    spot, rest = panel.area.inset(12, 6).cut_left(56, GAP)
    panel.icon(stock.store, spot.centre, 54)
    number, rest = rest.cut_left(40, GAP)
    panel.word(str(stock.amount), number.centre, 52, colour)
    upper, lower = Box.around(rest.centre, rest.w, 66).cut_top(34, 4)
    if stock.income is not None:
        rate, upper = upper.cut_right(84)
        income = Word(f"+{stock.income}", theme.WARNING if stock.strike else theme.GOOD)
        panel.row([Icon("strike" if stock.strike else "rotate"), income], rate, align=RIGHT)
    panel.text(words.store_name(stock.store), upper, face=BOLD)
    changing = range(*sorted((stock.amount, stock.amount + stock.change)))
    for index, cell in enumerate(lower.columns(cards.RAISED_LIMIT, 5)):
        if index >= stock.limit:
            panel.icon("lock", cell.centre, 24, alpha=130)
        elif index in changing:
            panel.plate(cell, theme.mix(colour, theme.PANEL, 0.75), colour, cut=7, thick=2)
            panel.icon("plus" if stock.change > 0 else "minus", cell.centre, 18)
        elif index < stock.amount:
            panel.plate(cell, colour, None, cut=7)
        else:
            panel.plate(cell, theme.SPACE, cut=7)


def draw_heading(panel: Panel, title: Words) -> None:
    panel.text(title, panel.area.cut_top(38)[0], theme.BODY, theme.GOLD, CENTRE, DISPLAY)


class Prospect(NamedTuple):
    """What an event card would do if it came next."""

    card: str
    effect: Words | None = None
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


def _effect(state: Empire, coming: forecast.Outlook) -> Words:
    if coming.targets:
        return " / ".join(map(name, coming.targets))
    if coming.kind in cards.RESOURCES:
        return _("+1 metal") if coming.kind == cards.METAL else _("+1 wealth")
    if coming.kind == cards.STRIKE:
        return _("Half income") if cards.ROBOTS in state.technologies else _("No income")
    return _("No effect")


def draw_event(panel: Panel, prospect: Prospect) -> None:
    spot, rest = panel.area.inset(10, 1).cut_left(44, GAP)
    icon = words.event_icon(prospect.card)
    if prospect.effect is None:
        panel.plate(panel.area, theme.SPACE, theme.RAISED)
        panel.icon(icon, spot.centre, 42, alpha=70)
        done, rest = rest.cut_right(34)
        panel.icon("check", done.centre, 24, theme.MUTED)
        panel.text(name(prospect.card), rest, colour=theme.MUTED)
        return
    panel.plate(panel.area, edge=theme.mix(theme.DANGER, theme.PANEL, 0.4) if prospect.danger else theme.LINE)
    panel.icon(icon, spot.centre, 42)
    upper, lower = Box.around(rest.centre, rest.w, 60).rows(2, 0)
    if prospect.force:
        force, upper = upper.cut_right(62)
        panel.row([Icon("die"), Word(f"+{prospect.force}")], force, align=RIGHT)
    panel.text(name(prospect.card), upper, face=BOLD)
    if prospect.danger is not None:
        odds, lower = lower.cut_right(74)
        colour = theme.DANGER if prospect.danger else theme.GOOD
        panel.text(words.figure(prospect.danger_now, prospect.danger), odds, colour=colour, align=RIGHT, face=BOLD)
    panel.text(prospect.effect, lower, colour=theme.DANGER if prospect.fatal else theme.MUTED)


def draw_branches(panel: Panel, layout: Layout, owned: frozenset[str]) -> None:
    """The tree's heading, and the line to each technology from the one that it needs."""
    draw_heading(panel, _("Technologies"))
    for technology, card in TECHNOLOGIES.items():
        if card.needs:
            box = layout.technology(technology).moved((-layout.tree.x, -layout.tree.y))
            x, y = box.x - INDENT + 14, box.centre[1]
            points = (x, box.y - GAP), (x, y - 10), (x + 10, y), (box.x, y)
            panel.lines(points, theme.GOLD if card.needs in owned else theme.LINE, 3)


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


def draw_technology(panel: Panel, tile: Tile) -> None:
    technology = tile.technology
    if tile.chosen:
        frames.tile(panel, panel.area, True)
    elif tile.owned:
        panel.plate(panel.area, theme.mix(theme.PANEL, territory.COLOUR, 0.16), territory.COLOUR)
    elif tile.affordable:
        panel.plate(panel.area, theme.RAISED, theme.GOOD)
    else:
        panel.plate(panel.area)
    panel.topic(panel.area, partial(words.about_technology, technology))
    spot, rest = panel.area.inset(10, 4).cut_left(56, GAP)
    panel.icon(technology, spot.centre, 54, alpha=110 if tile.locked else 255)
    price, rest = rest.cut_right(58, 4)
    lines = 1 if text.width(name(technology), BOLD, theme.SMALL) * 0.9 < rest.w else 2
    effect, title = Box.around(rest.centre, rest.w, min(rest.h, 34 + 30 * lines)).cut_bottom(32)
    panel.text(name(technology), title, colour=theme.MUTED if tile.locked else theme.TEXT, face=BOLD)
    panel.text(_(_SUMMARIES[technology]), effect, colour=theme.MUTED)
    if tile.owned:
        panel.icon("check", price.centre, 34)
    else:
        _draw_price(panel, price, tile)


def _draw_price(panel: Panel, box: Box, tile: Tile) -> None:
    signs = {"hint": tile.hinted, "lock": tile.locked, "plus": tile.affordable}
    sign = next((icon for icon, applies in signs.items() if applies), None)
    upper, lower = Box.around(box.centre, box.w, 62).rows(2, 0)
    cost = Word(str(TECHNOLOGIES[tile.technology].cost), theme.GOOD if tile.affordable else theme.TEXT)
    panel.row([Icon("wealth"), cost], lower if sign else Box.around(box.centre, box.w, lower.h), align=CENTRE)
    if sign:
        panel.icon(sign, upper.centre, 28, theme.GOOD if sign == "plus" else None)


def add_targets(panel: Panel, layout: Layout, state: Empire, selection: Selection | None) -> None:
    for card in EVENTS:
        panel.topic(layout.event(card), partial(words.about_event, state, card))
    if selection:
        for technology in TECHNOLOGIES:
            selection.offer(
                panel, f"technology/{technology}", layout.technology(technology), Move("research", technology)
            )
