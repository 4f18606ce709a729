"""What has happened in a game of Plutocracy that a player might remark on."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import Final, NamedTuple

from game.rules.board import BODIES, PLANETS
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t

_BIG_SALE: Final = 25
_FULL_PURSE: Final = 30
_FULL_HOLD: Final = 7
_STRONGHOLD: Final = 3
_EVERYWHERE: Final = 4


class Occasion(Enum):
    """Each names the values that come with it. `who` is another player, and a `count` is at least two."""

    START = auto()
    TOOK_LEAD = auto()  # planet, who
    LOST_LEAD = auto()  # planet, who
    WON_ELECTION = auto()  # count
    LOST_ELECTION = auto()  # who
    JOINED = auto()  # society
    OUTDONE = auto()  # society, who: they were the first to join it
    BIG_SALE = auto()  # money, planet
    SUN = auto()  # who
    ALIEN = auto()
    FULL_PURSE = auto()  # money
    FULL_HOLD = auto()  # count
    STRONGHOLD = auto()  # count, planet
    EVERYWHERE = auto()  # count
    PREY = auto()  # planet, who: they have bought a seat there, and lead
    WON = auto()
    LOST = auto()  # who


class Happening(NamedTuple):
    occasion: Occasion
    values: Mapping[str, str | int] = {}
    """Names are those of a record."""


class _Coup(NamedTuple):
    winner: int
    loser: int


class Recent:
    """The events of a stretch of the game. Only what is still true at its end is reported."""

    def __init__(self, state: Plutocracy) -> None:
        """It follows this position as it is played on."""
        self._state = state
        self._events: list[Event] = []
        self._leaders = {planet: politics.leader(state, planet) for planet in PLANETS}
        self._coups: dict[int, _Coup] = {}

    def note(self, event: Event) -> None:
        self._events.append(event)
        if isinstance(event, events.SeatTaken | events.Removed):
            for planet, was in self._leaders.items():
                now = self._leaders[planet] = politics.leader(self._state, planet)
                if was is not None and was != now == event.who:
                    self._coups[planet] = _Coup(event.who, was)

    def happenings(self, player: int) -> Iterator[Happening]:
        yield from self._leads(player)
        yield from self._election(player)
        for event in self._events:
            yield from self._own_deed(event) if event.who == player else self._others_deed(event)

    def _leads(self, player: int) -> Iterator[Happening]:
        players = self._state.players
        for planet, (winner, loser) in self._coups.items():
            if self._leaders[planet] != winner:
                continue
            if player == winner:
                yield Happening(Occasion.TOOK_LEAD, {"planet": BODIES[planet], "who": players[loser]})
            elif player == loser:
                yield Happening(Occasion.LOST_LEAD, {"planet": BODIES[planet], "who": players[winner]})

    def _election(self, player: int) -> Iterator[Happening]:
        """The last election belongs to the results."""
        gains: Counter[int] = Counter()
        for event in self._events:
            if isinstance(event, events.ElectionBegan):
                gains.clear()
            elif isinstance(event, events.CouncilorsGained) and event.source in BODIES:
                gains[event.who] += event.councilors
        best = [each for each, gain in gains.items() if gain == max(gains.values())]
        if len(best) != 1 or self._state.elections == len(t.ELECTION_AWARDS):
            return
        if player not in best:
            yield Happening(Occasion.LOST_ELECTION, {"who": self._state.players[best[0]]})
        elif gains[player] > 1:
            yield Happening(Occasion.WON_ELECTION, {"count": gains[player]})

    def _own_deed(self, event: Event) -> Iterator[Happening]:
        state, player = self._state, event.who
        match event:
            case events.Joined():
                yield Happening(Occasion.JOINED, {"society": event.society})
            case events.AlienSaved():
                yield Happening(Occasion.ALIEN)
            case events.Bought() if sum(state.cargo[player]) >= _FULL_HOLD:
                yield Happening(Occasion.FULL_HOLD, {"count": sum(state.cargo[player])})
            case events.Sold():
                if event.total >= _BIG_SALE:
                    yield Happening(Occasion.BIG_SALE, {"money": event.total, "planet": event.planet})
                if state.money[player] >= _FULL_PURSE:
                    yield Happening(Occasion.FULL_PURSE, {"money": state.money[player]})
            case events.SeatTaken():
                planet = BODIES.index(event.planet)
                members = state.parliaments[planet].count(player)
                if members >= _STRONGHOLD and self._leaders[planet] == player:
                    yield Happening(Occasion.STRONGHOLD, {"count": members, "planet": event.planet})
                parliaments = sum(player in seats for seats in state.parliaments)
                if members == 1 and parliaments >= _EVERYWHERE:
                    yield Happening(Occasion.EVERYWHERE, {"count": parliaments})

    def _others_deed(self, event: Event) -> Iterator[Happening]:
        state = self._state
        match event:
            case events.Removed(cause="sun"):
                yield Happening(Occasion.SUN, {"who": state.players[event.who]})
            case events.Joined() if state.societies[t.SOCIETIES.index(event.society)] == (event.who,):
                yield Happening(Occasion.OUTDONE, {"society": event.society, "who": state.players[event.who]})
            case events.SeatTaken() if self._leaders[BODIES.index(event.planet)] == event.who:
                yield Happening(Occasion.PREY, {"planet": event.planet, "who": state.players[event.who]})
