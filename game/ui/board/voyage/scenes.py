"""The scene in which a voyage's events are shown, and the sights and sounds of those that both games have."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import Final, Generic, NamedTuple, TypeVar

from game.match.faces import faces
from game.match.seats import Seat
from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS
from game.rules.core import CHANCE, Event
from game.rules.track import ROTATE
from game.rules.voyage import Voyage
from game.rules.voyage_events import Departed, Rotation, ShipPlaced, Tick, TurnBegan
from game.seat.voyage.summary import Listing, PlayerSummary, VoyageSummary
from game.text import _
from game.ui.board.banner import Banner
from game.ui.board.director import Director
from game.ui.board.staging import CAMERA_SECONDS, Staging
from game.ui.board.voyage.layouts import Layout
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.port_stay import PortStay
from game.ui.board.voyage.system import SolarSystem, asteroid_falls
from game.ui.toolkit import Box, Panel, Place, Point, lerp
from game.ui.toolkit.camera import Shot
from game.ui.toolkit.timeline import Animation
from sprites import theme

V = TypeVar("V", bound=Voyage)

_RIVALS_SHARE: Final = 0.33
"""Of a deed's scene, the part that the computer's next move waits for. The rest plays on meanwhile."""
_WALKER: Final = 72
_SHORT_WALK: Final = 0.65
_FOLLOW: Final = 1.7
_QUAY: Final = 30
_FALL_SECONDS: Final = 2.8
_IMPACT: Final = 1.7


class Show(NamedTuple):
    """An animation with panels of its own, such as an election."""

    time: Animation
    panels: Callable[[], list[Panel]]
    """The first lies behind the map."""
    subject: Callable[[], int] | None = None
    """With one it has the stage to itself, and only this body is left in sight."""
    covers: tuple[Box, ...] = ()
    """Otherwise, the parts of the map that it hides."""
    arrange: Callable[[], None] = lambda: None


@dataclass
class Scene(Generic[V]):
    """The parts of a voyage's board, for the code that shows its events and describes its panels."""

    staging: Staging
    director: Director[V]
    system: SolarSystem
    seats: Sequence[Seat]
    layout: Layout
    summarise: Callable[[V, Sequence[Event]], VoyageSummary]
    list_worlds: Callable[[V], Sequence[Listing]]
    own_panels: Callable[[], list[Panel]]
    """Describes the plates, desks and exchanges."""
    prelude_panels: Callable[[], list[Panel]]
    follows_flights: bool = False
    stay: PortStay | None = None
    """As the port view last set it. Ask `port`."""
    flight_time: Animation | None = None
    """The latest run of the clock."""
    _show: Show | None = None
    _change: tuple[Animation, V] | None = None

    @property
    def state(self) -> V:
        return self.director.shown

    @property
    def summary(self) -> VoyageSummary:
        return self.staging.maker.cached("summary", self.state, lambda: self.summarise(self.state, self.director.seen))

    @property
    def worlds(self) -> dict[str, Listing]:
        """In the order of the exchange, as the first player reads it."""
        state = self.state
        return self.staging.maker.cached("worlds", state, lambda: {each.key: each for each in self.list_worlds(state)})

    def money(self, player: PlayerSummary) -> int | None:
        """As far as it has been counted up."""
        return player.money and round(self.staging.glides.value(("money", player.player), player.money))

    def portrait(self, player: int) -> str:
        return self.staging.maker.cached("faces", self.state, lambda: faces(self.seats))[player]

    @property
    def port(self) -> PortStay | None:
        """The port that is in sight, or that the view is coming down to. A skip may have left it behind already."""
        stay, state = self.stay, self.state
        if stay is None or state.turn not in (stay.player, CHANCE):
            return None
        return stay if state.body_on(state.ships[stay.player]) == BODIES.index(stay.world) else None

    @property
    def facing(self) -> int:
        return self.layout.facing

    @property
    def prelude(self) -> list[Panel]:
        """What stands in place of the map before the ships are on it."""
        return self.prelude_panels()

    @property
    def show(self) -> Show | None:
        return self._show if self._show and not self._show.time.done else None

    @property
    def before_the_change(self) -> V:
        """An earlier position while a change is being pointed out, and else the present one."""
        return self._change[1] if self._change and not self._change[0].done else self.state

    def point_out_change(self, seconds: float) -> None:
        """Have the exchange mark what the present beat has changed."""
        self._change = self.staging.timeline.animate(seconds), self.director.before

    def put_on(self, show: Show) -> None:
        self._show = show
        if show.subject:
            self.staging.hush()

    def frame_for(self, player: int) -> Place:
        """The part of the map in which a player's notes may lie, facing them."""
        return self.layout.lane_of(player) or Place(self.layout.sky, self.facing, self.layout.scale)

    def body(self, key: str) -> Point:
        """In the world."""
        return self.system.body_at(BODIES.index(key))

    def body_on_stage(self, key: str) -> Point:
        """In its port, the door."""
        if self.port and self.port.world == key:
            return self.port.view.point(self.port.plan.door)
        return self.staging.camera.project(self.body(key))

    def ship_on_stage(self, player: int) -> Point:
        if self.port and self.port.player == player:
            return self.port.ship.centre
        return self.staging.camera.project(self.system.ship_at(player))

    def lies_high(self, player: int) -> bool:
        """Whether a ship is in the far part of the map, as the reader sees it. In a port it lies low."""
        view = Place(self.layout.map, self.facing)
        return not self.port and view.from_stage(self.ship_on_stage(player))[1] < view.inside.h * 0.6

    def _quay(self, player: int, key: str) -> Point:
        """Where a gangway from a ship ends on the stage: on the far side of a body."""
        body, ship = self.body_on_stage(key), self.ship_on_stage(player)
        return lerp(ship, body, 1 + _QUAY / max(_QUAY, dist(ship, body)))

    def plate_of(self, player: int) -> Place:
        """Where a player's facts are now. On the couch the plates glide into acting order."""
        places = self.layout.players
        if self.layout.table:
            return places[player]
        rank = self.staging.glides.value(("rank", player), [each.player for each in self.summary.players].index(player))
        pitch = (places[-1].box.y - places[0].box.y) / max(1, len(places) - 1)
        return places[0]._replace(box=places[0].box.moved((0, pitch * rank)))

    def on_panel(self, player: int, icon: str = "") -> Point:
        """An icon on a player's plate, or else its middle."""
        shown = self.staging.maker.last_shown("plates") or self.own_panels()
        plates = (panel for panel in shown if panel.name.endswith(f"plate{player}"))
        return next((panel.where_is(icon) for panel in plates), None) or self.plate_of(player).box.centre

    def listings_of(self, world: str) -> list[Place]:
        """A world's card on each exchange."""
        return [panel.place for panel in self.own_panels() if "exchange" in panel.name and panel.name.endswith(world)]

    @property
    def display(self) -> Point:
        """Where the favors or the pile lie."""
        return (self.layout.display.box if self.layout.display else self.layout.map).centre

    def hold_for(self, player: int, seconds: float) -> float:
        """How long a deed whose scene takes so long holds up the next. A person cuts theirs short by pressing."""
        return seconds if self.seats[player].human else seconds * _RIVALS_SHARE

    def embark(self, player: int, world: str, look: str, place: int = 0) -> None:
        """Somebody walks aboard from a place in the queue."""
        if self.port:
            self.port.embark(look, place)
        else:
            self._walk(player, look, (self._quay(player, world), self.ship_on_stage(player)), 1)

    def disembark(self, player: int, world: str, look: str, count: int = 1) -> None:
        if self.port:
            self.port.disembark(look, count)
        else:
            self._walk(player, look, (self.ship_on_stage(player), self._quay(player, world)), count)

    def _walk(self, player: int, look: str, path: Sequence[Point], count: int) -> None:
        side = self.frame_for(player).turns
        self.staging.in_front.walkers.walk(look, path, _WALKER, _SHORT_WALK, count, side)


