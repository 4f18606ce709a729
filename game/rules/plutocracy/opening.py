"""Before the first turn: the Initial Auction and the choice of planets."""

from game.rules.board import BODIES, PLANETS
from game.rules.core import Watcher
from game.rules.moves import Move
from game.rules.plutocracy import events
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.words import N_

STARTS = tuple(Move("start", BODIES[planet]) for planet in PLANETS)


def proceed(s: Position, watch: Watcher | None) -> None:
    """Go on to the next bid, the next choice of a planet, or the first turn."""
    if None in s.bids:
        holders = [bid[0] for bid in s.bids if bid]
        clockwise = [(s.mover + step) % len(s.players) for step in range(len(s.players))]
        s.phase, s.turn = t.BIDDING, next(player for player in clockwise if player not in holders)
        s.mover = s.turn
    elif s.starters:
        s.phase = t.STARTING
        s.turn = s.mover = s.starters[0]
    else:
        s.run_clock(watch)


def bid_range(s: Position, place: int) -> range:
    """The bids that would take a place, counted from 0."""
    standing = s.bids[place]
    return range(standing[1] + 1 if standing else 0, s.the_end)


def end_after_bid(s: Position, amount: int) -> int:
    return s.the_end - amount


def bids(s: Position) -> list[Move]:
    return [Move("bid", str(place + 1), amount) for place in range(len(s.bids)) for amount in bid_range(s, place)]


def why_not_bid(s: Position, move: Move) -> str | None:
    if not 1 <= int(move.name) <= len(s.bids):
        return N_("There is no such place to bid for.")
    allowed = bid_range(s, int(move.name) - 1)
    if move.number >= allowed.stop:
        return N_("A bid must leave at least one time unit.")
    return None if move.number in allowed else N_("A bid must be higher than the one that stands.")


def bid(s: Position, move: Move, watch: Watcher | None) -> None:
    place = int(move.name) - 1
    beaten = s.bids[place]
    s.bids = (*s.bids[:place], (s.mover, move.number), *s.bids[place + 1 :])
    if watch:
        watch(events.Bid(s.mover, place=place + 1, time=move.number))
        if beaten:
            watch(events.Outbid(beaten[0], place=place + 1))
    if None not in s.bids:
        won = [bid for bid in s.bids if bid]
        s.starters = tuple(player for player, _ in won)
        for player, amount in won:
            s.ends[player] = end_after_bid(s, amount)
        if watch:
            watch(events.AuctionClosed())
    proceed(s, watch)


def why_not_start(s: Position, move: Move) -> str | None:
    return None if move in STARTS else N_("A ship starts on one of the five planets.")


def start(s: Position, move: Move, watch: Watcher | None) -> None:
    s.starters = s.starters[1:]
    s.put_disk_on_top(s.mover)
    s.place_ship(BODIES.index(move.name), watch)
    proceed(s, watch)
