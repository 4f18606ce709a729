"""The orrery's layers, from the machine up to the ships."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Final

from game.rules.board import BODIES, NOWHERE, SPOTS
from game.rules.track import ROTATE
from game.text import Words, name
from game.text import voyage as words
from game.ui.board.voyage import body_marks, chart, courses, scenery, ship_marks
from game.ui.board.voyage.blueprint import GEAR_FRAMES
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.dial import Dial, face
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import Layout
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.machine import Machine, Surround, gears, plate
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.stands import THE_SUN
from game.ui.board.voyage.track_view import TimeTrack
from game.ui.toolkit import Box, Panel, Point, Topic, ease, turned
from sprites import theme
from sprites.canvas import DrawCommand
from sprites.lights import Halo, Pearls
from sprites.marks import Lines
from sprites.mural import Layer
from sprites.projection import FLAT
from sprites.space import Body, Sun

_CLOSE_UP: Final = 2.6
"""Beyond this zoom, the names, flags and figures are left out. They keep their size on the stage."""
_BARE: Final = ((), (), ())
_TICKS_A_SECOND: Final = 2
_FAR_RIGHT: Final = 0.27
"""Beyond this share of the plate's width from the Sun, a flag would fly over the dial."""
_STEPPED_BACK: Final = 0.4


def _window_of(layout: Layout, stage: Box) -> Box:
    """The sky, opened as far as the screen goes on each side where no row of panels bounds it."""
    sky, screen = layout.sky.inset(-theme.GAP), stage.inset(-stage.w)
    if layout.table:
        sides = (sky.y, screen.y, 2), (sky.right, screen.right, 3), (sky.bottom, screen.bottom, 0), (sky.x, screen.x, 1)
        taken = {station.side for station in layout.stations}
        top, right, bottom, left = (near if side in taken else far for near, far, side in sides)
    else:
        top, right, bottom = screen.y, screen.right, layout.exchanges[0].place.box.y + 2
        left = sky.x - 2 if layout.players[-1].box.bottom > sky.bottom else screen.x
    return Box(left, top, right - left, bottom - top)


