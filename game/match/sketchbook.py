"""One player's sketch: kept in step with the game, and written into its save."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final, Generic, Self, TypeVar, cast

from game.records.spelling import as_moves, as_number
from game.rules import sketch
from game.rules.board import BODIES, NOWHERE, SPOT_NAMED, SPOTS
from game.rules.moves import CHANCE_VERBS, FLIGHTS, TURN_ENDERS, Move
from game.rules.sketch import MOST_LEGS, Call, Stop
from game.rules.voyage import Voyage

V = TypeVar("V", bound=Voyage)
Stops = tuple[Stop, ...]

_NO_ACTIONS: Final = (*TURN_ENDERS, *CHANCE_VERBS, "timeout", "speculation")
"""These end a turn, are not a player's to choose at a stop, or roll dice."""
_MOST_ACTIONS: Final = 20
_MOST_UNITS: Final = 20


@dataclass
class Sketch:
    stops: Stops = ()
    earlier: dict[int, Stops] = field(default_factory=dict)
    """As it was before each of the player's moves, by the number of moves in the game until then. Undo restores it."""

    def __bool__(self) -> bool:
        return bool(self.stops or self.earlier)

    def to_json(self) -> dict[str, Any]:
        earlier = {str(count): _write_stops(stops) for count, stops in self.earlier.items()}
        return {"stops": _write_stops(self.stops), "earlier": earlier}

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Whatever is unusable is left out."""
        given = data if isinstance(data, dict) else {}
        earlier = given["earlier"] if isinstance(given.get("earlier"), dict) else {}
        by_count = {as_number(count): _read_stops(stops) for count, stops in earlier.items()}
        usable = {count: stops for count, stops in by_count.items() if type(count) is int and stops}
        return cls(_read_stops(given.get("stops")), usable)


class Sketchbook(Generic[V]):
    def __init__(self, player: int, kept: Sketch, state: V, save: Callable[[], object]) -> None:
        """`kept` is changed in place. `save` is called when the player changes it."""
        self._player = player
        self._sketch = kept
        self._state = state
        self._save = save
        self._calls: list[Call] | None = None

    @property
    def calls(self) -> list[Call]:
        """The same list, for as long as neither the sketch nor the game has changed."""
        if self._calls is None:
            state = self._state
            under_way = self._player in state.track.order and state.turn >= 0
            self._calls = sketch.lay_out(state, self._player, self._sketch.stops) if under_way else []
        return self._calls

    @property
    def blank(self) -> bool:
        return not self._sketch.stops or not (self.legs or any(call.stop.actions for call in self.calls))

    @property
    def legs(self) -> int:
        return max(0, len(self.calls) - 1)

    @property
    def position(self) -> V:
        return cast(V, self.calls[-1].done)

    @property
    def has_room(self) -> bool:
        return self.legs < MOST_LEGS and not self.position.over

    @property
    def next_flight(self) -> Move | None:
        return self.calls[1].stop.flight if self._sketch.stops and self.legs else None

    @property
    def next_move(self) -> Move | None:
        return None if self.blank else next(iter(self.calls[0].stop.actions), self.next_flight)

    def _set(self, stops: Stops) -> None:
        self._sketch.stops, self._calls = stops, None

    def _edit(self, stops: Stops) -> None:
        self._set(stops)
        self._save()

    def add(self, move: Move) -> None:
        *earlier, last = (call.stop for call in self.calls)
        if move.verb in FLIGHTS:
            self._edit((*earlier, last, sketch.stop_after(self.position, move)))
        else:
            self._edit((*earlier, last._replace(actions=(*last.actions, move))))

    def rub_out(self) -> bool:
        """Take the last thing out. Returns whether there was one."""
        if self.blank:
            return False
        *earlier, last = (call.stop for call in self.calls)
        self._edit((*earlier, last._replace(actions=last.actions[:-1])) if last.actions else tuple(earlier))
        return True

    def wipe(self) -> None:
        self._edit(())

    def follow_move(self, mover: int, move: Move, moves_before: int, turn_ended: bool) -> None:
        """A move has been made in the game. What the player has really done is struck off."""
        stops, self._calls = self._sketch.stops, None
        if not stops or mover != self._player or move == self._state.timeout:
            return
        self._sketch.earlier[moves_before] = stops
        if turn_ended:
            self._set(())
            self._set(sketch.after_flight(stops, self.calls[0].stop.body) if self.calls else ())
        else:
            self._set(sketch.after_action(stops, move))

    def follow_undo(self, state: V, moves_left: int) -> None:
        """The game has gone back to this position. What was struck off since comes back."""
        self._state, self._calls = state, None
        for count in sorted((count for count in self._sketch.earlier if count >= moves_left), reverse=True):
            self._set(self._sketch.earlier.pop(count))


def _write_stops(stops: Stops) -> list[dict[str, Any]]:
    def write(stop: Stop) -> dict[str, Any]:
        data: dict[str, Any] = {} if stop.body == NOWHERE else {"body": BODIES[stop.body]}
        if stop.flight and stop.departure:
            data |= {"flight": str(stop.flight), "from": SPOTS[stop.departure[0]].name, "time": stop.departure[1]}
        return {**data, "actions": [*map(str, stop.actions)]}

    return [*map(write, stops)]


def _read_stops(data: object) -> Stops:
    def read(given: dict[str, Any]) -> Stop:
        body = BODIES.index(given["body"]) if given.get("body") in BODIES else NOWHERE
        moves = as_moves(given.get("actions"))[:_MOST_ACTIONS]
        actions = tuple(move for move in moves if move.verb not in _NO_ACTIONS and move.number <= _MOST_UNITS)
        flight = next((move for move in as_moves([given.get("flight")]) if move.verb in FLIGHTS), None)
        spot, time = SPOT_NAMED.get(str(given.get("from"))), as_number(given.get("time"))
        if flight and spot is not None and type(time) is int:
            return Stop(body, actions, flight, (spot, time))
        return Stop(body, actions)

    entries = data[: MOST_LEGS + 1] if isinstance(data, list) else []
    return tuple(read(entry) for entry in entries if isinstance(entry, dict))
