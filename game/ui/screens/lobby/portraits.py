"""Who has which portrait in the lobby. No two have the same, and nobody loses one that they have chosen."""

from collections.abc import Collection

from game.career.people import People
from game.match.faces import portraits, usual_portrait
from game.match.seats import Seat
from game.records.person import Person


class SeatPortraits:
    def __init__(self, seats: Collection[Seat], people: People) -> None:
        """`seats` is a live view of the lobby's."""
        self._seats = seats
        self._people = people
        self._chosen: set[str] = set()
        """In this sitting."""

    def _others(self, seat: Seat) -> list[Seat]:
        return [other for other in self._seats if other is not seat and other.human]

    def taken(self, seat: Seat) -> list[str]:
        """Those that the others have chosen, now or earlier. One that was only dealt can be taken from its seat."""
        return [
            other.portrait
            for other in self._others(seat)
            if other.portrait in (*self._chosen, self._people.get(other.person).portrait)
        ]

    def choose(self, seat: Seat, portrait: str) -> None:
        self._chosen = self._chosen - {seat.portrait} | {portrait}
        self._people.set_portrait(seat.person, portrait)
        self._claim(seat, portrait)

    def give(self, seat: Seat, person: Person) -> None:
        """Give the seat to a person, who brings their portrait. Without one they keep what they chose as a guest."""
        if person.id == seat.person and not seat.rival:
            return
        if not (seat.person or person.portrait) and seat.portrait in self._chosen:
            self._people.set_portrait(person.id, seat.portrait)
        self._chosen.discard(seat.portrait)
        seat.give_to(person)
        self._claim(seat, usual_portrait(person.name, [other.portrait for other in self._others(seat)]))
        self.recall(seat)

    def recall(self, seat: Seat) -> None:
        """Give a person the one that they last chose, unless somebody else here has chosen it."""
        if (own := self._people.get(seat.person).portrait) and own not in self.taken(seat):
            self._claim(seat, own)

    def _claim(self, seat: Seat, portrait: str) -> None:
        for other in self._others(seat):
            if other.portrait == portrait:
                other.portrait = ""
        seat.portrait = portrait
        self.deal()

    def deal(self) -> None:
        """Whoever has none gets one, and keeps it while others come and go."""
        people = [seat for seat in self._seats if seat.human]
        for seat, portrait in zip(people, portraits(people), strict=True):
            if not seat.portrait:
                self._chosen.discard(portrait)
            seat.portrait = portrait
