"""All legal turns from a position: every amount, every hex and every wait. Only those that cannot matter are left out.

Two kinds cannot. A flight after which the ship will never stand on a body again is no better than retiring, which wins
more ties. And of two sets of actions that differ only in money, and in goods and prices that nobody can use any more,
the one that leaves less money is no better. A variant that adds actions may bend both rules, so none of this is for it.
"""

from collections.abc import Hashable, Iterator
from typing import Final, NamedTuple

from game.opponents.plutocracy.deals import MERCHANTS, may_yet_join
from game.rules.board import ASTEROID, EARTH, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy, travel
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import RETIRE
from game.rules.track import ROTATE

Turn = tuple[Move, ...]
Bodies = frozenset[int]
Done = tuple[Turn, Plutocracy]

_NONE: Final[Bodies] = frozenset()


class Ending(NamedTuple):
    move: Move
    body: int
    """What the ship is on at its next turn, or NOWHERE."""
    reach: Bodies
    """Where it can then, or at any later turn, still act."""


_RETIRING: Final = Ending(RETIRE, NOWHERE, _NONE)


def all_flights(state: Plutocracy) -> Iterator[Move]:
    """The mover's, with every wait and every cut."""
    cut = state.most_cut(state.mover)
    for flight in travel.flights(state):
        for number in range(-cut, state.ends[state.mover] - state.now + 1):
            if not state.why_not(move := Move("fly", flight.name, number)):
                yield move
            elif number >= 0:
                break


def all_actions(state: Plutocracy) -> list[Done]:
    """Each position that the mover can reach without flying, by the first way found. It is for the base game."""
    found: list[Done] = [((), state)]
    seen = set()
    for moves, position in found:
        for move in position.actions():
            after = position.after(move)
            if move.verb == "join":
                if (key := after.key()) in seen:
                    continue
                seen.add(key)
            found.append(((*moves, move), after))
    return found


class Horizon:
    """What ships can still reach in one game, found by flying them on the engine, and remembered."""

    def __init__(self) -> None:
        self._endings: dict[Hashable, tuple[list[Ending], Bodies]] = {}

    def _from(self, state: Plutocracy) -> tuple[list[Ending], Bodies]:
        player, track = state.mover, state.track
        key = (
            state.ships[player],
            state.now,
            state.ends[player],
            track.fields[ROTATE],
            ROTATE in track.order,
            *state.orbits,
        )
        if key not in self._endings:
            endings = [_RETIRING]
            for move in all_flights(state):
                future = state.foresee(player, move)
                # A fall into the Sun frees seats, and so it matters.
                reach = frozenset({ASTEROID}) if future.over else self._reach_of_mover(future)
                if reach:
                    endings.append(Ending(move, NOWHERE if future.over else future.here, reach))
            endings.sort(key=lambda ending: (ending.body == NOWHERE, ending.move.number))
            self._endings[key] = endings, _NONE.union(*(ending.reach for ending in endings))
        return self._endings[key]

    def _reach_of_mover(self, state: Plutocracy) -> Bodies:
        onward = self._from(state)[1]
        return onward if state.here == NOWHERE else onward | {state.here}

    def reach(self, state: Plutocracy, player: int) -> Bodies:
        """The bodies on which a player can still act. With the Asteroid among them, they may also fall into the Sun."""
        if state.status[player] != t.ACTIVE:
            return _NONE
        future = state if player == state.turn else state.foresee(player)
        return frozenset({ASTEROID}) if future.over else self._reach_of_mover(future)

    def turns(self, state: Plutocracy) -> Iterator[tuple[Done, Ending]]:
        """Each ending, with each set of actions that could matter before it. Those with the most seats come first."""
        others = _NONE.union(*(self.reach(state, p) for p in range(len(state.players)) if p != state.mover))
        everything = sorted(all_actions(state), key=lambda done: -len(done[0]))
        by_reach: dict[Bodies, list[Done]] = {}
        for ending in self._from(state)[0]:
            if ending.reach not in by_reach:
                by_reach[ending.reach] = _that_matter(state, everything, ending.reach, others)
            for done in by_reach[ending.reach]:
                yield done, ending


def _that_matter(state: Plutocracy, everything: list[Done], own: Bodies, others: Bodies) -> list[Done]:
    here, player = state.here, state.mover
    if here not in PLANETS:
        return everything
    wanted, offered = t.DEMANDS[here], state.supplies[here]
    customer, for_show = t.DEMANDS.index(offered), EARTH in own and may_yet_join(state, MERCHANTS)
    visited = here in own or here in others
    bought_again = any(here in reach and (customer in reach or EARTH in reach) for reach in (own, others))

    def usable(units: int, sells: bool) -> int:
        return units if sells else for_show and units > 0

    richest: dict[Hashable, Done] = {}
    for done in everything:
        after = done[1]
        cargo = after.cargo[player]
        goods = usable(cargo[wanted], here in own), usable(cargo[offered], customer in own)
        key = after.parliaments[here], goods, visited and after.demand[here], bought_again and after.supply[here]
        if key not in richest or after.money[player] > richest[key][1].money[player]:
            richest[key] = done
    return sorted(richest.values(), key=lambda done: (done[1].parliaments[here].count(t.FREE), -done[1].money[player]))
