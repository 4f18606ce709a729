"""The board of a voyage: the orrery or a port, and the panels round it. Each game gives it its own `Look`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Final, Generic, TypeVar

from game.match.seats import Seat
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.voyage import Voyage
from game.rules.voyage_events import Rotation
from game.seat.players import names_of
from game.seat.voyage.summary import Listing, VoyageSummary
from game.text import Line
from game.text import voyage as words
from game.ui.app.context import Context
from game.ui.board.director import Director, Kinds
from game.ui.board.staging import Staging
from game.ui.board.voyage import chart, courses, layouts, ship_marks, table_layout, traffic
from game.ui.board.voyage.caption import Caption, caption_on_the_map
from game.ui.board.voyage.crowding import Footprint, WideView
from game.ui.board.voyage.fleet_animator import FleetAnimator
from game.ui.board.voyage.hud_view import HudView
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.itinerary import itinerary_on_the_map
from game.ui.board.voyage.layouts import Layout, PanelSizes
from game.ui.board.voyage.map_view import MapView
from game.ui.board.voyage.port_view import PortView
from game.ui.board.voyage.scenes import Scene, stage_event
from game.ui.board.voyage.system import ShownPosition, SolarSystem
from game.ui.toolkit import Box, Panel, Place, Point, ease
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.widgets import Child

T = TypeVar("T")
V = TypeVar("V", bound=Voyage)

_LOG_LINES: Final = 14


@dataclass(frozen=True)
class Look(Generic[V]):
    """What one game adds to a voyage's board."""

    sizes: Callable[[V], PanelSizes]
    listings: Callable[[V, int, Mapping[int, V]], tuple[Listing, ...]]
    summarise: Callable[[V, Sequence[Event]], VoyageSummary]
    stage: Callable[[Scene[V], Event], float | None]
    """Shows an event and returns its seconds, as `Director` asks. None leaves it to what all voyages share."""
    quick: Kinds
    openers: Kinds
    log_line: Callable[[V, Event], Line | None]
    standing: Callable[[V, float], Child] = lambda state, magnify: None
    tension: Callable[[V], float] = lambda state: 0.0
    own_ends: Callable[[V, Move | None], list[tuple[int, int]]] = lambda state, move: []
    """Each player whose game ends early, and when."""
    in_prelude: Callable[[V], bool] = lambda state: False
    prelude: Callable[[Scene[V], Highlights], list[Panel]] = lambda scene, highlights: []
    """What stands in place of the map before the ships are on it."""


