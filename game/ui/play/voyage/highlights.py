"""What the board shows of the things that the seats have in hand: courses, notes, cards and captions."""

from collections.abc import Sequence
from typing import Any

from game.rules.board import BODIES, NOWHERE, SPOT_NAMED, SPOTS
from game.seat.view import Choices
from game.seat.voyage.controller import VoyageSeat
from game.text import livery
from game.ui.app.spans import phrase_of
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.board.voyage.liveries import colour_of
from game.ui.toolkit import Icon, Item, Phrase, Word
from sprites import theme
from sprites.text import PLAIN


def is_private(seat: VoyageSeat[Any]) -> bool:
    """What a phone sketches, or plans while it waits, stays on the phone."""
    return seat.seat.phone is not None and (seat.sketching or not seat.moving)


def in_hand(seats: Sequence[VoyageSeat[Any]], mover: VoyageSeat[Any], advised: Sequence[Course]) -> Highlights:
    """`advised` is a hint's flight."""
    courses = [
        *advised,
        *(course for seat in sorted(seats, key=lambda seat: seat is mover) for course in _courses(seat)),
    ]
    notes = {seat.player: note for seat in seats if not seat.moving and (note := _note(seat))}
    any_hex = any(plan.free for seat in seats if (plan := seat.open_plan))
    offer = mover.offer() if mover.moving and mover in seats else None
    if offer and (plan := mover.open_plan):
        return Highlights(
            courses, plan.move, plan.forecast and plan.forecast.arrival, SPOTS[plan.spot].body, notes, any_hex
        )
    move = offer.chosen.move if offer and not mover.sketching else None
    if move and move.verb == "start":
        body, state = BODIES.index(move.name), mover.state
        return Highlights([Course(colour_of(state, mover.player), state.spot_of(body), None)], move, body=body)
    return Highlights(courses, move, notes=notes, any_hex=any_hex)


def _courses(seat: VoyageSeat[Any]) -> list[Course]:
    calls = () if seat.seat.phone else seat.shown_calls
    colour, ways = colour_of(seat.state, seat.player), [call.way for call in calls if call.way]
    courses = [Course(colour, SPOT_NAMED[way.move.name], way, leg=leg) for leg, way in enumerate(ways, 1)]
    if plan := seat.open_plan:
        colour = theme.DANGER if plan.why_not else colour
        courses.append(Course(colour, plan.spot, plan.forecast, plan.assisted and seat.moving))
    return courses


def _note(seat: VoyageSeat[Any]) -> list[Item]:
    """What a waiting player's panel says of their plans."""
    if (plan := seat.open_plan) and (way := plan.forecast):
        goal = f"@{BODIES[way.body]}" if way.body != NOWHERE and plan.assisted else "fly"
        return [Icon(goal), Word(str(way.arrival), colour_of(seat.state, seat.player))]
    return [Icon("sketch")] * seat.sketching


def itinerary_of(seat: VoyageSeat[Any], choices: Choices, docked: bool, table: bool) -> Itinerary | None:
    """On the couch a waiting player has no dock, so their open sketch also says what they have in hand."""
    if not (docked or seat.sketching):
        return None
    step, colour = choices.chosen, colour_of(seat.state, seat.player)
    paragraphs: list[Sequence[Phrase]] = [[*map(phrase_of, stop)] for stop in choices.sketch if not seat.seat.phone]
    if not docked:
        paragraphs.append([(Icon("left", share=0.6), Word(step.headline, colour), Icon("right", share=0.6))])
        if warning := step.why_not or step.words * step.alarm:
            paragraphs.append([(Word(warning, theme.WARNING, PLAIN),)])
    in_the_dock = docked and (choices.mode == "planner" or not table)
    shown = tuple(filter(None, (*paragraphs, [] if in_the_dock else [*map(phrase_of, step.outlook)])))
    return Itinerary(seat.player, livery(seat.state, seat.player), colour, shown, docked) if shown else None


def advice_caption(choices: Choices | None) -> Caption | None:
    """What has to be read before answering a question: a remedy, or where a saved game stands."""
    if choices is None or not choices.lines:
        return None
    lines = [" ".join(span.text for span in line if span.text) for line in choices.lines]
    if choices.question == "ready":
        # The latest news come last. The players' plates show the points.
        return Caption("time", lines[0], "\n".join(lines[1:][-3:]))
    return Caption("warning", choices.title, " ".join(lines), theme.WARNING)
