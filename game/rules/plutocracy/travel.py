"""The ways in which a turn ends: flying, jumping, retiring, and running out of time."""

from typing import Final

from game.rules.board import ASTEROID, NOWHERE, SPOT_NAMED, SPOTS, SPOTS_OF
from game.rules.core import Watcher
from game.rules.moves import Move
from game.rules.plutocracy import events, favors, passengers
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.position import Position
from game.rules.voyage import NO_HYPER_DRIVE, flights_within
from game.rules.words import N_

NO_TIME_PRESSURE = N_("This game is played without Time Pressure.")
JUMPS: Final = tuple(Move("astro-jump", SPOTS[spot].name) for spot in SPOTS_OF[ASTEROID])


def flights(s: Position) -> tuple[Move, ...]:
    """Each destination once: without a wait, or with the least cut that brings it within reach."""
    origin, time, cut = s.ships[s.mover], s.ends[s.mover] - s.now, s.most_cut(s.mover)
    plain = flights_within(origin, time, len(SPOTS))
    if not cut:
        return plain
    further = (move.name for move in flights_within(origin, time + cut, len(SPOTS)) if move not in plain)
    return (*plain, *(Move("fly", name, time - s.flight_time(s.mover, SPOT_NAMED[name])) for name in further))


def why_not_fly(s: Position, move: Move) -> str | None:
    if reason := s.why_not_destination(move.name):
        return reason
    time = s.flight_time(s.mover, SPOT_NAMED[move.name]) + move.number
    if move.number < 0 and not s.most_cut(s.mover):
        return NO_HYPER_DRIVE
    if time < 0 or -move.number > s.most_cut(s.mover):
        return N_("Hyper Drive cuts at most the die’s number, and at most the whole flight.")
    return N_("That would take the time disk past THE END.") if s.now + time > s.ends[s.mover] else None


def fly(s: Position, move: Move, watch: Watcher | None) -> None:
    spot = SPOT_NAMED[move.name]
    if move.number < 0:
        favors.use(s, watch)
    _depart(s, spot, s.flight_time(s.mover, spot) + min(move.number, 0), max(move.number, 0), watch)


def why_not_jump(s: Position, move: Move) -> str | None:
    if reason := favors.why_not_held(s, move) or s.why_not_destination(move.name):
        return reason
    return None if move in JUMPS else N_("Astro Jump goes only to the Asteroid’s path.")


def jump(s: Position, move: Move, watch: Watcher | None) -> None:
    favors.use(s, watch)
    _depart(s, SPOT_NAMED[move.name], 0, 0, watch)


def _depart(s: Position, spot: int, flight: int, wait: int, watch: Watcher | None) -> None:
    s.flown[s.mover] = True
    s.put_disk_on_top(s.mover)
    s.travel(spot, flight, wait, watch)
    s.run_clock(watch)


def _leave(s: Position, player: int, status: str) -> None:
    s.status[player] = status
    s.ships[player] = NOWHERE
    s.track.lift(player)
    passengers.drop_passenger(s, player)
    passengers.put_back_favor(s, player)


def retire(s: Position, move: Move, watch: Watcher | None) -> None:
    _leave(s, s.mover, t.RETIRED)
    if watch:
        watch(events.Retired(s.mover))
    s.run_clock(watch)


def remove(s: Position, player: int, cause: events.RemovalCause, watch: Watcher | None) -> None:
    _leave(s, player, t.REMOVED)
    s.parliaments = [tuple(t.FREE if owner == player else owner for owner in seats) for seats in s.parliaments]
    s.councilors[player] = 0
    if watch:
        watch(events.Removed(player, cause))


def overrun_removes(s: Position, player: int) -> bool:
    """Whether one more overrun would bring the player's own THE END onto their disk."""
    return s.ends[player] - 1 <= s.track.fields[player]


def why_not_timeout(s: Position, move: Move) -> str | None:
    return None if t.TIME_PRESSURE in s.variants else NO_TIME_PRESSURE


def timeout(s: Position, move: Move, watch: Watcher | None) -> None:
    fatal = overrun_removes(s, s.mover)
    s.ends[s.mover] -= 1
    if watch:
        watch(events.Overrun(s.mover, own_end=s.ends[s.mover]))
    if fatal:
        remove(s, s.mover, "time", watch)
        s.run_clock(watch)
