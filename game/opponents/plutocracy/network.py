"""The basic networks, by which Easy, Normal and Hard play: every player's winning chance and final Councilors."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from game.opponents.plutocracy.bundles import bundles
from game.opponents.plutocracy.features import Inputs, describe
from game.opponents.plutocracy.flights import flights
from game.opponents.plutocracy.pieces import UNIT
from game.opponents.plutocracy.turns import Floats, Turns, as_floats, flights_by_favor
from game.opponents.threads import use_one_thread
from game.rules.board import WORLDS
from game.rules.plutocracy import Plutocracy


class Network(NamedTuple):
    """Two hidden layers. The first one's rows: a bundle, the destination's block again, the common inputs, a flight."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def judge(self, state: Plutocracy, wide: bool) -> "Options":
        return Options(state, self, wide)


def weights_name(players: int) -> str:
    return f"weights{players}.npz"


@cache
def shipped(players: int) -> Network:
    use_one_thread()
    with (files(__package__) / weights_name(players)).open("rb") as file, np.load(file) as arrays:
        return Network(*(arrays[name].astype(np.float32) for name in Network._fields))


def _matrix(rows: list[bytes]) -> Floats:
    return as_floats(b"".join(rows)).reshape(len(rows), -1) / np.float32(UNIT)


class Options(Turns):
    """The turns as the basic network sees them."""

    __slots__ = ("inputs",)

    inputs: Inputs

    def __init__(self, state: Plutocracy, network: Network, wide: bool = False, waits: bool = True) -> None:
        played = bundles(state, wide)
        self.state = state
        self.bundles = [moves for moves, _ in played]
        self.flights = flights(state, waits) + flights_by_favor(played)
        self.inputs = describe(state, played, self.flights)
        self.order = self.inputs.order
        self._score(self._judge(network), played)

    def _judge(self, network: Network) -> Floats:
        inputs, first = self.inputs, network.first
        rows, trips = _matrix(inputs.bundles), _matrix(inputs.flights)
        count, width = rows.shape
        common_from, flight_from = width + inputs.block, len(first) - trips.shape[1]
        blocks = rows[:, : len(WORLDS) * inputs.block].reshape(-1, inputs.block)
        # One more than the worlds, left empty, serves both the Asteroid and NOWHERE.
        by_body = np.zeros((count, len(WORLDS) + 1, first.shape[1]), np.float32)
        by_body[:, :-1] = (blocks @ first[width:common_from]).reshape(count, len(WORLDS), -1)
        by_body += (rows @ first[:width])[:, None]
        hidden = by_body.take([flight.body for flight in self.flights], axis=1)
        common = _matrix([inputs.common]) @ first[common_from:flight_from] + network.first_bias
        hidden += trips @ first[flight_from:] + common
        hidden = np.maximum(hidden, 0, out=hidden).reshape(-1, first.shape[1]) @ network.second
        hidden += network.second_bias
        outlooks: Floats = network.last.T @ np.maximum(hidden, 0, out=hidden).T
        outlooks += network.last_bias[:, None]
        return outlooks

    def row(self, turn: int) -> bytes:
        """All of one turn's inputs, in the order of the first layer's rows."""
        bundle, flight = divmod(turn, len(self.flights))
        inputs, body = self.inputs, self.flights[flight].body
        row = inputs.bundles[bundle]
        block = row[body * inputs.block : (body + 1) * inputs.block] if body in WORLDS else bytes(inputs.block)
        return row + block + inputs.common + inputs.flights[flight]
