"""The sights and sounds of Plutocracy's events. The more an event matters, the longer it is shown."""

from typing import Final

from game.match.story import ousted
from game.rules.board import BODIES
from game.rules.core import NOBODY, Event
from game.rules.plutocracy import Plutocracy, events, travel
from game.rules.voyage_events import GameEnded, TurnBegan
from game.text import _, name
from game.text import plutocracy as words
from game.ui.board.banner import Banner
from game.ui.board.plutocracy import chamber, port
from game.ui.board.plutocracy.ceremony import stage_ceremony
from game.ui.board.plutocracy.election_night import stage_election
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.scenes import Scene
from sprites import theme

QUICK: Final = (
    *(events.Sold, events.Bought, events.SeatTaken, events.AlienSaved, events.Overrun),
    *(events.Boarded, events.PassengerDrawn, events.PassengerDiscarded, events.Delivered),
    *(events.FavorTaken, events.FavorReturned, events.FavorUsed, events.SubsidyPaid, events.Transmuted),
)
OPENERS: Final = (events.ElectionBegan,)
_SEAT_SECONDS: Final = 1.25
_COUP_SECONDS: Final = 2.0
_PAUSE: Final = 0.1
_APPLAUSE: Final = 1.0
"""After a Member has sat down, and after one who takes the lead. The chamber stays up longer than either."""


def stage_event(scene: Scene[Plutocracy], event: Event) -> float | None:
    if event.who == NOBODY:
        return _announcement(scene, event)
    for stage in (port.trade, port.passengers, port.favors, _politics, _endings):
        if (seconds := stage(scene, event)) is not None:
            return seconds
    return None


def _announcement(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging = scene.staging
    match event:
        case events.PricesMoved():
            port.show_prices(scene)
            staging.sound("prices")
            return 0.0
        case events.ElectionBegan():
            return stage_election(scene, event)
        case events.AuctionClosed():
            banner = Banner(_("The auction is closed"), _("Each bid moves its player’s own THE END back."), icon="bid")
            return staging.announce(banner, 2.0, "elect")
        case events.PassengerDrawn():
            staging.sound_on_board("draw", scene.body(event.world))
            staging.in_front.particles.ring(scene.body_on_stage(event.world), theme.GOLD, 50)
            return 0.05
        case GameEnded():
            staging.pull_back()
            return staging.announce(Banner(name("end"), _("The most Councilors win."), icon="end"), 1.6, "end")
    return None


def _politics(scene: Scene[Plutocracy], event: Event) -> float | None:
    """Seats, Councilors and bids."""
    staging, state = scene.staging, scene.state
    who, colour = state.players[event.who], colour_of(state, event.who)
    match event:
        case events.SeatTaken():
            return _seat(scene, event)
        case events.Joined():
            return stage_ceremony(scene, event)
        case events.CouncilorsGained() if event.source in BODIES:
            # Election night has shown it.
            return 0.0
        case events.CouncilorsGained():
            ship, count = scene.ship_on_stage(event.who), scene.on_panel(event.who, "councilor")
            staging.in_front.tumble.toss("councilor", ship, count, event.councilors)
            banner = Banner(name(event.source), words.gain_words(who, event.councilors), colour, who)
            return staging.announce(banner, 1.3, "councilor")
        case events.Bid():
            staging.sound("bid")
            staging.rumble(0.3, 0.1, event.who)
            return 0.7
        case events.Outbid():
            rival, bid = state.bids[event.place - 1] or (event.who, 0)
            staging.rumble(0.7, 0.3, event.who)
            by = _("{who} holds it with {amount}.", who=name(state.players[rival]), amount=bid)
            return staging.announce(Banner(_("{who} is outbid", who=name(who)), by, colour, who), 1.5, "outbid")
    return None


def _seat(scene: Scene[Plutocracy], event: events.SeatTaken) -> float:
    """The position changes only as the Member sits down."""
    staging, director, state, colour = scene.staging, scene.director, scene.state, colour_of(scene.state, event.who)
    loser = ousted(director.before, state, BODIES.index(event.planet))
    coup = loser is not None
    seconds = _COUP_SECONDS if coup else _SEAT_SECONDS
    director.show_instead(director.before)
    seat, hall = chamber.take_seat(scene, event, seconds)

    def sit_down() -> None:
        director.show_instead(state)
        staging.sound("lead" if coup else "seat", seat)
        staging.rumble(0.4, 0.12, event.who)
        staging.in_front.particles.burst(seat, colour, 40 if coup else 14, 300 if coup else 140)
        if loser is not None:
            low = not scene.port and hall.centre[1] < scene.layout.sky.centre[1]
            who = state.players[event.who]
            title = _("{who} takes the lead on {body}", who=name(who), body=name(event.planet))
            banner = Banner(title, _("{who} loses it.", who=name(state.players[loser])), colour, who, low)
            staging.announce(banner, seconds - chamber.SITTING_DOWN)
            staging.on_board.particles.ring(scene.body(event.planet), colour, 170)
            staging.on_board.particles.flash(scene.body(event.planet), colour, 260)
            staging.quake(0.5)

    port.pay(scene, event.who, seat, -event.price)
    staging.sound("buy", seat)
    staging.timeline.after(chamber.SITTING_DOWN, sit_down)
    return chamber.SITTING_DOWN + scene.hold_for(event.who, _APPLAUSE if coup else _PAUSE)


def _endings(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging, state = scene.staging, scene.state
    who, colour = state.players[event.who], colour_of(state, event.who)
    match event:
        case TurnBegan() if not travel.flights(state) and not state.jumps():
            title, why = _("Last turn for {who}", who=name(who)), _("No flight fits before THE END.")
            staging.announce(Banner(title, why, colour, who, scene.lies_high(event.who)), 2.0, "last-turn")
        case events.Retired():
            staging.on_board.particles.burst(scene.system.ship_at(event.who), colour, 30, 120)
            staging.pull_back()
            return staging.announce(Banner(name(who), _("Retires"), colour, who), 0.9, "retire")
        case events.Overrun():
            cost = _("Your own THE END moves back to {time}.", time=event.own_end)
            staging.announce(Banner(_("Time is up"), cost, theme.DANGER, "end"), 1.8, to=event.who)
            return 0.8
        case events.Removed():
            staging.on_board.particles.burst(scene.system.ship_at(event.who), theme.DANGER, 60, 260)
            staging.quake(0.8)
            banner = Banner(_("{who} is out", who=name(who)), words.why_removed(event), theme.DANGER, who)
            return staging.announce(banner, 2.4, "removed")
    return None
