"""What Passengers Solo adds to a voyage's board: the queues, the cabin, the pile, and their events."""

from typing import Final

from game.rules import solo_events as events
from game.rules.board import BODIES, NOWHERE
from game.rules.core import Event
from game.rules.rescue import threatened
from game.rules.solo import CARDS, Solo, is_first_class
from game.rules.track import PRICES
from game.rules.voyage_events import GameEnded
from game.text import _, name
from game.text.solo import about_queue, log_line
from game.ui.board.banner import Banner
from game.ui.board.solo import plates
from game.ui.board.voyage.board import Highlights, Look
from game.ui.board.voyage.layouts import Layout, PanelSizes
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Icon, Panel, Place, Word
from sprites import theme
from sprites.walkers import WALK_SECONDS

SIZES: Final = PanelSizes(plate=plates.HEIGHT, player=plates.HEIGHT, extra=244, tray=(350, plates.HEIGHT))
_SOON: Final = 10


def _cabin(scene: Scene[Solo]) -> plates.Cabin:
    return scene.staging.maker.cached("cabin facts", scene.state, lambda: plates.Cabin.of(scene.state))


def _plates(scene: Scene[Solo], highlights: Highlights) -> list[Panel]:
    return [scene.staging.maker.kept("cabin", scene.layout.players[0], plates.draw_cabin, _cabin(scene))]


def _pile(scene: Scene[Solo], place: Place) -> list[Panel]:
    return [scene.staging.maker.kept("pile", place, plates.draw_pile, scene.state.deck, _cabin(scene))]


def _strip(scene: Scene[Solo], player: int, place: Place) -> Panel:
    return scene.staging.maker_for(player).kept("ship", place, plates.draw_strip, _cabin(scene))


def _ledger(scene: Scene[Solo], layout: Layout, highlights: Highlights) -> list[Panel]:
    kept, state, cabin = scene.staging.maker.kept, scene.state, _cabin(scene)
    lit, full = state.here if highlights.body == NOWHERE else highlights.body, state.full_worlds()
    panels = [kept("ship", layout.players[0], plates.draw_cabin, cabin)]
    for world, box in enumerate(layout.worlds):
        queue = BODIES[world], state.waiting[world], world in full, world == lit
        panels.append(kept(BODIES[world], Place(box), plates.draw_queue, *queue))
    return [*panels, kept("deck", Place(layout.extra), plates.draw_deck, state.deck, cabin.short_of_cards)]


def _tension(state: Solo) -> float:
    deals = state.coming(PRICES)
    return 0.8 if threatened(state) and deals[0] - state.now <= _SOON else 0.0


def _stage(scene: Scene[Solo], event: Event) -> float | None:
    staging, walk, ship = scene.staging, scene.staging.in_front.walkers.walk, scene.ship_on_stage(0)
    match event:
        case events.DealBegan():
            staging.announce(Banner(name("deal"), icon="passenger"), 1.6, "prices")
            return 0.5
        case events.Queued():
            world = scene.on_tag(event.world, "passenger")
            staging.sound("draw", world)
            staging.in_front.tumble.toss(_figure(event.card), scene.layout.extra.centre, world, 1)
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


LOOK: Final = Look[Solo](
    sizes=lambda state: SIZES,
    plates=_plates,
    ledger=_ledger,
    strip=_strip,
    tag=plates.tag,
    about_body=lambda state, body: about_queue(),
    stage=_stage,
    quick=(events.SoloBoarded, events.SoloDelivered),
    openers=(),
    log_line=log_line,
    tension=_tension,
    tray=_pile,
)
