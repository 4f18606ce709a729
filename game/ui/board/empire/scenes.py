"""The sights and sounds of the Empire's events, and the fleets, fight and stores as they are shown meanwhile."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.empire import Empire, cards, events
from game.rules.empire.cards import EVENTS, HOME, SYSTEMS
from game.text import _, name
from game.ui.board.banner import Banner
from game.ui.board.director import Director
from game.ui.board.empire import territory
from game.ui.board.empire.fleets import Fleet
from game.ui.board.empire.layout import EmpireLayout, MapStar, chart
from game.ui.board.staging import CAMERA_SECONDS, Staging
from game.ui.toolkit import Box, Place, Point, lerp
from game.ui.toolkit.camera import Shot
from game.ui.toolkit.timeline import Animation
from sprites import dice, theme, tumble

QUICK: Final = (events.Traded, events.Built, events.Researched)
_VOID: Final = "void"
"""Where raiders come from. It and the two piles are places on the map, like the systems."""
_ROLL: Final = dice.SETTLE_SECONDS + 0.65
_FLIGHT: Final = 0.95
_OUTCOME: Final = 1.3
_TILT: Final = 0.55
_CLOSE: Final = 2.3
_CHASING: Final = 1.35
_DICE_TRAY: Final = (250, 330)
_WAYS_IN: Final = ((0.06, 0.06), (0.06, 0.92), (0.7, 0.04), (0.7, 0.95), (0.95, 0.28), (0.95, 0.66))
_RAID: Final = 380
"""Raiders appear at the edge of the map about this far from their prey, and so keep clear of the Home World."""
_CUES: Final = {
    cards.METAL: "windfall",
    cards.WEALTH: "windfall",
    cards.STRIKE: "strike",
    cards.PEACE: "peace",
    cards.REVOLT: "revolt",
    cards.INVASION: "invasion",
}


class Combat(NamedTuple):
    """A fight that a die settles."""

    start: events.Attack | events.Threatened
    bonus: int
    resistance: int
    deciding_roll: int
    """From this number on, the attacker wins."""
    roll: events.CombatRolled | None = None
    """None until the die has come to rest."""


class EmpireScene:
    def __init__(
        self, staging: Staging, state: Empire, history: Sequence[Event], seed: int, frame: Place, layout: EmpireLayout
    ) -> None:
        self.staging = staging
        self.frame = frame
        self.layout = layout
        self.director = Director(staging, state, self._stage, QUICK, (events.CardDrawn,))
        self._seed = seed
        self.cut_to(state, history)

    def cut_to(self, state: Empire, history: Sequence[Event]) -> None:
        """Show a position at rest, whatever was going on."""
        self.director.cut_to(state, history)
        self.staging.clear()
        self.staging.hush()
        self.staging.pull_back()
        self.fleet = Fleet("horizon", territory.COLOUR, HOME)
        self.raiders: Fleet | None = None
        self.duel: Combat | None = None
        self._subject = ""
        self._filling: dict[str, tuple[Animation, int]] = {}

    @property
    def state(self) -> Empire:
        return self.director.shown

    @property
    def stars(self) -> list[MapStar]:
        facts = self.layout, self.state.unexplored
        return self.staging.maker.cached("stars", facts, lambda: chart(self.layout, self._seed, self.director.seen))

    @property
    def fleets(self) -> list[Fleet]:
        # A ship for each step of strength, and the scout that even a strength of 0 has.
        own = replace(self.fleet, ships=self.state.military + 1)
        return [own, self.raiders] if self.raiders else [own]

    @property
    def subject(self) -> str:
        """The system or pile that the camera has closed in on, if any."""
        return self._subject if self.staging.camera.shot else ""

    @property
    def home_fallen(self) -> bool:
        event = self.director.event
        return self.state.result == "lost" or (isinstance(event, events.Lost) and event.system == HOME)

    def places(self) -> dict[str, Point]:
        """Each system, and for each pile the star that is explored next."""
        places = {star.system or star.pile: star.at for star in reversed(self.stars)}
        if self.raiders:
            prey = places[self.raiders.goal]
            places[_VOID] = min(map(self.layout.on_map, _WAYS_IN), key=lambda way: abs(dist(way, prey) - _RAID))
        return places

    def stock(self, store: str) -> int:
        """What a store shows: nothing counts until it has tumbled in."""
        if store in self._filling and not self._filling[store][0].done:
            return self._filling[store][1]
        return int(getattr(self.state, store))

    def _stage(self, event: Event) -> float:
        if isinstance(event, events.Collected | events.RoundBegan | events.YearBegan | events.EmpireEnded):
            self.duel = None
            self.staging.in_front.dice.clear()
            self.staging.pull_back()
        for stage in (self._stage_attack, self._stage_economy, self._stage_card):
            if (seconds := stage(event)) is not None:
                return seconds
        return 0.0

    def _stage_attack(self, event: Event) -> float | None:
        match event:
            case events.Exploring():
                self._send(self.fleet, event.pile)
                self._sound("launch", HOME)
                self.staging.rumble(0.4, 0.3)
                self._look_at(event.pile, _CHASING, _FLIGHT)
                return _FLIGHT
            case events.Explored():
                self.fleet.goal = event.system
                self._flare("explore", event.system, theme.TEXT, 18)
                self._look_at(event.system, _CLOSE)
                banner = Banner(name(event.system), _("A new system is discovered."), icon="star")
                return self.staging.announce(banner, 1.0)
            case events.Attack():
                if not event.by_diplomacy:
                    deciding_roll = self.state.roll_to_conquer(event.system)
                    self.duel = Combat(event, event.strength, event.resistance, deciding_roll)
                there = self.fleet.goal == event.system
                self._send(self.fleet, event.system)
                self._sound("favor" if event.by_diplomacy else "attack", event.system)
                self._look_at(event.system, _CLOSE, 0.45 if there else _FLIGHT)
                return 0.45 if there else _FLIGHT + 0.2
            case events.CombatRolled():
                self._roll(event)
                return _ROLL
            case events.Conquered():
                self._flare("conquer", event.system, territory.COLOUR, 48)
                self._toss("points", event.system, self.layout.score, SYSTEMS[event.system].points)
                return self._outcome(0.5)
            case events.Repelled():
                self._flare("repelled", event.system, theme.WARNING, 0)
                last = self.state.military + event.strength_lost
                wreck = replace(self.fleet, ships=last + 1).place(self.places(), last, self.staging.seconds)
                self.staging.on_board.particles.burst(wreck, theme.DANGER, 30)
                self._send(self.fleet, HOME)
                return self._outcome(0.8)
            case events.Passed():
                self._sound("confirm", HOME)
                return 0.3
        return None

    def _roll(self, event: events.CombatRolled) -> None:
        def come_to_rest() -> None:
            self.duel = self.duel and self.duel._replace(roll=event)

        self._sound("roll", event.system)
        if self.staging.reduced_motion:
            come_to_rest()
            return
        # The die falls clear of the fight and of the Home World.
        spot = self.layout.on_map((0.84 if self.subject or SYSTEMS[event.system].pile == cards.NEAR else 0.64, 0.5))
        self.staging.in_front.dice.throw(event.die, len(cards.DIE), self.frame.part(Box.around(spot, *_DICE_TRAY)).box)
        self.staging.timeline.after(dice.SETTLE_SECONDS, come_to_rest)

    def _stage_economy(self, event: Event) -> float | None:
        layout = self.layout
        match event:
            case events.Collected(resource=resource):
                self._send(self.fleet, HOME)
                makers = [HOME, *(system for system in self.state.held if getattr(SYSTEMS[system], resource))]
                for system in makers[: event.gained]:
                    self._toss(resource, system, layout.store(resource), 1)
                self._fill(resource)
                if resource == cards.METAL:
                    self._sound("strike" if event.on_strike else "collect", layout.stores)
                    return 0.15
                return tumble.TOSS_SECONDS + 0.1
            case events.Found():
                self._toss(event.resource, layout.map, layout.store(event.resource), event.gained)
                self._fill(event.resource)
                return tumble.TOSS_SECONDS + 0.1
            case events.Traded():
                self._sound("trade", layout.stores)
                self._toss(event.paid_in, layout.store(event.paid_in), HOME, event.paid)
                self._toss(event.resource, HOME, layout.store(event.resource), event.gained)
                return 0.6
            case events.Built():
                for resource in cards.RESOURCES:
                    self._toss(resource, layout.store(resource), HOME, 1)
                self._flare("build", HOME, territory.COLOUR, 24)
                return 0.6
            case events.Researched():
                tile = layout.technology(event.technology)
                self._toss(cards.WEALTH, layout.store(cards.WEALTH), tile, event.cost)
                self._flare("research", tile, theme.GOLD, 30)
                return 0.8
        return None

    def _stage_card(self, event: Event) -> float | None:
        match event:
            case events.CardDrawn():
                self.staging.sound(_CUES[event.effect])
                return 1.7
            case events.Ignored():
                self._flare("held", HOME, theme.GOOD, 0)
                return 1.1
            case events.Threatened():
                self._threaten(event)
                return 2.0 if event.system == HOME else 1.25
            case events.Held() | events.Lost():
                held = isinstance(event, events.Held)
                cue, colour = ("held", theme.GOOD) if held else ("lost-system", theme.DANGER)
                sparks, seconds = (90, 2.0) if event.system == HOME else (40, _OUTCOME)
                self._flare(cue, event.system, colour, sparks)
                self._scatter_raiders()
                return self._outcome(0.4 if held else 1.0, seconds)
            case events.YearBegan():
                banner = Banner(_("Year 2"), _("All events return, and the enemy is stronger."))
                self.staging.announce(banner, 1.85, "year")
                return 2.0
            case events.RoundBegan():
                self.staging.sound("turn")
                return 0.15
            case events.EmpireEnded():
                return 0.5
        return None

    def _threaten(self, event: events.Threatened) -> None:
        deciding_roll = 0 if event.system == HOME else self.state.roll_to_lose(event.threat, event.system)
        self.duel = Combat(event, event.force, event.defence, deciding_roll)
        self._look_at(event.system, _CLOSE, 1.0)
        self.staging.rumble(0.6, 0.6)
        if EVENTS[event.threat].kind == cards.INVASION:
            self.raiders = Fleet("raider", theme.DANGER, _VOID, event.force + 1)
            self._send(self.raiders, event.system, 1.1)
            self._flare("jump", _VOID, theme.DANGER, 20)
        else:
            self._flare("attack", event.system, theme.DANGER, 30)

    def _scatter_raiders(self) -> None:
        if raiders := self.raiders:
            for ship in range(raiders.ships):
                at = raiders.place(self.places(), ship, self.staging.seconds)
                self.staging.on_board.particles.burst(at, theme.DANGER, 14)
        self.raiders = None

    def _look_at(self, where: str, zoom: float, seconds: float = CAMERA_SECONDS) -> None:
        """From afar the camera keeps nearer to the table's middle, or half the view would be off it."""
        at = lerp(self.places()[where], self.layout.map.centre, 0.8 * (_CLOSE - zoom))
        self._subject = where
        self.staging.close_in(Shot(lambda: at, zoom, _TILT), seconds)

    def _outcome(self, strength: float, seconds: float = _OUTCOME) -> float:
        """A fight ends with a jolt, and the camera is back before the next beat throws anything across the map."""
        self.staging.quake(strength)
        self.staging.timeline.after(seconds - CAMERA_SECONDS, self.staging.pull_back)
        return seconds

    def _send(self, fleet: Fleet, goal: str, seconds: float = _FLIGHT) -> None:
        fleet.send(goal, self.staging.timeline, 0.0 if self.staging.reduced_motion else seconds)

    def _on_stage(self, where: str | Box) -> Point:
        """A place on the map, or the middle of a panel."""
        if isinstance(where, Box):
            return self.frame.to_stage(where.centre)
        return self.staging.camera.project(self.places()[where])

    def _sound(self, cue: str, where: str | Box) -> None:
        self.staging.sound(cue, self._on_stage(where))

    def _flare(self, cue: str, where: str | Box, colour: theme.Colour, sparks: int) -> None:
        self._sound(cue, where)
        if isinstance(where, Box):
            particles, at = self.staging.in_front.particles, self._on_stage(where)
        else:
            particles, at = self.staging.on_board.particles, self.places()[where]
        particles.flash(at, colour, 300)
        particles.ring(at, colour, 130)
        particles.burst(at, colour, sparks, 220)

    def _toss(self, icon: str, start: str | Box, end: str | Box, count: int) -> None:
        self.staging.in_front.tumble.toss(icon, self._on_stage(start), self._on_stage(end), count)

    def _fill(self, store: str) -> None:
        tumbling = self.staging.timeline.animate(tumble.TOSS_SECONDS * 0.85)
        self._filling[store] = tumbling, getattr(self.director.before, store)
