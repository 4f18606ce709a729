"""Around the map: the calendar, the score, the stores, the events to come and the technology tree."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Final, NamedTuple

from game.rules.empire import Empire, cards, forecast
from game.rules.empire.cards import EVENTS, HOME, TECHNOLOGIES
from game.rules.moves import Move
from game.text import Words, _, join, name
from game.text import empire as words
from game.ui.board.empire import territory
from game.ui.board.empire.layout import INDENT, EmpireLayout
from game.ui.board.empire.selection import Selection
from game.ui.toolkit import CENTRE, LEFT, RIGHT, Box, Icon, Panel, Word, frames
from game.ui.toolkit.widgets import Adaptive, Child, Column, Drawing, Row, Spans, Text, Widget, fill, picture
from sprites import theme
from sprites.text import BOLD, DISPLAY, PLAIN
from sprites.theme import GAP, PAD

_STORE_COLOURS: Final = {"metal": (186, 202, 228), "wealth": theme.GOLD, "military": territory.COLOUR}
_SUMMARIES: Final = {
    cards.CAPITAL_SHIPS: _("Strength up to 5"),
    cards.STARBASES: _("Reach distant stars"),
    cards.ROBOTS: _("Half income in a strike"),
    cards.DEFENSES: _("+1 against invasions"),
    cards.TELEVISION: _("+1 against revolts"),
    cards.DIPLOMACY: _("One sure conquest"),
    cards.COMMERCE: _("Trade 2 for 1"),
    cards.BANKING: _("Store up to 5"),
}
"""Each technology's effect at a glance. The dock and the inspector have it in full."""


def _line(text: Words, colour: theme.Colour = theme.TEXT, face: str = PLAIN, align: float = LEFT) -> Widget:
    return Text(text, theme.SMALL, colour, align, face, lines=1)


def _lines(*children: Child) -> Widget:
    return Column(*children, gap=0, align=CENTRE).growing()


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
        ground = theme.RAISED if index < len(past) else theme.GOLD if now else theme.SPACE
        panel.plate(Box.around((x, y), min(52, cell.w), 52), ground, theme.GOLD if now else theme.LINE, cut=14)
        if index < len(past):
            panel.icon(words.event_icon(past[index]), (x, y), 32)
        else:
            panel.word(str(index + 1), (x, y), colour=theme.SPACE if now else theme.MUTED)


def draw_score(panel: Panel, total: int, title: Words, par: Words) -> None:
    panel.plate(panel.area, edge=theme.OLD_GOLD, cut=16)
    panel.topic(panel.area, words.about_score)
    points = Spans([Icon("points", share=0.8), Word(str(total), theme.GOLD)], 44)
    against = _lines(_line(title, face=BOLD, align=RIGHT), _line(par, theme.MUTED, align=RIGHT))
    fill(panel, Row(points, against, gap=0).padded(12, 2))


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
    panel.plate(panel.area, cut=14)
    panel.topic(panel.area, partial(words.about_store, stock.store))
    income = Word(f"+{stock.income}", theme.WARNING if stock.strike else theme.GOOD)
    rate = None if stock.income is None else Spans([Icon("strike" if stock.strike else "rotate"), income])
    title = Row(_line(words.store_name(stock.store), face=BOLD).growing(), rate)
    amount = Text(str(stock.amount), 52, _STORE_COLOURS[stock.store], CENTRE, BOLD).sized(40)
    gauge = Drawing(partial(_draw_gauge, stock), height=28).padded(0, 2)
    fill(panel, Row(picture(stock.store, 54), amount, _lines(title, gauge)).padded(12, 4))


def _draw_gauge(stock: Stock, panel: Panel, box: Box) -> None:
    colour, changing = _STORE_COLOURS[stock.store], range(*sorted((stock.amount, stock.amount + stock.change)))
    for index, cell in enumerate(box.columns(cards.RAISED_LIMIT, 5)):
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
        return join(" / ", map(name, coming.targets))
    if coming.kind in cards.RESOURCES:
        return _("+1 metal") if coming.kind == cards.METAL else _("+1 wealth")
    if coming.kind == cards.STRIKE:
        return _("Half income") if cards.ROBOTS in state.technologies else _("No income")
    return _("No effect")


