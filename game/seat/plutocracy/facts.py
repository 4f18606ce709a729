"""What each of Plutocracy's panels shows of a position."""

from typing import NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening, politics
from game.rules.plutocracy import tables as t


class SocietyProgress(NamedTuple):
    """A player's way into a Society."""

    society: int
    has: int
    member: bool
    open: bool


class PlayerFacts(NamedTuple):
    corporation: str
    status: str
    on_turn: bool
    councilors: int
    coming: int
    """The Councilors that the next election would add."""
    cargo: tuple[int, ...]
    passenger: str | None
    favor: str | None
    cut: int
    """What Hyper Drive would cut from a flight."""
    progress: tuple[SocietyProgress, ...]


class Market(NamedTuple):
    planet: str
    demanded: str
    demand: int
    supplied: str
    supply: int


class ParliamentFacts(NamedTuple):
    planet: str
    members: tuple[str | None, ...]
    """The corporation in each seat."""
    leader: str | None
    next_price: int | None
    final: bool
    """The next election is the last."""


class FavorFacts(NamedTuple):
    favor: str
    holder: str | None
    coins: int


def is_on_turn(state: Plutocracy, player: int) -> bool:
    """False again as soon as the player's disk has moved on, while the clock is still ticking toward the next turn."""
    on_top = state.track.order[:1] == [player] and state.track.fields[player] == state.now
    return state.mover == player and not state.over and (on_top or bool(state.starters))


def world_name(world: int) -> str | None:
    return None if world == NOWHERE else BODIES[world]


def player(state: Plutocracy, who: int) -> PlayerFacts:
    progress = (
        SocietyProgress(
            society, int(min(has, need)), who in state.societies[society], bool(politics.society_award(state, society))
        )
        for society, (has, need) in enumerate(zip(politics.society_progress(state, who), t.SOCIETY_NEEDS, strict=True))
    )
    return PlayerFacts(
        corporation=state.players[who],
        status=state.status[who],
        on_turn=is_on_turn(state, who),
        councilors=state.councilors[who],
        coming=politics.coming_councilors(state, who),
        cargo=state.cargo[who],
        passenger=world_name(state.passengers[who]),
        favor=state.favors[who],
        cut=state.most_cut(who),
        progress=tuple(progress),
    )


def market(state: Plutocracy, planet: int) -> Market:
    demanded, supplied = t.RESOURCES[t.DEMANDS[planet]], t.RESOURCES[state.supplies[planet]]
    return Market(BODIES[planet], demanded, state.demand[planet], supplied, state.supply[planet])


def parliament(state: Plutocracy, planet: int) -> ParliamentFacts:
    seats = state.parliaments[planet]
    members = tuple(None if owner == t.FREE else state.players[owner] for owner in seats)
    leader = next((state.players[owner] for owner in politics.leaders(seats)), None)
    final = state.elections >= len(t.ELECTION_AWARDS) - 1
    return ParliamentFacts(BODIES[planet], members, leader, politics.seat_price(state, planet), final)


def society_members(state: Plutocracy) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(state.players[member] for member in members) for members in state.societies)


def favors(state: Plutocracy) -> tuple[FavorFacts, ...]:
    holders = dict(zip(state.favors, state.players, strict=True))
    in_play = (favor for favor in t.FAVORS if favor in state.display or favor in holders)
    return tuple(FavorFacts(favor, holders.get(favor), state.display.get(favor, 0)) for favor in in_play)


def own_ends(state: Plutocracy, in_hand: Move | None = None) -> list[tuple[int, int]]:
    """Each player's own THE END, if it is early. During the auction, as the bids would leave it."""
    ends = dict(enumerate(state.ends))
    if state.phase == t.BIDDING:
        ends.update({who: opening.end_after_bid(state, time) for who, time in filter(None, state.bids)})
    if in_hand and in_hand.verb == "bid":
        ends[state.turn] = opening.end_after_bid(state, in_hand.number)
    return [(who, end) for who, end in ends.items() if end < state.the_end and state.status[who] != t.REMOVED]
