"""The ways to be on a body, and what a flight will bring: always the engine run on a copy."""

from typing import Final, NamedTuple

from game.rules.board import ASTEROID, NOWHERE, SPOT_NAMED, SPOTS, SPOTS_OF, Hex, route
from game.rules.core import CHANCE, Event
from game.rules.moves import Move
from game.rules.track import ROTATE
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, Tick

_TOKEN_EVENTS: Final = ("rotate", "prices", "elect", "deal")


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
    """Who moves next, or NOBODY. In a position from `foresee`, which leaves the others out, never another player."""
    doomed: bool
    """The ship falls into the Sun with the Asteroid."""


def forecast(state: Voyage, move: Move) -> Forecast:
    """What follows from a legal flight or jump of the player to move. A deal that may lose the game is taken not to."""
    player = state.turn
    reports: list[Event] = []
    future = state.foresee(player, move, reports.append)
    departure = next(report for report in reports if isinstance(report, Departed))
    events, now, doomed = [], state.now, False
    for report in reports:
        if isinstance(report, Tick):
            now = report.time
        elif report.kind in _TOKEN_EVENTS:
            events.append((now, report.kind))
        elif report.kind == "removed" and report.who == player:
            doomed = True
            break
    actual = state.after(move)
    return Forecast(
        move,
        route(state.ships[player], SPOT_NAMED[move.name]),
        flight=departure.lands - state.now,
        wait=departure.acts - departure.lands,
        arrival=departure.acts,
        events=tuple(events),
        future=future,
        body=future.body_on(future.ships[player]),
        beside=future.could_act_on(player),
        # Only a solo game stops for cards on the way, and there the forecast knows whether a turn is still to come.
        next_player=future.turn if actual.turn == CHANCE else actual.turn,
        doomed=doomed,
    )


def ways_to(state: Voyage, body: int) -> list[Forecast]:
    """For each hex of a body's path, the soonest flight there that leaves the ship on the body; the quickest first.

    Where a favor does better on a hex (Hyper Drive, Astro Jump, or Quantum Physics from beside the body), that way is
    listed as well, after the plain ways that are as quick.
    """
    ways = [way for spot, fields in _meetings(state, body).items() for way in _ways_by(state, body, spot, fields)]
    if body == ASTEROID:
        ways += [way for jump in state.jumps() if (way := forecast(state, jump)).body == body]
    return sorted(ways, key=lambda way: (way.arrival, uses_favor(way), way.flight))


def uses_favor(way: Forecast) -> bool:
    return way.move.verb != "fly" or way.move.number < 0 or (way.body == NOWHERE and way.beside != NOWHERE)


def _meetings(state: Voyage, body: int) -> dict[int, list[int]]:
    """For each spot of a body's path, the fields from which a ship left there is on the body, or can act on it."""
    player, sky = state.turn, state.copy()
    meetings: dict[int, list[int]] = {}

    def look(*fields: int) -> None:
        for spot in SPOTS_OF[body]:
            sky.ships[player] = spot
            if body in (sky.body_on(spot), sky.could_act_on(player)):
                meetings.setdefault(spot, []).extend(fields)

    look(state.now)
    for field in state.coming(ROTATE):
        sky.rotate(None)
        # The stacking decides whether a disk on the token's own field comes after the rotation.
        look(field, field + 1)
    return meetings


def _ways_by(state: Voyage, body: int, spot: int, meetings: list[int]) -> list[Forecast]:
    """The soonest way of each kind by one spot: onto the body or beside it, with Hyper Drive or without."""
    plain = state.now + state.flight_time(state.turn, spot)
    soonest = plain - state.most_cut(state.turn)
    ways: dict[tuple[bool, bool], Forecast] = {}
    for arrival in sorted({max(field, earliest) for field in meetings for earliest in (soonest, plain)}):
        move = Move("fly", SPOTS[spot].name, arrival - plain)
        if state.why_not(move):
            continue
        way = forecast(state, move)
        if not way.future.over and body in (way.body, way.beside):
            ways.setdefault((way.body == body, arrival < plain), way)
            if not uses_favor(way):
                break
    return list(ways.values())


def agenda(state: Voyage, planned: tuple[int, int] | None = None) -> list[tuple[int, int]]:
    """The field and piece of each disk and every coming event, in acting order.

    `planned` is a player and a field to move their disk to first.
    """
    track, entries = state.track.copy(), []
    if planned:
        track.place(*planned)
    while track.order:
        piece = track.order[0]
        field = track.fields[piece]
        entries.append((field, piece))
        later = [due for due in state.coming(piece) if due > field] if piece >= ROTATE else []
        if later:
            track.place(piece, later[0])
        else:
            track.lift(piece)
    return entries
