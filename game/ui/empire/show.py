"""The sights and sounds of each event."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING, Final

from game.rules.core import Event
from game.rules.empire import cards
from game.rules.empire.cards import EVENTS, HOME, SYSTEMS
from game.ui.empire import panels, territory
from game.ui.empire.fleets import Fleet
from game.ui.i18n import _
from game.ui.kit.geometry import Box, Point
from sprites import dice, theme, tumble
from sprites.theme import Colour

if TYPE_CHECKING:
    from game.ui.empire.screen import EmpireScreen

VOID: Final = "void"
"""Where raiders come from. It and the two piles are places on the map, like the systems."""

_ROLL: Final = dice.SETTLE_SECONDS + 0.65
_FLIGHT: Final = 0.95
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


class Show:
    def __init__(self, screen: EmpireScreen) -> None:
        self.screen = screen
        self.now = 0.0
        """Runs with the animations: faster when they are hurried."""
        self.fleet = Fleet("galactica", territory.COLOUR, HOME, HOME)
        self.raiders: Fleet | None = None
        self.duel: Event | None = None
        """The `attack` or `target` that is being fought out."""
        self.roll: Event | None = None
        self._landing: dict[str, tuple[float, int]] = {}

    @property
    def still(self) -> bool:
        return self.screen.app.settings.reduced_motion

    @property
    def ships(self) -> int:
        """A ship for each step of strength, and the scout that even a strength of 0 has."""
        return self.screen.shown.military + 1

    @property
    def landed(self) -> bool:
        """False while the die is still tumbling."""
        share = self.screen.director.progress("roll")
        return share is None or self.still or share * _ROLL >= dice.SETTLE_SECONDS

    def places(self) -> dict[str, Point]:
        """Each system, and for each pile the star that is explored next."""
        screen = self.screen
        places = {star.system: star.at for star in screen.stars if star.system}
        for star in reversed(screen.stars):
            if not star.system or star.system in screen.shown.unexplored:
                places[star.pile] = star.at
        if self.raiders:
            goal, ways_in = places[self.raiders.goal], map(screen.layout.on_map, _WAYS_IN)
            places[VOID] = min(ways_in, key=lambda way: abs(dist(way, goal) - _RAID))
        return places

    def stock(self, store: str) -> int:
        """What a store shows: nothing counts until it has tumbled in."""
        due, before = self._landing.get(store, (0.0, 0))
        waiting = self.now < due and self.screen.director.busy
        return before if waiting else int(getattr(self.screen.shown, store))

    def update(self, dt: float) -> None:
        self.now += dt
        for fleet, ships in self.fleets():
            if fleet.under_way(self.now) and not self.still:
                places, frame = self.places(), self.screen.frame
                for ship in range(ships):
                    at = fleet.place(places, ship, ships, self.now - 0.03, False)
                    self.screen.effects.particles.trail(frame.to_stage(at), fleet.colour)

    def fleets(self) -> list[tuple[Fleet, int]]:
        raiders = [(self.raiders, self.duel.number + 1)] if self.raiders and self.duel else []
        return [(self.fleet, self.ships), *raiders]

    def stage(self, event: Event) -> float:
        self.screen.banner = None
        if event.kind in ("collected", "round", "year", "over"):
            self.duel = self.roll = None
            self.screen.effects.dice.clear()
        for act in (self._stage_attack, self._stage_economy, self._stage_event):
            if (seconds := act(event)) is not None:
                return seconds
        return 0.0

    def _stage_attack(self, event: Event) -> float | None:
        match event.kind:
            case "exploring":
                self.fleet.send(event.name, self.now, _FLIGHT)
                self._sound("launch", HOME)
                return _FLIGHT
            case "explored":
                self.fleet.goal = event.name
                self._sound("explore", event.name)
                self._flare(event.name, theme.TEXT, 18)
                return 0.7
            case "attack":
                self.duel = None if event.other else event
                there = self.fleet.goal == event.name
                self.fleet.send(event.name, self.now, _FLIGHT)
                self._sound("favor" if event.other else "attack", event.name)
                return 0.45 if there else _FLIGHT + 0.2
            case "roll":
                self.roll = event
                self._sound("roll", event.name)
                if not self.still:
                    self.screen.effects.dice.throw(event.number, len(cards.DIE), self._tray(event.name))
                return _ROLL
            case "conquered":
                self._sound("conquer", event.name)
                self._flare(event.name, territory.COLOUR, 48)
                self._toss("points", event.name, self.screen.layout.score, SYSTEMS[event.name].points)
                return 1.1
            case "repelled":
                self._sound("repelled", event.name)
                self._flare(event.name, theme.WARNING, 0)
                wreck = self.fleet.place(self.places(), self.ships - 1 + event.amount, self.ships, self.now, False)
                self.screen.effects.particles.burst(self.screen.frame.to_stage(wreck), theme.DANGER, 30)
                self.fleet.send(HOME, self.now, _FLIGHT)
                return 1.0
            case "passed":
                self._sound("confirm", HOME)
                return 0.3
        return None

    def _stage_economy(self, event: Event) -> float | None:
        screen, layout = self.screen, self.screen.layout
        match event.kind:
            case "collected":
                self.fleet.send(HOME, self.now, _FLIGHT)
                makers = [HOME, *(system for system in screen.shown.held if getattr(SYSTEMS[system], event.name))]
                for system in makers[: event.amount]:
                    self._toss(event.name, system, layout.store(event.name), 1)
                self._await(event.name)
                if event.name == cards.METAL:
                    screen.sound("strike" if event.other else "collect", self._spot(layout.stores))
                    return 0.15
                return tumble.TOSS_SECONDS + 0.1
            case "found":
                self._toss(event.name, layout.map, layout.store(event.name), event.amount)
                self._await(event.name)
                return tumble.TOSS_SECONDS + 0.1
            case "traded":
                screen.sound("trade", self._spot(layout.stores))
                self._toss(event.other, layout.store(event.other), HOME, event.number)
                self._toss(event.name, HOME, layout.store(event.name), event.amount)
                return 0.6
            case "built":
                self._sound("build", HOME)
                for resource in cards.RESOURCES:
                    self._toss(resource, layout.store(resource), HOME, 1)
                self._flare(HOME, territory.COLOUR, 24)
                return 0.6
            case "researched":
                tile = panels.technology_box(layout, event.name)
                screen.sound("research", self._spot(tile))
                self._toss(cards.WEALTH, layout.store(cards.WEALTH), tile, event.amount)
                self._flare(tile, theme.GOLD, 30)
                return 0.8
        return None

    def _stage_event(self, event: Event) -> float | None:
        screen = self.screen
        match event.kind:
            case "event":
                screen.sound(_CUES[event.other])
                return 1.7
            case "ignored":
                self._sound("held", HOME)
                self._flare(HOME, theme.GOOD, 0)
                return 1.1
            case "target":
                self.duel = event
                if EVENTS[event.other].kind == cards.INVASION:
                    self.raiders = Fleet("raider", theme.DANGER, VOID, event.name, self.now, 1.1)
                    self._flare(VOID, theme.DANGER, 20)
                    self._sound("jump", VOID)
                else:
                    self._flare(event.name, theme.DANGER, 30)
                    self._sound("attack", event.name)
                return 2.0 if event.name == HOME else 1.25
            case "held" | "lost":
                held = event.kind == "held"
                self._sound("held" if held else "lost-system", event.name)
                self._flare(event.name, theme.GOOD if held else theme.DANGER, 90 if event.name == HOME else 40)
                self._scatter_raiders()
                return 1.8 if event.name == HOME else 1.1
            case "year":
                screen.sound("year")
                screen.announce(_("Year 2"), _("All events return, and the enemy is stronger."), seconds=2.0)
                return 2.0
            case "round":
                screen.sound("turn")
                return 0.15
            case "over":
                return 0.5
        return None

    def _scatter_raiders(self) -> None:
        for fleet, ships in self.fleets()[1:]:
            for ship in range(ships):
                at = fleet.place(self.places(), ship, ships, self.now, False)
                self.screen.effects.particles.burst(self.screen.frame.to_stage(at), theme.DANGER, 14)
        self.raiders = None

    def _spot(self, where: str | Box) -> Point:
        """A place on the map, or the middle of a panel, on the stage."""
        return self.screen.frame.to_stage(self.places()[where] if isinstance(where, str) else where.centre)

    def _tray(self, system: str) -> Box:
        """Where the die falls: clear of the fight and of the Home World."""
        spot = self.screen.layout.on_map((0.84 if SYSTEMS[system].pile == cards.NEAR else 0.64, 0.5))
        return self.screen.frame.part(Box.around(spot, 250, 330)).box

    def _sound(self, cue: str, where: str) -> None:
        self.screen.sound(cue, self._spot(where))

    def _flare(self, where: str | Box, colour: Colour, sparks: int) -> None:
        particles, at = self.screen.effects.particles, self._spot(where)
        particles.ring(at, colour, 130)
        particles.burst(at, colour, sparks, 220)

    def _toss(self, icon: str, start: str | Box, end: str | Box, count: int) -> None:
        self.screen.effects.tumble.toss(icon, self._spot(start), self._spot(end), count)

    def _await(self, store: str) -> None:
        self._landing[store] = (self.now + tumble.TOSS_SECONDS * 0.85, getattr(self.screen.director.before, store))
