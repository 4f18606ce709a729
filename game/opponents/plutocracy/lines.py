"""A line: one turn, and how the game would go on from it if everybody played well and luck were middling."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Final, NamedTuple, TypeVar

from game.opponents.plutocracy.auction import lowest_bids
from game.opponents.plutocracy.expert.network import shipped
from game.opponents.plutocracy.middling import middling_move
from game.opponents.plutocracy.search import Node
from game.rules.core import CHANCE, Event
from game.rules.moves import CHANCE_VERBS, Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t

E = TypeVar("E", bound=Event)

NOBODYS_CHOICE: Final = (*CHANCE_VERBS, "timeout")


class Station(NamedTuple):
    """A position on a line, and all that has led to it from the line's start."""

    state: Plutocracy
    moves: tuple[Move, ...] = ()
    """With those of chance."""
    events: tuple[Event, ...] = ()

    def then(self, moves: Iterable[Move]) -> "Station":
        """After those of a player's moves that are still possible with middling luck."""
        state, made, events = self.state.copy(), [*self.moves], [*self.events]
        for move in moves:
            if move.verb not in NOBODYS_CHOICE and not state.why_not(move):
                state.apply(move, events.append)
                made.append(move)
                while state.turn == CHANCE:
                    made.append(middling_move(state))
                    state.apply(made[-1], events.append)
        return Station(state, tuple(made), tuple(events))

    @property
    def choices(self) -> list[Move]:
        return [move for move in self.moves if move.verb not in NOBODYS_CHOICE]

    def of(self, player: int, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind) and event.who == player]


class PlayedLine:
    """It is played only as far as somebody asks."""

    def __init__(self, state: Plutocracy, turn: Sequence[Move], expected: Sequence[list[Move]] = ()) -> None:
        """`expected` are the turns that a search has found to follow. After them, the network picks each."""
        self.start, self.player = state, state.turn
        self._stations = [Station(state).then(turn)]
        self._expected = [*expected]

    @property
    def first(self) -> Station:
        """After the turn itself."""
        return self._stations[0]

    def __iter__(self) -> Iterator[Station]:
        """After each turn, up to the end of the game."""
        for index in count():
            if index == len(self._stations):
                last = self._stations[-1]
                if last.state.over:
                    return
                self._stations.append(last.then(self._next_turn(last.state)))
            yield self._stations[index]

    def _next_turn(self, state: Plutocracy) -> list[Move]:
        if state.phase == t.BIDDING:
            return lowest_bids(state)[:1]
        return self._expected.pop(0) if self._expected else Node(state, shipped(len(state.players))).best_moves()

    def until(self, reached: Callable[[Station], object]) -> Station:
        """The first station of which that is true, or else the last."""
        return next(station for station in self if station.state.over or reached(station))

    def arrival(self) -> Station:
        """Where the player is to move again, or is out of the game."""
        player = self.player
        return self.until(lambda at: at.state.turn == player or not at.state.takes_turns(player))

    def after_election(self, number: int) -> Station:
        """The last is held at the end of the game."""
        return self.until(lambda at: at.state.elections >= number)
