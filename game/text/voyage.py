"""What every voyage says: the log's lines, and flights in words."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.rules.board import BODIES, NOWHERE, SPOT_NAMED, SPOTS
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.track import PRICES, TOKEN_NAMES
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, Rotation, ShipPlaced, Tick
from game.text.log import Line
from game.text.message import Words, _
from game.text.names import livery, name

V = TypeVar("V", bound=Voyage)
EVENT_ICONS = {"rotate": "rotate", "prices": "prices", "elect": "elect", "deal": "passenger", "end": "end"}
EVENT_WORDS = {
    "rotate": _("planets move"),
    "prices": _("prices change"),
    "elect": _("election"),
    "deal": _("passengers"),
    "end": name("end"),
}


def token_name(state: Voyage, token: int) -> str:
    """In the solo game the PRICES token brings new passengers."""
    return "deal" if token == PRICES and len(state.players) == 1 else TOKEN_NAMES[token]


def body_of(spot: str) -> str:
    """The body on whose path a spot lies."""
    return BODIES[SPOTS[SPOT_NAMED[spot]].body]


def flight_words(move: Move) -> Words:
    return _("Fly to {body}", body=name(body_of(move.name)))


def departure_words(flight: Departed) -> Words:
    return _("Flies to {body}, arrives at {time}", body=name(body_of(flight.destination)), time=flight.acts)


def progress(state: Voyage) -> Words:
    return _("Time {now} of {end}", now=state.now, end=state.the_end)


def about_the_sun() -> tuple[Words, Words]:
    return _("The Sun"), _("No ship flies through the Sun. Routes go around it, and that counts in the flight time.")


def about_spot(spot: int) -> tuple[Words, Words]:
    body = name(BODIES[SPOTS[spot].body])
    return _("Path of {body}", body=body), _(
        "A place on this path. A ship may fly here and wait; the ring of light marks the place that is reached next."
    )


def about_ship(state: Voyage, player: int) -> tuple[Words, Words]:
    title = name(state.players[player]) if len(state.players) > 1 else _("Your ship")
    if player == state.turn or state.ships[player] == NOWHERE:
        return title, _("This ship is to move. Every turn ends with a flight.")
    body = name(BODIES[SPOTS[state.ships[player]].body])
    return title, _(
        "Bound for the path of {body}, and acts at time {time}.", body=body, time=state.track.fields[player]
    )


def log(state: V, events: Sequence[Event], own_line: Callable[[V, Event], Line | None]) -> Iterator[Line]:
    """The newest line first."""
    time = state.now
    for event in reversed(events):
        if isinstance(event, Tick):
            time = event.time - 1
        elif line := _shared_line(state, event) or own_line(state, event):
            named = line.icon in state.players and len(state.players) > 1
            yield line._replace(time=time, who=line.icon if named else "")


def _shared_line(state: Voyage, event: Event) -> Line | None:
    match event:
        case ShipPlaced():
            return Line(livery(state, event.who), _("Starts on {body}", body=name(event.world)))
        case Departed():
            return Line(livery(state, event.who), departure_words(event))
        case Rotation():
            return Line("rotate", _("The planets move on"))
    return None
