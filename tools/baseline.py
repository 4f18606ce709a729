"""The yardstick for the arena: plain Monte Carlo tree search, with no learned or hand-made evaluation.

Its moves are the very turns that Expert chooses from, so every flight ends on a body. Its playouts trade, buy seats,
save the alien and join Societies, and fly where there is something to do. It plays the base game.
"""

from math import log, sqrt
from random import Random

from game.opponents.plutocracy.bundles import bundles, may_yet_join
from game.opponents.plutocracy.flights import Flight, due_in, flights
from game.opponents.plutocracy.search import Clock
from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import BUYS, SEAT, SELLS
from game.rules.track import ELECT

EXPLORATION = 0.7
_LAST_CARGO = 12
"""With less time than this left, a playout buys no more goods."""
_ELECTION_NEAR = 12


def _act(state: Plutocracy, rng: Random) -> None:
    player, here = state.mover, state.here
    if here not in PLANETS:
        for move in state.actions():
            state.apply(move)
        return
    left = state.ends[player] - state.now
    if units := state.cargo[player][t.DEMANDS[here]]:
        state.apply(SELLS[units - 1])
    resource, price = state.supplies[here], state.supply[here]
    units = min(t.HOLD - state.cargo[player][resource], state.money[player] // price)
    if units and left >= _LAST_CARGO and price < state.demand[t.DEMANDS.index(resource)]:
        state.apply(BUYS[units - 1])
    eagerness = 1.0 if left < 2 * _LAST_CARGO else 0.8 if due_in(state, ELECT) < _ELECTION_NEAR else 0.4
    while (
        politics.leaders(state.parliaments[here])[:1] != (player,) or left < _LAST_CARGO
    ) and not politics.why_not_seat(state, SEAT):
        if rng.random() > eagerness:
            break
        state.apply(SEAT)


def _appeal(state: Plutocracy, flight: Flight) -> float:
    """How likely a playout is to take a flight: what there is to do at its end, for the time it takes."""
    player, body = state.mover, flight.body
    if body == NOWHERE:
        return 0.001
    if body == ASTEROID:
        gain = 6.0
    elif body == EARTH:
        progress = politics.society_progress(state, player)
        ready = [
            need <= progress[society] and may_yet_join(state, society) for society, need in enumerate(t.SOCIETY_NEEDS)
        ]
        gain = 0.2 + 12 * sum(ready)
    else:
        gain = 3 + state.cargo[player][t.DEMANDS[body]] * state.demand[body] / 2
    return (gain / flight.time) ** 2


def play_out(state: Plutocracy, rng: Random) -> None:
    while not state.over:
        if state.phase == t.STARTING:
            state.apply(rng.choice(state.legal_moves()))
            continue
        _act(state, rng)
        ways = flights(state, waits=False)
        state.apply(rng.choices(ways, [_appeal(state, way) for way in ways])[0].move)


class _Node:
    """A turn is chosen in two steps, actions and then the flight, so that statistics are shared among like turns."""

    __slots__ = ("children", "flying", "moves", "player", "untried", "visits", "wins")

    def __init__(self, moves: tuple[Move, ...], player: int, flying: bool) -> None:
        self.moves, self.player, self.flying = moves, player, flying
        self.children: list[_Node] = []
        self.untried: list[tuple[Move, ...]] | None = None
        self.visits = self.wins = 0

    def step(self, state: Plutocracy, rng: Random) -> "_Node":
        """Choose a child by UCB1, or add one, and play its moves."""
        if self.untried is None:
            self.untried = [(way.move,) for way in flights(state)] if self.flying else [b[0] for b in bundles(state)]
            rng.shuffle(self.untried)
        if self.untried:
            child = _Node(self.untried.pop(), state.turn, not self.flying)
            self.children.append(child)
        else:
            reach = EXPLORATION * sqrt(log(self.visits))
            child = max(self.children, key=lambda node: node.wins / node.visits + reach / sqrt(node.visits))
        for move in child.moves:
            state.apply(move)
        return child

    def favourite(self) -> "_Node":
        return max(self.children, key=lambda node: (node.visits, node.wins))


def choose(start: Plutocracy, seconds: float, rng: Random, clock: Clock) -> list[Move]:
    """The most visited turn."""
    deadline, root = clock() + seconds, _Node((), start.turn, flying=False)
    while not root.visits or clock() < deadline:
        state, path = start.copy(), [root]
        while not state.over and (len(path) == 1 or path[-1].visits or path[-1].flying):
            path.append(path[-1].step(state, rng))
        play_out(state, rng)
        winners = politics.ranking(state)[:1]
        for node in path:
            node.visits += 1
            node.wins += node.player in winners
    actions = root.favourite()
    return [*actions.moves, *actions.favourite().moves]
