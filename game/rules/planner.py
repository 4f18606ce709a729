"""The ways to be on a body, and what a flight will bring: always the engine run on a copy."""

from typing import Final, NamedTuple

from game.rules.board import ASTEROID, NOWHERE, SPOT_NAMED, SPOTS, SPOTS_OF, Hex, route
from game.rules.core import NOBODY, Event
from game.rules.moves import Move
from game.rules.track import ROTATE
from game.rules.voyage import Voyage

_TOKEN_EVENTS: Final = frozenset({"rotate", "prices", "elect", "deal"})


class Forecast(NamedTuple):
    move: Move
    route: tuple[Hex, ...]
    flight: int
    """Time under way, after any cut."""
    wait: int
    arrival: int
    """The field on which the player acts again."""
    events: tuple[tuple[int, str], ...]
    """The field and kind of each token's event that comes first."""
    future: Voyage
    """The position at the player's next turn, if nobody else does anything."""
    body: int
    """What the ship is then on, or NOWHERE."""
    beside: int
    """A world that Quantum Physics would then reach, or NOWHERE."""
    next_player: int
    """Who moves next, or NOBODY."""
    doomed: bool
    """The ship falls into the Sun with the Asteroid."""


def forecast(state: Voyage, move: Move) -> Forecast:
    """What follows from a legal flight or jump of the player to move."""
    player = state.turn
    events: list[tuple[int, str]] = []
    flown: list[Event] = []
    now = state.now

    def note(event: Event) -> None:
        nonlocal now
        if event.kind == "tick":
            now = event.number
        elif event.kind == "fly":
            flown.append(event)
        elif event.kind in _TOKEN_EVENTS and future_is_open():
            events.append((now, event.kind))
        elif event.kind == "removed" and event.who == player:
            flown.append(event)

    def future_is_open() -> bool:
        return len(flown) == 1

    future = state.foresee(player, move, note)
    actual = state.copy()
    actual.apply(move)
    departure = flown[0]
    return Forecast(
        move,
        route(state.ships[player], SPOT_NAMED[move.name]),
        flight=departure.amount - state.now,
        wait=departure.number - departure.amount,
        arrival=departure.number,
        events=tuple(events),
        future=future,
        body=future.body_on(future.ships[player]),
        beside=NOWHERE if future.over else future.could_act_on(player),
        next_player=NOBODY if actual.over else next(piece for piece in actual.track.order if piece < ROTATE),
        doomed=not future_is_open(),
    )


def ways_to(state: Voyage, body: int) -> list[Forecast]:
    """For each hex of a body's path, the soonest flight there that leaves the ship on the body; the quickest first.

    Where a favor does better on a hex (Hyper Drive, Astro Jump, or Quantum Physics from beside the body), that way is
    listed as well, after the plain ways that are as quick.
    """
    player = state.turn
    # Only a rotation changes what is on a hex. The disk comes after it on the token's field or on the next one.
    turning_points = [field + after for field in state.coming(ROTATE) for after in (0, 1)]
    ways: list[Forecast] = []
    for spot in SPOTS_OF[body]:
        if spot >= state.destinations:
            continue
        plain = state.now + state.flight_time(player, spot)
        soonest = max(state.now, plain - state.most_cut(player))
        arrivals = sorted({soonest, plain, *(field for field in turning_points if field > soonest)})
        found: set[tuple[bool, bool]] = set()
        for arrival in arrivals:
            move = Move("fly", SPOTS[spot].name, arrival - plain)
            if state.why_not(move):
                continue
            future = state.foresee(player, move)
            on = future.body_on(future.ships[player]) == body
            kind = (on, arrival < plain)
            if future.over or kind in found or not (on or future.could_act_on(player) == body):
                continue
            found.add(kind)
            ways.append(forecast(state, move))
            if kind == (True, False):
                break
    if body == ASTEROID:
        ways += [way for jump in state.jumps() if (way := forecast(state, jump)).body == body]
    return sorted(ways, key=lambda way: (way.arrival, uses_favor(way), way.flight))


def uses_favor(way: Forecast) -> bool:
    return way.move.verb != "fly" or way.move.number < 0 or (way.body == NOWHERE and way.beside != NOWHERE)
