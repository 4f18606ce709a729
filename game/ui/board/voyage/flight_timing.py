"""The pace of time passing. From a departure to the next turn the clock's beats share one budget of seconds."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.rules.board import ASTEROID, NOWHERE
from game.rules.core import Event
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed

LONGEST: Final = 2.6
_SHORTEST_FLIGHT: Final = 1.1
_SECONDS: Final = {"fly": 0.45, "tick": 0.13, "rotate": 1.1, "prices": 0.5}


class FlightTiming(NamedTuple):
    seconds: list[float]
    """For each beat."""
    end: Voyage


def asteroid_falls(before: Voyage, after: Voyage) -> bool:
    return before.orbits[ASTEROID] != NOWHERE == after.orbits[ASTEROID]


def timing_from(before: Voyage, beats: Iterable[tuple[Event, Voyage]]) -> FlightTiming | None:
    """The beats from the first on in which only time passes. An election or the Asteroid's fall ends them."""
    events: list[Event] = []
    end = before
    for event, state in beats:
        if event.kind not in _SECONDS or asteroid_falls(end, state):
            break
        events.append(event)
        end = state
    if not events:
        return None
    seconds = [_SECONDS[event.kind] for event in events]
    total = sum(seconds)
    stretch = min(LONGEST, max(total, _SHORTEST_FLIGHT if isinstance(events[0], Departed) else 0.6)) / total
    return FlightTiming([each * stretch for each in seconds], end)
