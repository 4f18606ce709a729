"""What each body's tag says in Plutocracy."""

from typing import Final

from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import facts
from game.text import money
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.tags import Tag, TagGroup, world_word
from game.ui.toolkit import Icon, Item, Word
from sprites import theme
from sprites.text import PLAIN

_FOR: Final = Icon("arrow", theme.MUTED, share=0.55)


def tag(scene: Scene[Plutocracy], body: int) -> Tag:
    """Beside the ledger it only says where things are."""
    state = scene.state
    heading: list[Item] = [world_word(BODIES[body])]
    if body == ASTEROID:
        return Tag([[TagGroup([*heading, Icon("alien")])]])
    waiting = state.waiting[body] != NOWHERE
    if not scene.layout.staged:
        market = None if body == EARTH else facts.market(state, body)
        goods = [Icon(market.demanded), Icon(market.supplied)] if market else []
        return Tag([[TagGroup([*heading, *goods])]])
    first = [TagGroup(heading), *([TagGroup(bound_for(BODIES[state.waiting[body]]))] if waiting else [])]
    if body == EARTH:
        return Tag([first, *_societies(state)])
    return Tag([first, market_row(state, body, scene.before_the_change, state.mover), parliament_row(state, body)])


def bound_for(world: str) -> list[Item]:
    return [Icon("passenger", share=0.85), world_word(world)._replace(face=PLAIN)]


def market_row(state: Plutocracy, planet: int, before: Plutocracy, player: int) -> list[TagGroup]:
    """Cargo for money, and money for cargo. Where the player's cargo sells is framed, and so is a price that moves."""
    market, was = facts.market(state, planet), facts.market(before, planet)
    carried = theme.GOOD if not state.over and state.cargo[player][t.DEMANDS[planet]] else None
    demand, supply = Word(money(market.demand), carried or theme.GOLD), Word(money(market.supply))
    sale: list[Item] = [Icon(market.demanded, share=0.9), _sign(market.demand - was.demand), demand]
    purchase: list[Item] = [supply, _sign(market.supply - was.supply), Icon(market.supplied, share=0.9)]
    return [
        TagGroup(sale, theme.WARNING if market.demand != was.demand else carried),
        TagGroup(purchase, theme.WARNING if market.supply != was.supply else None),
    ]


def _sign(change: int) -> Icon:
    return _FOR._replace(name="up" if change > 0 else "down", colour=theme.WARNING) if change else _FOR


def parliament_row(state: Plutocracy, planet: int) -> list[TagGroup]:
    """The Members, with the leader's first and framed; and the next seat's price."""
    seats = state.parliaments[planet]
    parties: list[list[Item]] = [
        [Icon(state.players[owner], share=0.82), Word(str(seats.count(owner)))] for owner in politics.leaders(seats)
    ]
    groups = [TagGroup(party, theme.GOLD) for party in parties[:1]]
    if rest := [item for party in parties[1:] for item in party]:
        groups.append(TagGroup(rest))
    if price := politics.seat_price(state, planet):
        groups.append(TagGroup([Icon("seat", share=0.78), Word(money(price), theme.MUTED, PLAIN)]))
    return groups


def _societies(state: Plutocracy) -> list[list[TagGroup]]:
    """Those that are still open, with what joining brings."""
    awards = ((key, politics.society_award(state, society)) for society, key in enumerate(t.SOCIETIES))
    groups = [TagGroup([Icon(key, share=0.9), Word(f"+{award}", theme.GOLD)]) for key, award in awards if award]
    return [groups[start : start + 2] for start in range(0, len(groups), 2)]
