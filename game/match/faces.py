"""Which face is shown for a seat or a person. Each is given as the name of an icon."""

import zlib
from collections.abc import Collection, Sequence
from typing import Final

from game.match.seats import Seat
from game.records.person import Person
from game.records.portraits import PORTRAITS

_AUTOMATA: Final = 4


def portrait_icon(portrait: str) -> str:
    return f"face-{portrait}"


def rival_icon(rival: str) -> str:
    return f"rival-{rival}"


def is_face(icon: str) -> bool:
    return icon.startswith((portrait_icon(""), rival_icon("")))


def usual_portrait(name: str, taken: Collection[str] = ()) -> str:
    """For somebody who has not chosen. A name always leads to the same one, unless that is taken."""
    keys = [*PORTRAITS]
    start = zlib.crc32(name.encode(errors="replace")) % len(keys)
    return min(keys[start:] + keys[:start], key=lambda key: key in taken)


def face_of(person: Person) -> str:
    """Outside a game."""
    return portrait_icon(person.portrait or usual_portrait(person.name))


def portraits(seats: Sequence[Seat]) -> list[str]:
    """Each seat's key, while a person plays it. Choices come first, then names, then guests; no two are the same."""
    given = [""] * len(seats)
    for index, seat in enumerate(seats):
        given[index] = "" if seat.portrait in given else seat.portrait
    for index, seat in sorted(enumerate(seats), key=lambda each: not each[1].name):
        if not (given[index] or seat.rival):
            given[index] = usual_portrait(seat.name, given)
    return given


def faces(seats: Sequence[Seat]) -> list[str]:
    """A tycoon's own, a person's portrait, or an automaton where the computer plays under no name of its own."""
    return [
        rival_icon(seat.rival)
        if seat.rival
        else portrait_icon(portrait if seat.human else f"automaton-{index % _AUTOMATA + 1}")
        for index, (seat, portrait) in enumerate(zip(seats, portraits(seats), strict=True))
    ]
