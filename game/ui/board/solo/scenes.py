"""The sights and sounds of the events of Passengers Solo."""

from game.rules import solo_events as events
from game.rules.board import BODIES
from game.rules.core import Event
from game.rules.solo import CARDS, Solo, bound_for, is_first_class
from game.rules.voyage_events import GameEnded
from game.text import _, name
from game.ui.board.banner import Banner
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Word
from sprites import theme
from sprites.pieces import FOLDER, traveller
from sprites.walkers import WALK_SECONDS


def stage_event(scene: Scene[Solo], event: Event) -> float | None:
    staging, ship = scene.staging, scene.ship_on_stage(0)
    match event:
        case events.DealBegan():
            staging.announce(Banner(name("deal"), icon="passenger"), 1.6, "prices")
            return 0.5
        case events.Queued():
            world = scene.body_on_stage(event.world)
            staging.sound("draw", world)
            staging.in_front.tumble.toss(f"{FOLDER}{_figure(event.card)}-0", scene.display, world, 1)
            return 0.25
        case events.SoloBoarded():
            staging.sound("board", ship)
            staging.rumble(0.2, 0.1)
            here = scene.state.here
            place = scene.director.before.waiting[here].index(CARDS.index(event.card))
            scene.embark(0, BODIES[here], _figure(event.card), place)
            return WALK_SECONDS
        case events.SoloDelivered():
            staging.sound("deliver", ship)
            staging.rumble(0.4, 0.2)
            scene.disembark(0, event.world, traveller(event.world), event.passengers)
            count = Icon("check", theme.GOOD), Word(f"+{event.passengers}")
            staging.note("delivered", count, theme.GOOD, lambda: ship)
            staging.on_board.particles.ring(scene.body(event.world), theme.GOOD, 70)
            return WALK_SECONDS
        case GameEnded():
            return _ending(scene)
    return None


def _figure(card: str) -> str:
    number = CARDS.index(card)
    return traveller(BODIES[bound_for(number)], is_first_class(number))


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
