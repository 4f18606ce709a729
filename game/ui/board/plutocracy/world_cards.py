"""The planets' markets and parliaments, Earth's Societies, and the favors on display."""

from collections.abc import Sequence
from functools import partial

from game.rules.plutocracy import tables as t
from game.seat.plutocracy.about import about_favor, about_market, about_parliament, about_society
from game.seat.plutocracy.facts import FavorFacts, Market, ParliamentFacts
from game.text import _, money, name
from game.ui.toolkit import RIGHT, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import DISPLAY, PLAIN


def passenger_icons(bound_for: str | None) -> list[Item]:
    return [Icon("passenger"), Icon(f"@{bound_for}")] if bound_for else []


def _frame(panel: Panel, area: Box, world: str, corner: list[Item], lit: bool, heading_share: float) -> tuple[Box, Box]:
    """`lit` marks where the mover is or is bound. Returns the heading, and the room beneath it."""
    colour = theme.BODIES[world]
    panel.plate(area, theme.mix(theme.PANEL, colour, 0.1 * lit), colour if lit else theme.LINE, thick=1 + lit)
    room = area.inset(12, 6)
    heading, room = room.cut_top(min(48, room.h * heading_share))
    right, title = heading.cut_right(36 * len(corner))
    panel.row([Icon(f"@{world}"), 2, Word(name(world), colour, DISPLAY)], title, 32)
    panel.row(corner, right, align=RIGHT)
    return heading, room


def draw_planet(
    panel: Panel, market: Market, parliament: ParliamentFacts, passenger: str | None, lit: bool, area: Box | None = None
) -> None:
    corner = passenger_icons(passenger)
    if parliament.leader:
        corner += [12, Icon("councilor"), Icon(parliament.leader)]
    heading, room = _frame(panel, area or panel.area, market.planet, corner, lit, 0.33)
    prices, seats = room.cut_top(room.h * 0.47)
    panel.topic(heading._replace(h=heading.h + prices.h), partial(about_market, market))
    first, second = prices.columns(2, 16)
    panel.row([Word(_("Demand"), theme.MUTED, PLAIN), Icon(market.demanded), Word(money(market.demand))], first)
    supply: list[Item] = [Word(_("Supply"), theme.MUTED, PLAIN), Icon(market.supplied), Word(money(market.supply))]
    panel.row(supply, second, align=RIGHT)
    _draw_parliament(panel, seats.inset(0, 1), parliament)


def _draw_parliament(panel: Panel, box: Box, parliament: ParliamentFacts) -> None:
    for member, price, cell in zip(parliament.members, t.SEAT_PRICES, box.columns(8, 3), strict=True):
        if member:
            edge = theme.GOLD if member == parliament.leader else None
            panel.plate(cell, theme.mix(theme.PANEL, theme.CORPORATIONS[member], 0.3), edge, cut=7, thick=2)
            panel.icon(member, cell.centre, min(cell.w, cell.h) - 8)
        elif price == parliament.next_price:
            panel.plate(cell, theme.RAISED, theme.MUTED, cut=7)
            panel.word(str(price), cell.centre)
        else:
            panel.plate(cell, theme.SPACE, None, cut=7)
            panel.word(str(price), cell.centre, colour=theme.MUTED, face=PLAIN)
    panel.topic(box, partial(about_parliament, parliament))


def draw_earth(panel: Panel, societies: Sequence[Sequence[str]], passenger: str | None, lit: bool) -> None:
    _heading, box = _frame(panel, panel.area, "earth", passenger_icons(passenger), lit, 0.19)
    for society, (key, row) in enumerate(zip(t.SOCIETIES, box.rows(4, 2), strict=True)):
        places, rest = row.cut_right(92)
        spot, words = rest.cut_left(36, 6)
        panel.icon(key, spot.centre, 32)
        unit = (Icon("coin"), Icon("alien"), Icon("seat"), Icon("carbon", theme.MUTED))[society]
        need: list[Item] = [Word(str(t.SOCIETY_NEEDS[society]), theme.MUTED, PLAIN), unit]
        title = [Word(name(key), face=PLAIN)]
        asked, rest = words.cut_right(panel.row_width(need) + 2, 4)
        if panel.row_width(title) * 0.86 < rest.w:
            panel.row(need, asked)
            words = rest
        panel.row(title, words)
        members = societies[society]
        for place, (award, cell) in enumerate(zip(t.SOCIETY_AWARDS, places.columns(2, 3), strict=True)):
            if place < len(members):
                panel.plate(cell, theme.mix(theme.PANEL, theme.CORPORATIONS[members[place]], 0.3), None, cut=7)
                panel.icon(members[place], cell.centre, 30)
            else:
                panel.plate(cell, theme.SPACE, None, cut=7)
                panel.word(f"+{award}", cell.centre, colour=theme.GOLD)
        panel.topic(row, partial(about_society, society))


def draw_favors(panel: Panel, favors: Sequence[FavorFacts]) -> None:
    """Each favor with its coins, or with the emblem of whoever holds it."""
    panel.plate(panel.area)
    for (favor, holder, coins), cell in zip(favors, panel.area.inset(6).columns(len(favors), 0), strict=True):
        x, y = cell.centre
        panel.icon(favor, (x, y - 18), 44, alpha=100 if holder else 255)
        if holder:
            panel.icon(holder, (x, y + 23), 30)
        else:
            panel.icon("coin", (x - 15, y + 23), 26)
            panel.word(str(coins), (x + 14, y + 23))
        panel.topic(cell, partial(about_favor, favor))
