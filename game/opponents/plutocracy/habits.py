"""What even a beginner would not do. A weak level misjudges its turns, but only among those that have a point.

Its errors are drawn afresh each turn. Without these habits it would spend its all on a load, and then forget the buyer.
"""

from typing import Final

import numpy as np

from game.opponents.plutocracy.deals import may_yet_join
from game.opponents.plutocracy.flights import NEVER, Flight, carried, due_in, events_before, soonest
from game.opponents.plutocracy.turns import Floats, Turns
from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE
from game.rules.track import ROTATE
from game.rules.voyage import ROTATION_PERIOD

POOR: Final = t.SEAT_PRICES[0]
"""With less money than this, there is no seat to be had anywhere."""
LOAD: Final = 3
"""So many units are a load."""
_DETOUR: Final = 14
"""The longest way to a buyer, by another stop, for a ship whose money is all in its load."""
_LAST_ERRAND: Final = 12
"""With more time left than this, it is too early to retire."""
_LAST_TRADE: Final = 25
"""With more time left than this, it is too early to be left with neither money nor goods."""
_BUSINESS: Final = frozenset(("sell", "speculation", "buy", "seat", "lobbyism", "deliver", "join", "rescue"))


def _times_by_way_of(state: Plutocracy, flight: Flight) -> list[int]:
    """For each world, the time from now in which it can be reached by way of a flight's destination."""
    if flight.body == NOWHERE:
        return [NEVER] * ASTEROID
    due = due_in(state, ROTATE)
    rotations = events_before(due, ROTATION_PERIOD)[flight.time]
    due += ROTATION_PERIOD * rotations - flight.time
    origin = carried(state.spot_of(flight.body), rotations)
    return [
        flight.time + (world != flight.body and soonest(origin, carried(state.spot_of(world), rotations), due)[0])
        for world in range(ASTEROID)
    ]


def _has_errand(state: Plutocracy, body: int, times: list[int]) -> bool:
    """Whether the mover, with what is now in purse and hold, would have anything to do on a body."""
    player = state.mover
    money, left = state.money[player], state.ends[player] - state.now
    if body in (NOWHERE, state.here):
        return False
    if body == ASTEROID:
        return times[EARTH] <= left
    if state.passengers[player] == body:
        return True
    if body == EARTH:
        terms = enumerate(zip(politics.society_progress(state, player), t.SOCIETY_NEEDS, strict=True))
        return any(has >= need and may_yet_join(state, society) for society, (has, need) in terms)
    seat = politics.seat_price(state, body)
    return bool(
        state.cargo[player][t.DEMANDS[body]]
        or (seat and seat <= money)
        or (state.supply[body] <= money and times[t.DEMANDS.index(state.supplies[body])] <= left)
    )


def _lapses_of(actions: tuple[Move, ...], state: Plutocracy, flights: list[Flight], ways: list[list[int]]) -> list[int]:
    """For each flight after some actions, which have led to `state`. The sillier a lapse looks, the more it counts."""
    player = state.mover
    cargo, left = state.cargo[player], state.ends[player] - state.now
    poor, early, most = state.money[player] < POOR, left > _LAST_ERRAND, max(cargo)
    buyers = [planet for planet in PLANETS if cargo[t.DEMANDS[planet]] == most > 0]
    stocked = any(move.verb == "buy" and move.number > 1 for move in actions)
    idle = state.step == t.FRESH and not any(move.verb in _BUSINESS for move in actions)
    ruined = poor and not buyers and left > _LAST_TRADE
    saleable = most >= LOAD and any(flight.body in buyers for flight in flights)
    errands = [_has_errand(state, flight.body, times) for flight, times in zip(flights, ways, strict=True)]
    found = []
    for flight, times, errand in zip(flights, ways, errands, strict=True):
        to_buyer = min((times[buyer] for buyer in buyers), default=NEVER)
        astray = flight.body not in buyers and (not errand or to_buyer > _DETOUR)
        stranded = poor and early and sum(cargo) >= LOAD and astray
        aimless = 2 * (early or any(errands)) if flight.move == RETIRE else not errand
        overstocked = stocked and times[t.DEMANDS.index(state.supplies[state.here])] > left
        forsaken = saleable and to_buyer > left and flight.body != EARTH
        found.append(4 * stranded + 2 * (aimless + overstocked + ruined) + forsaken + idle)
    return found


def lapses(options: Turns) -> Floats:
    """How silly each turn would look, laid out like `options.scores`; 0 for one that has a point."""
    state = options.state
    if state.phase != t.ACTING:
        return np.zeros_like(options.scores)
    ways = [_times_by_way_of(state, flight) for flight in options.flights]
    rows = [_lapses_of(actions, options.acted(actions), options.flights, ways) for actions in options.bundles]
    return np.array(rows, np.float32)
