"""The coach's study of a game: the chances, the worst and the best turns, what luck did, and the missed wins."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from game.opponents.plutocracy import calibration
from game.opponents.plutocracy.bundles import settle, until_chance
from game.opponents.plutocracy.contrast import Claim, contrast
from game.opponents.plutocracy.endgame import Endgame, TooHard, is_near_the_end
from game.opponents.plutocracy.expert.network import shipped
from game.opponents.plutocracy.levels import obvious_turn
from game.opponents.plutocracy.lines import NOBODYS_CHOICE, PlayedLine, Station
from game.opponents.plutocracy.puzzles import winning_turn
from game.opponents.plutocracy.readings import (
    Opinion,
    Reading,
    margins,
    opening_length,
    opinion_of,
    situations,
    with_value,
)
from game.opponents.plutocracy.search import Clock, Node, Value, search
from game.rules.core import CHANCE
from game.rules.moves import TURN_ENDERS, Move
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import adds_actions

_SECOND_LOOKS: Final = 2
"""So many more turns are looked into than will be shown."""
_WORTH_OF_A_COUNCILOR: Final = 0.01
"""Beside the chance, so that a decided game still has better and worse turns."""
_FAULTLESS: Final = 0.02
_PRAISEWORTHY: Final = 0.06
_GLANCE: Final = 6
_POSITIONS_FOR_CERTAINTY: Final = 500


class Comparison(NamedTuple):
    """A turn that was played, and another that could have been."""

    turn_start: int
    """How many moves had been played before the turn."""
    player: int
    played: list[Move]
    other: list[Move]
    """From the start of the turn, and as far as the first chance move after the two part."""
    swing: float
    """The difference in the player's chance, without luck."""
    parting: Plutocracy
    """The position in which they part: the turn's first, or the one after a card or a die."""
    claim: Claim
    then: tuple[Move, ...] = ()
    """How `other` would go on after that chance move, with middling luck."""
    shared: tuple[Move, ...] = ()
    """The moves of the turn that come before the parting."""


class MissedWin(NamedTuple):
    turn_start: int
    player: int
    solution: list[Move]


class _Choice(NamedTuple):
    """What a player did between two readings."""

    number: int
    turn_start: int
    turn_end: int