@dataclass(frozen=True)
class Framing:
    """How a board differs from that of an ordinary game."""

    upright: bool = False
    """Laid out as the stage, also at a table."""
    viewer: int | None = None
    """The one player who has a dock, and whom everything faces."""
    strip: Callable[[Place], list[Panel]] | None = None
    """A graph over the map."""
    strip_height: float = 0
    aside: float = 0
    """The width of a column that is left free beside the stage."""
    header: float = 0
    """The depth of a strip that is left free along the edge across from the viewer."""
    follows_flights: bool = False
    onlookers: Sequence[Seat] = ()
    """People without a corporation. At a table each has a station, numbered after the players'."""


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
        self._sizes = look.sizes(state)._replace(strip=self._framing.strip_height)
        self._timed = state.timeout is not None
        layout = self._lay_out()
        self.staging = Staging(context, chart.WORLD, Place(layout.map), layout.slant)
        self.director = Director(self.staging, state, self._stage, look.quick, look.openers)
        self.system = SolarSystem(ShownPosition(self.director.shown, self.director.before), self._view_of(layout))
        self.scene = Scene(
            *(self.staging, self.director, self.system, seats, layout),
            summarise=look.summarise,
            list_worlds=lambda position: look.listings(position, 0, {}),
            own_panels=lambda: self._hud.panels(self._highlights),
            prelude_panels=self._prelude,
            follows_flights=self._framing.follows_flights,
        )
        self._animator = FleetAnimator(self.scene)
        self.map_view = MapView(self.scene)
        self.port = PortView(self.scene)
        self._hud = HudView(self.scene, look.listings)
        self._highlights = Highlights()
        """As last arranged."""
        self._notes: list[Panel] = []
        self.facing = layout.facing
        self.staging.banner_lanes = self._banner_lanes
        self.warning: Caption | None = None
        """A caption that is shown to the mover at a table for as long as it is set."""
        self.cut_to(state, history)

    def cut_to(self, state: V, history: Sequence[Event]) -> None:
        self.director.cut_to(state, history)
        self.staging.pull_back()
        self.update(0)

    def _stage(self, event: Event) -> float:
        paced = self._animator.begin(event)
        seconds = self._look.stage(self.scene, event)
        if seconds is None:
            seconds = stage_event(self.scene, event)
        return seconds if paced is None else paced

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def header(self) -> Place:
        return self._split_stage()[0]

    def _split_stage(self) -> tuple[Place, Box]:
        """The header, which is twice as deep along a short edge, and the rest of the stage."""
        framing = self._framing
        turned = self._context.preferences.table and not framing.upright and framing.viewer is not None
        frame = Place(self._context.stage.box, self._seats[framing.viewer or 0].side if turned else 0)
        header, rest = frame.inside.cut_top(framing.header * (2 if frame.turns % 2 else 1))
        return frame.part(header), frame.part(rest).box

    @property
    def _company(self) -> list[Seat]:
        return [*self._seats, *self._framing.onlookers]

    def _lay_out(self) -> Layout:
        seats, framing = self._seats, self._framing
        stage = self._split_stage()[1] if framing.header else self._context.stage.box
        preferences = self._context.preferences
        # With only computers the first has a dock, so that a finger can pause.
        people = [player for player, seat in enumerate(seats) if seat.human] or [0]
        with_a_dock = people if framing.viewer is None else [framing.viewer]
        if framing.upright or not preferences.table:
            return layouts.couch(stage, len(seats), tuple(with_a_dock), self._sizes, preferences.magnify, framing.aside)
        docked = tuple(player in with_a_dock or player >= len(seats) for player in range(len(self._company)))
        sides, halves = tuple(seat.side for seat in self._company), tuple(seat.half for seat in self._company)
        return table_layout.table(stage, sides, docked, halves, self._sizes, preferences.magnify)

    def _view_of(self, layout: Layout) -> WideView:
        projection = projection_of(chart.WORLD, Place(layout.map), slant=layout.slant)
        dials = [layout.clock.box] * (self._timed and not layout.table)
        return WideView(projection, layout.slant, layout.sky, (*layout.over_the_sky, *dials), layout.table)

    def _fit(self) -> bool:
        """Follow the window, the settings and the seats. Returns whether ships must move."""
        layout = self._lay_out()
        new_view = layout != self.layout
        if new_view:
            self.scene.layout = layout
            self.system.view = self._view_of(layout)
            self.staging.camera.frame(chart.WORLD, Place(layout.map), layout.slant)
            self.staging.glides.arrive()
        self.staging.in_sight = layout.clock.box if self._timed else None
        self.facing = layout.facing
        areas = {who: (each.front, each.depth) for who, each in enumerate(layout.stations) if each.dock}
        names = names_of(self.director.shown.players, self._seats, bool(self._framing.onlookers))
        self.staging.viewers.follow(names, layout.facing, self._company, areas)
        return self._animator.follow(new_view)

    @property
    def unfolded(self) -> set[int]:
        """The people at a table whose dock is open. An onlooker's always is."""
        return {*self._highlights.unfolded, *range(len(self._seats), len(self._company))}

    def _banner_lanes(self) -> dict[int, Place]:
        """A banner lies against a folded console, and else on the map."""
        desks, unfolded = enumerate(area.desk for area in self.layout.stations), self.unfolded
        return {who: desk.lane if who in unfolded else desk.folded.banner for who, desk in desks if desk}

    def _update_system(self, dt: float) -> None:
        staging, director = self.staging, self.director
        turning = None if staging.reduced_motion else director.progress(Rotation)
        self.system.update(dt, ShownPosition(director.shown, director.before, turning), staging.seconds)

    def update(self, dt: float) -> None:
        staging, director = self.staging, self.director
        shown_dt = staging.update(dt)
        self._fit()
        self._update_system(shown_dt)
        mover = director.shown.turn
        if not director.busy and (mover < 0 or self._seats[mover].human):
            staging.pull_back(0.3)
        staging.camera.update(staging.touched)

    def spot_on_stage(self, spot: int) -> Point:
        """Its body, or else its socket."""
        body = self.director.shown.body_on(spot)
        globes = self.system.view.globes(self.director.shown.orbits)
        return self.staging.camera.project(globes.get(body, chart.AT_SPOT[spot]))

    @property
    def in_a_show(self) -> bool:
        show = self.scene.show
        return show is not None and show.subject is not None

    @property
    def _curtain(self) -> float:
        """From 0 to 1 as a show takes the stage."""
        return self.staging.glides.value("curtain", self.in_a_show)

    @property
    def _curtain_is_closed(self) -> bool:
        return self.in_a_show and self._curtain > 0.9

    def behind_curtain(self, panels: Iterable[Panel]) -> list[Panel]:
        """Panels fade while a show has the stage."""
        alpha = max(0.05, 1 - self._curtain)
        return [] if self._curtain_is_closed else [panel.faded(alpha) for panel in panels]

    @property
    def covers(self) -> list[Box]:
        """The parts of the map that a show or a banner hides."""
        show = self.scene.show
        return [*(show.covers if show else ()), *(each.place.box for each in self.staging.banner_panels(self.facing))]

    @property
    def _reader(self) -> int:
        """The player whose dock is open in any case."""
        return self.director.latest.turn if self._framing.viewer is None else self._framing.viewer

    def arrange(self, highlights: Highlights) -> None:
        self._highlights = highlights
        state = self.director.shown
        if self._fit() or self.system.moment.state is not state:
            self._update_system(0)
        self.staging.glides.aim("curtain", self.in_a_show)
        self._hud.arrange(highlights)
        self._notes = self._place_notes(highlights)
        self.map_view.arrange(highlights, self._shows_grid(highlights), self._look.own_ends(state, highlights.move))
        self.port.arrange()

    @property
    def notes(self) -> list[Box]:
        """Where cards and docks lie on the map, as last arranged."""
        return [*self._highlights.dock_rows, *(panel.place.box for panel in self._notes)]

    def panels(self, highlights: Highlights) -> list[Panel]:
        if prelude := self._prelude(highlights):
            return [*self.map_view.bare_panels(), *prelude, *self._round_the_map(highlights)]
        show = self.scene.show
        backdrop, *front = show.panels() if show else [self.staging.maker.live("backdrop")]
        if show and show.subject:
            # The panels leave before the show enters.
            entered = ease(min(show.time.left * 6, 2 * self._curtain - 0.8))
            front = [panel.faded(entered) for panel in front]
        over_the_map: list[Panel] = []
        if show and not show.subject and self.layout.all_round:
            # It dims the map, so it lies beneath the consoles, and gives way to anybody who is choosing a flight.
            over_the_map, front = [] if highlights.courses else front, []
        wide_view = partial(self.map_view.panels, highlights, self._shows_grid(highlights), self._curtain, self.notes)
        return [backdrop, *self.port.panels(wide_view), *over_the_map, *self._round_the_map(highlights), *front]

    def _round_the_map(self, highlights: Highlights) -> list[Panel]:
        """These can wait for a later frame, so they are described after the map."""
        own = [] if self._curtain_is_closed else self._hud.panels(highlights)
        strip = self._framing.strip(self.layout.strip_place) if self._framing.strip else []
        return self.behind_curtain([*strip, *own, *self._notes])

    def _prelude(self, highlights: Highlights | None = None) -> list[Panel]:
        look, scene = self._look, self.scene
        return look.prelude(scene, highlights or self._highlights) if look.in_prelude(scene.state) else []

    def _shows_grid(self, highlights: Highlights) -> bool:
        return highlights.any_hex or not self._context.preferences.settings.forecasts

    @property
    def traffic(self) -> list[Footprint]:
        """The room that ships and routes take, as last arranged."""
        return self._busy(self._highlights)

    def _busy(self, highlights: Highlights) -> list[Footprint]:
        """The room that ships and routes take. Ships count for nothing while a rotation is still to be shown."""
        state, view, fleet, mover = self.director.shown, self.system.view, self.system.fleet, self.director.latest.turn
        planned, grid = highlights.courses, self._shows_grid(highlights)
        settled = (self._animator.bound_for or state).orbits == state.orbits

        def find() -> list[Footprint]:
            ships = self._ships() if settled else []
            flights = (
                courses.room_taken(view, each, state, grid, traffic.ships_for(self.system, each)) for each in planned
            )
            return ships + [circle for circles in flights for circle in circles]

        facts = view, fleet.stops, mover, state.orbits, settled, list(planned), grid
        return self.staging.maker.cached("busy", facts, find)

    def _ships(self) -> list[Footprint]:
        view, fleet, mover = self.system.view, self.system.fleet, self.director.latest.turn
        find = partial(ship_marks.room_taken, view, fleet, mover)
        return self.staging.maker.cached("ships", (view, fleet.stops, mover), find)

    def _place_notes(self, highlights: Highlights) -> list[Panel]:
        """The itineraries and captions. Itineraries ignore routes, to stand still while a player tries destinations."""
        panels: list[Panel] = []
        taken = tuple(highlights.dock_rows)
        for card in highlights.itineraries:
            facts = card, self._ships(), taken
            make = partial(itinerary_on_the_map, self.scene, *facts)
            panel, room = self._kept_on_the_map(f"itinerary{card.player}", card.player, facts, make)
            panels.append(panel)
            taken += (room,)
        for key, caption in (("last", self.warning), ("caption", highlights.caption)):
            if caption:
                taken = *highlights.dock_rows, *(panel.place.box for panel in panels)
                panels.append(self._caption(key, caption, self._busy(highlights), taken))
        return panels

    def caption_panel(self, caption: Caption) -> Panel:
        """A caption as it would lie, if it were the only note on the map."""
        return self._caption("trial caption", caption, self.traffic, ())

    def _caption(self, key: str, caption: Caption, busy: Sequence[Footprint], taken: Sequence[Box]) -> Panel:
        facts = caption, self._reader, busy, taken
        return self._kept_on_the_map(key, self._reader, facts, partial(caption_on_the_map, self.scene, key, *facts))

    def _kept_on_the_map(self, key: str, reader: int, facts: object, make: Callable[[], T]) -> T:
        return self.staging.maker_for(reader).cached(key, (facts, self.layout, self.director.shown.orbits), make)

    def latest_lines(self) -> tuple[Line, ...]:
        return self.staging.maker.cached("lines", self.director.shown, lambda: tuple(islice(self.log(), _LOG_LINES)))

    def log(self) -> Iterator[Line]:
        return words.log(self.director.shown, self.director.seen, self._look.log_line)

    def music(self) -> tuple[str, float]:
        state = self.director.shown
        return "game", max(state.now / state.the_end * 2.5 - 1.5, self._look.tension(state))

    def standing(self) -> Child:
        return self._look.standing(self.director.shown, self._context.magnify)
