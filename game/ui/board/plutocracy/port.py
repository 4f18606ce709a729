"""The sights and sounds of a stay in port: trade, passengers and favors."""

from collections import Counter
from functools import partial
from itertools import takewhile
from math import ceil
from typing import Final

from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events
from game.rules.plutocracy import tables as t
from game.text import money, name
from game.text import plutocracy as words
from game.ui.board.banner import Banner
from game.ui.board.voyage.liveries import colour_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import Box, Point, Word
from sprites import theme
from sprites.dice import SETTLE_SECONDS, SHOW_SECONDS
from sprites.pieces import COIN, traveller
from sprites.walkers import WALK_SECONDS

TRADE_SECONDS: Final = 1.0
_LANDING: Final = 0.4
_DICE_TRAY: Final = (620, 300)
_TRANSMUTING: Final = 0.7
_PRICES_SECONDS: Final = 2.4
_BEFORE_THE_PURSE: Final = 12
_BESIDE_THE_PLATE: Final = 80
_RISING: Final = 26
_DRIVES: Final = ("hyper-drive", "astro-jump")


def pay(scene: Scene[Plutocracy], player: int, other: Point, amount: int) -> None:
    """Coins between a player's purse and a point of the stage. Money that they spend is negative."""
    purse, staging, coins = scene.on_panel(player, "coin"), scene.staging, ceil(abs(amount) / 3)
    staging.in_front.tumble.toss(COIN, *((other, purse) if amount > 0 else (purse, other)), coins)
    _note_gain(scene, player, amount)


def _note_gain(scene: Scene[Plutocracy], player: int, amount: int) -> None:
    purse, staging = scene.on_panel(player, "coin"), scene.staging
    if amount > 0:
        plate = scene.plate_of(player)
        if scene.layout.table:
            at = plate.to_stage((plate.from_stage(purse)[0], -_BEFORE_THE_PURSE))
        elif scene.port:
            at = scene.port.over_the_sale
        else:
            calendar, reach = scene.layout.calendar, _BESIDE_THE_PLATE * plate.scale
            at = plate.box.right + reach, max(purse[1], calendar.box.bottom + reach / 2 if calendar else 0) + _RISING
        staging.note(f"purse{player}", [Word(f"+{money(amount)}", theme.GOOD)], theme.GOOD, lambda: at, plate.turns)


def show_prices(scene: Scene[Plutocracy]) -> None:
    scene.point_out_change(_PRICES_SECONDS)
    scene.staging.pull_back(0.3)


def trade(scene: Scene[Plutocracy], event: Event) -> float | None:
    if not isinstance(event, events.Bought | events.Sold | events.Speculated):
        return None
    staging, buying = scene.staging, isinstance(event, events.Bought)
    amount = 0 if isinstance(event, events.Speculated) else -event.total if buying else event.total
    if scene.port:
        scene.port.trade(event.resource, event.units, buying, staging.reduced_motion)
        if not staging.reduced_motion:
            scene.port.pay(scene.on_panel(event.who, "coin"), ceil(abs(amount) / 2), not buying)
        _note_gain(scene, event.who, amount)
    else:
        planet, hold = scene.body_on_stage(event.planet), scene.ship_on_stage(event.who)
        staging.in_front.tumble.heave(event.resource, *((planet, hold) if buying else (hold, planet)), event.units)
        staging.on_board.particles.flash(scene.body(event.planet), theme.RESOURCES[event.resource], 130)
        staging.timeline.after(_LANDING, partial(staging.sound, "knock", hold))
        pay(scene, event.who, planet, amount)
    if amount:
        scene.point_out_change(TRADE_SECONDS)
    staging.sound("buy" if buying else "sell", scene.body_on_stage(event.planet))
    staging.rumble(0.3, 0.15, event.who)
    return scene.hold_for(event.who, TRADE_SECONDS)


