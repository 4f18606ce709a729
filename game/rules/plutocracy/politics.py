"""Seats, elections, the alien, Societies and the final ranking."""

from functools import lru_cache

from game.rules.board import ASTEROID, BODIES, EARTH, PLANETS
from game.rules.core import Watcher
from game.rules.moves import Move
from game.rules.plutocracy import events
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.plutocracy.trade import NOT_ON_A_PLANET, TOO_POOR
from game.rules.words import N_

_UNMET = (
    N_("The High Society asks for 25 S€."),
    N_("The Scientists ask for a saved alien."),
    N_("The Influencers ask for Members in four parliaments."),
    N_("The Merchants ask for three different resources."),
)


def seat_price(s: Position, planet: int) -> int | None:
    """The price of the cheapest free seat, or None in a full parliament."""
    return price_of_next(s.parliaments[planet])


def price_of_next(seats: tuple[int, ...]) -> int | None:
    return t.SEAT_PRICES[seats.index(t.FREE)] if t.FREE in seats else None


def seated(seats: tuple[int, ...], player: int) -> tuple[int, ...]:
    """A parliament once the player has taken its cheapest free seat."""
    seat = seats.index(t.FREE)
    return (*seats[:seat], player, *seats[seat + 1 :])


def why_no_free_seat(s: Position) -> str | None:
    if s.here not in PLANETS:
        return NOT_ON_A_PLANET
    return None if t.FREE in s.parliaments[s.here] else N_("This parliament is full.")


def why_not_seat(s: Position, move: Move) -> str | None:
    if reason := why_no_free_seat(s):
        return reason
    return TOO_POOR if (seat_price(s, s.here) or 0) > s.money[s.mover] else None


def take_seat(s: Position, price: int, watch: Watcher | None) -> None:
    seats = s.parliaments[s.here]
    s.parliaments[s.here] = seated(seats, s.mover)
    s.money[s.mover] -= price
    if watch:
        watch(events.SeatTaken(s.mover, BODIES[s.here], seats.index(t.FREE), price))


def buy_seat(s: Position, move: Move, watch: Watcher | None) -> None:
    s.step = t.SEATED
    take_seat(s, seat_price(s, s.here) or 0, watch)


@lru_cache(maxsize=8192)
def leaders(seats: tuple[int, ...]) -> tuple[int, ...]:
    """The players in a parliament, strongest first: most Members, then the dearest seat."""
    dearest = {owner: seat for seat, owner in enumerate(seats) if owner != t.FREE}
    return tuple(sorted(dearest, key=lambda owner: (seats.count(owner), dearest[owner]), reverse=True))


def leader(s: Position, planet: int) -> int | None:
    """The strongest player in a planet's parliament, or None in an empty one."""
    return next(iter(leaders(s.parliaments[planet])), None)


def election_result(s: Position) -> list[tuple[int, int, int]]:
    """Planet, player and Councilors for each award, if the next election were held now."""
    awards = t.ELECTION_AWARDS[s.elections] if s.elections < len(t.ELECTION_AWARDS) else ()
    return [
        (planet, player, award)
        for planet in PLANETS
        for player, award in zip(leaders(s.parliaments[planet]), awards, strict=False)
    ]


def coming_councilors(s: Position, player: int) -> int:
    """What a player would gain if the next election were held now."""
    return sum(award for _, winner, award in election_result(s) if winner == player)


def elect(s: Position, watch: Watcher | None) -> None:
    result = election_result(s)
    s.elections += 1
    if watch:
        watch(events.ElectionBegan(s.elections))
    for planet, player, award in result:
        s.councilors[player] += award
        if watch:
            watch(events.CouncilorsGained(player, BODIES[planet], award))


def why_not_rescue(s: Position, move: Move) -> str | None:
    if s.here != ASTEROID:
        return N_("The ship is not on the Asteroid.")
    return N_("One alien is all that a corporation may save.") if s.aliens[s.mover] else None


def rescue(s: Position, move: Move, watch: Watcher | None) -> None:
    s.aliens[s.mover] = True
    if watch:
        watch(events.AlienSaved(s.mover))


def society_progress(s: Position, player: int) -> tuple[int, int, int, int]:
    """What a player has toward each of SOCIETY_NEEDS."""
    parliaments = sum([player in seats for seats in s.parliaments])
    return s.money[player], s.aliens[player], parliaments, len(t.RESOURCES) - s.cargo[player].count(0)


def award_after(members: int) -> int:
    """The Councilors for the next to join a Society with so many members, or 0 when it is full."""
    return t.SOCIETY_AWARDS[members] if members < len(t.SOCIETY_AWARDS) else 0


def society_award(s: Position, society: int) -> int:
    return award_after(len(s.societies[society]))


def why_not_join(s: Position, move: Move) -> str | None:
    if move.name not in t.SOCIETIES:
        return N_("There is no such Society.")
    if s.here != EARTH:
        return N_("The ship is not on Earth.")
    society = t.SOCIETIES.index(move.name)
    if s.mover in s.societies[society]:
        return N_("Already a member.")
    if not society_award(s, society):
        return N_("Only two may ever join a Society.")
    return _UNMET[society] if society_progress(s, s.mover)[society] < t.SOCIETY_NEEDS[society] else None


def join(s: Position, move: Move, watch: Watcher | None) -> None:
    society = t.SOCIETIES.index(move.name)
    award = society_award(s, society)
    s.societies[society] += (s.mover,)
    s.councilors[s.mover] += award
    if watch:
        watch(events.Joined(s.mover, move.name, award))


def rank_key(s: Position, player: int) -> tuple[int, int, int, int]:
    """Greater is better: Councilors, distance to the player's own THE END, less time spent, the higher disk."""
    time = s.track.fields[player]
    depth = s.stack.index(player) if player in s.stack else len(s.stack)
    return s.councilors[player], s.ends[player] - time, -time, -depth


def ranking(s: Position) -> list[int]:
    """The players who are still in the game, best first."""
    staying = [player for player, status in enumerate(s.status) if status != t.REMOVED]
    return sorted(staying, key=lambda player: rank_key(s, player), reverse=True)
