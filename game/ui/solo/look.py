"""What Passengers Solo adds to a voyage's board: the queues, the cabin, the pile, and their events."""

from typing import Final

from game.rules import solo_events as events
from game.rules.board import BODIES, NOWHERE, WORLDS
from game.rules.core import Event
from game.rules.solo import CARDS, Solo, bound_for
from game.rules.track import PRICES
from game.rules.voyage_events import GameEnded
from game.ui.i18n import _, ngettext
from game.ui.kit.geometry import Box, Place
from game.ui.kit.sheet import Icon, Item, Sheet
from game.ui.names import name
from game.ui.play.banner import Banner
from game.ui.play.log import Line
from game.ui.solo import cards
from game.ui.voyage.board import Highlights, Look
from game.ui.voyage.layouts import PanelSizes
from game.ui.voyage.scenes import Scene
from sprites import theme

_SIZES: Final = PanelSizes(player=360, extra=244, extra_width=280)
_SOON: Final = 10


def goal_of(card: str) -> str:
    return name(BODIES[bound_for(CARDS.index(card))])


def _tag(state: Solo, body: int, roomy: bool) -> list[Item]:
    if body not in WORLDS:
        return []
    queue: list[Item] = [Icon(f"@{BODIES[bound_for(card)]}") for card in state.waiting[body]]
    if queue and (roomy or len(queue) < 3):
        queue.insert(0, Icon("passenger"))
    return [*queue, Icon("warning", theme.DANGER)] if body in state.full_worlds() else queue


def _panels(scene: Scene[Solo], highlights: Highlights) -> list[Sheet]:
    lit = scene.state.here if highlights.body == NOWHERE else highlights.body
    return scene.staging.maker.cached(
        "panels", (scene.state, lit, scene.layout, scene.facing), lambda: _cards(scene, lit)
    )


def _cards(scene: Scene[Solo], lit: int) -> list[Sheet]:
    panel, state, layout = scene.staging.maker.panel, scene.state, scene.layout
    full = state.full_worlds()
    next_deal = next(iter(state.coming(PRICES)), None)
    short = bool(state.cards_short()) and next_deal is not None
    cabin = cards.Cabin(tuple(state.seats), state.delivered, next_deal, pressed=bool(full) or short)
    deck = Box.around(layout.extra.centre, _SIZES.extra_width, _SIZES.extra_width) if layout.table else layout.extra
    sheets = [
        panel("ship", layout.players[0], cards.draw_ship_strip if layout.table else cards.draw_ship, cabin),
        panel("deck", Place(deck, scene.facing), cards.draw_deck, state.deck, short),
    ]
    for world, box in enumerate(layout.worlds):
        queue = BODIES[world], state.waiting[world], world in full, world == lit
        sheets.append(panel(BODIES[world], Place(box, scene.facing), cards.draw_queue, *queue))
    return sheets


def _tension(state: Solo) -> float:
    deals = state.coming(PRICES)
    return 0.8 if state.full_worlds() and deals and deals[0] - state.now <= _SOON else 0.0


def _stage(scene: Scene[Solo], event: Event) -> float | None:
    staging, toss = scene.staging, scene.staging.in_front.tumble.toss
    ship = scene.on_stage(scene.system.ship_at(0))
    match event:
        case events.DealBegan():
            staging.sound("prices")
            staging.announce(Banner(name("deal"), icon="passenger"), 1.0)
            return 1.0
        case events.Queued():
            world = scene.on_stage(scene.body(event.world))
            staging.sound("draw", world)
            toss("passenger", scene.layout.extra.centre, world, 1)
            return 0.35
        case events.Boarded():
            staging.sound("board", ship)
            toss("passenger", ship, scene.on_panel(0), 1)
            return 0.4
        case events.Delivered():
            staging.sound("deliver", ship)
            toss("passenger", scene.on_panel(0), ship, event.passengers)
            staging.on_board.particles.burst(scene.system.ship_at(0), theme.GOOD)
            return 0.5
        case GameEnded():
            won = scene.state.result == "won"
            staging.sound("end" if won else "removed")
            staging.announce(Banner(name("end")) if won else Banner(_("Too many passengers"), colour=theme.DANGER), 1.8)
            return 1.8
    return None


def _log_line(state: Solo, event: Event) -> Line | None:
    match event:
        case events.Queued():
            return Line(
                "passenger", _("{world}: a passenger for {body}", world=name(event.world), body=goal_of(event.card))
            )
        case events.Skipped():
            return Line("passenger", _("{world}: no new passenger", world=name(event.world)))
        case events.Boarded():
            return Line("seat", _("Takes a passenger for {body}", body=goal_of(event.card)))
        case events.Delivered():
            return Line(
                "check", ngettext("Delivers {count} passenger", "Delivers {count} passengers", event.passengers)
            )
    return None


LOOK: Final = Look[Solo](
    sizes=lambda state: _SIZES,
    panels=_panels,
    tag=_tag,
    about_body=lambda state, body: cards.about_queue(),
    stage=_stage,
    quick=(events.Boarded, events.Delivered),
    log_line=_log_line,
    tension=_tension,
)