def stage_event(scene: Scene[V], event: Event) -> float:
    """Returns the beat's seconds, unless `FleetAnimator` times it."""
    staging, particles = scene.staging, scene.staging.on_board.particles
    match event:
        case Tick():
            staging.sound("tick")
        case ShipPlaced():
            staging.sound_on_board("arrive", scene.body(event.world))
            particles.ring(scene.body(event.world), colour_of(scene.state, event.who), 70)
            return 0.4
        case Departed():
            _ignition(scene, event.who)
        case Rotation():
            return _rotation(scene)
        case TurnBegan():
            return _turn(scene, event.who)
    return 0.0


def _turn(scene: Scene[V], player: int) -> float:
    staging, state, at = scene.staging, scene.state, scene.system.ship_at(player)
    staging.on_board.particles.ring(at, colour_of(state, player), 80)
    staging.pull_back()
    if scene.seats[player].human:
        staging.sound_on_board("turn", at)
        if (body := state.body_on(state.ships[player])) != NOWHERE:
            staging.sound(f"port-{BODIES[body]}")
    return scene.hold_for(player, 0.2)


def _ignition(scene: Scene[V], player: int) -> None:
    staging, ship = scene.staging, partial(scene.system.ship_at, player)
    leg = scene.system.fleet.legs.get(player)
    drive = leg.drive if leg else "rocket"
    staging.sound_on_board({"rocket": "launch", "astro-jump": "jump"}.get(drive, drive), ship())
    staging.rumble(0.5 if drive == "rocket" else 0.9, 0.35, player)
    staging.on_board.particles.burst(ship(), theme.SUN, 18, 70)
    staging.on_board.particles.flash(ship(), theme.SUN, 130)
    staging.on_board.particles.ring(ship(), colour_of(scene.state, player), 46)
    if scene.flight_time is None or scene.layout.table:
        return
    seconds = scene.flight_time.seconds
    if drive != "rocket":
        staging.timeline.after(seconds * 0.45, partial(staging.quake, 0.6))
    if scene.follows_flights and drive != "astro-jump":
        staging.close_in(Shot(ship, _FOLLOW), seconds * 0.45)
        staging.timeline.after(seconds * 0.5, partial(staging.pull_back, seconds * 0.5))


