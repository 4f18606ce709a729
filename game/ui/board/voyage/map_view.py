"""The orrery's layers, from the machine up to the ships."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final, Literal

from game.rules.board import BODIES, NOWHERE
from game.rules.track import ROTATE
from game.seat.voyage.blueprint import WHEEL_FRAMES
from game.text import Words, name
from game.text import voyage as words
from game.ui.board.voyage import body_marks, chart, scenery, ship_marks, traffic
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.dial import TimeDial, face
from game.ui.board.voyage.in_hand import Highlights
from game.ui.board.voyage.layouts import Layout
from game.ui.board.voyage.machine import Machine, Surround, plate, wheel
from game.ui.board.voyage.scenes import Scene
from game.ui.board.voyage.stands import THE_SUN
from game.ui.board.voyage.track_view import TimeTrack
from game.ui.toolkit import Box, Panel, Point, Topic, ease
from sprites import theme
from sprites.mural import Layer
from sprites.projection import FLAT
from sprites.space import Body, Sun

Dive = Literal["none", "swelling", "clouded"]
"""How far the view has come down to a port. Under the clouds, only the map's machine and globes are left."""

_CLOSE_UP: Final = 2.6
"""Beyond this zoom, the names, flags and badges are left out. They keep their size on the stage."""
_BARE: Final = ((), (), (), ())
_TICKS_A_SECOND: Final = 2
_FAR_RIGHT: Final = 0.27
"""Beyond this share of the plate's width from the Sun, a flag on a high pole would fly over the dial."""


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
    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self.track = TimeTrack(scene.staging)
        self._seconds = scene.staging.seconds
        """The time of the globes and the wheel. It stands still under a rushing camera, where nobody can see that."""
        scene.staging.followers.append(self._update)

    def _update(self, dt: float, shown_dt: float) -> None:
        staging = self._scene.staging
        if not (staging.reduced_motion or staging.camera.projection.rushing):
            self._seconds += dt

    @property
    def dial(self) -> TimeDial:
        view = self._scene.system.view
        return TimeDial(view.build, view.projection, self._scene.state.the_end)

    def arrange(self, highlights: Highlights, grid: bool, own_ends: Sequence[tuple[int, int]]) -> None:
        """`own_ends` has each player whose game ends early, and when."""
        scene = self._scene
        glides, show = scene.staging.glides, scene.show
        if show:
            show.arrange()
        subject = show.subject() if show and show.subject and scene.staging.camera.shot else NOWHERE
        for body in (*scene.system.bodies, THE_SUN):
            seen = body == subject or not (show and show.subject)
            glides.aim(("body seen", body), seen, quickly=body != subject, live=True)
        scene.system.fleet.aims = traffic.aims(scene.system, highlights.courses, grid)
        planned = None if highlights.arrival is None else (scene.state.turn, highlights.arrival)
        self.track.arrange(self.dial, scene.state, planned, own_ends)

    def panels(
        self, highlights: Highlights, grid: bool, cleared: float, notes: Sequence[Box], dive: Dive
    ) -> list[Panel]:
        """`cleared` runs from 0 to 1 as a show takes the stage. `notes` are the cards that lie on the map."""
        scene, planned = self._scene, highlights.courses
        if cleared > 0.3:
            return [self._machine(self._layers(_BARE), max(0.0, 1 - 1.6 * cleared)), self._globes(cleared)]
        moving = not cleared and (dive != "none" or not scene.staging.camera.is_wide)
        window = _window_of(scene.layout, scene.staging.context.stage.box) if moving else None
        # Its picture may lag a frame, unless the bodies would then be out of step with it.
        bodies = scene.system.view, scene.state.orbits, scene.system.moment.turning is None
        layers = scene.staging.maker.unhurried(
            "mural", bodies, lambda: self._layers(self._on_the_plate(planned, grid), grid)
        )
        machine = self._machine(layers, 1 - 1.6 * cleared, window)
        if window and dive == "clouded":
            return self._seen_through(window, [machine, self._globes(cleared)])
        facts = scene.system.view, scene.state.destinations
        machine.topics = [*scene.staging.maker.cached("spots", facts, self._spot_topics), *machine.topics]
        routes, targets, flights = traffic.routes(scene, planned, grid)
        globes, (carried, names), ships = (
            self._globes(cleared),
            self._carried(notes),
            traffic.ships(scene, planned),
        )
        panels = [
            machine,
            self._moving_stands(),
            routes,
            globes,
            targets,
            carried,
            ships,
            flights,
            names,
            scene.staging.board_effects(),
        ]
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
        return [self._machine(self._layers(_BARE))]

    def _layers(self, lying: Sequence[Layer], grid: bool = False) -> tuple[Layer, ...]:
        """With what is `lying` on the plate, of which the Sun's light comes first and lies beneath the wheel."""
        scene, dial, view = self._scene, self.dial, self._scene.system.view.projection
        frame = int(self._seconds * _TICKS_A_SECOND + 4 * WHEEL_FRAMES * ease(scene.system.moment.turning or 0))
        return (
            plate(dial.build, view, grid),
            *lying[:1],
            wheel(dial.build, view, frame % WHEEL_FRAMES),
            *lying[1:],
            face(dial, scene.state.now),
            self.track.marks(dial, scene.state),
        )

    def _machine(self, layers: tuple[Layer, ...], opacity: float = 1.0, window: Box | None = None) -> Panel:
        scene = self._scene
        staging, stage, view = scene.staging, scene.staging.context.stage, scene.system.view.projection
        panel = staging.maker.live("machine", staging.camera.projection)
        if opacity <= 0:
            return panel
        panel.add(Machine(layers, view, FLAT.scaled(stage.scale, stage.corner), window and stage.rect(window), opacity))
        panel.topics = self.track.topics(self.dial, scene.state) if opacity >= 1 else []
        return panel

    def _on_the_plate(self, planned: Sequence[Course], grid: bool) -> list[Layer]:
        """What lies still. While a flight is planned, the lit rails lead to where the bodies will be by its end."""
        system = self._scene.system
        view, state = system.view, system.moment.state
        ways = partial(ship_marks.ways, view, system.fleet, state)
        lines = self._scene.staging.maker.cached("ways", (view, system.fleet.stops, state.orbits), ways)
        if system.moment.turning is not None:
            return [body_marks.sunlight(view), (), (), ()]
        then = next((tuple(each.way.future.orbits) for each in planned if each.way and each.ghosts), None)
        return [
            body_marks.sunlight(view),
            scenery.next_places(view, tuple(state.orbits), then) if state.coming(ROTATE) else (),
            [*body_marks.arms(system), *self._stands] if grid else self._stands,
            () if system.fleet.legs else lines,
        ]

    @property
    def _stands(self) -> Layer:
        scene, system = self._scene, self._scene.system

        def make() -> Layer:
            return [*body_marks.shadows(system), *body_marks.auras(system, scene.worlds)]

        return scene.staging.maker.cached("stands", (system.view, system.moment), make)

    def _moving_stands(self) -> Panel:
        """During a rotation it is quicker to draw them than to paint the machine's picture again."""
        staging = self._scene.staging
        panel = staging.maker.live("stands", staging.camera.from_the_wide_view)
        panel.add(*(() if self._scene.system.moment.turning is None else self._stands))
        return panel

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

    def _carried(self, notes: Sequence[Box]) -> tuple[Panel, Panel]:
        """The flags and badges, and the names. A table has no way up for those, and none is left half hidden."""
        scene = self._scene
        staging, view, camera = scene.staging, scene.system.view, scene.staging.camera
        carried, names, zoom = staging.maker.live("carried"), staging.maker.live("names"), camera.pose.zoom
        if zoom > _CLOSE_UP:
            return carried, names
        wide = camera.is_wide
        for key, at, radius, headroom, side in staging.maker.cached("tops", (view, scene.system.moment), self._tops):
            world, place = scene.worlds[key], (camera.project(at), radius * zoom)
            if world.leader and not view.table:
                carried.add(
                    body_marks.flag(world.leader, *place, headroom * zoom, side, staging.seconds + len(key) / 5)
                )
            carried.add(*body_marks.badges(world, *place, side, view.table, scene.facing))
            if view.table:
                continue
            plate = body_marks.room_for_name(*place)
            if not any(map(plate.meets, notes)) and (wide or view.is_clear(plate)):
                names.add(*body_marks.nameplate(names.say(name(key)), key, plate.centre))
        return carried, names

    def _tops(self) -> list[tuple[str, Point, float, float, int]]:
        """For each body, as `body_marks.flag` asks: its name, place, radius and headroom, and its flag's side."""
        view, tops = self._scene.system.view, []
        for body, globe in self._globes_at_rest.items():
            if isinstance(globe, Body):
                across = 0 if view.table else globe.at[0] / chart.WORLD.w
                radius, headroom = view.radius(body), view.headroom(globe.at)
                side = -1 if across > (_FAR_RIGHT if headroom > 2 * radius else 0) else 1
                tops.append((globe.name, globe.at, radius, headroom, side))
        return tops
