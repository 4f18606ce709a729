"""How somebody in a points table is called and shown."""

from game.career.people import People
from game.match.faces import face_of, rival_icon
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.records.book.rows import Participant
from game.text import Words, _, printed_name


def entrant_name(seat: Participant, people: People) -> Words:
    """A guest goes by their corporation."""
    if seat.rival in RIVALS:
        return Seat.of_rival(seat.rival, seat.level).short_name
    return people.get(seat.person).short_name or (_("Guest") if seat.person else printed_name(seat.corporation))


def entrant_icon(seat: Participant, people: People) -> str:
    if seat.rival in RIVALS:
        return rival_icon(seat.rival)
    return face_of(person) if (person := people.get(seat.person)).id else seat.corporation
