"""The board of a voyage: the map, the time track and the log. Each game gives it its own `Look`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Final, Generic, NamedTuple, TypeVar

from game.match.seats import Seat
from game.rules.board import BODIES, NOWHERE
from game.rules.core import Event
from game.rules.moves import Move
from game.rules.voyage import Voyage
from game.rules.voyage_events import Rotation
from game.seat.players import names_of
from game.text import voyage as words
from game.text.log import Line
from game.text.message import Words
from game.text.names import name
from game.ui.app.context import Context
from game.ui.board.director import Director, Kinds
from game.ui.board.log import draw_log_panel
from game.ui.board.staging import Edge, Staging
from game.ui.board.voyage import chart, courses, itinerary, layouts, map_view, middle, ship_marks, track_view
from game.ui.board.voyage.caption import Caption, caption_place, draw_caption
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.crowding import Circle, View
from game.ui.board.voyage.fleet_animator import FleetAnimator
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.board.voyage.labels import Traffic
from game.ui.board.voyage.layouts import Layout, PanelSizes
from game.ui.board.voyage.medals import Medal
from game.ui.board.voyage.scenes import Scene, stage_event
from game.ui.board.voyage.system import Moment, SolarSystem
from game.ui.board.voyage.tags import Tag, Tags
from game.ui.toolkit.camera import projection_of
from game.ui.toolkit.geometry import Box, Place, Point, ease
from game.ui.toolkit.legacy_speech import speaking
from game.ui.toolkit.panel import Item, Panel

V = TypeVar("V", bound=Voyage)

_LOG_LINES: Final = 14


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
    any_hex: bool = False
    """Somebody is choosing a hex rather than a body."""
    caption: Caption | None = None
    drawers: Collection[int] = ()
    """The players whose drawer, or a card that asks them, lies over their facts."""
    itineraries: Sequence[Itinerary] = ()
    dock_rows: Sequence[Box] = ()
    """Where docks reach onto the map."""


@dataclass(frozen=True)
class Look(Generic[V]):
    sizes: Callable[[V], PanelSizes]
    plates: Callable[[Scene[V], Highlights], list[Panel]]
    """The panels of the stage."""
    ledger: Callable[[Scene[V], Layout, Highlights], list[Panel]]
    """The panels that hold every fact."""
    strip: Callable[[Scene[V], int, Place], Panel]
    """A player's facts at their edge of a table."""
    tag: Callable[[Scene[V], int], Tag | Medal]
    about_body: Callable[[V, int], str]
    stage: Callable[[Scene[V], Event], float | None]
    """As `Director` asks; None leaves an event to the scenes that all voyages share."""
    quick: Kinds
    openers: Kinds
    log_line: Callable[[V, Event], Line | None]
    standing: Callable[[Panel, Box, V], Box] = lambda panel, box, state: box
    tension: Callable[[V], float] = lambda state: 0.0
    own_ends: Callable[[V, Move | None], list[tuple[int, int]]] = lambda state, move: []
    """Each player whose game ends early, and when."""
    prelude: Callable[[Scene[V], Highlights], list[Panel]] = lambda scene, highlights: []
    """What stands in place of the map before the ships are on it."""
    tray: Callable[[Scene[V], Place], list[Panel]] = lambda scene, place: []
    """The game's own panel in the middle of a table."""


