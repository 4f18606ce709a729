"""A screen with the map and the time track, and how their events are staged. It takes no input."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Final, TypeVar

import pygame

from game.match.match import Match
from game.rules.board import ASTEROID, BODIES, NOWHERE, SPOT_NAMED, SPOTS, flight_times
from game.rules.core import Event
from game.rules.voyage import Voyage
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Place, Point
from game.ui.kit.sheet import Item, Sheet, Word
from game.ui.names import name
from game.ui.play.log import Line, draw_log
from game.ui.play.screen import PlayScreen
from game.ui.voyage import layouts
from game.ui.voyage.chart import Chart
from game.ui.voyage.fleet import trips_in
from game.ui.voyage.layouts import Layout
from game.ui.voyage.looks import colour_of, livery
from game.ui.voyage.scenery import scenery
from game.ui.voyage.system import Course, Moment, System
from game.ui.voyage.track_view import Scale, arrange, draw_ruler, draw_track
from sprites import text, theme

if TYPE_CHECKING:
    from game.ui.app import App

V = TypeVar("V", bound=Voyage)

_TICK: Final = 0.13
_EMPTY_TICK: Final = 0.05
"""A tick while no ship is under way has little to show."""


class BoardScreen(PlayScreen[V]):
    PLAYER_HEIGHT: ClassVar[float]
    EARTH_HEIGHT: ClassVar[float] = 0
    TRACK_HEIGHT: ClassVar[float] = layouts.TRACK

    def __init__(self, app: App, match: Match[V]) -> None:
        super().__init__(app, match)
        self.facing = self._mover_side(0)
        self.system = System(Chart(self.layout.map), self._moment(), self.effects)
        self.system.fleet.trips = trips_in(self.seen_events())
        self._move_system(0)
        self._unmeasured = list(range(len(SPOTS)))

    # What each game adds.

    def extra_room(self) -> tuple[float, float]:
        """The height on the couch, and the width at a table, of the room that the game needs for more."""
        raise NotImplementedError

    def panels(self) -> list[Sheet]:
        raise NotImplementedError

    def tags(self, body: int, roomy: bool) -> list[Item]:
        """The icons on a body's label. On a map that is not roomy, more than three take the name's place."""
        raise NotImplementedError

    def about_body(self, body: int) -> str:
        raise NotImplementedError

    def own_ends(self) -> list[tuple[int, int]]:
        return []

    def keep_clear(self) -> tuple[Box, ...]:
        """Parts of the map that are no place for a label."""
        return (self.layout.clock,) if self.match.timed else ()

    # Showing.

    @property
    def at_table(self) -> bool:
        return self.app.table

    @property
    def layout(self) -> Layout:
        stage, seats, (height, width) = self.app.stage.box, self.match.seats, self.extra_room()
        if self.at_table:
            return layouts.table(stage, tuple(seat.side for seat in seats), self.docked(), width)
        return layouts.couch(stage, len(seats), self.PLAYER_HEIGHT, height, self.EARTH_HEIGHT, self.TRACK_HEIGHT)

    def docked(self) -> tuple[bool, ...]:
        """Which seats have a dock at a table. With only computers the first has one, so that a finger can pause."""
        people = tuple(seat.human for seat in self.match.seats)
        return people if any(people) else (True, *people[1:])

    def _mover_side(self, otherwise: int) -> int:
        """Shared facts turn to the person who is to move, and stay as they are for the computer."""
        if not self.at_table:
            return 0
        seat = self.match.seats[self.shown.turn] if self.shown.turn >= 0 else None
        return seat.side if seat and seat.human else otherwise

    def _moment(self) -> Moment:
        tick, turning = self.director.progress("tick"), self.director.progress("rotate")
        if turning is not None and self.app.settings.reduced_motion:
            turning = None
        return Moment(
            self.shown,
            self.shown.now - (0 if tick is None else 1 - tick),
            self.director.before,
            turning,
            not self.director.busy,
        )

    def _move_system(self, dt: float) -> None:
        layout, system = self.layout, self.system
        if system.chart.box != layout.map:
            system.chart = Chart(layout.map)
            system.fleet.poses.clear()
        if not self.app.settings.reduced_motion:
            system.seconds += dt
        labels: dict[int, Sequence[Item]] = {}
        for body, key in enumerate(BODIES):
            tags = self.tags(body, roomy := system.chart.radius > 25)
            named = not tags or roomy or (system.chart.radius > 21 and len(tags) < 4)
            labels[body] = [*([Word(name(key), theme.BODIES[key])] if named else []), *tags]
        system.update(dt * self.app.settings.speed, self._moment(), labels, self.facing, self.keep_clear())

    def update(self, dt: float) -> None:
        super().update(dt)
        self.facing = self._mover_side(self.facing)
        self._move_system(dt)
        # Distances are worked out on first use. One hex a frame, they are all known before the planner asks.
        if self._unmeasured:
            flight_times(self._unmeasured.pop())

    def background(self) -> pygame.Surface:
        # Settings can change the layout while the game stands still beneath them.
        if self.system.chart.box != self.layout.map:
            self._move_system(0)
        return scenery(self.app.backdrop(), self.app.stage, self.system.chart, self.shown.destinations)

    def board_sheets(self, courses: Sequence[Course], planned: tuple[int, int] | None = None) -> list[Sheet]:
        system = self.system.sheets(self, courses, self.about_body)
        return [*system, *self.track_sheets(planned), *self.panels(), *self.log_sheets()]

    def strip_place(self, box: Box) -> Place:
        """A long box cannot make a quarter turn. It faces a side that it lies along, and its icons turn the rest."""
        usual, opposite = (0, 2) if box.w >= box.h else (1, 3)
        return Place(box, opposite if self.facing == opposite else usual)

    def track_sheets(self, planned: tuple[int, int] | None) -> list[Sheet]:
        place = self.strip_place(self.layout.track)
        turns, scale = (self.facing - place.turns) % 4, Scale.at(place.inside.w, self.shown)
        pieces = arrange(scale, self.shown, self.system.moment.time, self.effects, planned, self.own_ends())
        sheet = self.steady("track", place, draw_track, self.shown, pieces, turns)
        sheet.ground = self.steady("ruler", place, draw_ruler, scale, turns)
        return [sheet.ground, sheet]

    def log_sheets(self) -> list[Sheet]:
        box = self.layout.log
        return [self.steady("log", Place(box), self._draw_log, self.director.still, patient=True)] if box else []

    def _draw_log(self, sheet: Sheet, _until: V) -> None:
        sheet.plate(sheet.area)
        room = sheet.area.inset(12, 8)
        if room.h > 200:
            heading, room = room.cut_top(40)
            sheet.text(_("What just happened"), heading, colour=theme.GOLD)
        draw_log(sheet, room, self.log())

    def caption(self, icon: str, headline: str, words: str, courses: Sequence[Course]) -> Sheet:
        """A note at the map's far or near edge, whichever covers less of these flights and the bodies."""
        chart, frame = self.system.chart, Place(self.layout.map, self.facing)
        room = frame.inside.inset(max(0.0, frame.inside.w - 800) / 2, 0)
        points = [point for course in courses if course.way for point in chart.route(course.way.route)]
        points += [at for body in range(len(BODIES)) if (at := self.system.body_at(body))]
        height = 72 + 32 * len(text.fit(words, text.PLAIN, theme.SMALL, room.w - 80, 64).lines) * bool(words)
        edges = [frame.part(cut(height)[0]) for cut in (room.cut_top, room.cut_bottom)]
        sheet = self.sheet("caption", min(edges, key=lambda edge: sum(map(edge.box.inset(-30).holds, points))))
        sheet.plate(sheet.area, theme.PANEL, theme.GOLD, thick=2)
        spot, rest = sheet.area.inset(12, 6).cut_left(48, theme.GAP)
        sheet.icon(icon, spot.centre, 44)
        upper, lower = rest.cut_top(56 if words else rest.h)
        sheet.text(headline, upper, theme.BODY, theme.GOLD, face=text.BOLD)
        sheet.text(words, lower)
        return sheet

    def prompt_sheets(self) -> list[Sheet]:
        return [] if self.at_table else super().prompt_sheets()

    def body_at(self, key: str) -> Point:
        return self.system.body_at(BODIES.index(key)) or self.system.chart.centre

    def panel_of(self, player: int) -> Point:
        return self.layout.players[player].box.centre

    def tension(self) -> float:
        return max(0.0, self.shown.now / self.shown.the_end * 2.5 - 1.5)

    # Events.

    def stage_event(self, event: Event) -> float:
        system, particles = self.system, self.effects.particles
        match event.kind:
            case "tick":
                return self._tick(event.number)
            case "start":
                self.sound("arrive", self.body_at(event.name))
                particles.ring(self.body_at(event.name), colour_of(self.shown, event.who), 70)
                return 0.4
            case "fly":
                system.fleet.trips = trips_in(self.seen_events())
                self.sound("jump" if event.amount == self.shown.now else "launch", system.ship_at(event.who))
                particles.burst(system.ship_at(event.who), colour_of(self.shown, event.who), 14, 110)
                return 0.35
            case "rotate":
                return self._rotation()
            case "turn":
                self._call_to_turn(event.who)
                return 0.2
        return 0.0

    def _tick(self, now: int) -> float:
        self.sound("tick")
        trips = self.system.fleet.trips
        for player, trip in trips.items():
            if trip.lands == now and self.shown.ships[player] != NOWHERE:
                self.sound("arrive", self.system.ship_at(player))
        return _TICK if any(trip.lands >= now for trip in trips.values()) else _EMPTY_TICK

    def _rotation(self) -> float:
        chart, seconds = self.system.chart, 1.3
        self.sound("rotate")
        self.effects.particles.ring(chart.centre, theme.SUN, chart.box.h / 2)
        last = self.director.before.spot_of(ASTEROID)
        if last != NOWHERE and self.shown.spot_of(ASTEROID) == NOWHERE:
            self.sound("asteroid", chart.spot(last))
            self.effects.tumble.shatter(chart.spot(last), chart.centre)
            seconds = 2.2
        return 0.5 if self.app.settings.reduced_motion else seconds

    def _call_to_turn(self, player: int) -> None:
        seat, at = self.match.seats[player], self.system.ship_at(player)
        self.effects.particles.ring(at, colour_of(self.shown, player), 80)
        if seat.human:
            self.sound("turn", at)
            self.app.devices.rumble(seat.device or self.app.source, 0.35, 0.15)
            self.app.box.beep("turn")

    def log(self) -> Iterator[Line]:
        state, time = self.shown, self.shown.now
        for event in reversed(self.seen_events()):
            if event.kind == "tick":
                time = event.number - 1
            elif line := self.log_line(event):
                named = line.icon in state.players and len(state.players) > 1
                yield line._replace(
                    time=time, who=Word(name(line.icon), colour_of(state, event.who)) if named else None
                )

    def log_line(self, event: Event) -> Line | None:
        state = self.shown
        match event.kind:
            case "start":
                return Line(livery(state, event.who), _("Starts on {body}", body=name(event.name)))
            case "fly":
                body = name(BODIES[SPOTS[SPOT_NAMED[event.name]].body])
                return Line(
                    livery(state, event.who), _("Flies to {body}, arrives at {time}", body=body, time=event.number)
                )
            case "rotate":
                return Line("rotate", _("The planets move on"))
        return None
