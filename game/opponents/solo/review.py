"""After a game: each turn against the autopilot's, over the same guessed futures, never the real deals."""

import math
from collections.abc import Collection
from functools import partial
from itertools import pairwise
from random import Random
from typing import Final

import numpy as np

from game.opponents.decisions import Decision, Study, costliest, decision_starts, judge_all
from game.opponents.solo.autopilot import advise
from game.opponents.solo.beam import NO_ROUTE, Floats, Routes, best_scores
from game.opponents.solo.calibration import Evidence, winning_chance
from game.opponents.solo.contrast import contrast, guessed_card
from game.opponents.solo.race import guess_deals, openings, routes_of
from game.opponents.solo.timetable import timetable_of
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.rescue import rescue, threatened
from game.rules.solo import Solo
from game.rules.track import PRICES

FUTURES: Final = 48
_WIDTH: Final = 24
_STANDARD_ERRORS: Final = 2
"""By how many a turn must be ahead to count as better."""
_WORTH_A_WORD: Final = 0.5
"""In passengers."""


def study(start: Solo, moves: list[Move], effort: float = 1.0, unchosen: Collection[int] = ()) -> Study:
    """Less `effort` guesses fewer futures."""
    futures = max(2, round(FUTURES * effort))
    starts = decision_starts(start, moves)
    spans = [moves[first:last] for (first, _state), (last, _next) in pairwise(starts)]
    states = [state for _count, state in starts]
    judge, outlook = partial(_judge, futures=futures), partial(_outlook, futures=futures)
    judged, final = judge_all(start, moves, unchosen, judge, outlook)
    # Without a deal, the outlook moves only because the futures are guessed.
    decisions = [
        each._replace(luck=0.0) if span == each.played else each for each, span in zip(judged, spans, strict=True)
    ]
    if states[-1].result == "lost":
        _mark_last_chance(states, decisions)
    return Study(decisions, final, costliest(decisions))


def _outlook(state: Solo, futures: int) -> float:
    if state.over:
        return float(state.result == "won")
    advised = advise(state)[0]
    return _chance(state, advised, deliveries(state, advised, futures))


def evidence_of(state: Solo, delivered: Floats) -> Evidence:
    """`delivered` is from `deliveries`."""
    return Evidence(int((delivered >= 0).sum()), len(delivered), len(state.coming(PRICES)))


def _chance(state: Solo, turn: list[Move], delivered: Floats) -> float:
    """Where the turn itself settles the game, the engine has played each future, and their share stands."""
    flown, evidence = state.after(*turn), evidence_of(state, delivered)
    is_doomed = flown.turn == CHANCE and not evidence.won and flown.loss_ahead([flown.now])
    if flown.over or is_doomed or (flown.turn == CHANCE and flown.now == flown.the_end):
        return evidence.won / evidence.futures
    return winning_chance(evidence)


def _judge(state: Solo, played: list[Move], futures: int) -> Decision:
    """The advisor's turn counts only if it is clearly better: the higher of two noisy figures would be too high."""
    advised = advise(state)[0]
    own = deliveries(state, played, futures)
    other = own if advised == played else deliveries(state, advised, futures)
    chosen, best = _chance(state, played, own), _chance(state, advised, other)
    safer = _lead((other >= 0).astype(float) - (own >= 0))
    passengers = _lead((other - own)[(other >= 0) & (own >= 0)])
    if best >= chosen and (safer or passengers >= _WORTH_A_WORD):
        return Decision(played, advised, contrast(state, advised, played), best, chosen, passengers=passengers)
    return Decision(played, [], None, chosen, chosen)


def _lead(differences: Floats) -> float:
    """Their mean, or 0 if it is not clearly above 0."""
    if len(differences) < 2:
        return 0.0
    mean = float(differences.mean())
    return mean if mean > _STANDARD_ERRORS * differences.std(ddof=1) / math.sqrt(len(differences)) else 0.0


def deliveries(state: Solo, turn: list[Move], futures: int = FUTURES) -> Floats:
    """For each guessed future, the passengers delivered in all by the best route after a turn; below 0 if none wins."""
    flown = state.after(*turn)
    table, totals = timetable_of(state), np.full(futures, NO_ROUTE)
    going: list[int] = []
    routes: list[Routes] = []
    dealt = []
    for future in range(futures):
        rng = Random(future)
        position = _dealt_to(flown, rng)
        if position.over:
            totals[future] = position.delivered if position.result == "won" else NO_ROUTE
            continue
        ways = routes[0] if position is flown and routes else _routes_from(position)
        routes.append(ways._replace(search=np.full(len(ways.stop), len(going))))
        dealt.append(guess_deals(position, rng))
        going.append(future)
    if going:
        together = Routes._make(np.concatenate(column) for column in zip(*routes, strict=True))
        totals[going] = best_scores(table, together, np.array(dealt), table.end, _WIDTH, strict=True)
    return totals


def _dealt_to(state: Solo, rng: Random) -> Solo:
    """A deal that falls within the turn itself is made by the engine, by its true odds."""
    if state.turn == CHANCE:
        state = state.copy()
    while state.turn == CHANCE:
        state.apply(guessed_card(state, rng))
    return state


def _routes_from(state: Solo) -> Routes:
    turns = openings(state, timetable_of(state))
    return routes_of(turns)._replace(gain=np.array([float(turn.boarded.delivered) for turn in turns]))


def _mark_last_chance(states: list[Solo], decisions: list[Decision]) -> None:
    """Find the last turn before which the fatal deal could still be made safe. This is exact, and needs no guesses."""
    deal = states[-1].now
    for index in reversed(range(len(decisions))):
        state, decision = states[index], decisions[index]
        way = rescue(state)
        if way is None or way.deal != deal or not decision.own:
            return
        if way.chance == 1:
            better = decision.better if _keeps_safe(state, decision.better) else _first_turn(state, way.moves)
            reason = contrast(state, better, decision.played)
            decisions[index] = decision._replace(better=better, reason=reason, fatal_deal=deal)
            return


def _keeps_safe(state: Solo, turn: list[Move]) -> bool:
    """Whether the next deal is safe after this turn, or can still be made so."""
    if not turn:
        return False
    state = state.after(*turn[:-1])
    if not threatened(state):
        return True
    state.apply(turn[-1])
    way = rescue(state)
    return way is not None and way.chance == 1


def _first_turn(state: Solo, moves: list[Move]) -> list[Move]:
    """Up to the first flight. If they have none, the autopilot adds one."""
    flights = [index for index, move in enumerate(moves) if move.verb == "fly"]
    if flights:
        return moves[: flights[0] + 1]
    return [*moves, *advise(state.after(*moves))[0]]
