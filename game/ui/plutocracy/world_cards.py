"""The planets' markets and parliaments, Earth's Societies, and the favors on display."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import RIGHT, Icon, Item, Sheet, Word, row_width
from game.ui.names import money, name
from game.ui.plutocracy.about import about_favor, about_market, about_parliament, about_society
from game.ui.plutocracy.facts import FavorFacts, Market, Parliament
from sprites import text, theme
from sprites.text import DISPLAY, PLAIN

_SQUARE_BELOW: Final = 300
"""A card narrower than this has the same facts in a column."""


def passenger_icons(bound_for: str | None) -> list[Item]:
    return [Icon("passenger"), Icon(f"@{bound_for}")] if bound_for else []


def _frame(sheet: Sheet, world: str, corner: list[Item], lit: bool, heading_share: float) -> tuple[Box, Box]:
    """`lit` marks where the mover is or is bound. Returns the heading, and the room beneath it."""
    colour, square = theme.BODIES[world], sheet.area.w < _SQUARE_BELOW
    sheet.plate(sheet.area, theme.mix(theme.PANEL, colour, 0.1 * lit), colour if lit else theme.LINE, thick=1 + lit)
    room = sheet.area.inset(8 if square else 12, 6)
    heading, room = room.cut_top(min(48, room.h * heading_share))
    right, title = heading.cut_right((30 if square else 36) * len(corner))
    sheet.row([Icon(f"@{world}"), 0 if square else 2, Word(name(world), colour, DISPLAY)], title, 28 if square else 32)
    sheet.row(corner, right, align=RIGHT)
    return heading, room


def draw_planet(sheet: Sheet, market: Market, parliament: Parliament, passenger: str | None, lit: bool) -> None:
    square = sheet.area.w < _SQUARE_BELOW
    corner = passenger_icons(passenger)
    if parliament.leader and not square:
        corner += [12, Icon("councilor"), Icon(parliament.leader)]
    heading, room = _frame(sheet, market.planet, corner, lit, 0.19 if square else 0.33)
    prices, seats = room.cut_top(room.h * (0.44 if square else 0.47))
    sheet.topic(heading._replace(h=heading.h + prices.h), partial(about_market, market))
    first, second = prices.rows(2, 0) if square else prices.columns(2, 16)
    demand: list[Item] = [Word(_("Demand"), theme.MUTED, PLAIN), Icon(market.demanded), Word(money(market.demand))]
    supply: list[Item] = [Word(_("Supply"), theme.MUTED, PLAIN), Icon(market.supplied), Word(money(market.supply))]
    sheet.row(demand, first, align=RIGHT if square else 0)
    sheet.row(supply, second, align=RIGHT)
    _draw_parliament(sheet, seats.inset(0, 1), parliament, square)


def _draw_parliament(sheet: Sheet, box: Box, parliament: Parliament, square: bool) -> None:
    cells = [cell for row in box.rows(2, 3) for cell in row.columns(4, 3)] if square else box.columns(8, 3)
    for member, price, cell in zip(parliament.members, t.SEAT_PRICES, cells, strict=True):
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
        if square and not member and price in (6, 9):
            # Across a table, each would read as the other.
            sheet.plate(Box.around((cell.centre[0], cell.centre[1] + 13), 14, 2), theme.MUTED, None, cut=0)
    sheet.topic(box, partial(about_parliament, parliament))


def draw_earth(sheet: Sheet, societies: Sequence[Sequence[str]], passenger: str | None, lit: bool) -> None:
    _heading, box = _frame(sheet, "earth", passenger_icons(passenger), lit, 0.19)
    square = sheet.area.w < _SQUARE_BELOW
    # Only the short names could grow, and the rows would be uneven.
    sheet.magnify = 1.0
    for society, (key, row) in enumerate(zip(t.SOCIETIES, box.rows(4, 2), strict=True)):
        places, rest = row.cut_right(92)
        spot, words = rest.cut_left(36, 6)
        sheet.icon(key, spot.centre, 32)
        unit = (Icon("coin"), Icon("alien"), Icon("seat"), Icon("carbon", theme.MUTED))[society]
        need: list[Item] = [Word(str(t.SOCIETY_NEEDS[society]), theme.MUTED, PLAIN), unit]
        asked, title = words.cut_right(row_width(need) + 2, 4)
        if square:
            sheet.row(need, words)
        elif text.fit(name(key), PLAIN, theme.SMALL, title.w, title.h).whole:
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


def draw_favors(sheet: Sheet, favors: Sequence[FavorFacts], turns: int) -> None:
    """Each favor with its coins, or with the emblem of whoever holds it. `turns` turns only icons and numbers."""
    sheet.plate(sheet.area)
    room = sheet.area.inset(6)
    cells = room.columns(len(favors), 0) if room.w > room.h else room.rows(len(favors), 0)
    for (favor, holder, coins), cell in zip(favors, cells, strict=True):
        x, y = cell.centre
        picture, (x, y) = ((x - 40, y), (x + 36, y)) if cell.w > 150 else ((x, y - 18), (x, y + 23))
        sheet.icon(favor, picture, 44, alpha=100 if holder else 255, turns=turns)
        if holder:
            sheet.icon(holder, (x, y), 30, turns=turns)
        else:
            sheet.icon("coin", (x - 15, y), 26, turns=turns)
            sheet.word(str(coins), (x + 14, y), turns=turns)
        sheet.topic(cell, partial(about_favor, favor))
