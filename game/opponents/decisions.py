"""After a solo game: what each decision was worth before any card or die was seen, and what luck then did."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

from game.opponents.plutocracy.contrast import NO_CLEAR_GAIN as NO_CLEAR_GAIN
from game.opponents.review import TURNING_POINTS
from game.rules.core import CHANCE, Game
from game.rules.moves import CHANCE_VERBS, Move
from game.rules.words import Problem

G = TypeVar("G", bound=Game)

_DECISION_ENDERS: Final = frozenset({"start", "fly", "explore", "attack", "pass", "end"})


class Rationale(NamedTuple):
    """Why one turn is better than another."""

    words: Problem
    lines: tuple[tuple[Move, ...], tuple[Move, ...]]
    """The better turn and the other, each played on up to where the difference shows."""

    @property
    def is_concrete(self) -> bool:
        return self.words.template != NO_CLEAR_GAIN


class Decision(NamedTuple):
    """A turn of Passengers Solo, or an Empire's attack or spending. Its worth is a winning chance, or a score."""

    played: list[Move]
    better: list[Move]
    """Empty if nothing was clearly better."""
    reason: Rationale | None
    best: float
    chosen: float
    """What the moves played were worth, over everything that chance could do next."""
    luck: float = 0.0
    """What the cards and dice that did follow added to that."""
    passengers: float = 0.0
    """How many more the better moves would deliver in all."""
    fatal_deal: int = 0
    """The time of the deal that lost the game, if it could have been made safe before this turn and not after."""
    own: bool = True
    """False if it was made for the player, or was left unfinished. Then it costs nothing and has no luck."""
    forced: bool = False
    """There was nothing else to do."""

    @property
    def cost(self) -> float:
        return self.best - self.chosen


class Study(NamedTuple):
    decisions: list[Decision]
    final: float
    """The worth of the last position: the result, or the outlook in a game that was cut short."""
    costliest: list[int]
    """Indexes into `decisions`, in game order."""

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def first_outlook(self) -> float:
        """Where the player took over."""
        return next((decision.best for decision in self.decisions if decision.own), self.final)

    @property
    def luckiest(self) -> int:
        """The decision after which luck did most, for good or ill; 0 if there is none."""
        return max(range(len(self.decisions)), key=lambda index: abs(self.decisions[index].luck), default=0)

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)


def decision_starts(start: G, moves: list[Move]) -> list[tuple[int, G]]:
    """Before each decision and at the end: how many moves had been made, and the position."""
    state, starts, fresh = start.copy(), [], True
    for index, move in enumerate(moves):
        if fresh and state.turn != CHANCE:
            starts.append((index, state.copy()))
        fresh = move.verb in _DECISION_ENDERS or state.turn == CHANCE
        state.play(move)
    return [*starts, (len(moves), state)]


def judge_all(
    start: G,
    moves: list[Move],
    unchosen: Collection[int],
    judge: Callable[[G, list[Move]], Decision],
    outlook: Callable[[G], float],
) -> tuple[list[Decision], float]:
    """Each decision with the luck that followed it, and the worth of the last position.

    `unchosen` has the indexes of the moves that were made for the player. `outlook` is for any position but chance's.
    """
    starts, judged = decision_starts(start, moves), []
    for (first, state), (last, _next) in pairwise(starts):
        played = own_moves(moves[first:last])
        if played[-1].verb in _DECISION_ENDERS and not any(index in unchosen for index in range(first, last)):
            judged.append(judge(state, played))
        else:
            worth = outlook(state)
            judged.append(Decision(played, [], None, worth, worth, own=False))
    end = starts[-1][1]
    if end.turn == CHANCE or (judged and judged[-1].played[-1].verb not in _DECISION_ENDERS):
        final = judged[-1].chosen if judged else 0.0
    else:
        final = outlook(end)
    outlooks = [*(decision.best for decision in judged), final][1:]
    lucks = [after - each.chosen if each.own else 0.0 for each, after in zip(judged, outlooks, strict=True)]
    return [each._replace(luck=luck) for each, luck in zip(judged, lucks, strict=True)], final


def own_moves(moves: Iterable[Move]) -> list[Move]:
    """Without those of chance."""
    return [move for move in moves if move.verb not in CHANCE_VERBS]


def costliest(decisions: list[Decision]) -> list[int]:
    def weight(index: int) -> tuple[bool, float, float]:
        decision = decisions[index]
        return bool(decision.fatal_deal), decision.cost, decision.passengers

    bettered = [index for index, decision in enumerate(decisions) if decision.better]
    return sorted(sorted(bettered, key=weight, reverse=True)[:TURNING_POINTS])
