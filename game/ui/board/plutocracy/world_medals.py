"""What each body's tag says in Plutocracy, to people on several sides of a table; and the favors on display there."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.seat.plutocracy.facts import FavorFacts, Market
from game.ui.board.voyage.medals import Band, Core, Medal, draw_pips, unmistakable
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import world_word
from game.ui.toolkit import Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.marks import Dots
from sprites.text import PLAIN

_DIE: Final = 31
_MARKET: Final = (100, 66)
_SEAT: Final = 26
_BENCHES: Final = (4 * _SEAT, 2 * _SEAT)
_AISLE: Final = 14
_MARGIN: Final = 2
_SOCIETY: Final = 46
_AWARD_PITCH: Final = 11
_FAVOR: Final = 54
_COINS_IN_A_ROW: Final = 5
_COIN_PITCH: Final = 9
TRAY: Final = (t.FAVORS_IN_PLAY * _FAVOR + 2 * theme.GAP, 76)


class Trade(NamedTuple):
    market: Market
    was: Market
    carried: bool
    """The mover has what sells here."""


def medal(scene: Scene[Plutocracy], body: int) -> Medal:
    """Every side has the next seat's price upright. Two that face each other have the names upright as well.

    Round a corner the passenger's goal is a picture, because its name would be taken there for the planet's own.
    """
    state, layout = scene.state, scene.layout
    if body == ASTEROID:
        return Medal({}, Core((40, 40), _draw_alien))
    sides = [(side - layout.facing) % 4 for side in layout.sides]
    opposite = sides == [0, 2]
    heading: list[Item] = [world_word(BODIES[body])]
    passenger = _passenger(state.waiting[body], named=opposite)
    price = [] if body == EARTH else _seat_price(politics.seat_price(state, body))
    if opposite:
        bands = dict.fromkeys(sides, Band([*heading, *passenger], price))
    else:
        bands = {turns: Band(passenger if turns % 2 and passenger else heading, price) for turns in sides}
    return Medal(bands, _societies(state, opposite) if body == EARTH else _planet(scene, body, opposite))


def _draw_alien(panel: Panel, box: Box) -> None:
    panel.icon("alien", box.centre, _DIE)


def _passenger(world: int, named: bool) -> list[Item]:
    if world == NOWHERE:
        return []
    figure, key = Icon("passenger", share=0.72), BODIES[world]
    return [theme.GAP, figure, world_word(key)._replace(face=PLAIN)] if named else [figure, Icon(f"@{key}", share=0.92)]


def _seat_price(price: int | None) -> list[Item]:
    return [Icon("seat", share=0.64), Word(unmistakable(price), face=PLAIN)] if price else []


def _planet(scene: Scene[Plutocracy], planet: int, wide: bool) -> Core:
    state, seats = scene.state, scene.state.parliaments[planet]
    carried = not state.over and bool(state.cargo[state.mover][t.DEMANDS[planet]])
    trade = Trade(facts.market(state, planet), facts.market(scene.before_the_change, planet), carried)
    members = tuple(state.players[owner] for owner in politics.leaders(seats) for _ in range(seats.count(owner)))
    width, height = (_MARKET[0] + _AISLE + _BENCHES[0], _MARKET[1]) if wide else (_BENCHES[0], _MARKET[1] + _BENCHES[1])
    return Core((width + 2 * _MARGIN, height + 2 * _MARGIN), _draw_planet, (trade, members, wide))


def _draw_planet(panel: Panel, box: Box, trade: Trade, members: Sequence[str], wide: bool) -> None:
    room = box.inset(_MARGIN)
    market, benches = room.cut_left(_MARKET[0], _AISLE) if wide else room.cut_top(_MARKET[1])
    if wide:
        panel.plate(Box(market.right + _AISLE / 2, room.y + _MARGIN, 1, room.h - 2 * _MARGIN), theme.LINE, None, 0)
    _draw_market(panel, Box.around(market.centre, *_MARKET), trade)
    _draw_members(panel, Box.around(benches.centre, *_BENCHES), members)


def _draw_market(panel: Panel, box: Box, trade: Trade) -> None:
    """As on the couch: cargo for money, and money for cargo. What the planet pays is golden."""
    (market, was, carried), (sale, purchase) = trade, (row.columns(3, 0) for row in box.rows(2, 0))
    panel.icon(market.demanded, sale[0].centre, _DIE - 2)
    _draw_price(panel, sale[2], sale[1], market.demand, was.demand, theme.GOOD if carried else theme.GOLD)
    _draw_price(panel, purchase[0], purchase[1], market.supply, was.supply, theme.TEXT)
    panel.icon(market.supplied, purchase[2].centre, _DIE - 2)


def _draw_price(panel: Panel, cell: Box, between: Box, price: int, was: int, colour: theme.Colour) -> None:
    """One that has just moved is framed. An arrow up would be an arrow down from across the table."""
    die = Box.around(cell.centre, _DIE, _DIE)
    if price == was:
        panel.icon("arrow", between.centre, 20, theme.MUTED)
    else:
        panel.plate(die.inset(-4), None, theme.WARNING, 7, 2)
        panel.icon("plus" if price > was else "minus", between.centre, 22, theme.WARNING)
    draw_pips(panel, die, price, colour)


def _draw_members(panel: Panel, box: Box, members: Sequence[str]) -> None:
    """Party by party. The leader's come first, in a golden frame."""
    rows = [row.columns(4, 0) for row in box.rows(2, 0)]
    cells = [*rows[0], *rows[1]]
    leading = members.count(members[0]) if members else 0
    for bench in filter(None, (cells[:leading][:4], cells[:leading][4:])):
        frame = bench[0]._replace(w=bench[-1].right - bench[0].x)
        panel.plate(frame, theme.mix(theme.PANEL, theme.GOLD, 0.16), theme.GOLD, 7, 2)
    for corporation, cell in zip(members, cells, strict=False):
        panel.icon(corporation, cell.centre, _SEAT - 4)
    panel.add(Dots([cell.centre for cell in cells[len(members) :]], 2, theme.LINE))


