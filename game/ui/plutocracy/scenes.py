"""The sights and sounds of Plutocracy's events."""

from functools import partial
from typing import Final

from game.rules.board import BODIES
from game.rules.core import NOBODY, Event
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import GameEnded
from game.ui.i18n import _, ngettext
from game.ui.kit.camera import Shot
from game.ui.kit.geometry import Box
from game.ui.names import name
from game.ui.play.banner import Banner
from game.ui.plutocracy import words
from game.ui.voyage.liveries import colour_of
from game.ui.voyage.scenes import Scene
from sprites import theme

QUICK: Final = (
    *(events.Sold, events.Bought, events.SeatTaken, events.AlienSaved, events.Joined, events.Overrun),
    *(events.Boarded, events.PassengerDrawn, events.PassengerDiscarded, events.Delivered),
    *(events.FavorTaken, events.FavorReturned, events.FavorUsed, events.SubsidyPaid, events.Transmuted),
)
_COUNTING_ZOOM: Final = 4.5
_DICE_TRAY: Final = (620, 300)


def stage_event(scene: Scene[Plutocracy], event: Event) -> float | None:
    if event.who == NOBODY:
        return _announcement(scene, event)
    for stage in (_trade, _politics, _passengers, _misfortune):
        if (seconds := stage(scene, event)) is not None:
            return seconds
    return None


def _announce(scene: Scene[Plutocracy], cue: str, banner: Banner, seconds: float) -> float:
    scene.staging.pull_back()
    scene.staging.sound(cue)
    scene.staging.announce(banner, seconds)
    return seconds


def _announcement(scene: Scene[Plutocracy], event: Event) -> float | None:
    match event:
        case events.PricesMoved():
            for box in scene.layout.worlds[1:]:
                scene.staging.in_front.particles.burst(box.centre, theme.GOLD, 10, 120)
            banner = Banner(name("prices"), _("Demand prices rise, supply prices fall."), icon="prices")
            return _announce(scene, "prices", banner, 1.2)
        case events.ElectionBegan():
            terms = _("One Councilor for the leader of each parliament.")
            if event.election == len(t.ELECTION_AWARDS):
                terms = _("Two Councilors for each leader, one for each runner-up.")
            banner = Banner(_("Election {number} of 3", number=event.election), terms, icon="elect")
            return _announce(scene, "elect", banner, 1.9)
        case events.AuctionClosed():
            banner = Banner(_("The auction is closed"), _("Each bid moves its player’s own THE END back."))
            return _announce(scene, "prices", banner, 2.0)
        case events.PassengerDrawn():
            scene.staging.sound_on_board("draw", scene.body(event.world))
            scene.staging.on_board.particles.ring(scene.body(event.world), theme.BODIES[event.bound_for], 50)
            return 0.35
        case GameEnded():
            return _announce(scene, "end", Banner(name("end"), _("The most Councilors win."), icon="end"), 1.8)
    return None


def _coins(money: int) -> int:
    return (money + 2) // 3


def _trade(scene: Scene[Plutocracy], event: Event) -> float | None:
    if not isinstance(event, events.Bought | events.Sold | events.Speculated):
        return None
    toss = scene.staging.in_front.tumble.toss
    planet = scene.on_stage(scene.body(event.planet))
    hold, purse = scene.on_panel(event.who, event.resource), scene.on_panel(event.who, "coin")
    if isinstance(event, events.Bought):
        toss(event.resource, planet, hold, event.units)
        toss("coin", purse, planet, _coins(event.total))
    else:
        toss(event.resource, hold, planet, event.units)
    if isinstance(event, events.Sold):
        toss("coin", planet, purse, _coins(event.total))
    scene.staging.sound("buy" if isinstance(event, events.Bought) else "sell", planet)
    return 0.7


