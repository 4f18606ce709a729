"""Who has sat down where, and who is ready. It knows nothing of panels."""

from dataclasses import dataclass, field
from typing import Final

from controllers.intents import Device
from game.career.people import People
from game.match.seats import TURN_SECONDS, Seat
from game.records.person import Person
from game.rules.plutocracy.tables import CORPORATIONS
from game.text.translator import LANGUAGES
from game.ui.components.people.draft import Draft
from game.ui.screens.lobby.spots import SPOTS, SPREAD, Spot

HOME: Final = "home"


@dataclass(eq=False)
class LobbyPlayer:
    """A person at the table, and what they have in hand."""

    seat: Seat
    device: Device
    ready: bool = False
    away: bool = False
    """Their pad has dropped out."""
    chose_language: bool = False
    page: str = HOME
    focus: str = ""
    since: float = 0.0
    """When the page was opened."""
    draft: Draft | None = None
    leaf: int = 0
    """Of the list of people."""
    subject: Spot = SPOTS[0]
    """The other place that they are looking at."""
    favors: set[str] = field(default_factory=set)

    @property
    def spot(self) -> Spot:
        return Spot.of(self.seat)


class LobbyState:
    def __init__(self, people: People, seconds: int | None = None) -> None:
        self.seats: dict[str, Seat] = {}
        """By corporation, the rivals' too."""
        self.sitters: list[LobbyPlayer] = []
        self._people = people
        self._seconds = seconds or TURN_SECONDS

    def seat_at(self, spot: Spot) -> Seat | None:
        return next((seat for seat in self.seats.values() if Spot.of(seat) == spot), None)

    def sitter_at(self, spot: Spot) -> LobbyPlayer | None:
        return next((sitter for sitter in self.sitters if sitter.spot == spot), None)

    def corporation(self, seat: Seat) -> str:
        return next(key for key, other in self.seats.items() if other is seat)

    @property
    def free_corporation(self) -> str | None:
        return next((key for key in CORPORATIONS if key not in self.seats), None)

    @property
    def full(self) -> bool:
        """Rivals give way to people, so they do not count."""
        return len(self.sitters) == len(CORPORATIONS)

    def free_spot(self, side: int | None = None) -> Spot:
        """At this side if it has room, and else at an empty one."""
        taken = [seat.side for seat in self.seats.values()]
        free = [spot for spot in SPREAD if not self.seat_at(spot)]
        return min(free, key=lambda spot: (spot.side != side, spot.side in taken))

    def steered_by(self, source: Device) -> LobbyPlayer | None:
        """Those who share a device take it in turn: it passes on when one is ready."""
        own = [sitter for sitter in self.sitters if sitter.device.same_hands(source)]
        return next((sitter for sitter in own if not sitter.ready), own[-1] if own else None)

    def awaited_by(self, sitter: LobbyPlayer) -> list[LobbyPlayer]:
        return [other for other in self.sitters if other is not sitter and not other.ready]

    def ask_again(self) -> None:
        """The game is no longer the one that people were ready for."""
        for sitter in self.sitters:
            sitter.ready = False

    def place(self, seat: Seat, spot: Spot, corporation: str) -> None:
        self.seats[corporation] = seat
        seat.side, seat.half = spot

    def sit(self, spot: Spot, device: Device) -> LobbyPlayer:
        """As a guest. A rival leaves who has this place, or the last corporation."""
        if rival := self.seat_at(spot):
            self.remove(rival)
        rivals = [key for key, seat in self.seats.items() if not seat.human]
        sitter = LobbyPlayer(Seat(seconds=self._seconds), device)
        self.place(sitter.seat, spot, self.free_corporation or rivals[-1])
        self.sitters.append(sitter)
        return sitter

    def remove(self, seat: Seat) -> None:
        del self.seats[self.corporation(seat)]
        self.sitters = [sitter for sitter in self.sitters if sitter.seat is not seat]

    def move(self, sitter: LobbyPlayer, spot: Spot) -> None:
        """To a free place, or in exchange for a rival's."""
        if rival := self.seat_at(spot):
            rival.side, rival.half = sitter.spot
        sitter.seat.side, sitter.seat.half = spot

    def change_corporation(self, sitter: LobbyPlayer, step: int) -> bool:
        """To the next that no person has. With four people it is a swap, with one who is not ready yet."""
        own = self.corporation(sitter.seat)
        kept = [self.corporation(other.seat) for other in self.sitters if other.ready or not self.full]
        start, count = CORPORATIONS.index(own), len(CORPORATIONS)
        others = (CORPORATIONS[(start + step * far) % count] for far in range(1, count))
        target = next((key for key in others if key not in kept), None)
        if target is None:
            return False
        del self.seats[own]
        if target in self.seats:
            self.seats[own] = self.seats[target]
        self.seats[target] = sitter.seat
        return True

    def name(self, sitter: LobbyPlayer, person: Person) -> None:
        """A person brings their language along, unless one has just been chosen here."""
        sitter.seat.give_to(person)
        if sitter.chose_language:
            self.choose_language(sitter, sitter.seat.language)
        elif person.id:
            sitter.seat.language = person.language if person.language in LANGUAGES else ""

    def choose_language(self, sitter: LobbyPlayer, language: str) -> None:
        sitter.seat.language, sitter.chose_language = language, True
        self._people.set_language(sitter.seat.person, language)

    def seats_to_play(self) -> dict[str, Seat]:
        """Where all use one device any will do, as in a game that is passed round."""
        mixed = len({sitter.device for sitter in self.sitters if not sitter.away}) > 1
        for sitter in self.sitters:
            held = not sitter.away and (mixed or sitter.device.is_pad)
            sitter.seat.device = sitter.device if held else None
        return self.seats
