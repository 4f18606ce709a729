"""Expert's networks: one for two players, one for three or four."""

from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np

from game.opponents.plutocracy.bundles import Bundle, bundles
from game.opponents.plutocracy.deals import Deal, Seating, deals
from game.opponents.plutocracy.expert.features import Business, ExpertInputs, describe, seats_at_table
from game.opponents.plutocracy.flights import flights
from game.opponents.plutocracy.pieces import seat_order
from game.opponents.plutocracy.turns import Floats, Turns, as_floats, flights_by_favor
from game.opponents.threads import use_one_thread
from game.rules.board import PLANETS
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

_ZEROS: Final = np.zeros(1 << 18, np.float32)


def _rectify(array: Floats) -> None:
    """numpy is four times as quick with an array of zeros as with the number."""
    np.maximum(array, _ZEROS[: array.size].reshape(array.shape) if array.size <= len(_ZEROS) else 0, out=array)


def _paired(for_bundles: Floats, for_flights: Floats) -> Floats:
    """The units for every pairing, layer by layer. Repeating is quicker than broadcasting over rows this short."""
    layers, count, _ = for_bundles.shape
    pairs = for_bundles.repeat(for_flights.shape[1], 1)
    by_bundle = pairs.reshape(layers, count, -1)
    by_bundle += for_flights.reshape(layers, 1, -1)
    _rectify(pairs)
    return pairs


class ExpertNetwork(NamedTuple):
    """The first layer has units that look at one planet, the same for all five, and then units that look at none.

    The second is given the sum and the greatest of each of the former over the planets, and the latter as they are.
    """

    planets: Floats
    ways: Floats
    holdings: Floats
    trips: Floats
    common: Floats
    """So far the first layer's weights for each part of the `ExpertInputs`, to be applied to the bytes as they are."""
    first_bias: Floats
    second: Floats
    second_bias: Floats
    third: Floats
    third_bias: Floats
    last: Floats
    last_bias: Floats

    def judge(self, state: Plutocracy, wide: bool) -> "ExpertOptions":
        options = ExpertOptions(state, self, wide)
        # They are half of a node's memory, and only training needs them again.
        del options.inputs
        return options

    def outputs(self, inputs: ExpertInputs) -> Floats:
        """A column for each bundle and flight."""
        units = self.planets.shape[1]
        planets, ways, holdings, trips, common = [
            as_floats(part).reshape(-1, len(weights)).dot(weights) for part, weights in zip(inputs, self, strict=False)
        ]
        common += self.first_bias
        trips += common
        planets = planets.reshape(len(holdings), len(PLANETS), units).transpose(1, 0, 2) + holdings[:, :units]
        ways = ways.reshape(len(trips), len(PLANETS), units).transpose(1, 0, 2) + trips[:, :units]
        each, general = _paired(planets, ways), _paired(holdings[None, :, units:], trips[None, :, units:])
        hidden = np.concatenate((np.add.reduce(each), np.maximum.reduce(each), general[0]), 1)
        for weights, bias in ((self.second, self.second_bias), (self.third, self.third_bias)):
            hidden = hidden.dot(weights)
            hidden += bias
            _rectify(hidden)
        outputs: Floats = self.last.T.dot(hidden.T)
        outputs += self.last_bias[:, None]
        return outputs


def weights_name(players: int) -> str:
    return f"weights{seats_at_table(players)}.npz"


@cache
def shipped(players: int) -> ExpertNetwork:
    use_one_thread()
    with (files(__package__) / weights_name(players)).open("rb") as file, np.load(file) as arrays:
        return ExpertNetwork(*(arrays[name].astype(np.float32) for name in ExpertNetwork._fields))


def as_it_stands(state: Plutocracy) -> Business:
    player, planet = state.mover, state.here if state.here in PLANETS else PLANETS[0]
    seatings = (Seating((), 0, state.parliaments[planet]),)
    return state, [
        Deal((), state.money[player], state.cargo[player], state.demand[planet], state.supply[planet], seatings)
    ]


class ExpertOptions(Turns):
    """The turns as Expert's network sees them."""

    __slots__ = ("inputs",)

    def __init__(self, state: Plutocracy, network: ExpertNetwork, wide: bool = False) -> None:
        self.state, self.order, self.flights = state, seat_order(state), flights(state)
        played: list[Bundle] = []
        if state.phase == t.ACTING and state.here in PLANETS and t.PASSENGERS not in state.variants:
            business = [(state, deals(state, wide))]
            self.bundles = [deal.moves + seating.moves for deal in business[0][1] for seating in deal.seatings]
        else:
            played = bundles(state, wide)
            business = [as_it_stands(after) for _, after in played]
            self.bundles = [moves for moves, _ in played]
            self.flights += flights_by_favor(played)
        self.inputs = describe(state, self.order, business, self.flights)
        outputs = network.outputs(self.inputs)
        self._score(outputs[[0, 1, 2, 4, 5, 6]] if len(self.order) == 3 else outputs, played)

    def row(self, turn: int) -> bytes:
        """The parts of the `ExpertInputs`, one after the other."""
        bundle, flight = divmod(turn, len(self.flights))
        of_bundle, of_flight = (bundle, len(self.bundles)), (flight, len(self.flights))
        places = (of_bundle, of_flight, of_bundle, of_flight, (0, 1))
        return b"".join(
            [
                part[index * len(part) // count : (index + 1) * len(part) // count]
                for part, (index, count) in zip(self.inputs, places, strict=True)
            ]
        )
