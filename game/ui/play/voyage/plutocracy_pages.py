"""The pages of a drawer in Plutocracy."""

from functools import partial
from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, PLANETS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.seat.plutocracy.facts import FavorFacts
from game.text import Words, _, money, name
from game.ui.board.plutocracy import player_cards, world_cards, world_tags
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import CENTRE, Box, Icon, Item, Panel, Word
from sprites import theme
from sprites.text import BOLD

_LEDGER_NAME: Final = 170


def pages(state: Plutocracy, reader: int) -> list[DrawerPage]:
    planets = [_planet(state, planet, reader) for planet in PLANETS]
    societies = [_society(state, society, reader) for society in range(len(t.SOCIETIES))]
    asteroid = DrawerEntry("asteroid", partial(_draw_asteroid, state), partial(_about, state, ASTEROID))
    favors = [_favor(favor) for favor in facts.favors(state)]
    ledger = [_ledger_row(state, who) for who in range(len(state.players))]
    return [
        DrawerPage("planets", "prices", _("Planets"), planets),
        DrawerPage("earth", "@earth", name(BODIES[EARTH]), [*societies, asteroid]),
        *[DrawerPage("favors", "passenger", _("Favors"), favors)] * bool(favors),
        DrawerPage("ledger", "councilor", _("Ledger"), ledger, in_rows=True),
    ]


def _about(state: Plutocracy, body: int) -> tuple[Words, Words]:
    return name(BODIES[body]), about.about_body(state, body)


def _planet(state: Plutocracy, planet: int, reader: int) -> DrawerEntry:
    market, parliament = facts.market(state, planet), facts.parliament(state, planet)
    passenger = facts.world_name(state.waiting[planet])

    def draw(panel: Panel, box: Box) -> None:
        title, sale, purchase, seats = box.rows(4, 0)
        waiting = [Icon("passenger", share=0.7), Icon(f"@{passenger}", share=0.7)] if passenger else []
        panel.row([Word(name(market.planet), theme.BODIES[market.planet]), *waiting], title, align=CENTRE)
        carried = theme.GOOD if state.cargo[reader][t.DEMANDS[planet]] else theme.GOLD
        arrow = Icon("arrow", theme.MUTED, share=0.55)
        panel.row([Icon(market.demanded, share=0.9), arrow, Word(money(market.demand), carried)], sale, align=CENTRE)
        panel.row([Word(money(market.supply)), arrow, Icon(market.supplied, share=0.9)], purchase, align=CENTRE)
        groups = world_tags.parliament_row(state, planet)
        panel.row([*groups[0].items, *(groups[-1].items if len(groups) > 1 else ())], seats, align=CENTRE)

    def picture(panel: Panel, box: Box) -> None:
        world_cards.draw_planet(panel, market, parliament, passenger, lit=True, area=box)

    return DrawerEntry(BODIES[planet], draw, partial(_about, state, planet), picture)


def _society(state: Plutocracy, society: int, reader: int) -> DrawerEntry:
    key, award = t.SOCIETIES[society], politics.society_award(state, society)

    def draw(panel: Panel, box: Box) -> None:
        title, rest = box.cut_top(box.h * 0.48)
        own, members = rest.rows(2, 0)
        panel.text(name(key), title, colour=theme.GOLD, align=CENTRE, face=BOLD)
        panel.row(player_cards.progress_items(facts.player(state, reader).progress[society]), own, align=CENTRE)
        joined: list[Item] = [Icon(member) for member in facts.society_members(state)[society]]
        offer: list[Item] = [Icon("councilor"), Word(f"+{award}", theme.GOLD)] if award else []
        panel.row([*joined, *offer], members, align=CENTRE)

    return DrawerEntry(key, draw, partial(about.about_society, society))


def _draw_asteroid(state: Plutocracy, panel: Panel, box: Box) -> None:
    title, rest = box.cut_top(box.h * 0.48)
    panel.text(name("asteroid"), title, colour=theme.BODIES["asteroid"], align=CENTRE, face=BOLD)
    panel.icon("alien", rest.centre, 48, alpha=255 if state.orbits[ASTEROID] >= 0 else 80)


def _favor(favor: FavorFacts) -> DrawerEntry:
    def draw(panel: Panel, box: Box) -> None:
        lower, title = box.cut_bottom(box.h * 0.45)
        panel.text(name(favor.favor), title, colour=theme.GOLD, align=CENTRE, face=BOLD)
        where = Icon(favor.holder) if favor.holder else Word(money(favor.coins))
        panel.row([Icon(favor.favor, share=1.3), 4, where], lower, align=CENTRE)

    return DrawerEntry(favor.favor, draw, partial(about.about_favor, favor.favor))


def _ledger_row(state: Plutocracy, who: int) -> DrawerEntry:
    player = facts.player(state, who)

    def draw(panel: Panel, box: Box) -> None:
        key = player.corporation
        left, rest = box.cut_left(_LEDGER_NAME)
        panel.row([Icon(key, share=0.85), Word(name(key), theme.CORPORATIONS[key])], left)
        player_cards.draw_line(panel, rest, player, state.money[who])

    return DrawerEntry(player.corporation, draw, partial(about.about_player, player.corporation))
