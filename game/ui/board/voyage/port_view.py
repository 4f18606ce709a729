"""The port of the world on which a person is acting, in place of the map.

The camera itself stays wide. The dive only enlarges the map's picture, so a finger finds every planet where it expects.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from game.rules.board import BODIES, NOWHERE
from game.rules.voyage import Voyage
from game.rules.voyage_events import TurnBegan
from game.text import livery, name
from game.text import voyage as words
from game.ui.board.voyage import port_marks
from game.ui.board.voyage.map_view import Dive
from game.ui.board.voyage.port_plan import PICTURE, berth_of, framing, plan_of, projected
from game.ui.board.voyage.port_signs import signs
from game.ui.board.voyage.port_stay import PortStay
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Box, Panel, ease, lerp
from sprites.backdrop import Backdrop
from sprites.canvas import DrawCommand
from sprites.clouds import Clouds
from sprites.pieces import COIN
from sprites.prefetch import Preparable, Upcoming
from sprites.projection import FLAT, Projection
from sprites.weather import Lamps, Weather

DIVE_SECONDS: Final = 0.46
_CUT_SECONDS: Final = 0.12
"""With reduced motion. The view changes halfway through them."""
_CLOUDS_FROM: Final = 0.36
_IN_THE_CLOUDS: Final = (1 + _CLOUDS_FROM) / 2
"""The depths at which the clouds come into sight, and at which they hide the change of scene."""
_CLOSEST: Final = 4.3
_ARRIVAL: Final = 0.56
"""The zoom and the depth at which the map stops swelling. Clouds hide the world by then."""
_SWELLING: Final = ("machine", "bodies")
"""The map's layers whose sprites grow in the dive. Ships would have to be drawn anew at each size."""
_UNDER_THE_DOCK: Final = 40


