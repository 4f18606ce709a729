"""Everything on the table in a game of Plutocracy, flat so that a copy is cheap."""

from collections.abc import Hashable, Sequence
from typing import Self

from game.rules import fields
from game.rules.board import BODIES, NOWHERE, PLANETS, SPOTS, WORLDS
from game.rules.core import Setup
from game.rules.deck import Deck
from game.rules.plutocracy import tables as t
from game.rules.track import THE_END
from game.rules.voyage import Voyage
from game.rules.words import N_, BadSetup


def head_starts(setup: Setup, players: Sequence[str]) -> list[int]:
    """A house rule: the S€ that each player begins with on top of the usual."""
    given = fields.table(setup.get("head_starts", {}), "head_starts")
    fields.several_of(list(given), "head_starts", players)
    return [fields.whole_number(given.get(name, 0), f"head_starts.{name}", 0, t.MOST_HEAD_START) for name in players]


class Position(Voyage):
    """Lists run over players or over worlds. What they hold is never changed in place."""

    __slots__ = (
        "aliens",
        "bids",
        "cargo",
        "councilors",
        "dealing",
        "deck",
        "demand",
        "die",
        "display",
        "elections",
        "ends",
        "favors",
        "flown",
        "here",
        "money",
        "mover",
        "parliaments",
        "passengers",
        "phase",
        "rolls",
        "societies",
        "stack",
        "starters",
        "status",
        "step",
        "supplies",
        "supply",
        "used",
        "variants",
        "waiting",
    )

    variants: tuple[str, ...]
    phase: str
    mover: int
    """Whose turn is in progress, also while it waits for chance."""
    here: int
    """The body on which the mover acts, or NOWHERE."""
    step: int

    status: list[str]
    ends: list[int]
    """Each player's own THE END."""
    money: list[int]
    cargo: list[tuple[int, ...]]
    aliens: list[bool]
    councilors: list[int]
    flown: list[bool]
    stack: tuple[int, ...]
    """The players, from the one whose disk was placed last."""

    supplies: tuple[int, ...]
    demand: list[int]
    supply: list[int]
    parliaments: list[tuple[int, ...]]
    societies: list[tuple[int, ...]]
    elections: int
    """How many have been held."""

    bids: tuple[tuple[int, int] | None, ...]
    """For each place in the auction, the player who holds it and their bid."""
    starters: tuple[int, ...]
    """Who has yet to choose a planet, in order."""

    deck: Deck
    waiting: list[int]
    """Where each world's passenger is bound."""
    dealing: tuple[int, ...]
    """The worlds that still need a passenger drawn."""
    passengers: list[int]
    favors: list[str | None]
    display: dict[str, int]
    """The coins on each favor on display. Replaced, never changed, so copies share it."""
    used: tuple[str, ...]
    """The favors used in this turn."""
    die: int
    """The number on Hyper Drive."""
    rolls: int
    """The dice still to roll for a speculation."""

    def _read_setup(self, setup: Setup, known_variants: Sequence[str]) -> None:
        players = fields.several_of(setup.get("players"), "players", t.CORPORATIONS)
        count = len(players)
        if count not in t.THE_ENDS:
            raise BadSetup(N_("“players” must name two, three or four corporations."))
        self._lay_out(setup, players, t.THE_ENDS[count], t.PERIODS[count])
        self.track.place(THE_END, self.the_end)
        for token, period in self.periods.items():
            self.track.place(token, period)
        self.variants = fields.several_of(setup.get("variants", []), "variants", known_variants)
        self.mover, self.here, self.step = 0, NOWHERE, t.FRESH
        self.status = [t.ACTIVE] * count
        self.ends = [self.the_end] * count
        self.money = [t.STARTING_MONEY + extra for extra in head_starts(setup, players)]
        self.cargo = [(0,) * len(t.RESOURCES)] * count
        self.aliens = [False] * count
        self.councilors = [0] * count
        self.flown = [False] * count
        self.stack = ()
        self._read_markets(fields.table(setup.get("markets"), "markets"))
        self.parliaments = [(), *[(t.FREE,) * len(t.SEAT_PRICES)] * len(PLANETS)]
        self.societies = [()] * len(t.SOCIETIES)
        self.elections = 0
        self.bids = (None,) * count if t.INITIAL_AUCTION in self.variants else ()
        self.starters = tuple(range(count))
        self._read_passengers(setup)

    def _read_markets(self, markets: Setup) -> None:
        supplies, self.demand, self.supply = [NOWHERE], [0], [0]
        for planet in PLANETS:
            key = f"markets.{BODIES[planet]}"
            market = fields.table(markets.get(BODIES[planet]), key)
            supplies.append(fields.one_of(market.get("supplies"), f"{key}.supplies", t.RESOURCES))
            if supplies[planet] == t.DEMANDS[planet]:
                raise BadSetup(N_("“{key}” supplies what that planet demands."), key=key)
            for prices, name in ((self.demand, "demand"), (self.supply, "supply")):
                prices.append(fields.whole_number(market.get(name), f"{key}.{name}", t.LOWEST_PRICE, t.HIGHEST_PRICE))
        if len(set(supplies)) < len(supplies):
            raise BadSetup(N_("Two planets in “markets” supply the same resource."))
        self.supplies = tuple(supplies)

    def _read_passengers(self, setup: Setup) -> None:
        in_play = t.PASSENGERS in self.variants
        favors = fields.several_of(setup.get("favors"), "favors", t.FAVORS) if in_play else ()
        if in_play and len(favors) != t.FAVORS_IN_PLAY:
            raise BadSetup(N_("“favors” must name five favors."))
        self.display = dict.fromkeys(favors, 1)
        self.deck = Deck.of((2,) * len(WORLDS))
        self.waiting = [NOWHERE] * len(WORLDS)
        self.dealing = tuple(WORLDS) if in_play else ()
        self.passengers = [NOWHERE] * len(self.players)
        self.favors = [None] * len(self.players)
        self.used = ()
        self.die = self.rolls = 0

    def copy(self) -> Self:
        twin = self._copy_voyage()
        twin.variants = self.variants
        twin.phase = self.phase
        twin.mover = self.mover
        twin.here = self.here
        twin.step = self.step
        twin.status = self.status[:]
        twin.ends = self.ends[:]
        twin.money = self.money[:]
        twin.cargo = self.cargo[:]
        twin.aliens = self.aliens[:]
        twin.councilors = self.councilors[:]
        twin.flown = self.flown[:]
        twin.stack = self.stack
        twin.supplies = self.supplies
        twin.demand = self.demand[:]
        twin.supply = self.supply[:]
        twin.parliaments = self.parliaments[:]
        twin.societies = self.societies[:]
        twin.elections = self.elections
        twin.bids = self.bids
        twin.starters = self.starters
        twin.deck = self.deck
        twin.waiting = self.waiting[:]
        twin.dealing = self.dealing
        twin.passengers = self.passengers[:]
        twin.favors = self.favors[:]
        twin.display = self.display
        twin.used = self.used
        twin.die = self.die
        twin.rolls = self.rolls
        return twin

    def key(self) -> Hashable:
        """Equal for two positions that are the same in every way, however they came about."""
        track = self.track
        return (
            (self.turn, self.mover, self.phase, self.here, self.step, self.now, self.elections, self.stack),
            (*track.fields, *track.order),
            (*self.orbits, *self.ships, *self.status, *self.ends, *self.flown),
            (*self.money, *self.cargo, *self.aliens, *self.councilors),
            (*self.demand, *self.supply, *self.parliaments, *self.societies),
            (self.bids, self.starters, self.deck, self.dealing, self.used, self.die, self.rolls),
            (*self.waiting, *self.passengers, *self.favors, *sorted(self.display.items())),
            (self.supplies, self.variants),
        )

    @property
    def destinations(self) -> int:
        return len(SPOTS)

    def load(self, player: int, resource: int, units: int) -> None:
        """Add to a player's cargo, or take from it."""
        hold = list(self.cargo[player])
        hold[resource] += units
        self.cargo[player] = tuple(hold)

    def put_disk_on_top(self, player: int) -> None:
        self.stack = (player, *[other for other in self.stack if other != player])
