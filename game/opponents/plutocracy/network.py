"""The learned judgement: for each possible turn, every player's winning chance and final Councilors."""

from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.opponents.plutocracy.bundles import bundles, settle
from game.opponents.plutocracy.features import UNIT, Inputs, describe
from game.opponents.plutocracy.flights import TRAVEL_FAVORS, Flight, favor_flights, flights
from game.opponents.threads import use_one_thread
from game.rules.board import EARTH, PLANETS, TAKE_OFF_AND_LANDING, WORLDS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE

Floats = NDArray[np.float32]

COUNCILOR_UNIT: Final = 4
"""The network counts Councilors above the table's mean, in this unit."""
COUNCILOR_WORTH: Final = 0.01
"""A Councilor's worth beside the winning chance. It keeps play sensible in a game that is won or lost."""
_LAST_FLIGHTS: Final = 25


class Network(NamedTuple):
    """Two hidden layers. The first one's rows: a bundle, the destination's block again, the common inputs, a flight."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats


def weights_name(players: int) -> str:
    return f"weights{players}.npz"


@cache
def shipped(players: int) -> Network:
    use_one_thread()
    with (files(__package__) / weights_name(players)).open("rb") as file, np.load(file) as arrays:
        return Network(*(arrays[name].astype(np.float32) for name in Network._fields))


def _matrix(rows: list[bytes]) -> Floats:
    matrix = np.frombuffer(b"".join(rows), np.int8).reshape(len(rows), -1).astype(np.float32)
    matrix *= 1 / UNIT
    return matrix


def outcome(state: Plutocracy) -> list[float]:
    """A finished game in the network's terms: who won, then everyone's Councilors."""
    players = range(len(state.players))
    winners, mean = politics.ranking(state)[:1], sum(state.councilors) / len(players)
    return [float(player in winners) for player in players] + [
        (state.councilors[player] - mean) / COUNCILOR_UNIT for player in players
    ]


class Options:
    """Every sensible turn from a position, judged in one batch. A turn's number is bundle × flights + flight."""

    __slots__ = ("bundles", "flights", "inputs", "outlooks", "scores", "state")

    bundles: list[tuple[Move, ...]]
    """Only the moves: a search would fill the memory with their positions."""
    flights: list[Flight]
    inputs: Inputs
    outlooks: Floats
    """A column for each turn, like `outcome` but with the players in `inputs.order`."""
    scores: Floats
    """Each turn's worth to the mover, a row for each bundle; minus infinity where the two do not go together."""

    def __init__(self, state: Plutocracy, network: Network, wide: bool = False, waits: bool = True) -> None:
        played = bundles(state, wide)
        self.state = state
        self.bundles = [moves for moves, _ in played]
        self.flights = flights(state, waits)
        plain = len(self.flights)
        held = [after.favors[state.mover] for _, after in played]
        for favor in TRAVEL_FAVORS:
            if favor in held:
                self.flights += favor_flights(settle(played[held.index(favor)][1].copy()))
        self.inputs = describe(state, played, self.flights)
        self.outlooks = self._judge(network)
        scores = self.outlooks[0] + COUNCILOR_WORTH * COUNCILOR_UNIT * self.outlooks[len(state.players)]
        self.scores = scores.reshape(len(self.bundles), -1)
        for column in range(plain, len(self.flights)):
            self.scores[[favor != self.flights[column].favor for favor in held], column] = -np.inf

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
        wins = outlooks[: len(inputs.order)]
        np.exp(wins.clip(-30, 30), out=wins)
        wins /= wins.sum(axis=0)
        return outlooks

    def without_idle_purchases(self) -> Self:
        """Rule out buying goods that can no longer be sold or shown. It seldom matters, but it looks foolish."""
        state = self.state
        left = state.ends[state.mover] - state.now
        if state.here in PLANETS and left < _LAST_FLIGHTS:
            uses = (EARTH, t.DEMANDS.index(state.supplies[state.here]))
            last = [
                flight.move == RETIRE or (flight.body not in uses and left - flight.time <= TAKE_OFF_AND_LANDING)
                for flight in self.flights
            ]
            buying = [any(move.verb == "buy" for move in moves) for moves in self.bundles]
            self.scores[np.outer(buying, last)] = -np.inf
        return self

    def moves(self, turn: int) -> list[Move]:
        bundle, flight = divmod(turn, len(self.flights))
        return [*self.bundles[bundle], self.flights[flight].move]

    def after(self, turn: int) -> Plutocracy:
        state = self.state.copy()
        for move in self.moves(turn):
            state.apply(move)
            settle(state)
        return state

    def outlook(self, turn: int) -> list[float]:
        """Like `outcome`, as the network expects it after a turn."""
        column, order = self.outlooks[:, turn].tolist(), self.inputs.order
        slots = [order.index(player) for player in range(len(order))]
        return [column[slot] for slot in slots] + [column[len(order) + slot] for slot in slots]

    def row(self, turn: int) -> bytes:
        """All of one turn's inputs, in the order of the first layer's rows."""
        bundle, flight = divmod(turn, len(self.flights))
        inputs, body = self.inputs, self.flights[flight].body
        row = inputs.bundles[bundle]
        block = row[body * inputs.block : (body + 1) * inputs.block] if body in WORLDS else bytes(inputs.block)
        return row + block + inputs.common + inputs.flights[flight]
