"""What a voyage's events are staged on, and the sights and sounds of those that both games have."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Final, Generic, TypeVar

from game.match.seats import Seat
from game.rules.board import ASTEROID, BODIES, NOWHERE
from game.rules.core import Event
from game.rules.voyage import Voyage
from game.rules.voyage_events import Flight, Rotation, ShipPlaced, Tick, TurnBegan
from game.ui.kit.camera import Shot
from game.ui.kit.geometry import Point
from game.ui.kit.sheet import Sheet
from game.ui.play.director import Director
from game.ui.play.staging import Staging
from game.ui.voyage import chart
from game.ui.voyage.layouts import Layout
from game.ui.voyage.liveries import colour_of
from game.ui.voyage.system import SolarSystem
from sprites import theme

V = TypeVar("V", bound=Voyage)

_TICK: Final = 0.13
_EMPTY_TICK: Final = 0.05
"""A tick while no ship is under way has little to show."""


@dataclass
class Scene(Generic[V]):
    staging: Staging
    director: Director[V]
    system: SolarSystem
    seats: Sequence[Seat]
    layout: Layout
    follows_flights: bool = False
    facing: int = 0
    panels: list[Sheet] = field(default_factory=list)
    """The game's own, as last described. Each player's comes first, in their order."""

    @property
    def state(self) -> V:
        return self.director.shown

    def body(self, key: str) -> Point:
        """In the world."""
        return self.system.body_at(BODIES.index(key))

    def on_stage(self, point: Point) -> Point:
        return self.staging.camera.project(point)

    def on_panel(self, player: int, icon: str = "") -> Point:
        """An icon on a player's panel, or else its middle."""
        shown = self.panels[player].where_is(icon) if self.panels else None
        return shown or self.layout.players[player].box.centre


def stage_event(scene: Scene[V], event: Event) -> float:
    staging, particles = scene.staging, scene.staging.on_board.particles
    match event:
        case Tick():
            return _tick(scene, event.time)
        case ShipPlaced():
            staging.sound_on_board("arrive", scene.body(event.world))
            particles.ring(scene.body(event.world), colour_of(scene.state, event.who), 70)
            return 0.4
        case Flight():
            ship = partial(scene.system.ship_at, event.who)
            staging.sound_on_board("jump" if event.lands == scene.state.now else "launch", ship())
            particles.burst(ship(), colour_of(scene.state, event.who), 14, 110)
            if scene.follows_flights:
                staging.close_in(Shot(ship, zoom=1.8, tilt=0.7))
            return 0.35
        case Rotation():
            return _rotation(scene)
        case TurnBegan():
            at = scene.system.ship_at(event.who)
            particles.ring(at, colour_of(scene.state, event.who), 80)
            staging.pull_back()
            if scene.seats[event.who].human:
                staging.sound_on_board("turn", at)
            return 0.2
    return 0.0


def _tick(scene: Scene[V], now: int) -> float:
    scene.staging.sound("tick")
    trips = scene.system.fleet.trips
    for player, trip in trips.items():
        if trip.lands == now and scene.state.ships[player] != NOWHERE:
            scene.staging.sound_on_board("arrive", scene.system.ship_at(player))
    return _TICK if any(trip.lands >= now for trip in trips.values()) else _EMPTY_TICK


def _rotation(scene: Scene[V]) -> float:
    staging = scene.staging
    staging.pull_back()
    staging.sound("rotate")
    staging.on_board.particles.ring(chart.SUN, theme.SUN, chart.WORLD.h / 2)
    last = scene.director.before.spot_of(ASTEROID)
    falls = last != NOWHERE and scene.state.spot_of(ASTEROID) == NOWHERE
    if falls:
        staging.sound_on_board("asteroid", chart.AT_SPOT[last])
        staging.on_board.tumble.shatter(chart.AT_SPOT[last], chart.SUN)
    if staging.reduced_motion:
        return 0.5
    return 2.2 if falls else 1.3
