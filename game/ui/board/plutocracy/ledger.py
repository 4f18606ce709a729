"""The ledger's cards for the worlds and the favors, and the overview's table of what an election would bring."""

from functools import partial

from game.match.story import forecast_totals
from game.rules.board import BODIES
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text import _, money, name
from game.ui.board.voyage.cards import draw_both_ends, draw_world
from game.ui.toolkit import CENTRE, LEFT, RIGHT, Box, Icon, Item, Panel, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget
from sprites import theme
from sprites.text import PLAIN


def passenger_icons(state: Plutocracy, world: int, share: float = 0.85) -> list[Item]:
    goal = facts.world_name(state.waiting[world])
    return [Icon("passenger", share=share), Icon(f"@{goal}", share=share)] if goal else []


def draw_planet(panel: Panel, area: Box, state: Plutocracy, planet: int, lit: bool) -> None:
    """The market, and each seat with its Member or its price."""
    market, parliament = facts.market(state, planet), facts.parliament(state, planet)
    leader: list[Item] = [12, Icon("councilor"), Icon(parliament.leader)] if parliament.leader else []
    prices, seats = draw_world(panel, area, market.planet, passenger_icons(state, planet) + leader, lit).rows(2, 0)
    demand = Word(_("Demand"), theme.MUTED, PLAIN), Icon(market.demanded), Word(money(market.demand))
    supply = Word(_("Supply"), theme.MUTED, PLAIN), Icon(market.supplied), Word(money(market.supply))
    for items, cell, align in zip((demand, supply), prices.columns(2, 16), (LEFT, RIGHT), strict=True):
        panel.row(items, cell, align=align)
    for member, price, cell in zip(parliament.members, t.SEAT_PRICES, seats.columns(8, 3), strict=True):
        panel.plate(cell, theme.SPACE, theme.MUTED if price == parliament.next_price else None, cut=7)
        if member:
            panel.icon(member, cell.centre, 30)
        else:
            panel.word(str(price), cell.centre, face=PLAIN)
    panel.topic(area.cut_top(seats.y - area.y)[0], partial(about.about_market, market))
    panel.topic(seats, partial(about.about_parliament, parliament))


def draw_earth(panel: Panel, area: Box, state: Plutocracy, earth: int, lit: bool) -> None:
    """Each Society with its members, and the Councilors for each place that is free."""
    rows = draw_world(panel, area, BODIES[earth], passenger_icons(state, earth), lit).rows(len(t.SOCIETIES), 0)
    for society, (key, members, row) in enumerate(zip(t.SOCIETIES, facts.society_members(state), rows, strict=True)):
        awards = (Word(f"+{award}", theme.GOLD) for award in t.SOCIETY_AWARDS[len(members) :])
        draw_both_ends(panel, row, [Icon(key), Word(name(key), face=PLAIN)], [*map(Icon, members), *awards])
        panel.topic(row, partial(about.about_society, society))


def draw_favors(panel: Panel, state: Plutocracy) -> None:
    """Each favor with its coins, or with the emblem of whoever holds it."""
    panel.plate(panel.area)
    favors = facts.favors(state)
    for (favor, holder, coins), cell in zip(favors, panel.area.inset(6).columns(len(favors), 0), strict=True):
        picture, beneath = cell.rows(2, 0)
        panel.icon(favor, picture.centre, 40, alpha=100 if holder else 255)
        panel.row([Icon(holder) if holder else Word(money(coins))], beneath, align=CENTRE)
        panel.topic(cell, partial(about.about_favor, favor))


def standing_table(state: Plutocracy, magnify: float) -> Widget:
    title = _("If the election were now") if state.elections < len(t.ELECTION_AWARDS) else _("The Council")
    totals = forecast_totals(state)
    ranked = sorted(politics.ranking(state), key=totals.__getitem__, reverse=True)
    rows = (_row(state, who, totals[who], 250 * magnify) for who in ranked)
    return Column(Text(title, colour=theme.GOLD).padded(0, 4), *rows, gap=4)


def _row(state: Plutocracy, who: int, total: int, name_width: float) -> Widget:
    key = state.players[who]
    gains: list[Item] = []
    for planet, winner, award in politics.election_result(state):
        if winner == who:
            gains += [Icon(f"@{BODIES[planet]}"), Word(f"+{award}", theme.GOOD), 14]
    now, then = Word(str(state.councilors[who]), theme.MUTED), Word(str(total), theme.GOLD)
    row = Row(
        Spans([Icon(key), Word(name(key), theme.CORPORATIONS[key])], theme.BODY).sized(name_width),
        Spans(gains, theme.BODY, CENTRE).growing(),
        Spans([Icon("councilor"), now, Icon("arrow", theme.MUTED), then], theme.BODY, RIGHT),
    )
    return row.padded(12).over(lambda panel, box: panel.plate(box, theme.RAISED, None))
