"""What is shown of a player's plans beyond the dock: their card, and their sketch's legs on the map."""

from collections.abc import Sequence
from typing import Any

from game.rules.board import BODIES, NOWHERE, SPOT_NAMED
from game.rules.sketch import Call
from game.text.message import _
from game.text.names import livery, name
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.board.voyage.liveries import colour_of
from game.ui.play.voyage.foresight import phrase
from game.ui.play.voyage.sketch_steps import INK
from game.ui.play.voyage.turn_input import TurnInput
from game.ui.toolkit.panel import Icon, Phrase, Word
from sprites import theme


def _shown_calls(turn: TurnInput[Any]) -> Sequence[Call]:
    """A closed sketch is shown in its player's turn, and while they plan."""
    looking = (turn.moving or turn.planning) and not turn.sketchbook.blank
    return turn.sketchbook.calls if turn.foresight and (turn.sketching or looking) else ()


def sketched_courses(turn: TurnInput[Any]) -> list[Course]:
    colour, ways = colour_of(turn.state, turn.player), [call.way for call in _shown_calls(turn) if call.way]
    return [Course(colour, SPOT_NAMED[way.move.name], way, leg=leg) for leg, way in enumerate(ways, 1)]


def _heading(call: Call, leg: int) -> Phrase:
    body = call.stop.body
    where = [Icon(f"@{BODIES[body]}"), Word(name(BODIES[body]))] if body != NOWHERE else [Word(_("Empty space"))]
    time = call.way.arrival if call.way else call.arrived.now
    return Word(str(leg), INK) if leg else Icon("sketch"), *where, Icon("time", share=0.8), Word(str(time), theme.GOLD)


def itinerary_of(turn: TurnInput[Any], docked: bool) -> Itinerary | None:
    """On the couch a waiting player has no dock, so their open sketch also says what they have in hand."""
    offer, foresight = turn.offer(), turn.foresight
    if offer is None or foresight is None or not (docked or turn.sketching):
        return None
    paragraphs: list[Sequence[Phrase]] = [
        (_heading(call, leg), *foresight.at_a_stop(turn.state, turn.player, call))
        for leg, call in enumerate(_shown_calls(turn))
    ]
    step, colour = offer.chosen, colour_of(turn.state, turn.player)
    if not docked:
        arrows = Icon("left", share=0.6), Word(step.headline, colour), Icon("right", share=0.6)
        warning = step.why_not or (step.detail if step.alarm and isinstance(step.detail, str) else "")
        paragraphs += [
            [arrows],
            [phrase("", warning, theme.WARNING)] * bool(warning),
        ]
    paragraphs = [*filter(None, (*paragraphs, step.outlook))]
    return (
        Itinerary(turn.player, livery(turn.state, turn.player), colour, tuple(paragraphs), docked)
        if paragraphs
        else None
    )