def draw_event(panel: Panel, prospect: Prospect) -> None:
    icon, title = words.event_icon(prospect.card), name(prospect.card)
    if prospect.effect is None:
        panel.plate(panel.area, theme.SPACE, theme.RAISED)
        row = Row(picture(icon, 42, alpha=70), _lines(_line(title, theme.MUTED)), picture("check", 24, theme.MUTED))
    else:
        panel.plate(panel.area, edge=theme.mix(theme.DANGER, theme.PANEL, 0.4) if prospect.danger else theme.LINE)
        force = Spans([Icon("die"), Word(f"+{prospect.force}")]) if prospect.force else None
        odds = "" if prospect.danger is None else words.figure(prospect.danger_now, prospect.danger)
        effect = _line(prospect.effect, theme.DANGER if prospect.fatal else theme.MUTED).growing()
        lower = Row(effect, _line(odds, theme.DANGER if prospect.danger else theme.GOOD, BOLD))
        row = Row(picture(icon, 42), _lines(Row(_line(title, face=BOLD).growing(), force), lower))
    fill(panel, row.padded(10, 0))


def draw_branches(panel: Panel, layout: EmpireLayout, owned: frozenset[str]) -> None:
    """The tree's heading, and the line to each technology from the one that it needs."""
    draw_heading(panel, _("Technologies"))
    for technology, card in TECHNOLOGIES.items():
        if card.needs:
            box = layout.technology(technology).moved((-layout.tree.x, -layout.tree.y))
            x, y = box.x - INDENT + 14, box.centre[1]
            points = (x, box.y - GAP), (x, y - 10), (x + 10, y), (box.x, y)
            panel.lines(points, theme.GOLD if card.needs in owned else theme.LINE, 3)


class TechnologyTile(NamedTuple):
    technology: str
    owned: bool
    locked: bool
    affordable: bool
    chosen: bool
    hinted: bool

    @classmethod
    def of(cls, technology: str, state: Empire, selection: Selection | None) -> "TechnologyTile":
        needs, move = TECHNOLOGIES[technology].needs, Move("research", technology)
        return cls(
            technology,
            owned=technology in state.technologies,
            locked=bool(needs) and needs not in state.technologies,
            affordable=selection is not None and not state.why_not(move),
            chosen=selection is not None and selection.move == move,
            hinted=selection is not None and selection.hinted == move,
        )


def draw_technology(panel: Panel, tile: TechnologyTile) -> None:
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
    line = Text(name(technology), theme.SMALL, theme.MUTED if tile.locked else theme.TEXT, face=BOLD, lines=1)
    title = Adaptive(lambda panel, width: line if line.width(panel).least <= width else replace(line, lines=2))
    emblem = picture(technology, 54, alpha=110 if tile.locked else 255)
    price = picture("check", 34) if tile.owned else _price(tile)
    fill(panel, Row(emblem, _lines(title, _line(_SUMMARIES[technology], theme.MUTED)), price).padded(10, 2))


def _price(tile: TechnologyTile) -> Widget:
    signs = {"hint": tile.hinted, "lock": tile.locked, "plus": tile.affordable}
    sign = next((icon for icon, applies in signs.items() if applies), "")
    cost = Word(str(TECHNOLOGIES[tile.technology].cost), theme.GOOD if tile.affordable else theme.TEXT)
    above = picture(sign, 28, theme.GOOD if sign == "plus" else None)
    return Column(above, Spans([Icon("wealth"), cost]), gap=2, align=CENTRE)


def add_targets(panel: Panel, layout: EmpireLayout, state: Empire, selection: Selection | None) -> None:
    for card in EVENTS:
        panel.topic(layout.event(card), partial(words.about_event, state, card))
    if selection:
        for technology in TECHNOLOGIES:
            selection.offer(
                panel, f"technology/{technology}", layout.technology(technology), Move("research", technology)
            )