@dataclass(frozen=True)
class Framing:
    """How a board differs from that of an ordinary game."""

    upright: bool = False
    """Laid out as the stage, also at a table."""
    viewer: int | None = None
    """The one player who has a dock, and whom everything faces."""
    strip: Callable[[Place], list[Panel]] | None = None
    """Takes the time track's place."""
    strip_height: float = layouts.TRACK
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
        self._sizes = look.sizes(state)._replace(track=self._framing.strip_height)
        self._timed = state.timeout is not None
        layout = self._lay_out()
        self.staging = Staging(context, chart.WORLD, Place(layout.map), layout.slant)
        self.director = Director(self.staging, state, self._stage, look.quick, look.openers)
        self.system = SolarSystem(Moment(self.director.shown, self.director.before), self._view_of(layout))
        self.tags = Tags(self.staging, self.system, self._about)
        self.scene = Scene(
            self.staging, self.director, self.system, self.tags, seats, layout, self._framing.follows_flights
        )
        self._pilot = FleetAnimator(self.scene)
        self.facing = self.scene.facing = layout.facing
        self._unfolded: Collection[int] = ()
        self.warning: Caption | None = None
        """For the mover at a table, for as long as it is set."""
        self.traffic = Traffic((), (), changing=False)
        """The ships, routes and captions, as last described."""
        self.cut_to(state, history)

    def cut_to(self, state: V, history: Sequence[Event]) -> None:
        self.director.cut_to(state, history)
        self.staging.pull_back()
        self.update(0)

    def _stage(self, event: Event) -> float:
        paced = self._pilot.begin(event)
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
        """The header, and the rest. Along a short edge it makes up in depth for what it lacks in length."""
        framing = self._framing
        turned = self._context.preferences.table and not framing.upright and framing.viewer is not None
        frame = Place(self._context.stage.box, self._seats[framing.viewer or 0].side if turned else 0)
        header, rest = frame.inside.cut_top(framing.header * (2 if frame.turns % 2 else 1))
        return frame.part(header), frame.part(rest).box

    @property
    def _company(self) -> list[Seat]:
        return [*self._seats, *self._framing.onlookers]

    def _lay_out(self) -> Layout:
        stage, seats, framing = self._split_stage()[1], self._seats, self._framing
        preferences = self._context.preferences
        if framing.upright or not (preferences.table or preferences.settings.ledger):
            return layouts.stage(stage, len(seats), self._sizes, preferences.magnify, framing.aside)
        if not preferences.table:
            return layouts.ledger(stage, len(seats), self._sizes)
        # With only computers the first has a dock, so that a finger can pause.
        people = [player for player, seat in enumerate(seats) if seat.human] or [0]
        docked = tuple(
            player in people if framing.viewer is None else player == framing.viewer for player in range(len(seats))
        )
        docked += (True,) * len(framing.onlookers)
        sides, halves = tuple(seat.side for seat in self._company), tuple(seat.half for seat in self._company)
        return middle.table(stage, sides, docked, halves, self._sizes)

    def _view_of(self, layout: Layout) -> View:
        projection = projection_of(chart.WORLD, Place(layout.map), slant=layout.slant)
        dials = [layout.clock.box] * (self._timed and not layout.table)
        return View(projection, layout.slant, layout.sky, (*layout.over_the_sky, *dials), layout.table)

    def _fit(self) -> bool:
        """The window and the settings can change while the game stands still. Returns whether ships must move."""
        layout = self._lay_out()
        new_view = layout != self.layout
        if new_view:
            self.scene.layout = layout
            self.system.view = self._view_of(layout)
            self.staging.camera.frame(chart.WORLD, Place(layout.map), layout.slant)
            self.staging.glides.arrive()
        self.staging.in_sight = layout.clock.box if self._timed else None
        self.facing = self.scene.facing = layout.facing
        areas = {who: (each.front, each.depth) for who, each in enumerate(layout.stations) if each.dock}
        names = names_of(self.director.shown.players, self._seats, bool(self._framing.onlookers))
        self.staging.viewers.follow(names, layout.facing, self._company, areas)
        self.staging.edges = self.staging.maker.cached(
            "edges", (layout, self._unfolded, [seat.language for seat in self._company]), self._edges
        )
        return self._pilot.follow(new_view)

    def _edges(self) -> dict[int, Edge]:
        edges = {}
        for player, lane in enumerate(self.layout.lanes):
            if lane:
                folded = player < len(self._seats) and player not in self._unfolded
                nook = middle.nook(self.layout.stations[player]) if folded else None
                edges[player] = Edge(lane, self._company[player].language, nook)
        return edges

    def _move_on(self, dt: float) -> None:
        staging, director = self.staging, self.director
        turning = None if staging.reduced_motion else director.progress(Rotation)
        self.system.update(dt, Moment(director.shown, director.before, turning), staging.seconds)

    def update(self, dt: float) -> None:
        staging, director = self.staging, self.director
        shown_dt = staging.update(dt)
        self._fit()
        self._move_on(shown_dt)
        self.system.leave_trails(staging.on_board.particles)
        mover = director.shown.turn
        if not director.busy and (mover < 0 or self._seats[mover].human):
            staging.pull_back(0.3)
        staging.camera.update(staging.touched)

    def spot_on_stage(self, spot: int) -> Point:
        return self.staging.camera.project(chart.AT_SPOT[spot])

    @property
    def in_a_show(self) -> bool:
        show = self.scene.show
        return show is not None and show.subject is not None

    def behind_curtain(self, panels: Iterable[Panel]) -> list[Panel]:
        """Panels fade while a show has the stage."""
        cleared = self.staging.glides.toward("curtain", self.in_a_show)
        return [] if self.in_a_show and cleared > 0.9 else [panel.faded(max(0.05, 1 - cleared)) for panel in panels]

    @property
    def _reader(self) -> int:
        """The player whose dock is open in any case."""
        return self.director.latest.turn if self._framing.viewer is None else self._framing.viewer

    @property
    def language(self) -> str:
        """Of what is shared: the game's, unless everybody at a table has the same other."""
        languages = {edge.language for edge in self.staging.edges.values()}
        return languages.pop() if len(languages) == 1 else ""

    def arrange(self, highlights: Highlights) -> None:
        if self._fit():
            self._move_on(0)

    def panels(self, highlights: Highlights) -> list[Panel]:
        self._unfolded = {self._reader, *highlights.drawers, *highlights.notes}
        if self._fit() or self.system.moment.state is not self.director.shown:
            self._move_on(0)
        with speaking(self.language):
            return self._panels(highlights)

    def _panels(self, highlights: Highlights) -> list[Panel]:
        scene, look, show = self.scene, self._look, self.scene.show
        prelude = scene.prelude = look.prelude(scene, highlights)
        if self.layout.table:
            scene.panels = [self._facts_at_the_edge(player) for player in range(len(self._seats))]
            scene.panels += [] if prelude else look.tray(scene, self.layout.tray_place)
        elif not self.layout.staged:
            scene.panels = look.ledger(scene, self.layout, highlights)
        else:
            scene.panels = [] if prelude else look.plates(scene, highlights)
        own = (panel for player, panel in enumerate(scene.panels) if player not in highlights.drawers)
        panels = self.behind_curtain([*self._strip(highlights), *own, *self._log_panel()])
        grid = highlights.any_hex or not self._context.preferences.settings.forecasts
        busy = self._busy(highlights.courses, grid)
        rows = highlights.dock_rows
        notes = self._captions(highlights.caption, busy, self._itineraries(highlights.itineraries, rows), rows)
        captions = self.behind_curtain(notes) if notes else []
        if prelude:
            return [*prelude, *panels, *captions]
        tags = self.staging.maker.cached(
            "tags", (scene.state, scene.before_the_change, self.layout.staged, self.layout.sides), self._make_tags
        )
        self.traffic = Traffic(
            busy, [*rows, *(panel.place.box for panel in captions)], changing=bool(highlights.courses)
        )
        self.tags.arrange(tags, self.facing, self._tag_scale, self.traffic)
        backdrop, *front = show.panels() if show else [self.staging.maker.live("backdrop")]
        if show and show.subject:
            # The panels leave before the show enters.
            entered = ease(min(show.time.left * 6, 2 * self.staging.glides.toward("curtain", True) - 0.8))
            front = [panel.faded(entered) for panel in front]
        covers = [each.place.box for each in (*front, *self.staging.banner_panels(self.facing)) if not each.projection]
        return [backdrop, *self._map(highlights, grid, covers), *panels, *captions, *front]

    @property
    def _tag_scale(self) -> float:
        """Large text enlarges tags. Medals are as large as a table has room for already."""
        layout = self.layout
        return self._context.preferences.magnify if layout.table and not layout.all_round else layout.scale

    def _facts_at_the_edge(self, player: int) -> Panel:
        with speaking(self._seats[player].language):
            return self._look.strip(self.scene, player, self.layout.players[player])

    def ledger_panels(self) -> list[Panel]:
        """What the stage leaves out, to lie over it on both sides of the overview."""
        if not self.layout.staged:
            return []
        layout = layouts.ledger_over(self._context.stage.box, len(self._seats), self._sizes)
        return self._look.ledger(self.scene, layout, Highlights())

    @property
    def can_keep_ledger(self) -> bool:
        return not self.layout.table and not self._framing.upright

    def _map(self, highlights: Highlights, grid: bool, covers: Sequence[Box]) -> list[Panel]:
        scene, staging = self.scene, self.staging
        cleared = staging.glides.toward("curtain", self.in_a_show)
        plane = map_view.plane(scene, highlights.courses, grid, cleared)
        bodies = map_view.bodies(scene, cleared, self._about)
        ties, *tags = self.tags.panels(1 - min(1.0, 1.2 * cleared), highlights.body, covers)
        if cleared > 0.3:
            return [plane, ties, bodies, *tags]
        routes, ships = map_view.traffic(scene, highlights.courses, grid)
        return [plane, routes, ties, bodies, *tags, ships, staging.board_effects(), map_view.shades(scene)]

    def _make_tags(self) -> dict[int, Tag | Medal]:
        return {body: self._look.tag(self.scene, body) for body in self.system.bodies}

    def _busy(self, planned: Sequence[Course], grid: bool) -> list[Circle]:
        """Where ships and routes are. Where ships will be after a rotation is no reason to move a tag before it."""
        state, view, fleet, mover = self.director.shown, self.system.view, self.system.fleet, self.director.latest.turn
        settled = (self._pilot.bound_for or state).orbits == state.orbits

        def find() -> list[Circle]:
            ships = self._ships() if settled else []
            return ships + [circle for course in planned for circle in courses.room_taken(view, course, state, grid)]

        facts = view, fleet.stops, mover, state.orbits, settled, list(planned), grid
        return self.staging.maker.cached("busy", facts, find)

    def _itineraries(self, cards: Sequence[Itinerary], rows: Sequence[Box]) -> list[Panel]:
        """They take no notice of routes, so that they stand still while a player looks through the destinations."""
        maker, scene, fleet = self.staging.maker, self.scene, self.system.fleet
        panels: list[Panel] = []
        rooms: list[Place] = []
        for card in cards:
            key, edge = f"itinerary{card.player}", self.staging.edges.get(card.player)
            lane, taken = edge and edge.lane, [*rows, *(room.box for room in rooms)]
            lines = itinerary.lines_of(card, itinerary.width_in(scene, lane))
            home = (card.docked and self.layout.docks[card.player]) or self.layout.players[card.player]
            facts = len(lines), lane, home, taken, fleet.stops, scene.state.orbits, self.system.view
            find = partial(itinerary.room_for, scene, len(lines), lane, home, self._ships(), taken)
            rooms.append(maker.cached(f"{key} room", facts, find))
            place = itinerary.place_in(rooms[-1], lines)
            panels.append(maker.kept(key, place, itinerary.draw_itinerary, lines, card.livery, card.colour))
        return panels

    def _ships(self) -> list[Circle]:
        view, fleet, mover = self.system.view, self.system.fleet, self.director.latest.turn
        find = partial(ship_marks.room_taken, view, fleet, mover)
        return self.staging.maker.cached("ships", (view, fleet.stops, mover), find)

    def _captions(
        self, caption: Caption | None, busy: Sequence[Circle], cards: Sequence[Panel], rows: Sequence[Box]
    ) -> list[Panel]:
        """They join the cards. At a table they lie at the edge of the person whom they are for."""
        maker, edge = self.staging.maker, self.staging.edges.get(self._reader)
        panels = [*cards]
        for key, each in (("last", self.warning), ("caption", caption)):
            if each:
                facts = each, busy, edge.lane if edge else None, [*rows, *(panel.place.box for panel in panels)]
                find = partial(caption_place, self.scene, *facts)
                place = maker.cached(f"{key} place", (facts, self.system.view, self.facing), find)
                panels.append(maker.kept(key, place, draw_caption, each))
        return panels

    def _about(self, body: int) -> tuple[Words, str]:
        return name(BODIES[body]), self._look.about_body(self.director.shown, body)

    def _strip(self, highlights: Highlights) -> list[Panel]:
        if self._framing.strip:
            return self._framing.strip(self.layout.strip_place(self.facing))
        state = self.director.shown
        planned = None if highlights.arrival is None else (state.turn, highlights.arrival)
        own_ends = self._look.own_ends(state, highlights.move)
        return track_view.panels(self.staging, self.layout, state, planned, own_ends)

    def _log_panel(self) -> list[Panel]:
        if self.layout.log is None:
            return []
        return [self.staging.maker.kept("log", Place(self.layout.log), draw_log_panel, self.latest_lines())]

    def latest_lines(self) -> tuple[Line, ...]:
        return self.staging.maker.cached("lines", self.director.shown, lambda: tuple(islice(self.log(), _LOG_LINES)))

    def log(self) -> Iterator[Line]:
        return words.log(self.director.shown, self.director.seen, self._look.log_line)

    def music(self) -> tuple[str, float]:
        state = self.director.shown
        return "game", max(state.now / state.the_end * 2.5 - 1.5, self._look.tension(state))

    def draw_standing(self, panel: Panel, box: Box) -> Box:
        return self._look.standing(panel, box, self.director.shown)
