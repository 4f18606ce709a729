"""The planets' markets and parliaments, Earth's Societies, and the favors on display."""

from collections.abc import Sequence
from functools import partial

from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import RIGHT, Icon, Item, Sheet, Word, row_width
from game.ui.names import money, name
from game.ui.plutocracy.about import about_favor, about_market, about_parliament, about_society
from game.ui.plutocracy.facts import FavorFacts, Market, Parliament
from sprites import text, theme
from sprites.text import DISPLAY, PLAIN


def passenger_icons(bound_for: str | None) -> list[Item]:
    return [Icon("passenger"), Icon(f"@{bound_for}")] if bound_for else []


def _frame(sheet: Sheet, area: Box, world: str, corner: list[Item], lit: bool, heading_share: float) -> tuple[Box, Box]:
    """`lit` marks where the mover is or is bound. Returns the heading, and the room beneath it."""
    colour = theme.BODIES[world]
    sheet.plate(area, theme.mix(theme.PANEL, colour, 0.1 * lit), colour if lit else theme.LINE, thick=1 + lit)
    room = area.inset(12, 6)
    heading, room = room.cut_top(min(48, room.h * heading_share))
    right, title = heading.cut_right(36 * len(corner))
    sheet.row([Icon(f"@{world}"), 2, Word(name(world), colour, DISPLAY)], title, 32)
    sheet.row(corner, right, align=RIGHT)
    return heading, room


def draw_planet(
    sheet: Sheet, market: Market, parliament: Parliament, passenger: str | None, lit: bool, area: Box | None = None
) -> None:
    corner = passenger_icons(passenger)
    if parliament.leader:
        corner += [12, Icon("councilor"), Icon(parliament.leader)]
    heading, room = _frame(sheet, area or sheet.area, market.planet, corner, lit, 0.33)
    prices, seats = room.cut_top(room.h * 0.47)
    sheet.topic(heading._replace(h=heading.h + prices.h), partial(about_market, market))
    first, second = prices.columns(2, 16)
    sheet.row([Word(_("Demand"), theme.MUTED, PLAIN), Icon(market.demanded), Word(money(market.demand))], first)
    supply: list[Item] = [Word(_("Supply"), theme.MUTED, PLAIN), Icon(market.supplied), Word(money(market.supply))]
    sheet.row(supply, second, align=RIGHT)
    _draw_parliament(sheet, seats.inset(0, 1), parliament)


def _draw_parliament(sheet: Sheet, box: Box, parliament: Parliament) -> None:
    for member, price, cell in zip(parliament.members, t.SEAT_PRICES, box.columns(8, 3), strict=True):
        if member:
            edge = theme.GOLD if member == parliament.leader else None
            sheet.plate(cell, theme.mix(theme.PANEL, theme.CORPORATIONS[member], 0.3), edge, cut=7, thick=2)
            sheet.icon(member, cell.centre, min(cell.w, cell.h) - 8)
        elif price == parliament.next_price:
            sheet.plate(cell, theme.RAISED, theme.MUTED, cut=7)
            sheet.word(str(price), cell.centre)
        else:
            sheet.plate(cell, theme.SPACE, None, cut=7)
            sheet.word(str(price), cell.centre, colour=theme.MUTED, face=PLAIN)
    sheet.topic(box, partial(about_parliament, parliament))


def draw_earth(sheet: Sheet, societies: Sequence[Sequence[str]], passenger: str | None, lit: bool) -> None:
    _heading, box = _frame(sheet, sheet.area, "earth", passenger_icons(passenger), lit, 0.19)
    # Only the short names could grow, and the rows would be uneven.
    sheet.magnify = 1.0
    for society, (key, row) in enumerate(zip(t.SOCIETIES, box.rows(4, 2), strict=True)):
        places, rest = row.cut_right(92)
        spot, words = rest.cut_left(36, 6)
        sheet.icon(key, spot.centre, 32)
        unit = (Icon("coin"), Icon("alien"), Icon("seat"), Icon("carbon", theme.MUTED))[society]
        need: list[Item] = [Word(str(t.SOCIETY_NEEDS[society]), theme.MUTED, PLAIN), unit]
        asked, title = words.cut_right(row_width(need) + 2, 4)
        if text.fit(name(key), PLAIN, theme.SMALL, title.w, title.h).whole:
            sheet.text(name(key), title)
            sheet.row(need, asked)
        else:
            sheet.text(name(key), words)
        members = societies[society]
        for place, (award, cell) in enumerate(zip(t.SOCIETY_AWARDS, places.columns(2, 3), strict=True)):
            if place < len(members):
                sheet.plate(cell, theme.mix(theme.PANEL, theme.CORPORATIONS[members[place]], 0.3), None, cut=7)
                sheet.icon(members[place], cell.centre, 30)
            else:
                sheet.plate(cell, theme.SPACE, None, cut=7)
                sheet.word(f"+{award}", cell.centre, colour=theme.GOLD)
        sheet.topic(row, partial(about_society, society))


def draw_favors(sheet: Sheet, favors: Sequence[FavorFacts]) -> None:
    """Each favor with its coins, or with the emblem of whoever holds it."""
    sheet.plate(sheet.area)
    for (favor, holder, coins), cell in zip(favors, sheet.area.inset(6).columns(len(favors), 0), strict=True):
        x, y = cell.centre
        sheet.icon(favor, (x, y - 18), 44, alpha=100 if holder else 255)
        if holder:
            sheet.icon(holder, (x, y + 23), 30)
        else:
            sheet.icon("coin", (x - 15, y + 23), 26)
            sheet.word(str(coins), (x + 14, y + 23))
        sheet.topic(cell, partial(about_favor, favor))