def _societies(state: Plutocracy, wide: bool) -> Core | None:
    """Those that are still open, with a pip for each Councilor that joining brings."""
    awards = ((key, politics.society_award(state, society)) for society, key in enumerate(t.SOCIETIES))
    still_open = tuple((key, award) for key, award in awards if award)
    if not still_open:
        return None
    across = len(still_open) if wide else min(2, len(still_open))
    down = -(-len(still_open) // across)
    return Core((across * _SOCIETY + 2 * _MARGIN, down * _SOCIETY + 2 * _MARGIN), _draw_societies, (still_open, across))


def _draw_societies(panel: Panel, box: Box, awards: Sequence[tuple[str, int]], across: int) -> None:
    for index, (key, award) in enumerate(awards):
        row, column = divmod(index, across)
        cell = Box(box.x + _MARGIN + column * _SOCIETY, box.y + _MARGIN + row * _SOCIETY, _SOCIETY, _SOCIETY)
        pips, picture = cell.inset(0, 2).cut_bottom(_AWARD_PITCH)
        panel.icon(key, picture.centre, 30)
        x, y = pips.centre
        panel.add(Dots([(x + (pip - (award - 1) / 2) * _AWARD_PITCH, y) for pip in range(award)], 4, theme.GOLD))


def draw_tray(panel: Panel, favors: Sequence[FavorFacts]) -> None:
    """The favors that can be had, each with the coins on it in rows of five."""
    offered = [favor for favor in favors if not favor.holder]
    tray = panel.area.cut_right(len(offered) * _FAVOR + 2 * theme.GAP)[0]
    if offered:
        panel.plate(tray, theme.PANEL, theme.mix(theme.PANEL, theme.OLD_GOLD, 0.6), 14)
    for (favor, _holder, coins), cell in zip(offered, tray.inset(theme.GAP, 4).columns(len(offered), 0), strict=True):
        picture, purse = cell.cut_top(_FAVOR - theme.GAP) if coins else (cell, cell)
        panel.icon(favor, picture.centre, 40)
        rows = [min(_COINS_IN_A_ROW, coins - first) for first in range(0, coins, _COINS_IN_A_ROW)]
        pitch = min(_COIN_PITCH, purse.h / max(1, len(rows)))
        x, y = purse.centre
        places = [
            (x + (coin - (count - 1) / 2) * _COIN_PITCH, y + (row - (len(rows) - 1) / 2) * pitch)
            for row, count in enumerate(rows)
            for coin in range(count)
        ]
        panel.add(Dots(places, 3.6, theme.GOLD))
        panel.topic(cell, partial(about.about_favor, favor))