class Coach:
    def __init__(
        self,
        readings: list[Reading],
        moves: list[Move],
        levels: Sequence[str | None],
        unchosen: Collection[int] = (),
    ) -> None:
        """`levels` has None for a person. If there are any, only their turns are remarked on.

        No turn is that holds one of the `unchosen` moves, which are given by their indexes.
        """
        self._readings, self._moves = readings, moves
        self._unchosen = frozenset(unchosen)
        self._situations = situations(readings, levels, opening_length(self._unchosen))
        self._weights = calibration.shipped(len(levels))
        self._pupils = [player for player, level in enumerate(levels) if level is None or None not in levels]

    def _contenders(self, reading: Reading) -> list[int]:
        """Those who can still win."""
        return [p for p, status in enumerate(reading.state.status) if status != t.REMOVED]

    def _shares(self, number: int, value: Value) -> list[float]:
        """Everybody's chance. The last contender can still fall into the Sun, or run out of time."""
        shares = calibration.calibrated(with_value(self._situations[number], value), self._weights).tolist()
        contenders = self._contenders(self._readings[number])
        total = sum(shares[player] for player in contenders)
        return [min(share / total, 1 - calibration.LEAST) if p in contenders else 0.0 for p, share in enumerate(shares)]

    def _chance(self, number: int, value: Value, player: int) -> float:
        return self._shares(number, value)[player]

    def _gain(self, number: int, value: Value, over: Value) -> tuple[float, float]:
        """For the player who is to move at a reading: a figure to rank by, and the difference in their chance."""
        player = self._readings[number].state.mover
        swing = self._chance(number, value, player) - self._chance(number, over, player)
        return swing + _WORTH_OF_A_COUNCILOR * (margins(value)[player] - margins(over)[player]), swing

    def chances(self) -> list[tuple[int, tuple[float, ...]]]:
        found = []
        for number, reading in enumerate(self._readings):
            if reading.begins_a_turn:
                shares = self._shares(number, reading.opinion.value)
                found.append(
                    (reading.moves_before, _with_certainties(reading.state, shares, self._contenders(reading)))
                )
        return found

    def _turns(self) -> Iterator[_Choice]:
        starts = [number for number, reading in enumerate(self._readings) if reading.begins_a_turn]
        for first, following in pairwise(starts):
            bounds = self._readings[first].moves_before, self._readings[following].moves_before
            yield from (_Choice(number, *bounds) for number in range(first, following))

    def _choices(self) -> list[_Choice]:
        """Not of a turn that the clock or the end of the record cut off: it has no flight to compare."""
        return [
            choice
            for choice in self._turns()
            if self._readings[choice.number].state.turn in self._pupils
            and self._unchosen.isdisjoint(range(choice.turn_start, choice.turn_end))
            and any(move.verb in TURN_ENDERS for move in self._rest_of_turn(choice))
        ]

    def _values(self, choice: _Choice) -> tuple[Value, Value]:
        return self._readings[choice.number].opinion.value, self._readings[choice.number + 1].opinion.value

    def luck(self) -> dict[int, float]:
        """By the start of a turn with cards or dice: what they added to its player's chance."""
        found: dict[int, float] = {}
        for choice in self._turns():
            if self._readings[choice.number].state.turn == CHANCE:
                expected, real = self._values(choice)
                found[choice.turn_start] = (
                    found.get(choice.turn_start, 0) + self._gain(choice.number, real, expected)[1]
                )
        return found

    def _rest_of_turn(self, choice: _Choice) -> list[Move]:
        return self._moves[self._readings[choice.number].moves_before : choice.turn_end]

    def _followed(self, choice: _Choice, plan: list[Move]) -> bool:
        made = [move for move in self._rest_of_turn(choice) if move.verb != "timeout"]
        planned = until_chance(self._readings[choice.number].state, plan)
        return made[: len(planned)] == planned

    def _compare(
        self, choice: _Choice, plan: list[Move], deadline: float, clock: Clock, praise: bool
    ) -> tuple[float, Comparison] | None:
        """Looks as deeply into another turn as into the one that was played.

        Both are told with middling luck, so there is no comparison with a turn that only a good roll made possible.
        """
        reading, real = self._readings[choice.number], self._readings[choice.number + 1]
        state, made, planned = reading.state, self._rest_of_turn(choice), until_chance(reading.state, plan)
        if Station(state).then(made).choices != [move for move in made if move.verb not in NOBODYS_CHOICE]:
            return None
        before = self._moves[choice.turn_start : reading.moves_before]
        after = state.after(*planned)
        other = opinion_of(after, deadline, clock)
        lines = [_line(state, plan, other, after), _line(state, made, real.opinion, real.state)]
        values = [other.value, real.opinion.value]
        better, worse = lines[:: -1 if praise else 1]
        gain, swing = self._gain(choice.number, *values[:: -1 if praise else 1])
        claim = contrast(better, worse, _flight_matters_more(state, better.first.choices, worse.first.choices), before)
        if claim is None:
            return None
        played, then = self._moves[choice.turn_start : choice.turn_end], tuple(plan[len(planned) :])
        return gain, Comparison(
            choice.turn_start, state.turn, played, before + planned, max(0.0, swing), state, claim, then, tuple(before)
        )

    def _best_of(
        self,
        candidates: list[tuple[float, _Choice, list[Move]]],
        most: int,
        deadline: float,
        clock: Clock,
        praise: bool,
    ) -> list[Comparison]:
        """Those that bear a second look, one from a turn, in game order. One that can be explained goes first.

        A turn that cost next to nothing is no slip if playing on to the end finds nothing against it.
        """
        candidates = sorted(candidates, key=lambda each: -each[0])[: most + _SECOND_LOOKS]
        found = []
        for done, (guess, choice, plan) in enumerate(candidates):
            now = clock()
            if compared := self._compare(
                choice, plan, now + (deadline - now) / (len(candidates) - done), clock, praise
            ):
                gain, comparison = compared
                explained = bool(comparison.claim.measure)
                is_a_slip = gain > 0 and (explained or comparison.swing > _FAULTLESS)
                if comparison.swing >= _PRAISEWORTHY and explained if praise else is_a_slip:
                    found.append(((guess + gain) * (1 if explained else 0.3), comparison))
        best = {each.turn_start: (worth, each) for worth, each in sorted(found, key=lambda each: each[0])}
        chosen = sorted(best.values(), key=lambda each: -each[0])[:most]
        return sorted((comparison for _, comparison in chosen), key=lambda comparison: comparison.turn_start)

    def slips(self, most: int, deadline: float, clock: Clock) -> list[Comparison]:
        candidates = []
        for choice in self._choices():
            best, loss = (
                self._readings[choice.number].opinion.line[0],
                self._gain(choice.number, *self._values(choice))[0],
            )
            if loss > 0 and not self._followed(choice, best):
                candidates.append((loss, choice, best))
        return self._best_of(candidates, most, deadline, clock, praise=False)

    def feats(self, most: int, deadline: float, clock: Clock, but: Sequence[int] = ()) -> list[Comparison]:
        """Turns that lost nothing, where the obvious one, or else the next best flight, would have lost much."""
        candidates = []
        for choice in self._choices():
            state, opinion = self._readings[choice.number].state, self._readings[choice.number].opinion
            best, reached = self._values(choice)
            if (
                state.phase != t.ACTING
                or choice.turn_start in but
                or self._gain(choice.number, best, reached)[0] > _FAULTLESS
            ):
                continue
            if not self._followed(choice, obvious := obvious_turn(state)):
                guess = Node(Station(state).then(obvious).state, shipped(len(state.players))).value
                candidates.append((2 * self._gain(choice.number, reached, guess)[1], choice, obvious))
            elif opinion.runner_up and not self._followed(choice, opinion.runner_up[0]):
                candidates.append(
                    (self._gain(choice.number, reached, opinion.runner_up[1])[1], choice, opinion.runner_up[0])
                )
        return self._best_of([each for each in candidates if each[0] > _FAULTLESS], most, deadline, clock, praise=True)

    def missed_wins(self, positions: int) -> list[MissedWin]:
        """For each player who did not win, the last turn in which they are proved to have let a forced win go."""
        turns, found = [reading for reading in self._readings if reading.begins_a_turn], []
        last = turns[-1].state
        winner = _winner(last, self._contenders(turns[-1]))
        losers = [player for player in self._pupils if player != winner]
        for player in [] if adds_actions(last) else losers:
            endgame = Endgame(player, positions // len(losers))
            try:
                for before, after in reversed([*pairwise(turns)]):
                    span = range(before.moves_before, after.moves_before)
                    own = before.state.turn == player and self._unchosen.isdisjoint(span)
                    if own and not endgame.wins(after.state) and endgame.wins(before.state):
                        found.append(MissedWin(before.moves_before, player, winning_turn(before.state, endgame)))
                        break
            except TooHard:
                continue
        return sorted(found)


def _flight_matters_more(state: Plutocracy, better: list[Move], worse: list[Move]) -> bool:
    """Whether the better flight after the worse actions beats the better actions before the worse flight."""
    worths = []
    for actions, flight in ((worse[:-1], better[-1:]), (better[:-1], worse[-1:])):
        after = Station(state).then(actions + flight)
        if state.phase != t.ACTING or after.choices[-1:] != flight:
            return True
        worths.append(search(after.state, 1, lambda: 0, _GLANCE, shipped(len(state.players))).value[state.turn])
    return worths[0] >= worths[1]


def _line(state: Plutocracy, turn: list[Move], opinion: Opinion, judged: Plutocracy) -> PlayedLine:
    """It goes on as the search expects, if the position that was `judged` is the one that middling luck leads to."""
    foreseen = judged.phase != t.BIDDING and settle(judged.copy()).key() == Station(state).then(turn).state.key()
    return PlayedLine(state, turn, opinion.line if foreseen else ())


def _winner(state: Plutocracy, contenders: list[int]) -> int | None:
    return next((player for player in politics.ranking(state) if player in contenders), None) if state.over else None


def _with_certainties(state: Plutocracy, shares: list[float], contenders: list[int]) -> tuple[float, ...]:
    """A forced win can still be thrown away. Only one that needs no further move of the winner's is certain."""
    players = range(len(shares))
    if state.over:
        return tuple(float(player == _winner(state, contenders)) for player in players)
    # Between three, running out of time can hand a lead to somebody else, and the proof knows nothing of the clock.
    if is_near_the_end(state) and not (state.timeout and len(shares) > 2):
        for player in contenders:
            if state.status[player] == t.RETIRED and _is_sure(state, player):
                return tuple(float(other == player) for other in players)
    return tuple(shares)


def _is_sure(state: Plutocracy, player: int) -> bool:
    try:
        return Endgame(player, _POSITIONS_FOR_CERTAINTY).wins(state)
    except TooHard:
        return False