def _politics(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging, colour = scene.staging, colour_of(scene.state, event.who)
    match event:
        case events.SeatTaken():
            card = scene.layout.worlds[BODIES.index(event.planet)].centre
            staging.sound("seat", card)
            staging.in_front.tumble.toss("coin", scene.on_panel(event.who, "coin"), card, _coins(event.price))
            staging.on_board.particles.ring(scene.body(event.planet), colour, 60)
            return 0.5
        case events.CouncilorsGained() if event.source in BODIES:
            who = scene.state.players[event.who]
            gain = ngettext(
                "{who} gains {count} Councilor", "{who} gains {count} Councilors", event.councilors, who=name(who)
            )
            staging.announce(Banner(name(event.source), gain, colour, who), 1.0)
            arrival = staging.close_in(Shot(partial(scene.body, event.source), _COUNTING_ZOOM))
            staging.timeline.after(arrival * 0.7, partial(_send_councilors, scene, event))
            return 1.0
        case events.CouncilorsGained() | events.Joined():
            _send_councilors(scene, event)
            return 0.7
        case events.Bid() | events.Outbid() | events.Retired():
            staging.sound(event.kind, scene.on_panel(event.who))
            staging.in_front.particles.ring(scene.on_panel(event.who), colour, 120)
            return 0.7
    return None


def _send_councilors(scene: Scene[Plutocracy], event: events.CouncilorsGained | events.Joined) -> None:
    staging, colour = scene.staging, colour_of(scene.state, event.who)
    elected = isinstance(event, events.CouncilorsGained) and event.source in BODIES
    source = scene.body(event.name) if elected else scene.system.ship_at(event.who)
    staging.sound_on_board("society" if isinstance(event, events.Joined) else "councilor", source)
    staging.in_front.tumble.toss(
        "councilor", scene.on_stage(source), scene.on_panel(event.who, "councilor"), event.councilors
    )
    staging.on_board.particles.burst(source, colour, 30, 200)
    staging.on_board.particles.ring(source, colour, 90)


def _passengers(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging, toss = scene.staging, scene.staging.in_front.tumble.toss
    ship, panel = scene.on_stage(scene.system.ship_at(event.who)), scene.on_panel(event.who)
    display = scene.layout.extra.centre
    match event:
        case events.AlienSaved() | events.Boarded():
            staging.sound(event.kind, ship)
            toss("alien" if isinstance(event, events.AlienSaved) else "passenger", ship, panel, 1)
            return 0.6
        case events.FavorTaken():
            staging.sound("favor", ship)
            toss(event.favor, ship, panel, 1)
            return 0.6
        case events.Delivered():
            staging.sound("deliver", ship)
            toss("passenger", panel, ship, 1)
            return 0.6
        case events.FavorUsed() | events.FavorReturned():
            staging.sound("favor" if isinstance(event, events.FavorUsed) else "undo", panel)
            toss(event.favor, panel, display, 1)
            staging.on_board.particles.ring(scene.system.ship_at(event.who), theme.GOLD, 70)
            return 0.45
        case events.SubsidyPaid():
            toss("coin", display, scene.on_panel(event.who, "coin"), event.money)
            return 0.5
        case events.Transmuted():
            for resource in event.taken.split(","):
                toss(resource, ship, scene.on_panel(event.who, resource), 1)
            return 0.5
        case events.DieRolled():
            staging.sound("roll")
            staging.in_front.dice.throw(event.die, t.DIE, Box.around(scene.layout.map.centre, *_DICE_TRAY))
            return 0.45 if scene.state.rolls else 1.5
    return None


def _misfortune(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging = scene.staging
    match event:
        case events.Overrun():
            penalty = _("Your own THE END moves back to {time}.", time=event.own_end)
            staging.announce(Banner(_("Time is up"), penalty, theme.DANGER, "end"), 1.8)
            return 0.8
        case events.Removed():
            ship = scene.system.ship_at(event.who)
            staging.sound_on_board("removed", ship)
            staging.on_board.particles.burst(ship, theme.DANGER, 60, 260)
            title = _("{who} is out", who=name(scene.state.players[event.who]))
            staging.announce(Banner(title, words.why_removed(event), theme.DANGER), 2.4)
            return 2.4
    return None