class MapView:
    def __init__(self, scene: Scene[Any], timed: bool) -> None:
        """Unless it is `timed`, the rim is left bare."""
        self._scene = scene
        self._timed = timed
        self.track = TimeTrack(scene.staging)
        self._seconds = scene.staging.seconds
        """The time of the globes and the gears. It stands still under a rushing camera, where nobody can see that."""
        scene.staging.followers.append(self._update)

    def _update(self, dt: float, shown_dt: float) -> None:
        staging = self._scene.staging
        if not (staging.reduced_motion or staging.camera.projection.rushing):
            self._seconds += dt

    @property
    def dial(self) -> Dial:
        view = self._scene.system.view
        return Dial(view.build, view.projection, self._scene.state.the_end)

    def arrange(self, highlights: Highlights, grid: bool, own_ends: Sequence[tuple[int, int]]) -> None:
        """`own_ends` has each player whose game ends early, and when."""
        scene = self._scene
        glides, show = scene.staging.glides, scene.show
        if show:
            show.arrange()
        subject = show.subject() if show and show.subject and scene.staging.camera.shot else NOWHERE
        for body in (*scene.system.bodies, THE_SUN):
            glides.aim(("body seen", body), body == subject or not (show and show.subject), quickly=body != subject)
        if self._timed:
            planned = None if highlights.arrival is None else (scene.state.turn, highlights.arrival)
            self.track.arrange(self.dial, scene.state, planned, own_ends)

    def panels(self, highlights: Highlights, grid: bool, cleared: float) -> list[Panel]:
        """`cleared` runs from 0 to 1 as a show takes the stage."""
        scene, planned = self._scene, highlights.courses
        if cleared > 0.3:
            return [self._machine(_BARE, max(0.0, 1 - 1.6 * cleared)), self._globes(cleared)]
        window = (
            None
            if scene.staging.camera.is_wide or cleared
            else _window_of(scene.layout, scene.staging.context.stage.box)
        )
        machine = self._machine(self._on_the_plate(planned), 1 - 1.6 * cleared, grid, window)
        facts = scene.system.view, scene.state.destinations
        machine.topics = [*scene.staging.maker.cached("spots", facts, self._spot_topics), *machine.topics]
        routes, flights, ships = self._traffic(planned, grid)
        carried = [] if scene.staging.camera.pose.zoom > _CLOSE_UP else [self._carried()]
        panels = [machine, routes, self._globes(cleared), flights, ships, *carried, scene.staging.board_effects()]
        return self._seen_through(window, panels) if window else panels

    def _seen_through(self, window: Box, panels: list[Panel]) -> list[Panel]:
        """A moving camera leaves the sky behind the exchange, the plates and the prompts still."""
        for panel in panels:
            panel.window = window
        surround = self._scene.staging.maker.live("surround")
        surround.add(Surround(self._scene.staging.context.stage.rect(window)))
        return [*panels, surround]

    def bare_panels(self) -> list[Panel]:
        """The machine and its rim without the bodies, for a prelude to stand on."""
        return [self._machine(_BARE)]

    def _machine(
        self, lying: Sequence[Layer], opacity: float = 1.0, grid: bool = False, window: Box | None = None
    ) -> Panel:
        """With what is `lying` on its plate."""
        scene, dial = self._scene, self.dial
        staging, stage, view = scene.staging, scene.staging.context.stage, scene.system.view.projection
        panel = staging.maker.live("machine", staging.camera.projection)
        if opacity <= 0:
            return panel
        frame = int(self._seconds * _TICKS_A_SECOND + 4 * GEAR_FRAMES * ease(scene.system.moment.turning or 0))
        layers = (
            plate(dial.build, view, grid),
            gears(dial.build, view, frame % GEAR_FRAMES),
            *lying,
            face(dial, scene.state.now if self._timed else None),
            self.track.marks(dial, scene.state) if self._timed else (),
        )
        panel.add(Machine(layers, view, FLAT.scaled(stage.scale, stage.corner), window and stage.rect(window), opacity))
        panel.topics = self.track.topics(dial, scene.state) if self._timed and opacity >= 1 else []
        return panel

    def _on_the_plate(self, planned: Sequence[Course]) -> list[Layer]:
        """A planned flight has the plate to itself."""
        system, cached = self._scene.system, self._scene.staging.maker.cached
        moment, view, state = system.moment, system.view, system.moment.state
        shadows = cached("shadows", (view, moment), lambda: list(body_marks.light_and_shade(system)))
        stands = cached(
            "stands",
            (view, moment),
            lambda: [*body_marks.stands(system), *body_marks.collars(system, self._scene.worlds)],
        )
        if moment.turning is None and state.coming(ROTATE) and not any(course.ghosts for course in planned):
            return [shadows, scenery.next_places(view, tuple(state.orbits)), stands]
        return [shadows, (), stands]

    def _spot_topics(self) -> list[Topic]:
        view = self._scene.system.view.projection
        size, centres = 1.3 * chart.HEX * view.scale, view.points(chart.AT_SPOT[: self._scene.state.destinations])
        boxes = (Box.around(at, size, size) for at in centres)
        return [Topic(box, partial(words.about_spot, spot), True) for spot, box in enumerate(boxes)]

    def _globes(self, cleared: float) -> Panel:
        scene = self._scene
        staging, system, camera = scene.staging, scene.system, scene.staging.camera
        panel, seen = staging.maker.live("bodies", camera.projection), staging.glides.value
        rushing = camera.projection.rushing
        if cleared <= 0.3 and not rushing:
            panel.topics = staging.maker.cached("bodies", (camera.projection, system.moment), self._body_topics)
        for body, globe in self._globes_at_rest.items():
            if isinstance(globe, Body) and cleared <= 0.3 and scene.worlds[globe.name].alarm:
                panel.add(body_marks.alarm(globe, staging.seconds))
            if opacity := seen(("body seen", body), 1):
                panel.add(body_marks.spun(body, globe, self._seconds, opacity))
        return panel

    @property
    def _globes_at_rest(self) -> dict[int, Sun | Body]:
        system = self._scene.system
        return self._scene.staging.maker.cached(
            "globes", (system.view, system.moment), partial(body_marks.globes, system)
        )

    def _body_topics(self) -> list[Topic]:
        system, camera = self._scene.system, self._scene.staging.camera
        sun = Topic(camera.box_around(system.sun_at, 2 * system.view.sun_radius), words.about_the_sun)
        boxes = {body: camera.box_around(system.body_at(body), system.view.diameter(body)) for body in system.bodies}
        return [sun, *(Topic(box, partial(self._about, body)) for body, box in boxes.items())]

    def _about(self, body: int) -> tuple[Words, Words]:
        return name(BODIES[body]), self._scene.worlds[BODIES[body]].about

    def _carried(self) -> Panel:
        """The flags and figures, and over them the names. A table has no way up for those."""
        scene = self._scene
        staging, system, camera = scene.staging, scene.system, scene.staging.camera
        panel, worlds = staging.maker.live("carried"), scene.worlds
        view, zoom = system.view, camera.pose.zoom
        names: list[DrawCommand] = []
        for body, globe in self._globes_at_rest.items():
            if body == THE_SUN:
                continue
            key, at = BODIES[body], globe.at
            place, headroom = (camera.project(at), view.radius(body) * zoom), view.headroom(at, scene.facing) * zoom
            inward = -1 if turned((at[0] / chart.WORLD.w, at[1] / chart.WORLD.h), -scene.facing)[0] > _FAR_RIGHT else 1
            panel.add(*body_marks.carried(worlds[key], *place, headroom, inward, staging.seconds, scene.facing))
            if not view.table:
                names += body_marks.nameplate(panel.say(name(key)), worlds[key], *place)
        panel.add(*names)
        return panel

    def _traffic(self, planned: Sequence[Course], grid: bool) -> tuple[Panel, Panel, Panel]:
        """What of the routes lies beneath the bodies, what over them, and the ships."""
        scene = self._scene
        staging, system, camera = scene.staging, scene.system, scene.staging.camera
        view, moment, state, fleet = system.view, system.moment, system.moment.state, system.fleet
        routes, flights, ships = (staging.maker.live(key, camera.for_pieces) for key in ("routes", "flights", "ships"))
        routes.add(*ship_marks.shadows(view, fleet, state, system.mover, staging.seconds))
        facts = view, state, fleet.stops, planned, grid
        beneath, over = staging.maker.cached("routes", facts, partial(self._routes, planned, grid))
        routes.add(*beneath, *self._tethers())
        if moment.turning is not None:
            routes.add(*scenery.running_rails(view, tuple(moment.before.orbits), moment.turning))
        flights.add(*over)
        ships.add(*(mark for course in planned for mark in courses.leg_marks(course)))
        ships.add(*ship_marks.ships(view, fleet, state, system.mover, staging.seconds))
        for player, pose in fleet.poses.items():
            size = max(theme.TARGET / 2, view.ship_length * pose.size * 0.8)
            ships.topic(Box.around(scene.ship_on_stage(player), size, size), partial(words.about_ship, state, player))
        return routes, flights, ships

    def _routes(self, planned: Sequence[Course], grid: bool) -> tuple[list[DrawCommand], list[DrawCommand]]:
        """The ways of ships that are under way step back from a flight that is being planned."""
        system, over = self._scene.system, []
        view, state, fleet = system.view, system.moment.state, system.fleet
        beneath = ship_marks.ways(view, fleet, state)
        if any(course.way and not course.leg for course in planned):
            beneath = [mark._replace(opacity=_STEPPED_BACK) for mark in beneath if isinstance(mark, Pearls | Halo)]
        for course in planned:
            beneath += courses.route_marks(view, course, state, grid)
            over += [*courses.flight_marks(view, course, state, grid, self._ship_of(course))]
        return beneath, over

    def _ship_of(self, course: Course) -> Point | None:
        """Where the ship is that would fly a course, if it is moored at its start."""
        state, player = self._scene.system.moment.state, course.way.future.turn if course.way else NOWHERE
        stop = self._scene.system.fleet.stops.get(player)
        if course.way and stop and stop.arrived and SPOTS[state.ships[player]].hex == course.way.route[0]:
            return stop.at
        return None

    def _tethers(self) -> Iterator[DrawCommand]:
        """From each ship in port to its globe, so that in a crowd it is plain which that is."""
        system = self._scene.system
        for player, stop in system.fleet.stops.items():
            pose = system.fleet.poses.get(player)
            if pose and stop.arrived and any(stop.offset) and player not in system.fleet.legs:
                globe = pose.at[0] - pose.offset[0], pose.at[1] - pose.offset[1]
                yield Lines((pose.at, globe), colour_of(system.moment.state, player), 5 / system.view.projection.scale)