def _rotation(scene: Scene[V]) -> float:
    staging, state = scene.staging, scene.state
    staging.sound("rotate")
    if asteroid_falls(scene.director.before, state):
        return _fall(scene)
    if state.orbits[ASTEROID] == len(PATHS[ASTEROID]) - 1 and (due := state.coming(ROTATE)):
        warning = _("At time {time} it falls into the Sun, with any ship on it.", time=due[0])
        banner = Banner(_("The Asteroid’s last orbit"), warning, theme.WARNING, "asteroid")
        # At a table it lies where a dock may open.
        return staging.announce(banner, 2.6, "warn") * scene.layout.table
    return 0.0


def _fall(scene: Scene[V]) -> float:
    staging, before, sun = scene.staging, scene.director.before, scene.system.sun_at
    last = scene.system.view.place_of(before.spot_of(ASTEROID), before.orbits)

    def impact() -> None:
        staging.quake(1.0)
        staging.on_board.particles.flash(sun, theme.TEXT, 380)
        staging.on_board.particles.burst(sun, theme.SUN, 70, 170)
        staging.on_board.particles.ring(sun, theme.DANGER, 200)
        staging.timeline.after(_FALL_SECONDS - _IMPACT - CAMERA_SECONDS, staging.pull_back)

    staging.sound_on_board("asteroid", last)
    staging.on_board.tumble.shatter(last, sun)
    staging.announce(Banner(_("The Asteroid falls into the Sun"), "", theme.DANGER, "asteroid"), _FALL_SECONDS - 0.3)
    staging.close_in(Shot(lambda: sun, 2.4))
    staging.timeline.after(_IMPACT, impact)
    return _FALL_SECONDS
