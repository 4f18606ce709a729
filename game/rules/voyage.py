"""What Plutocracy and Passengers Solo share: ships, orbits and the world clock."""

from abc import abstractmethod
from functools import cache
from typing import ClassVar, Final, Self

from game.rules import fields
from game.rules.board import ASTEROID, BODIES, NOWHERE, PATHS, SPOT_NAMED, SPOTS, SPOTS_OF, WORLDS, flight_times
from game.rules.core import NOBODY, Event, Game, Setup, Watcher
from game.rules.moves import Move
from game.rules.track import ROTATE, Track
from game.rules.voyage_events import Departed, GameEnded, Rotation, ShipPlaced, Tick, TurnBegan
from game.rules.words import N_

ROTATION_PERIOD: Final = 10
NO_HYPER_DRIVE = N_("Only Hyper Drive shortens a flight.")
NOT_ON_A_WORLD = N_("The ship is not on a planet or on Earth.")
_FLIGHTS: Final = tuple(Move("fly", spot.name) for spot in SPOTS)
_tick: Final = cache(Tick)
"""The planner watches hundreds of ticks for each position."""


@cache
def flights_within(origin: int, time: int, spots: int) -> tuple[Move, ...]:
    """The flights without a wait, to any of the first so many spots, that take at most this time."""
    times = flight_times(origin)
    return tuple(_FLIGHTS[spot] for spot in range(spots) if spot != origin and times[spot] <= time)


