"""The steps of a sketch. They are those of a turn, but are noted down and not played."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from game.match.sketchbook import Sketchbook
from game.rules.board import BODIES, NOWHERE
from game.rules.core import CHANCE
from game.rules.moves import Move
from game.rules.sketch import Call
from game.rules.voyage import Voyage
from game.seat.steps import Figure, Step, figure
from game.text import Words, _, name

DONE: Final = "done"


class Acts(NamedTuple):
    jot: Callable[[Move], object]
    close: Callable[[], object]
    wipe: Callable[[], object]


def _about() -> Words:
    return _(
        "Try out up to three legs, with what you do at each stop. Nothing is played. The sketch stays from turn to "
        "turn, follows what the others do, and lines up its next move for you."
    )


def with_a_way_in(steps: list[Step], open_sketch: Callable[[], object]) -> list[Step]:
    """It comes after Fly."""
    detail = _("Up to three legs. Nothing is played.")
    way_in = Step("sketch", "sketch", _("Sketch"), _("Plan further ahead"), detail, about=_about())
    make_a_way_in(way_in, open_sketch)
    place = next((index + 1 for index, step in enumerate(steps) if step.key == "fly" and not step.why_not), None)
    return steps if place is None else [*steps[:place], way_in, *steps[place:]]


def make_a_way_in(step: Step, open_sketch: Callable[[], object]) -> None:
    step.verb, step.act, step.tentative = _("Sketch"), open_sketch, True


def make_a_jotting(step: Step, jot: Callable[[], object]) -> None:
    step.verb, step.act, step.tentative = _("Add"), jot, True


def _rolls_dice(state: Voyage, move: Move) -> bool:
    if state.why_not(move):
        return False
    state = state.copy()
    state.imagine(move)
    return state.turn == CHANCE


def while_sketching(of_a_turn: list[Step], book: Sketchbook[Any], acts: Acts) -> list[Step]:
    steps = []
    for step in [] if book.position.over else of_a_turn:
        if step.move and not _rolls_dice(book.position, step.move):
            make_a_jotting(step, partial(acts.jot, step.move))
            step.words = "" if step.move.verb in ("board", "deliver") and not step.move.name else step.words
            steps.append(step)
        elif step.key == "fly" and book.has_room:
            step.headline, step.tentative = _("Add leg {number}", number=book.legs + 1), True
            steps.append(step)
    kept = _("Its moves are lined up as their turn comes.")
    done = Step(DONE, "check", _("Done"), _("Keep the sketch"), kept, _("Done"), acts.close, about=_about())
    wipe = Step("wipe", "close", _("Discard"), _("Discard the sketch"), "", _("Discard"), acts.wipe, about=_about())
    return [*steps, done, wipe]


def heading(call: Call, leg: int) -> Figure:
    """Which stop it is, where and when."""
    body, time = call.stop.body, call.way.arrival if call.way else call.arrived.now
    where = (f"@{BODIES[body]}", name(BODIES[body])) if body != NOWHERE else ("", _("Empty space"))
    number = figure("", str(leg), "sketch", strong=True) if leg else figure("sketch")
    return *number, *figure(*where, strong=True), *figure("time", str(time), "gold", strong=True)
