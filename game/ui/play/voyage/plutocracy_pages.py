"""The pages of a drawer in Plutocracy."""

from functools import partial

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text import Words, _, money, name
from game.ui.board.plutocracy import ledger, plates, world_tags
from game.ui.board.voyage.cards import draw_tile
from game.ui.board.voyage.tags import world_word
from game.ui.hud.pages import DrawerEntry, DrawerPage
from game.ui.toolkit import Icon, Item, Word
from sprites import theme


def pages(state: Plutocracy, reader: int) -> list[DrawerPage]:
    societies = [_society(state, progress) for progress in facts.player(state, reader).progress]
    alien = Icon("alien", alpha=80 if state.orbits[ASTEROID] == NOWHERE else 255, share=1.3)
    asteroid = DrawerEntry(
        "asteroid", partial(draw_tile, name("asteroid"), [[alien]]), partial(_about, state, ASTEROID)
    )
    favors = [*map(_favor, facts.favors(state))]
    players = [_player(facts.player(state, who), purse) for who, purse in enumerate(state.money)]
    return [
        DrawerPage("planets", "prices", _("Planets"), [_planet(state, planet, reader) for planet in PLANETS]),
        DrawerPage("earth", "@earth", name(BODIES[EARTH]), [*societies, asteroid]),
        *[DrawerPage("favors", "passenger", _("Favors"), favors)] * bool(favors),
        DrawerPage("ledger", "councilor", _("Ledger"), players, in_rows=True),
    ]


def _about(state: Plutocracy, body: int) -> tuple[Words, Words]:
    return name(BODIES[body]), about.about_body(state, body)


def _planet(state: Plutocracy, planet: int, reader: int) -> DrawerEntry:
    """The planet's tag, with only the leading party."""
    heading = [world_word(BODIES[planet]), *ledger.passenger_icons(state, planet, 0.7)]
    sale, purchase = world_tags.market_row(state, planet, state, reader)
    first, *others = world_tags.parliament_row(state, planet)
    lines = heading, sale.items, purchase.items, [*first.items, *(others[-1].items if others else ())]
    card = partial(ledger.draw_planet, state=state, planet=planet, lit=True)
    return DrawerEntry(BODIES[planet], partial(draw_tile, "", lines), partial(_about, state, planet), card)


def _society(state: Plutocracy, progress: facts.SocietyProgress) -> DrawerEntry:
    society = progress.society
    key, award = t.SOCIETIES[society], politics.society_award(state, society)
    offer: list[Item] = [Icon("councilor"), Word(f"+{award}", theme.GOLD)] if award else []
    lines = plates.progress_items(progress), [*map(Icon, facts.society_members(state)[society]), *offer]
    return DrawerEntry(key, partial(draw_tile, name(key), lines), partial(about.about_society, society))


def _favor(favor: facts.FavorFacts) -> DrawerEntry:
    key, where = favor.favor, Icon(favor.holder) if favor.holder else Word(money(favor.coins))
    return DrawerEntry(key, partial(draw_tile, name(key), [[Icon(key)], [where]]), partial(about.about_favor, key))


def _player(player: facts.PlayerFacts, purse: int) -> DrawerEntry:
    joined = [Icon(t.SOCIETIES[progress.society]) for progress in player.progress if progress.member]
    draw = partial(plates.draw_line, player=player, purse=purse, badges=joined)
    return DrawerEntry(player.corporation, draw, partial(about.about_player, player.corporation))
