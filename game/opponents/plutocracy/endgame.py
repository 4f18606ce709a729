"""The exact endgame: whether a player can force the win, whatever all the others, the cards and the dice do."""

from collections.abc import Hashable, Iterator
from typing import Final

from game.opponents.plutocracy import pieces
from game.opponents.plutocracy.deals import seatings
from game.opponents.plutocracy.every_turn import Bodies, Horizon, Turn, all_flights
from game.rules.board import ASTEROID, EARTH, PLANETS
from game.rules.core import CHANCE
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import adds_actions

LONGEST: Final = 18
"""With more time than this left to anybody, no proof is tried."""
_RECENT: Final = 3


class TooHard(Exception):
    """The proof would take more positions than were allowed."""


def is_near_the_end(state: Plutocracy) -> bool:
    active = (player for player, status in enumerate(state.status) if status == t.ACTIVE)
    return not state.starters and all(state.ends[player] - state.track.fields[player] <= LONGEST for player in active)


class Endgame:
    """For one player in one game. What it has proved stays known to it."""

    def __init__(self, player: int, allowance: int) -> None:
        self.player = player
        self.allowance = allowance
        """How many more positions it may look at."""
        self._horizon = Horizon()
        self._known: dict[Hashable, bool] = {}
        self._deciders: dict[Hashable, list[Turn]] = {}
        """For a place and time: the turns that decided the last positions there, and so are tried first."""

    def wins(self, state: Plutocracy) -> bool:
        """Raises TooHard."""
        if not (state.over or is_near_the_end(state)):
            raise TooHard
        return self._wins(state)

    def _wins(self, state: Plutocracy) -> bool:
        if state.over:
            return politics.ranking(state)[:1] == [self.player]
        key = state.key()
        if (known := self._known.get(key)) is None:
            self.allowance -= 1
            if self.allowance < 0:
                raise TooHard
            known = self._by_counting(state)
            if known is None:
                known = (self._decider(state) is not None) == (state.turn == self.player)
            self._known[key] = known
        return known

    def deciding_turn(self, state: Plutocracy) -> Turn | None:
        """One that keeps the player's win if it is their turn, or else one that spoils it. Raises TooHard."""
        self.wins(state)
        return self._decider(state)

    def _decider(self, state: Plutocracy) -> Turn | None:
        aim = state.turn == self.player
        recent = self._deciders.setdefault((state.turn, state.ships[state.mover], state.now), [])
        for turn in recent[:]:
            if (after := _if_legal(state, turn)) and self._wins(after) == aim:
                return turn
        for turn, after in self.turns(state):
            if self._wins(after) == aim:
                recent[:] = [turn, *recent[: _RECENT - 1]]
                return turn
        return None

    def turns(self, state: Plutocracy) -> Iterator[tuple[Turn, Plutocracy]]:
        """Every turn that could matter, and the position after it. If a variant adds actions, every move."""
        if adds_actions(state):
            moves = state.legal_moves()
            if state.turn != CHANCE:
                moves = [*(move for move in moves if move.verb != "fly"), *all_flights(state)]
            yield from (((move,), state.after(move)) for move in moves)
        else:
            for (actions, done), ending in self._horizon.turns(state):
                yield (*actions, ending.move), done.after(ending.move)

    def _by_counting(self, state: Plutocracy) -> bool | None:
        """The answer, if the most and the fewest Councilors that each could end with are enough to give it."""
        if adds_actions(state):
            return None
        players = range(len(state.players))
        reaches = [self._horizon.reach(state, player) for player in players]
        if t.REMOVED in state.status or any(ASTEROID in reach for reach in reaches):
            return None
        fewest, most = zip(*(_range_of(state, player, reaches) for player in players), strict=True)
        others = [player for player in players if player != self.player]
        if all(fewest[self.player] > most[other] for other in others):
            return True
        return False if any(most[self.player] < fewest[other] for other in others) else None


def _if_legal(state: Plutocracy, turn: Turn) -> Plutocracy | None:
    state = state.copy()
    for move in turn:
        if state.why_not(move):
            return None
        state.apply(move)
    return state


def _range_of(state: Plutocracy, player: int, reaches: list[Bodies]) -> tuple[int, int]:
    """The fewest and the most Councilors that a player could end with, if money were no object to anybody."""
    fewest = most = state.councilors[player]
    for planet in PLANETS:
        best = worst = state.parliaments[planet]
        for other, reach in enumerate(reaches):
            if planet in reach and other == player:
                best = seatings(best, player)[-1].seats
            elif planet in reach:
                worst = seatings(worst, other)[-1].seats if len(reaches) == 2 else ()
        fewest += pieces.councilors_due(worst, player, state.elections)
        most += pieces.councilors_due(best, player, state.elections)
    if EARTH in reaches[player]:
        most += sum(politics.award_after(len(members)) for members in state.societies if player not in members)
    return fewest, most