class Voyage(Game):
    __slots__ = ("now", "orbits", "periods", "players", "ships", "the_end", "track", "turn")

    TURN_ENDS: ClassVar[tuple[type[Event], ...]] = (ShipPlaced, TurnBegan, GameEnded)

    now: int
    the_end: int
    orbits: list[int]
    """Each body's place on its path; NOWHERE for an Asteroid that has fallen or is not in the game."""
    ships: list[int]
    """Each ship's spot, or NOWHERE."""
    track: Track
    periods: dict[int, int]
    """How far each event token moves on. Never changed, so copies share it."""

    def _lay_out(self, setup: Setup, players: tuple[str, ...], the_end: int, periods: dict[int, int]) -> None:
        given = fields.table(setup.get("orbits", {}), "orbits")
        self.orbits = [0] * len(BODIES)
        for name, place in given.items():
            world = fields.one_of(name, "orbits", BODIES[:ASTEROID])
            self.orbits[world] = fields.whole_number(place, f"orbits.{name}", 0, len(PATHS[world]) - 1)
        self.players = players
        self.ships = [NOWHERE] * len(players)
        self.now = 0
        self.the_end = the_end
        self.periods = periods
        self.track = Track()

    def _copy_voyage(self) -> Self:
        twin = object.__new__(type(self))
        twin.players = self.players
        twin.turn = self.turn
        twin.now = self.now
        twin.the_end = self.the_end
        twin.periods = self.periods
        twin.orbits = self.orbits[:]
        twin.ships = self.ships[:]
        twin.track = self.track.copy()
        return twin

    def spot_of(self, body: int) -> int:
        place = self.orbits[body]
        return NOWHERE if place == NOWHERE else SPOTS_OF[body][place]

    def body_on(self, spot: int) -> int:
        if spot == NOWHERE:
            return NOWHERE
        _, body, place, _ = SPOTS[spot]
        return body if self.orbits[body] == place else NOWHERE

    def spot_name(self, player: int) -> str | None:
        return None if self.ships[player] == NOWHERE else SPOTS[self.ships[player]].name

    def coming(self, token: int) -> range:
        """The fields on which an event token will still act."""
        if token not in self.track.order:
            return range(0)
        return range(self.track.fields[token], self.the_end + 1, self.periods.get(token, self.the_end))

    def flight_time(self, player: int, spot: int) -> int:
        return flight_times(self.ships[player])[spot]

    def most_cut(self, player: int) -> int:
        """How much sooner this player's next flight may arrive."""
        return 0

    def could_act_on(self, player: int) -> int:
        """A world beside the ship that the player could act on as though standing there."""
        return NOWHERE

    def jumps(self) -> list[Move]:
        """Moves other than flights that take the ship somewhere and end the turn."""
        return []

    @property
    @abstractmethod
    def destinations(self) -> int:
        """How many of SPOTS are in this game."""

    def foresee(self, player: int, move: Move | None = None, watch: Watcher | None = None) -> Self:
        """A copy, run on to the player's next turn as though nobody else did anything and no card were drawn.

        With a move, that legal move ends the player's present turn first.
        """
        future = self.copy()
        future._leave_alone(player)
        if move is not None:
            future.apply(move, watch)
        elif (self.turn != player or self.track.fields[player] > self.now) and not self.over:
            future.run_clock(watch)
        return future

    def imagine(self, move: Move) -> None:
        """Make a move that rolls no die, in a position from `foresee`. A card that it calls for is left undrawn."""
        self.apply(move)

    def _leave_alone(self, player: int) -> None:
        for other in range(len(self.players)):
            if other != player:
                self.track.lift(other)

    def why_not_destination(self, name: str) -> str | None:
        spot = SPOT_NAMED.get(name, self.destinations)
        if spot >= self.destinations:
            return N_("There is no such hex to fly to.")
        if spot == self.ships[self.turn]:
            return N_("The ship is already there.")
        return None

    def place_ship(self, world: int, watch: Watcher | None) -> None:
        self.ships[self.turn] = self.spot_of(world)
        self.track.place(self.turn, 0)
        if watch:
            watch(ShipPlaced(self.turn, BODIES[world]))

    def travel(self, spot: int, flight: int, wait: int, watch: Watcher | None) -> None:
        """Put the mover's ship on a spot and move their disk on."""
        player, origin = self.turn, self.ships[self.turn]
        self.ships[player] = spot
        self.track.place(player, self.now + flight + wait)
        if watch:
            lands = self.now + flight
            watch(Departed(player, SPOTS[origin].name, SPOTS[spot].name, lands=lands, acts=lands + wait))

    def run_clock(self, watch: Watcher | None) -> None:
        """Tick on, one time unit at a time, until a player or chance is to move or the game is over."""
        track = self.track
        while True:
            piece = track.order[0]
            field = track.fields[piece]
            if watch:
                while self.now < field:
                    self.now += 1
                    watch(_tick(self.now))
            self.now = field
            if piece < ROTATE:
                self._begin_turn(piece)
                if watch:
                    watch(TurnBegan(piece))
                return
            period = self.periods.get(piece)
            if period and field + period <= self.the_end:
                track.place(piece, field + period)
            else:
                track.lift(piece)
            if not self._token_acts(piece, watch):
                return

    def rotate(self, watch: Watcher | None) -> list[int]:
        """Move every body on, with the ships on it. Returns the players whose ships fell into the Sun."""
        riders = [self.body_on(spot) for spot in self.ships]
        orbits = self.orbits
        for world in WORLDS:
            orbits[world] = (orbits[world] + 1) % len(PATHS[world])
        if orbits[ASTEROID] != NOWHERE:
            orbits[ASTEROID] = orbits[ASTEROID] + 1 if orbits[ASTEROID] + 1 < len(PATHS[ASTEROID]) else NOWHERE
        fallen = []
        for player, body in enumerate(riders):
            if body != NOWHERE:
                self.ships[player] = self.spot_of(body)
                if self.ships[player] == NOWHERE:
                    fallen.append(player)
        if watch:
            watch(Rotation())
        return fallen

    def finish(self, watch: Watcher | None) -> None:
        self.turn = NOBODY
        if watch:
            watch(GameEnded())

    @abstractmethod
    def _begin_turn(self, player: int) -> None: ...

    @abstractmethod
    def _token_acts(self, token: int, watch: Watcher | None) -> bool:
        """Carry out an event token's event. Returns whether the clock runs on."""
