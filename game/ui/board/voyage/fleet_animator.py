"""Keeps the fleet in step with the beats: it flies the ships while the clock runs, and moors them between."""

from functools import partial
from typing import Any, Final

from game.rules.core import Event
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, Rotation
from game.ui.board.voyage.moorings import trip_of, trips_in
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.system import asteroid_falls

_SECONDS: Final = {"fly": 0.45, "tick": 0.13, "rotate": 1.1, "prices": 0.5}
"""For each kind of beat in which only time passes. A run of them is stretched or squeezed to fit these bounds."""
_RUN: Final = (0.6, 2.0)
_FLIGHT: Final = (1.1, 2.0)
_RIVALS_FLIGHT: Final = (0.8, 1.1)
_TOUCHDOWN: Final = 0.3
"""A landing is heard this long before the ship comes to rest."""


class FleetAnimator:
    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self._director = scene.director
        self._fleet = scene.system.fleet
        self._history: list[Event] | None = None
        self._moored_for: object = None
        self._seconds: list[float] = []
        """For each beat that is left of the present run of the clock."""
        self.bound_for: Voyage | None = None
        """The position at the end of that run."""

    def begin(self, event: Event) -> float | None:
        """Returns a beat's seconds, if it is part of a run of the clock."""
        director = self._director
        if isinstance(event, Departed):
            self._moor(director.before)
            view, now = self._scene.system.view, director.shown.now
            self._fleet.depart(
                event.who, trip_of(view, event, now, director.latest, director.before, self._fleet.stops)
            )
        if not self._seconds:
            self._begin_run(event)
        seconds = self._seconds.pop(0) if self._seconds else None
        if seconds and isinstance(event, Rotation):
            self._scene.staging.timeline.after(seconds, partial(self._scene.staging.sound, "settle"))
        return seconds

    def _begin_run(self, first: Event) -> None:
        """A run lasts until the next turn, an election or the Asteroid's fall."""
        scene, director, timeline = self._scene, self._director, self._scene.staging.timeline
        seconds, end = [], director.before
        for event, state in [(first, director.shown), *director.coming]:
            if event.kind not in _SECONDS or asteroid_falls(end, state):
                break
            seconds.append(_SECONDS[event.kind])
            end = state
        self.bound_for = end if seconds else None
        if not seconds:
            return
        total, (least, most) = sum(seconds), _RUN
        if isinstance(first, Departed):
            least, most = _FLIGHT if scene.seats[first.who].human or scene.follows_flights else _RIVALS_FLIGHT
        self._seconds = [each * (min(most, max(total, least)) / total) for each in seconds]
        self._moored_for = self._facts(end)
        scene.flight_time = time = timeline.animate(sum(self._seconds))
        self._fleet.moor(scene.system.view, end, time)
        for player in self._fleet.legs:
            if self._fleet.stops[player].arrived:
                timeline.after(max(0.0, time.seconds - _TOUCHDOWN), partial(self._land, player))

    def _land(self, player: int) -> None:
        self._scene.staging.sound("arrive", self._scene.ship_on_stage(player))
        self._scene.staging.rumble(0.25, 0.12, player)

    def follow(self, new_view: bool) -> bool:
        """Catch up with a cut, a beat or the layout. Returns whether any ship has a new stop."""
        director, fleet, stops = self._director, self._fleet, self._fleet.stops
        # A cut gives the director a new list.
        if self._history is not director.seen:
            self._history = director.seen
            self._seconds = []
            self._moored_for = None
            fleet.reset(trips_in(self._scene.system.view, director.seen, director.latest))
        if not director.busy:
            self.bound_for = None
        if self.bound_for is None:
            if new_view:
                fleet.stops = {}
                fleet.poses = {}
                self._moored_for = None
            # A ship that falls with the Asteroid keeps its stop until it is gone.
            falling = isinstance(director.event, Rotation) and asteroid_falls(director.before, director.shown)
            self._moor(director.before if falling else director.shown)
        return stops is not fleet.stops

    def _facts(self, state: Voyage) -> object:
        return self._scene.system.view, state.now, tuple(state.orbits), tuple(state.ships)

    def _moor(self, state: Voyage) -> None:
        if self._moored_for != self._facts(state):
            self._moored_for = self._facts(state)
            self._fleet.moor(self._scene.system.view, state)
