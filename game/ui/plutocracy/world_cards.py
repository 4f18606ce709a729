"""The planets' markets and parliaments, Earth's Societies, and the favors on display."""

from functools import partial

from game.rules.board import BODIES, EARTH, NOWHERE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.ui.i18n import _
from game.ui.kit.geometry import Box
from game.ui.kit.sheet import RIGHT, Icon, Item, Sheet, Word, row_widths
from game.ui.names import name
from game.ui.plutocracy.about import about_favor, about_market, about_parliament, about_society
from game.ui.voyage.looks import colour_of
from sprites import text, theme
from sprites.text import BOLD, DISPLAY, PLAIN


def waiting_passenger(state: Plutocracy, world: int) -> list[Item]:
    bound_for = state.waiting[world]
    return [] if bound_for == NOWHERE else [Icon("passenger"), Icon(f"@{BODIES[bound_for]}")]


def gist(state: Plutocracy, world: int, lit: bool) -> tuple[object, ...]:
    """All that a world's card shows of a position."""
    own = (
        tuple(state.societies)
        if world == EARTH
        else (state.demand[world], state.supply[world], state.parliaments[world])
    )
    return own, state.waiting[world], lit


def draw_world(sheet: Sheet, state: Plutocracy, world: int, lit: bool) -> None:
    """A wide card, or in a square the same facts in a column. `lit` marks where the mover is or is bound."""
    key, square = BODIES[world], sheet.area.w < 300
    colour = theme.BODIES[key]
    sheet.plate(sheet.area, theme.mix(theme.PANEL, colour, 0.1 * lit), colour if lit else theme.LINE, thick=1 + lit)
    room = sheet.area.inset(8 if square else 12, 6)
    heading, room = room.cut_top(min(48, room.h * (0.19 if square or world == EARTH else 0.33)))
    lead = () if world == EARTH else politics.leaders(state.parliaments[world])
    corner: list[Item] = waiting_passenger(state, world)
    if lead and not square:
        corner += [12, Icon("councilor"), Icon(state.players[lead[0]])]
    right, title = heading.cut_right((30 if square else 36) * len(corner))
    sheet.row([Icon(f"@{key}"), 0 if square else 2, Word(name(key), colour, DISPLAY)], title, 28 if square else 32)
    sheet.row(corner, right, align=RIGHT)
    if world == EARTH:
        _societies(sheet, state, room, square)
        return
    market, seats = room.cut_top(room.h * (0.44 if square else 0.47))
    sheet.topic(Box(heading.x, heading.y, heading.w, heading.h + market.h), partial(about_market, state, world))
    halves = market.rows(2, 0) if square else market.columns(2, 16)
    trades = (
        (_("Demand"), t.DEMANDS[world], state.demand[world]),
        (_("Supply"), state.supplies[world], state.supply[world]),
    )
    for half, (word, resource, price) in zip(halves, trades, strict=True):
        offer: list[Item] = [Icon(t.RESOURCES[resource]), Word(f"{price}€")]
        sheet.row([Word(word, theme.MUTED, PLAIN), *offer], half, align=RIGHT if square or half is halves[1] else 0)
    _parliament(sheet, state, world, seats.inset(0, 1), square)


def _parliament(sheet: Sheet, state: Plutocracy, planet: int, box: Box, square: bool) -> None:
    seats, lead = state.parliaments[planet], politics.leaders(state.parliaments[planet])
    cells = [cell for row in box.rows(2, 3) for cell in row.columns(4, 3)] if square else box.columns(8, 3)
    for owner, price, cell in zip(seats, t.SEAT_PRICES, cells, strict=True):
        if owner != t.FREE:
            colour = colour_of(state, owner)
            sheet.plate(
                cell, theme.mix(theme.PANEL, colour, 0.3), theme.GOLD if owner == lead[0] else None, cut=7, thick=2
            )
            sheet.icon(state.players[owner], cell.centre, min(cell.w, cell.h) - 8)
        else:
            cheapest = price == politics.seat_price(state, planet)
            sheet.plate(cell, theme.RAISED if cheapest else theme.SPACE, theme.MUTED if cheapest else None, cut=7)
            sheet.word(
                str(price),
                cell.centre,
                colour=theme.TEXT if cheapest else theme.MUTED,
                face=BOLD if cheapest else PLAIN,
            )
            if square and price in (6, 9):
                # Across a table, each would read as the other.
                sheet.plate(Box.around((cell.centre[0], cell.centre[1] + 13), 14, 2), theme.MUTED, None, cut=0)
    sheet.topic(box, partial(about_parliament, state, planet))


def _societies(sheet: Sheet, state: Plutocracy, box: Box, square: bool) -> None:
    # Only the short names could grow, and the rows would be uneven.
    sheet.magnify = 1.0
    for society, (key, row) in enumerate(zip(t.SOCIETIES, box.rows(4, 2), strict=True)):
        places, rest = row.cut_right(92)
        spot, words = rest.cut_left(36, 6)
        sheet.icon(key, spot.centre, 32)
        unit = (Icon("coin"), Icon("alien"), Icon("seat"), Icon("carbon", theme.MUTED))[society]
        need: list[Item] = [Word(str(t.SOCIETY_NEEDS[society]), theme.MUTED, PLAIN), unit]
        asked, title = words.cut_right(sum(row_widths(need, theme.SMALL)) + 2, 4)
        if square:
            sheet.row(need, words)
        elif text.fit(name(key), PLAIN, theme.SMALL, title.w, title.h).whole:
            sheet.text(name(key), title)
            sheet.row(need, asked)
        else:
            sheet.text(name(key), words)
        members = state.societies[society]
        for place, (award, cell) in enumerate(zip(t.SOCIETY_AWARDS, places.columns(2, 3), strict=True)):
            if place < len(members):
                sheet.plate(cell, theme.mix(theme.PANEL, colour_of(state, members[place]), 0.3), None, cut=7)
                sheet.icon(state.players[members[place]], cell.centre, 30)
            else:
                sheet.plate(cell, theme.SPACE, None, cut=7)
                sheet.word(f"+{award}", cell.centre, colour=theme.GOLD)
        sheet.topic(row, partial(about_society, state, society))


def favors_in_play(state: Plutocracy) -> list[str]:
    return [favor for favor in t.FAVORS if favor in state.display or favor in state.favors]


def draw_favors(sheet: Sheet, state: Plutocracy, turns: int) -> None:
    """Each favor with its coins, or with the emblem of whoever holds it. `turns` turns only icons and numbers."""
    sheet.plate(sheet.area)
    room, favors = sheet.area.inset(6), favors_in_play(state)
    for favor, cell in zip(favors, room.columns(5, 0) if room.w > room.h else room.rows(5, 0), strict=True):
        (x, y), held = cell.centre, favor not in state.display
        picture, (x, y) = ((x - 40, y), (x + 36, y)) if cell.w > 150 else ((x, y - 18), (x, y + 23))
        sheet.icon(favor, picture, 44, alpha=100 if held else 255, turns=turns)
        if held:
            sheet.icon(state.players[state.favors.index(favor)], (x, y), 30, turns=turns)
        else:
            sheet.icon("coin", (x - 15, y), 26, turns=turns)
            sheet.word(str(state.display[favor]), (x + 14, y), turns=turns)
        sheet.topic(cell, partial(about_favor, favor))
