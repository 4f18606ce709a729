"""The sights and sounds of the events of Passengers Solo."""

from game.rules import solo_events as events
from game.rules.board import BODIES
from game.rules.core import Event
from game.rules.solo import CARDS, Solo, is_first_class
from game.rules.voyage_events import GameEnded
from game.text import _, name
from game.ui.board.banner import Banner
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Word
from sprites import theme
from sprites.walkers import WALK_SECONDS


def stage_event(scene: Scene[Solo], event: Event) -> float | None:
    staging, walk, ship = scene.staging, scene.staging.in_front.walkers.walk, scene.ship_on_stage(0)
    match event:
        case events.DealBegan():
            staging.announce(Banner(name("deal"), icon="passenger"), 1.6, "prices")
            return 0.5
        case events.Queued():
            world = scene.body_on_stage(event.world)
            staging.sound("draw", world)
            staging.in_front.tumble.toss(_figure(event.card), scene.display, world, 1)
            return 0.25
        case events.SoloBoarded():
            staging.sound("board", ship)
            staging.rumble(0.2, 0.1)
            walk(_figure(event.card), scene.quay(0, BODIES[scene.state.here]), ship)
            scene.visit(0, WALK_SECONDS)
            return WALK_SECONDS
        case events.SoloDelivered():
            staging.sound("deliver", ship)
            staging.rumble(0.4, 0.2)
            walk("passenger", ship, scene.quay(0, event.world), event.passengers)
            count = Icon("check", theme.GOOD), Word(f"+{event.passengers}")
            staging.note("delivered", count, theme.GOOD, lambda: ship)
            staging.on_board.particles.ring(scene.body(event.world), theme.GOOD, 70)
            scene.visit(0, WALK_SECONDS)
            return WALK_SECONDS
        case GameEnded():
            return _ending(scene)
    return None


def _figure(card: str) -> str:
    return "first-class" if is_first_class(CARDS.index(card)) else "passenger"


def _ending(scene: Scene[Solo]) -> float:
    staging, loss = scene.staging, scene.state.loss
    if loss is None:
        return staging.announce(Banner(name("end"), icon="end"), 1.8, "end")
    staging.quake(0.8)
    title = _("No card is left") if loss.no_card_left else _("Too many passengers")
    if not loss.no_card_left:
        overflow = scene.system.body_at(loss.full_world)
        staging.close_in(staging.camera.shot_with(lambda: overflow, 1.4))
        staging.on_board.particles.burst(overflow, theme.DANGER, 50, 200)
    return staging.announce(Banner(title, colour=theme.DANGER, icon="warning"), 2.0, "removed")