def passengers(scene: Scene[Plutocracy], event: Event) -> float | None:
    match event:
        case events.Boarded():
            scene.embark(event.who, event.world, traveller(event.bound_for))
        case events.AlienSaved():
            scene.embark(event.who, "asteroid", "alien")
        case events.Delivered():
            scene.disembark(event.who, event.world, traveller(event.world))
        case _:
            return None
    scene.staging.sound(event.kind, scene.ship_on_stage(event.who))
    scene.staging.rumble(0.2, 0.1, event.who)
    return scene.hold_for(event.who, WALK_SECONDS)


def favors(scene: Scene[Plutocracy], event: Event) -> float | None:
    staging, toss = scene.staging, scene.staging.in_front.tumble.toss
    ship, panel, display = scene.ship_on_stage(event.who), scene.on_panel(event.who), scene.display
    match event:
        case events.FavorTaken():
            staging.sound("favor", display)
            toss(event.favor, display, panel, 1)
            _call_out(scene, event, event.favor)
            return scene.hold_for(event.who, 0.8)
        case events.FavorReturned():
            staging.sound("give-back", panel)
            toss(event.favor, panel, display, 1)
            _call_out(scene, event, "give-back")
            return scene.hold_for(event.who, 0.8)
        case events.FavorUsed():
            staging.sound("favor", panel)
            toss(event.favor, panel, ship, 1)
            staging.on_board.particles.ring(scene.system.ship_at(event.who), theme.GOLD, 70)
            _call_out(scene, event, event.favor)
            if event.favor in _DRIVES:
                scene.system.fleet.drives[event.who] = "hyper-drive" if event.favor == "hyper-drive" else "astro-jump"
                return 0.15
            return scene.hold_for(event.who, 0.6)
        case events.SubsidyPaid():
            pay(scene, event.who, display, event.money)
            return scene.hold_for(event.who, 0.6)
        case events.Transmuted():
            _transmute(scene, event)
            return max(_TRANSMUTING + 0.2, scene.hold_for(event.who, 1.6))
        case events.DieRolled():
            staging.sound("roll")
            staging.in_front.dice.throw(event.die, t.DIE, Box.around(scene.layout.map.centre, *_DICE_TRAY))
            if scene.layout.table and not scene.state.rolls:
                staging.timeline.after(SETTLE_SECONDS, partial(_read_out_dice, scene, event.who))
            return 0.45 if scene.state.rolls else max(SETTLE_SECONDS + 0.1, scene.hold_for(event.who, 1.5))
    return None


def _read_out_dice(scene: Scene[Plutocracy], player: int) -> None:
    """Announce the numbers rolled, because a die's 6 is a 9 from across the table."""
    rolled = takewhile(lambda event: not isinstance(event, events.FavorUsed), reversed(scene.director.seen))
    figures = [str(event.die) for event in rolled if isinstance(event, events.DieRolled)]
    banner = Banner(" · ".join(reversed(figures)), "", colour_of(scene.state, player), "die")
    scene.staging.announce(banner, SHOW_SECONDS)


def _call_out(scene: Scene[Plutocracy], event: Event, icon: str) -> None:
    who, colour, low = scene.state.players[event.who], colour_of(scene.state, event.who), scene.lies_high(event.who)
    scene.staging.announce(Banner(name(who), words.deed(event) or "", colour, icon, low), 1.3)


def _transmute(scene: Scene[Plutocracy], event: events.Transmuted) -> None:
    """The old crates go up into a flash, and the new ones fall out of it."""
    staging, ship = scene.staging, scene.ship_on_stage(event.who)
    flash = ship[0], ship[1] - 90

    def heave(names: tuple[str, ...], start: Point, end: Point) -> None:
        for resource, count in Counter(names).items():
            staging.in_front.tumble.heave(resource, start, end, count)

    def change() -> None:
        staging.sound("research", flash)
        staging.in_front.particles.flash(flash, theme.GOLD, 300)
        staging.in_front.particles.burst(flash, theme.GOLD, 40, 260)
        heave(event.taken, flash, ship)

    heave(event.given, ship, flash)
    staging.timeline.after(_TRANSMUTING, change)
