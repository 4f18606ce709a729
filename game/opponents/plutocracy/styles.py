"""The rivals' styles. A style is a liking for some turns, counted in Councilors and added to their judged worth.

It bears only on the turn in hand. Looking ahead, a rival expects sound play of everyone, itself included.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from game.opponents.plutocracy.deals import may_yet_join
from game.opponents.plutocracy.turns import Floats, Turns
from game.rules.board import ASTEROID, EARTH, PLANETS
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t

_LAST_ELECTION: Final = len(t.ELECTION_AWARDS) - 1
"""So many elections have been held when only the last is to come."""
_STRONGHOLDS: Final = 2


class Style(NamedTuple):
    for_actions: Callable[[Plutocracy, Plutocracy], float]
    """The liking for what was done between two positions of one turn."""
    for_destination: Callable[[Plutocracy, int], float]
    """The liking for flying on to a body, once that is done."""


def _members(state: Plutocracy, planet: int) -> int:
    return state.parliaments[planet].count(state.mover) if planet in PLANETS else 0


def _new_seats(before: Plutocracy, after: Plutocracy) -> list[int]:
    """The printed prices of the seats that the mover has taken."""
    if after.here not in PLANETS:
        return []
    seats = zip(t.SEAT_PRICES, before.parliaments[after.here], after.parliaments[after.here], strict=True)
    return [price for price, was, now in seats if was != now]


def _led_by_another(state: Plutocracy, planet: int) -> bool:
    return planet in PLANETS and politics.leaders(state.parliaments[planet])[:1] not in ((), (state.mover,))


def _for_sale(state: Plutocracy, planet: int) -> int:
    """The mover's units of what a planet demands."""
    return state.cargo[state.mover][t.DEMANDS[planet]] if planet in PLANETS else 0


def _purse_on(state: Plutocracy, planet: int) -> int:
    return state.money[state.mover] + _for_sale(state, planet) * state.demand[planet]


def _anywhere(state: Plutocracy, body: int) -> float:
    return 0.0


def _hoarding(before: Plutocracy, after: Plutocracy) -> float:
    return -0.09 * sum(_new_seats(before, after)) if before.elections < _LAST_ELECTION else 0.0


def _welcome(state: Plutocracy, partly: bool = False) -> float:
    """The Councilors that the Societies would give the mover now. `partly` also counts terms that are half met."""
    progress = politics.society_progress(state, state.mover)
    met = (min(1.0, has / need) for has, need in zip(progress, t.SOCIETY_NEEDS, strict=True))
    return sum(
        politics.society_award(state, society) * (share**3 if partly else share == 1)
        for society, share in enumerate(met)
        if may_yet_join(state, society)
    )


def _qualifying(before: Plutocracy, after: Plutocracy) -> float:
    return 0.4 * (_welcome(after, partly=True) - _welcome(before, partly=True)) if after.here in PLANETS else 0.0


def _calling(state: Plutocracy, body: int) -> float:
    if body == EARTH:
        return 0.18 * _welcome(state)
    return 1.0 if body == ASTEROID else 0.0


def _overturning(before: Plutocracy, after: Plutocracy) -> float:
    if _led_by_another(before, after.here):
        return 0.0 if _led_by_another(after, after.here) else 1.0
    return -0.2 * len(_new_seats(before, after))


def _stalking(state: Plutocracy, body: int) -> float:
    if not _led_by_another(state, body):
        return 0.0
    seats = state.parliaments[body]
    needed = max(1, seats.count(politics.leaders(seats)[0]) - _members(state, body))
    prices = [price for price, owner in zip(t.SEAT_PRICES, seats, strict=True) if owner == t.FREE][:needed]
    return 0.7 if len(prices) == needed and sum(prices) <= _purse_on(state, body) else 0.0


def _loading(before: Plutocracy, after: Plutocracy) -> float:
    holds = zip(before.cargo[after.mover], after.cargo[after.mover], strict=True)
    return sum(0.1 * abs(now - was) + 0.3 * (was < now == t.HOLD) for was, now in holds)


def _hauling(state: Plutocracy, body: int) -> float:
    return 0.16 * _for_sale(state, body)


def _digging_in(before: Plutocracy, after: Plutocracy) -> float:
    had, has = _members(before, after.here), _members(after, after.here)
    spreading = not had and has and sum(_members(before, planet) > 0 for planet in PLANETS) >= _STRONGHOLDS
    return 0.35 * (max(has, 1) - max(had, 1)) - 0.8 * spreading


def _going_home(state: Plutocracy, body: int) -> float:
    return 0.3 * (_members(state, body) > 0)


def _canvassing(before: Plutocracy, after: Plutocracy) -> float:
    first = not _members(before, after.here) and _members(after, after.here)
    return 0.9 if first and before.elections < _LAST_ELECTION else 0.0


def _touring(state: Plutocracy, body: int) -> float:
    new = body in PLANETS and not _members(state, body)
    return 0.5 if new and state.elections < _LAST_ELECTION else 0.0


STYLES: Final = {
    "coffers": Style(_hoarding, _anywhere),
    "soiree": Style(_qualifying, _calling),
    "talon": Style(_overturning, _stalking),
    "tonnage": Style(_loading, _hauling),
    "bastion": Style(_digging_in, _going_home),
    "ballyhoo": Style(_canvassing, _touring),
}


def likings(style: Style, options: Turns) -> Floats:
    """The liking for each turn, laid out like `options.scores`. Bids and starting planets are chosen soberly."""
    liked = np.zeros_like(options.scores)
    before = options.state
    if before.phase != t.ACTING:
        return liked
    bodies = [flight.body for flight in options.flights]
    for row, moves in enumerate(options.bundles):
        after = options.acted(moves)
        onward = {body: style.for_destination(after, body) for body in set(bodies)}
        liked[row] = [onward[body] for body in bodies]
        liked[row] += style.for_actions(before, after)
    return liked
