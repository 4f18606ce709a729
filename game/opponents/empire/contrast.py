"""Why holding back is better than what was played: the advisor plays both on with the same luck, until it shows."""

from collections.abc import Iterator
from random import Random

from game.opponents.decisions import NO_CLEAR_GAIN, Rationale
from game.opponents.empire.advisor import choose
from game.opponents.empire.reasons import reason
from game.rules.core import CHANCE
from game.rules.empire import Empire, forecast
from game.rules.moves import Move
from game.rules.words import N_, Problem


def _rounds(state: Empire, turn: list[Move]) -> Iterator[tuple[Empire, tuple[Move, ...]]]:
    """At the end of each later round's spending: the position, and the moves that have led to it."""
    state, moves = state.after(*turn), [*turn]
    while not state.over:
        if state.turn == CHANCE:
            step = [Random(f"{state.round} {state.phase}").choice(state.legal_moves())]
        else:
            step = choose(state, "expert", 1, Random(0))
        if step[-1].verb == "end":
            yield state.after(*step[:-1]), (*moves, *step[:-1])
        state, moves = state.after(*step), moves + step


def _difference(ours: Empire, theirs: Empire) -> Problem | None:
    if more := sorted(set(ours.technologies) - set(theirs.technologies)):
        words = N_("Hold back: played on, that pays for {technology} by round {round}.")
        return Problem(words, technology=more[0], round=ours.round)
    if ours.military > theirs.military:
        words = N_("Hold back: played on, your strength in round {round} is {this} instead of {that}.")
        return Problem(words, round=ours.round, this=ours.military, that=theirs.military)
    return None


def _holds_back(state: Empire, better: list[Move], played: list[Move]) -> bool:
    """It only leaves out a purchase, or an attack that cannot fail. What it does do is then no reason."""
    if better[0].verb == "pass":
        return forecast.move_odds(state, played[0]) == 1
    return set(better) < set(played)


def contrast(state: Empire, better: list[Move], played: list[Move]) -> Rationale:
    turns = tuple(better), tuple(played)
    if not _holds_back(state, better, played):
        return Rationale(reason(state, better), turns)
    for (ours, our_line), (theirs, their_line) in zip(_rounds(state, better), _rounds(state, played), strict=False):
        if words := _difference(ours, theirs):
            return Rationale(words, (our_line, their_line))
    return Rationale(Problem(NO_CLEAR_GAIN), turns)
