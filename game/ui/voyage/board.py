"""The board of a voyage: the map, the time track and the log. Each game gives it its own `Look`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Final, Generic, NamedTuple, TypeVar

from game.match.seats import Seat
from game.rules.board import BODIES, NOWHERE
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.track import ROTATE
from game.rules.voyage import Voyage
from game.rules.voyage_events import Flight, Rotation, Tick
from game.ui.kit.geometry import Box, Place, Point
from game.ui.kit.maker import Context
from game.ui.kit.sheet import Item, Sheet, Word
from game.ui.names import name
from game.ui.play.director import Director
from game.ui.play.log import Line, draw_log_panel
from game.ui.play.staging import Staging
from game.ui.voyage import chart, courses, layouts, scenery, track_view, words
from game.ui.voyage.courses import Course
from game.ui.voyage.fleet import trips_in
from game.ui.voyage.layouts import Layout, PanelSizes
from game.ui.voyage.scenes import Scene, stage_event
from game.ui.voyage.system import Moment, SolarSystem
from game.ui.voyage.tags import Tags
from sprites import theme

V = TypeVar("V", bound=Voyage)

_ROOMY: Final = 25 / chart.HEX
_CRAMPED: Final = 21 / chart.HEX
"""Scales of the map. Between the two, more than three icons on a tag take the name's place."""
_LOG_LINES: Final = 14
_CORNERS_SHOW: Final = 3
"""From this zoom on, an orbit needs more points to look round."""


class Highlights(NamedTuple):
    """What the players have in hand."""

    courses: Sequence[Course] = ()
    move: Move | None = None
    """The mover's."""
    arrival: int | None = None
    """Where the mover's flight would put their disk."""
    body: int = NOWHERE
    """The body that they are choosing."""
    notes: Mapping[int, Sequence[Item]] = {}
    """For a player's panel."""


@dataclass(frozen=True)
class Look(Generic[V]):
    sizes: Callable[[V], PanelSizes]
    panels: Callable[[Scene[V], Highlights], list[Sheet]]
    tag: Callable[[V, int, bool], list[Item]]
    """The icons on a body's tag, given whether the map is roomy."""
    about_body: Callable[[V, int], str]
    stage: Callable[[Scene[V], Event], float | None]
    """As `Director` asks; None leaves an event to the scenes that all voyages share."""
    quick: tuple[type[Event], ...]
    log_line: Callable[[V, Event], Line | None]
    standing: Callable[[Sheet, Box, V], Box] = lambda sheet, box, state: box
    tension: Callable[[V], float] = lambda state: 0.0
    own_ends: Callable[[V, Move | None], list[tuple[int, int]]] = lambda state, move: []
    """Each player whose game ends early, and when."""
    keep_clear: Callable[[Scene[V]], list[Box]] = lambda scene: []
    """Parts of the stage that are no place for a tag."""


@dataclass(frozen=True)
class Framing:
    """How a board differs from that of an ordinary game."""

    upright: bool = False
    """Laid out for the couch, also at a table."""
    viewer: int | None = None
    """The one player who has a dock, and whom everything faces."""
    strip: Callable[[Place], list[Sheet]] | None = None
    """Takes the time track's place."""
    strip_height: float = layouts.TRACK
    log: bool = True
    follows_flights: bool = False


