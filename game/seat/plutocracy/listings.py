"""The worlds of Plutocracy as the exchange lists them."""

from collections.abc import Mapping
from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PATHS, PLANETS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.track import ROTATE
from game.seat.plutocracy import about, facts
from game.seat.steps import Figure, figure
from game.seat.view import Span
from game.seat.voyage.summary import Listing, Passenger, Quote
from game.text import Words, _, name
from game.text.names import money

_NEEDS: Final = (
    lambda has, need: f"{has}/{money(need)}",
    lambda has, need: _("{has}/{need} alien", has=has, need=need),
    lambda has, need: _("{has}/{need} planets", has=has, need=need),
    lambda has, need: _("{has}/{need} goods", has=has, need=need),
)


def row_of_worlds(state: Plutocracy) -> list[int]:
    """In the order of trade: as far as can be, each planet sells what the next one buys."""
    row: list[int] = []
    for planet in PLANETS:
        while planet not in row:
            row.append(planet)
            planet = next(customer for customer in PLANETS if t.DEMANDS[customer] == state.supplies[planet])
    return [*row, EARTH, ASTEROID]


def listings(state: Plutocracy, reader: int, futures: Mapping[int, Plutocracy]) -> tuple[Listing, ...]:
    planets = (_planet(state, planet, reader, futures.get(planet, state)) for planet in row_of_worlds(state)[:-2])
    return *planets, _earth(state, reader), _asteroid(state, reader)


def _waiting(state: Plutocracy, world: int) -> tuple[Passenger, ...]:
    return () if state.waiting[world] == NOWHERE else (Passenger(BODIES[state.waiting[world]]),)


def _price(now: int, then: int, rise_is_good: bool) -> Figure:
    if now == then:
        return (Span(money(now), strong=True, short=str(now)),)
    tone = "good" if (then > now) == rise_is_good else "warning"
    return Span(str(now), strong=True), Span(str(then), "arrow", tone, strong=True)


def _goods(resource: str) -> Figure:
    """In the colour of the planet that buys it."""
    customer = next(planet for planet in PLANETS if t.RESOURCES[t.DEMANDS[planet]] == resource)
    return figure(resource, name(resource), BODIES[customer], strong=True)


def _planet(state: Plutocracy, planet: int, reader: int, future: Plutocracy) -> Listing:
    market, then, parliament = (
        facts.market(state, planet),
        facts.market(future, planet),
        facts.parliament(state, planet),
    )
    wanted, offered = map(_goods, (market.demanded, market.supplied))
    carried = bool(state.cargo[reader][t.DEMANDS[planet]]) and not state.over
    trade, seats, price = about.about_market(market), about.about_parliament(parliament), parliament.next_price
    quotes = (
        Quote("sell", _("sell"), wanted, _price(market.demand, then.demand, True), carried, trade),
        Quote("buy", _("buy"), offered, _price(market.supply, then.supply, False), about=trade),
        Quote("lead", _("lead"), *_lead(state, planet), about=seats),
        Quote("seat", _("seat"), (), figure("", money(price) if price else _("Full"), strong=True), about=seats),
    )
    words = about.about_body(state, planet)
    listing = Listing(BODIES[planet], quotes, words, parliament.members, parliament.leader, _waiting(state, planet))
    return listing._replace(goods=market.supplied, seat_price=price)


def _lead(state: Plutocracy, planet: int) -> tuple[Figure, Figure]:
    """The leader, and their seats against the runner-up's."""
    seats = state.parliaments[planet]
    parties = politics.leaders(seats)
    if not parties:
        return figure("", "–", "muted"), ()
    key, (first, second, *_rest) = state.players[parties[0]], (*map(seats.count, parties), 0)
    tally = Span(_("by tie"), tone="gold") if first == second else Span(f"{first}:{second}")
    return figure(key, name(key), key, strong=True), (tally,)


def _earth(state: Plutocracy, reader: int) -> Listing:
    places = len(t.SOCIETY_AWARDS)
    members = tuple(key for roll in facts.society_members(state) for key in (*roll, *[None] * places)[:places])
    quotes = tuple(_society(state, progress) for progress in facts.player(state, reader).progress)
    return Listing(BODIES[EARTH], quotes, about.about_body(state, EARTH), members, waiting=_waiting(state, EARTH))


def _society(state: Plutocracy, progress: facts.SocietyProgress) -> Quote:
    society, has, member, is_open = progress
    key, need = t.SOCIETIES[society], t.SOCIETY_NEEDS[society]
    ready = is_open and not member and has >= need
    value: Figure = figure("", _("joined"), "gold") if member else figure("", _("closed"), "muted")
    if is_open and not member:
        award: Span[Words] = Span(f"+{politics.society_award(state, society)}", tone="gold", strong=True, short="")
        value = Span(_NEEDS[society](has, need), tone="good" if ready else ""), award
    subject = (Span(name(key), key, "muted", short=""),)
    return Quote(key, "", subject, value, ready, about.about_society(society))


def _asteroid(state: Plutocracy, reader: int) -> Listing:
    key, place, words = BODIES[ASTEROID], state.orbits[ASTEROID], about.about_body(state, ASTEROID)
    if place == NOWHERE:
        return Listing(key, (Quote("alien", "", figure("", _("gone"), "muted")),), words, gone=True)
    quotes = [Quote("alien", "", figure("alien", _("saved") if state.aliens[reader] else _("Alien"), "good"))]
    rotations, left = state.coming(ROTATE), len(PATHS[ASTEROID]) - place
    if left <= len(rotations):
        tone = "warning" if left == 1 else "muted"
        falls = figure("", _("falls at"), tone), figure("time", str(rotations[left - 1]), tone, strong=True)
        quotes += (Quote("falls", "", part) for part in falls)
    return Listing(key, tuple(quotes), words, aliens=sum(not saved for saved in state.aliens))