class PortView:
    def __init__(self, scene: Scene[Any]) -> None:
        self._scene = scene
        self._stay: PortStay | None = None
        self._occasion: object = None
        self._history: object = None
        self.depth = 0.0
        """From 0 in the wide view to 1 in the port."""
        scene.staging.followers.append(self._update)

    @property
    def shown(self) -> bool:
        """Whether it hides the map."""
        return self._scene.port is not None

    @property
    def _may_come_down(self) -> bool:
        scene = self._scene
        in_a_review = scene.layout.strip.h > 0
        return not (scene.layout.table or in_a_review or scene.staging.context.preferences.settings.keep_map)

    def _caller(self) -> tuple[int, str] | None:
        """The player who acts once all has been shown, and the world on which they do."""
        state: Voyage = self._scene.director.latest
        player = state.turn
        body = NOWHERE if state.over or player < 0 else state.body_on(state.ships[player])
        return None if body == NOWHERE else (player, BODIES[body])

    def _wanted(self) -> tuple[int, str] | None:
        scene, director, caller = self._scene, self._scene.director, self._caller()
        if not (caller and scene.seats[caller[0]].human and self._may_come_down and scene.staging.close_ups):
            return None
        arriving = any(isinstance(event, TurnBegan) for event in (director.event, *(b.event for b in director.coming)))
        return None if arriving or scene.show or caller[1] not in scene.worlds else caller

    def _update(self, dt: float, shown_dt: float) -> None:
        """A slow animation speed does not slow the dive."""
        scene, wanted = self._scene, self._wanted()
        if wanted and (self.depth == 0 or scene.port):
            self._begin_stay(*wanted)
        stay = self._stay
        if stay is None:
            return
        step = max(dt, shown_dt) / (_CUT_SECONDS if scene.staging.reduced_motion else DIVE_SECONDS)
        staying = wanted == (stay.player, stay.world)
        self.depth = min(1.0, max(0.0, self.depth + (step if staying else -step)))
        scene.stay = stay if staying else None
        stay.walkers.update(shown_dt)
        for load in stay.quay.update(shown_dt):
            scene.staging.sound("clink" if load.look == COIN else "knock", stay.view.point(load.body.position))

    def _begin_stay(self, player: int, world: str) -> None:
        """Back from the planner, the quay is as it was left. An undo gives the director a new list, and clears it."""
        scene, occasion = self._scene, (player, world, self._scene.state.now)
        if occasion != self._occasion or self._history is not scene.director.seen:
            self._occasion, self._history = occasion, scene.director.seen
            self._stay = PortStay(scene.worlds[world], player, livery(scene.state, player), self._view)

    @property
    def _view(self) -> Projection:
        layout = self._scene.layout
        return framing(self._scene.staging.context.stage.box, layout.sky.cut_bottom(_UNDER_THE_DOCK * layout.scale)[1])

    def arrange(self) -> None:
        if self._stay:
            self._stay.view = self._view

    def panels(self, wide_view: Callable[[Dive], list[Panel]]) -> list[Panel]:
        """The map or the port, and never both."""
        stay, staging = self._stay, self._scene.staging
        if stay is None or self.depth <= staging.reduced_motion / 2:
            return [*wide_view("none"), *self._upcoming()]
        if self.depth == 1 or staging.reduced_motion:
            return [*self._port(stay), *self._upcoming()]
        air, way = staging.maker.live("clouds"), max(0.0, self.depth - _CLOUDS_FROM) / (1 - _CLOUDS_FROM)
        air.add(Clouds(stay.world, way))
        if self.depth < _IN_THE_CLOUDS:
            panels = [self._dived(panel, stay) for panel in wide_view("clouded" if way else "swelling")]
        else:
            panels = self._port(stay)
        return [*panels, air, *self._upcoming()]

    def _dived(self, panel: Panel, stay: PortStay) -> Panel:
        """The map swells about the world, which moves toward the middle."""
        if panel.projection is None:
            return panel.faded(1 - min(1.0, 8 * self.depth))
        scene, way = self._scene, min(1.0, self.depth / _ARRIVAL) ** 1.3
        zoom, world = _CLOSEST**way, scene.staging.camera.project(scene.body(stay.world))
        x, y = lerp(world, scene.layout.sky.centre, ease(1.1 * way))
        swollen = panel.projection.scaled(zoom, (x - world[0] * zoom, y - world[1] * zoom))
        dived = panel.moved((0, 0), panel.alpha)
        sprites = panel.projection.zoom * (zoom if panel.name.endswith(_SWELLING) else 1)
        dived.projection = swollen._replace(scale=panel.projection.scale, zoom=sprites, rushing=True)
        return dived

    def _backdrop(self, world: str) -> Backdrop:
        return Backdrop(plan_of(world).picture, projected(PICTURE, self._view))

    def _port(self, stay: PortStay) -> list[Panel]:
        scene, staging, listing = self._scene, self._scene.staging, self._scene.worlds[stay.world]

        def layer(key: str, *marks: DrawCommand) -> Panel:
            panel = staging.maker.live(key, stay.view)
            panel.add(*marks)
            return panel

        ground, seconds, moving = staging.maker.live("port"), staging.seconds, not staging.reduced_motion
        ground.add(self._backdrop(stay.world))
        ground.topic(stay.ship, partial(words.about_ship, scene.state, stay.player))
        plates = list(signs(scene, listing, stay))
        for box in (*([stay.chamber] if listing.members else ()), *(sign.place.box for sign in plates)):
            ground.topic(box, lambda: (name(stay.world), listing.about))
        chamber = layer("port-chamber", Lamps(stay.plan.lights, seconds), *port_marks.parliament(listing, seconds))
        ship = layer("port-ship", *port_marks.ship(stay.world, stay.livery, seconds))
        quay = layer("port-quay", *stay.quay.marks(), *port_marks.waiting(listing), *stay.walkers.figures() * moving)
        if moving and self.depth == 1:
            ship.add(Weather(stay.world, Box(0, 0, PICTURE.w, stay.plan.berth[1]), seconds))
        return [ground, chamber, ship, quay, *plates]

    def _upcoming(self) -> list[Panel]:
        """The rules are a flight ahead of the picture, which is time enough to load what the next turn may show."""
        scene, caller = self._scene, self._caller()
        if caller is None or caller[1] not in scene.worlds or (scene.show and scene.show.subject):
            return []
        facts = caller, scene.layout, self._may_come_down, scene.seats[caller[0]].human
        return scene.staging.maker.cached("upcoming", facts, partial(self._orders, *caller))

    def _orders(self, player: int, world: str) -> list[Panel]:
        scene, maker = self._scene, self._scene.staging.maker
        if not (self._may_come_down and scene.seats[player].human):
            chamber = maker.live("upcoming", FLAT.scaled(scene.layout.scale))
            if scene.worlds[world].seat_price and not scene.layout.all_round:
                chamber.add(Upcoming([port_marks.cut_out(world)]))
            return [chamber]
        ground, cast = maker.live("upcoming"), maker.live("upcoming-life", self._view)
        ground.add(Upcoming([self._backdrop(world), Clouds(world)]))
        berth = berth_of(world, livery(scene.state, player))
        pieces: list[Preparable] = [*port_marks.ship_pictures(berth)]
        cast.add(Upcoming([*pieces, *port_marks.pictures_for(scene.worlds[world])]))
        return [ground, cast]
