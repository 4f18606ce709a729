"""The sensible ways to end a turn: to each body as soon as possible, or just late enough to gain something.

`planner.ways_to` plays every candidate through, which is too slow for a search. These tables depend only on the
two hexes and the time to the next rotation, and a test holds them to the planner's answers.
"""

from functools import cache
from typing import Final, NamedTuple

from game.opponents.plutocracy.deals import may_yet_join
from game.rules.board import (
    ASTEROID,
    BODIES,
    EARTH,
    NOWHERE,
    PLANETS,
    SPOT_NAMED,
    SPOTS,
    SPOTS_OF,
    WORLDS,
    flight_times,
)
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, opening
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE
from game.rules.track import ELECT, PRICES, ROTATE, Track
from game.rules.voyage import ROTATION_PERIOD

NEVER: Final = 99
"""A time longer than any game."""
TRAVEL_FAVORS: Final = ("hyper-drive", "astro-jump", "quantum-physics")

_SCIENTISTS: Final = t.SOCIETIES.index("scientists")
# The longest waits that are worth a look.
_FOR_ROTATION: Final = 1
_FOR_PRICES: Final = 3
_FOR_RIVAL: Final = 4
_FOR_ELECTION: Final = 6
_RETIRING_FROM: Final = 20
"""With more time left than this, retiring is not considered."""


class Flight(NamedTuple):
    move: Move
    body: int
    """Where the player will act, or NOWHERE."""
    time: int
    favor: str | None = None
    """The favor that it relies on."""


@cache
def events_before(due: int, period: int) -> tuple[int, ...]:
    """For each time from now, how often a token that is due in `due` acts before a disk placed there."""
    counts = []
    for time in range(NEVER + 1):
        track, count = Track(), 0
        track.place(ROTATE, due)
        track.place(0, time)
        while track.order[0] == ROTATE:
            track.place(ROTATE, track.fields[ROTATE] + period)
            count += 1
        counts.append(count)
    return tuple(counts)


def due_in(state: Plutocracy, token: int) -> int:
    """The time until a token acts. One that has left the track is next due beyond THE END."""
    due = state.track.fields[token] - state.now
    return due if token in state.track.order else due + state.periods[token]


@cache
def carried(spot: int, rotations: int) -> int:
    """Where the body on a spot is after some rotations; NOWHERE for the fallen Asteroid."""
    _, body, place, _ = SPOTS[spot]
    path = SPOTS_OF[body]
    return NOWHERE if body == ASTEROID and place + rotations >= len(path) else path[(place + rotations) % len(path)]


@cache
def soonest(origin: int, target: int, due: int, cut: int = 0) -> tuple[int, int]:
    """The least time in which to be on the body that is now on `target`, and the spot to fly to."""
    rotations, times = events_before(due, ROTATION_PERIOD), flight_times(origin)
    best = NEVER, NOWHERE
    for ahead in range(len(SPOTS_OF[SPOTS[target].body])):
        spot, there = carried(target, ahead), rotations.index(ahead)
        if spot == NOWHERE or there >= best[0]:
            break
        time = max(there, times[spot] - cut)
        if spot != origin and time < best[0] and carried(target, rotations[time]) != NOWHERE:
            best = time, spot
    return best


@cache
def _flight(origin: int, spot: int, time: int, favor: str | None = None) -> Flight:
    return Flight(Move("fly", SPOTS[spot].name, time - flight_times(origin)[spot]), SPOTS[spot].body, time, favor)


def _worth_visiting(state: Plutocracy) -> list[int]:
    bodies = list(PLANETS)
    if t.PASSENGERS in state.variants or any(may_yet_join(state, society) for society in range(len(t.SOCIETIES))):
        bodies.append(EARTH)
    if state.orbits[ASTEROID] != NOWHERE and not state.aliens[state.mover] and may_yet_join(state, _SCIENTISTS):
        bodies.append(ASTEROID)
    return bodies


def flights(state: Plutocracy, waits: bool = True) -> list[Flight]:
    """The ways that need no favor, and retiring; before the first turn, the planets to start on."""
    if state.phase == t.STARTING:
        return [Flight(move, BODIES.index(move.name), 0) for move in opening.STARTS]
    player, now = state.mover, state.now
    origin, left, due = state.ships[player], state.ends[player] - now, due_in(state, ROTATE)
    prices, election = due_in(state, PRICES) + 1, min(due_in(state, ELECT), left)
    rivals = [
        (SPOTS[spot].body, state.track.fields[rival] - now + 1)
        for rival, spot in enumerate(state.ships)
        if rival != player and spot != NOWHERE
    ]
    found = []
    for body in _worth_visiting(state):
        time, spot = soonest(origin, state.spot_of(body), due)
        if time > left:
            continue
        found.append(_flight(origin, spot, time))
        if not waits or body not in PLANETS:
            continue
        later = {after for bound, after in rivals if bound == body and time < after <= time + _FOR_RIVAL}
        if time < due + 1 <= time + _FOR_ROTATION:
            later.add(due + 1)
        if time < prices <= time + _FOR_PRICES:
            later.add(prices)
        # Whoever buys last before an election cannot be answered.
        if time < election and (election <= time + _FOR_ELECTION or election == left):
            later.add(election)
        found += [_flight(origin, spot, after) for after in later if after <= left]
    if left <= _RETIRING_FROM or not found:
        found.append(Flight(RETIRE, NOWHERE, 0))
    return found


def favor_flights(state: Plutocracy) -> list[Flight]:
    """The ways that the mover's favor opens."""
    player = state.mover
    favor = state.favors[player]
    origin, left, due = state.ships[player], state.ends[player] - state.now, due_in(state, ROTATE)
    bodies = _worth_visiting(state)
    if favor == "astro-jump":
        rock = state.spot_of(ASTEROID)
        return [
            Flight(jump, ASTEROID if SPOT_NAMED[jump.name] == rock else NOWHERE, 0, favor) for jump in state.jumps()
        ]
    found = []
    for body in bodies:
        target = state.spot_of(body)
        limit = min(soonest(origin, target, due)[0] - 1, left)
        if favor == "hyper-drive":
            time, spot = soonest(origin, target, due, state.most_cut(player))
            if time <= limit:
                found.append(_flight(origin, spot, time, favor))
        elif body in WORLDS:
            for time, spot in sorted((flight_times(origin)[spot], spot) for spot in SPOTS_OF[body] if spot != origin):
                if time > limit:
                    break
                flight = _flight(origin, spot, time, favor)
                if state.foresee(player, flight.move).could_act_on(player) == body:
                    found.append(flight)
                    break
    return found