class VoyageBoard(Generic[V]):
    def __init__(
        self,
        context: Context,
        look: Look[V],
        state: V,
        history: Sequence[Event],
        seats: Sequence[Seat],
        framing: Framing | None = None,
    ) -> None:
        self._context = context
        self._look = look
        self._seats = seats
        self._framing = framing or Framing()
        self._sizes = look.sizes(state)._replace(track=self._framing.strip_height)
        layout = self._lay_out()
        self.staging = Staging(context, chart.WORLD, Place(layout.map))
        self.director = Director(self.staging.timeline, state, self._stage, look.quick)
        self.system = SolarSystem(Moment(self.director.shown, state.now, self.director.before))
        self.scene = Scene(self.staging, self.director, self.system, seats, layout, self._framing.follows_flights)
        self._tags = Tags(self.staging, self.system)
        self._in_space: tuple[Box, ...] = ()
        self.facing = 0
        self.cut_to(state, history)

    def cut_to(self, state: V, history: Sequence[Event]) -> None:
        self.director.cut_to(state, history)
        self.system.fleet.trips = trips_in(history)
        self.staging.pull_back()
        self.update(0)

    def _stage(self, event: Event) -> float:
        if isinstance(event, Flight):
            self.system.fleet.trips = trips_in(self.director.seen)
        seconds = self._look.stage(self.scene, event)
        return stage_event(self.scene, event) if seconds is None else seconds

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    def _lay_out(self) -> Layout:
        stage, seats, viewer = self._context.stage.box, self._seats, self._framing.viewer
        if self._framing.upright or not self._context.preferences.table:
            return layouts.couch(stage, len(seats), self._sizes)
        # With only computers the first has a dock, so that a finger can pause.
        people = [player for player, seat in enumerate(seats) if seat.human] or [0]
        docked = tuple(player in people if viewer is None else player == viewer for player in range(len(seats)))
        return layouts.table(stage, tuple(seat.side for seat in seats), docked, self._sizes.extra_width)

    def _fit(self) -> None:
        """The window and the settings can change while the game stands still."""
        layout = self._lay_out()
        if layout != self.layout:
            self.scene.layout = layout
            self.staging.camera.frame(chart.WORLD, Place(layout.map))
        # Shared facts turn to the person who is to move, and stay as they are for the computer.
        reader = self.director.shown.turn if self._framing.viewer is None else self._framing.viewer
        if not layout.table:
            self.facing = 0
        elif reader >= 0 and layout.docks[reader]:
            self.facing = self._seats[reader].side
        self.scene.facing = self.facing
        facts = (self.director.shown, layout, self.facing, self._in_space)
        self.staging.maker.cached("tags", facts, self._arrange_tags)

    def _arrange_tags(self) -> None:
        camera, state = self.staging.camera, self.director.shown
        scale = camera.wide_view.scale
        tags = []
        for body, key in enumerate(BODIES):
            icons = self._look.tag(state, body, scale > _ROOMY)
            named = not icons or scale > _ROOMY or (scale > _CRAMPED and len(icons) < 4)
            tags.append([Word(name(key), theme.BODIES[key]), *icons] if named else icons)
        panels = [*self._look.keep_clear(self.scene), *([self.layout.clock] if state.timeout else [])]
        self._tags.arrange(state.orbits, tags, self.facing, [*map(camera.covered_by, panels), *self._in_space])

    def update(self, dt: float) -> None:
        staging, director = self.staging, self.director
        shown_dt = staging.update(dt)
        self._fit()
        tick = director.progress(Tick)
        time = director.shown.now - (0 if tick is None else 1 - tick)
        turning = None if staging.reduced_motion else director.progress(Rotation)
        moment = Moment(director.shown, time, director.before, turning)
        moorings = {body: room.ships for body, room in self._tags.rooms.items()}
        self.system.update(shown_dt, moment, moorings, staging.seconds)
        self.system.leave_trails(staging.on_board.particles)
        if not director.busy:
            # Tags give way to ships only once the clock has stopped, and they stay where they are.
            self._in_space = self.system.ships_out_in_space()
        staging.camera.update(staging.touched)

    def spot_on_stage(self, spot: int) -> Point:
        return self.staging.camera.project(chart.AT_SPOT[spot])

    def ship_on_stage(self, player: int) -> Point:
        return self.staging.camera.project(self.system.ship_at(player))

    def sheets(self, highlights: Highlights) -> list[Sheet]:
        self._fit()
        self.scene.panels = self._look.panels(self.scene, highlights)
        return [*self._map(highlights.courses), *self._strip(highlights), *self.scene.panels, *self._log_panel()]

    def _map(self, planned: Sequence[Course]) -> list[Sheet]:
        staging, system = self.staging, self.system
        camera, state = staging.camera, system.moment.state
        plane = staging.maker.live("plane", camera.projection)
        # The grid is for counting out a flight, which is done in the wide view.
        grid_opacity = max(0.0, 1 - 8 * abs(camera.pose.zoom - 1) - 6 * camera.pose.tilt)
        fineness = chart.CLOSE_UP_FINENESS if camera.pose.zoom > _CORNERS_SHOW and not camera.projection.rushing else 1
        plane.add(*scenery.grid(round(grid_opacity, 1)), *scenery.paths(state.destinations, fineness))
        ghosts = any(course.ghosts and course.way and course.way.future.orbits != state.orbits for course in planned)
        if system.moment.turning is None and state.coming(ROTATE) and not ghosts:
            plane.add(*scenery.next_places(tuple(state.orbits)))
        routes = staging.maker.live("routes", camera.for_pieces)
        routes.add(*system.trip_marks())
        bodies = staging.maker.live("bodies", camera.projection)
        bodies.add(*system.body_marks(staging.seconds, camera.projection.rushing))
        ships = staging.maker.live("ships", camera.for_pieces)
        for course in planned:
            routes.add(*courses.route_marks(course, state, staging.seconds))
            ships.add(*courses.goal_marks(course, staging.seconds))
        ships.add(*system.ship_marks())
        bodies.topic(camera.box_around(chart.SUN, 2 * chart.SUN_RADIUS), words.about_the_sun)
        for body in system.bodies:
            bodies.topic(camera.box_around(system.body_at(body), 2 * chart.HEX), partial(self._about, body))
        ties, *tags = self._tags.sheets()
        return [plane, routes, ties, bodies, *tags, ships, staging.board_effects()]

    def _about(self, body: int) -> tuple[str, str]:
        return name(BODIES[body]), self._look.about_body(self.director.shown, body)

    def _strip(self, highlights: Highlights) -> list[Sheet]:
        place = self.layout.strip_place(self.facing)
        if self._framing.strip:
            return self._framing.strip(place)
        state = self.director.shown
        planned = None if highlights.arrival is None else (state.turn, highlights.arrival)
        own_ends = self._look.own_ends(state, highlights.move)
        return track_view.sheets(self.staging, place, self.facing, state, self.system.moment.time, planned, own_ends)

    def _log_panel(self) -> list[Sheet]:
        if self.layout.log is None or not self._framing.log:
            return []
        return [self.staging.maker.panel("log", Place(self.layout.log), draw_log_panel, self.latest_lines())]

    def latest_lines(self) -> tuple[Line, ...]:
        return self.staging.maker.cached("lines", self.director.shown, lambda: tuple(islice(self.log(), _LOG_LINES)))

    def log(self) -> Iterator[Line]:
        return words.log(self.director.shown, self.director.seen, self._look.log_line)

    def music(self) -> tuple[str, float]:
        state = self.director.shown
        return "game", max(state.now / state.the_end * 2.5 - 1.5, self._look.tension(state))

    def draw_standing(self, sheet: Sheet, box: Box) -> Box:
        return self._look.standing(sheet, box, self.director.shown)
