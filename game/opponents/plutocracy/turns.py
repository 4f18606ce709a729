"""Every sensible turn from a position, as one of the networks has judged it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Final, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from game.opponents.plutocracy.bundles import Bundle, settle
from game.opponents.plutocracy.flights import TRAVEL_FAVORS, Flight, favor_flights
from game.rules.board import EARTH, PLANETS, TAKE_OFF_AND_LANDING
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE

Floats = NDArray[np.float32]

COUNCILOR_UNIT: Final = 4
"""The networks count Councilors above the table's mean, in this unit."""
COUNCILOR_WORTH: Final = 0.01
"""A Councilor's worth beside the winning chance. It keeps play sensible in a game that is won or lost."""
_LAST_FLIGHTS: Final = 25


def outcome(state: Plutocracy) -> list[float]:
    """A finished game in the network's terms: who won, then everyone's Councilors."""
    players = range(len(state.players))
    winners, mean = politics.ranking(state)[:1], sum(state.councilors) / len(players)
    return [float(player in winners) for player in players] + [
        (state.councilors[player] - mean) / COUNCILOR_UNIT for player in players
    ]


def as_floats(inputs: bytes) -> Floats:
    return np.frombuffer(inputs, np.int8).astype(np.float32)


def flights_by_favor(played: list[Bundle]) -> list[Flight]:
    """The ways that any of the favors open which the mover may hold after these bundles."""
    held = [after.favors[after.mover] for _, after in played]
    holders = (played[held.index(favor)][1] for favor in TRAVEL_FAVORS if favor in held)
    return [flight for holder in holders for flight in favor_flights(settle(holder.copy()))]


class Turns(ABC):
    """A turn's number is bundle × flights + flight."""

    __slots__ = ("bundles", "flights", "order", "outlooks", "scores", "state")

    state: Plutocracy
    bundles: list[tuple[Move, ...]]
    """Only the moves: a search would fill the memory with their positions."""
    flights: list[Flight]
    order: tuple[int, ...]
    """The mover, then the rivals in the order in which they will act."""
    outlooks: Floats
    """A column for each turn, like `outcome` but with the players in `order`."""
    scores: Floats
    """Each turn's worth to the mover, a row for each bundle; minus infinity where the two do not go together."""

    def _score(self, outputs: Floats, played: list[Bundle]) -> None:
        """Take a network's outputs. `played` is needed only if a flight relies on a favor."""
        players = len(self.order)
        wins = outputs[:players]
        np.exp(np.minimum(np.maximum(wins, -30, out=wins), 30, out=wins), out=wins)
        wins /= np.add.reduce(wins)
        self.outlooks = outputs
        scores = outputs[0] + COUNCILOR_WORTH * COUNCILOR_UNIT * outputs[players]
        self.scores = scores.reshape(len(self.bundles), -1)
        if self.flights[-1].favor:
            for column, flight in enumerate(self.flights):
                if flight.favor:
                    self.scores[[after.favors[after.mover] != flight.favor for _, after in played], column] = -np.inf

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
        return self.acted(self.moves(turn))

    def acted(self, moves: Iterable[Move]) -> Plutocracy:
        """The position after some moves from here, such as a bundle's."""
        state = self.state.copy()
        for move in moves:
            state.apply(move)
            settle(state)
        return state

    def outlook(self, turn: int) -> list[float]:
        """Like `outcome`, as the network expects it after a turn."""
        column, order = self.outlooks[:, turn].tolist(), self.order
        slots = [order.index(player) for player in range(len(order))]
        return [column[slot] for slot in slots] + [column[len(order) + slot] for slot in slots]

    @abstractmethod
    def row(self, turn: int) -> bytes:
        """All of one turn's inputs, for training."""


class Judge(Protocol):
    def judge(self, state: Plutocracy, wide: bool) -> Turns: ...
