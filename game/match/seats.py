"""Who sits where, with which device and how much time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple, Self, TypeVar

from controllers.intents import Device
from game.match.rivals import RIVALS
from game.opponents import LEVELS, MARKS
from game.records.names import as_name, shortened
from game.records.person import FIRST_RATING, Person
from game.records.portraits import PORTRAITS
from game.records.settings import LANGUAGES
from game.records.spelling import as_number, as_switch, spelt
from game.rules.plutocracy.tables import MOST_HEAD_START

T = TypeVar("T")

TURN_SECONDS: Final = 90
LONGEST_TURN: Final = 3600
SIDE_ROOM: Final = (2, 1, 2, 1)
"""How many players fit at the bottom, left, top and right of a table."""
_USUAL_SIDES: Final[dict[int, tuple[int, ...]]] = {1: (0,), 2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
PERSON: Final = "person"
STAND_IN: Final = "stand-in"
UNKNOWN: Final = "unknown"
MATCH_ME: Final = "match-me"
"""The level at which the computer plays at the people's rating."""
SEAT_LEVELS: Final = (*LEVELS, MATCH_ME)
_SWITCHES: Final = ("conceded", "own_hints", "own_take_backs", "hinted", "took_back")
_ONLY_IF_SET: Final = ("person", "rival", "portrait", "language", "half", "spells", "rating", "head_start", *_SWITCHES)
_ROUND_THE_TABLE: Final = {1: (0,), 2: (0, 2), 3: (0, 1, 3), 4: (0, 1, 2, 3)}
"""Each seat's side, in quarter turns from the first one's."""


class Holder(NamedTuple):
    """Who plays a seat: the computer at a level, or else a person with one device or with any."""

    level: str | None = None
    device: Device | None = None


class Spell(NamedTuple):
    """A stretch of a game in which a seat stays in the same hands."""

    since: int
    """How many moves had been made."""
    by: str
    """A level, PERSON, the STAND_IN after a concession, or UNKNOWN in a save that does not say."""


@dataclass
class Seat:
    level: str | None = None
    """The computer's level, or None for a person."""
    device: Device | None = None
    """None lets any device at the big screen play the seat."""
    side: int = -1
    """The edge of a tabletop screen, clockwise from the bottom; -1 leaves it open."""
    seconds: int = TURN_SECONDS
    thought: float = 0.0
    """Seconds spent on turns so far."""
    conceded: bool = False
    name: str = ""
    """A person's or a rival's. A guest has none."""
    person: str = ""
    """An id among the people who play here."""
    rival: str = ""
    """The key of the tycoon whom the computer plays."""
    portrait: str = ""
    """The key of the one that its person has chosen. `faces.faces` says what is shown."""
    language: str = ""
    """At a table. Empty for that of the game."""
    half: int = 0
    """Of a long edge that two share, clockwise: 0 is at their right hand. Equals sit in the order of play."""
    rating: int = 0
    """At which MATCH_ME plays, from the start of a game to its end."""
    head_start: int = 0
    """In S€. In a game, the set-up decides."""
    own_hints: bool = False
    """Its hints mark no other seat's result, and Time Pressure does not bar them."""
    own_take_backs: bool = False
    """Its take-backs need no consent, and mark no other seat's result."""
    hinted: bool = False
    took_back: bool = False
    """It has made use of the one, or of the other."""
    spells: list[Spell] = field(init=False, compare=False, repr=False)
    """As far as `note_holder` has seen. They belong to one game, so `replace` starts them afresh."""

    def __post_init__(self) -> None:
        self.spells = [Spell(0, UNKNOWN if self.conceded else self.held_by)]

    @classmethod
    def of_rival(cls, key: str, level: str) -> Self:
        return cls(level, name=RIVALS[key].name, rival=key)

    def give_to(self, person: Person) -> None:
        self.name = person.name
        self.person = person.id
        self.rival = ""
        self.portrait = self.portrait or person.portrait

    def give_to_rival(self, key: str) -> None:
        self.name = RIVALS[key].name
        self.person = ""
        self.rival = key
        self.portrait = ""

    @property
    def short_name(self) -> str:
        """Rivals go by their surnames."""
        return self.name.rpartition(" ")[2] if self.rival else shortened(self.name)

    @property
    def human(self) -> bool:
        return self.level is None

    @property
    def strength(self) -> int:
        """The rating at which the computer plays the seat. 0 for a person."""
        return self.rating or round(FIRST_RATING) if self.level == MATCH_ME else MARKS.get(self.level or "", 0)

    @property
    def has_odds(self) -> bool:
        return bool(self.head_start or self.own_hints or self.own_take_backs)

    def drop_odds(self) -> None:
        self.head_start, self.own_hints, self.own_take_backs = 0, False, False

    @property
    def left(self) -> bool:
        """Its person has conceded, or has handed it to the computer. What it wins from then on is not theirs."""
        return self.conceded or (not self.human and not self.rival and self._began_as_a_persons)

    @property
    def _began_as_a_persons(self) -> bool:
        """Saves from release 1.1.0 have no spells."""
        return self.spells[0].by == PERSON or bool(self.person)

    @property
    def holder(self) -> Holder:
        return Holder(self.level, self.device if self.human else None)

    def hand_to(self, holder: Holder) -> None:
        self.level, self.device = holder

    @property
    def held_by(self) -> str:
        return STAND_IN if self.level and self.conceded else self.level or PERSON

    def note_holder(self, moves: int) -> None:
        """Note who plays the seat after so many moves. After a take-back they are fewer than before."""
        self.spells = [spell._replace(since=min(spell.since, moves)) for spell in self.spells]
        if self.spells[-1].by != self.held_by:
            self.spells.append(Spell(moves, self.held_by))

    @property
    def history(self) -> list[Spell]:
        """Who has played the seat. After a change that was not noted, nobody can tell."""
        return self.spells if self.spells[-1].by == self.held_by else [Spell(0, UNKNOWN)]

    def rewound(self, history: Sequence[Spell], moves: int) -> Self:
        """As it was after so many moves. A person who gave it up just then, or at an unknown time, has it back."""
        past = [history[0], *(each for each in history[1:] if each.since < moves + (each.by == PERSON))]
        by = past[-1].by
        conceded = any(spell.by == STAND_IN for spell in past)
        level = by if by in SEAT_LEVELS else None if by == PERSON or self.conceded != conceded else self.level
        seat = replace(self, level=level, conceded=conceded, thought=0.0, hinted=False, took_back=False)
        seat.spells = past
        seat.note_holder(moves)
        return seat

    def accepts(self, source: Device) -> bool:
        return self.human and (self.device.same_hands(source) if self.device else not source.is_phone)

    @property
    def phone(self) -> Device | None:
        """The one that plays it."""
        return self.device if self.human and self.device and self.device.is_phone else None

    def to_json(self) -> dict[str, Any]:
        spells = [spell._asdict() for spell in self.history] if self.history[1:] else []
        data = {**vars(self), "thought": round(self.thought, 2), "spells": spells}
        return {key: value for key, value in data.items() if value or key not in _ONLY_IF_SET}

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Whatever is unusable takes its default."""
        given = spelt(data, vars(cls()))
        level = str(given.get("level")).strip().lower()
        language = str(given.get("language")).strip().lower()
        rival = str(given.get("rival")).strip().lower()
        portrait = str(given.get("portrait")).strip().lower()
        name, person = as_name(given.get("name")), given.get("person")
        switches: dict[str, Any] = {key: as_switch(given.get(key)) is True for key in _SWITCHES}
        seat = cls(
            level=level if level in SEAT_LEVELS else None,
            device=Device.parse(str(given.get("device"))),
            side=int(number_between(given.get("side"), 0, 3, -1)),
            seconds=int(number_between(given.get("seconds"), 1, LONGEST_TURN, TURN_SECONDS)),
            thought=number_between(given.get("thought"), 0, 1e7, 0.0),
            name=name or (RIVALS[rival].name if rival in RIVALS else ""),
            person=person if isinstance(person, str) else "",
            rival=rival if rival in RIVALS else "",
            portrait=portrait if portrait in PORTRAITS else "",
            language=language if language in LANGUAGES else "",
            half=int(number_between(given.get("half"), 0, 1, 0)),
            rating=int(number_between(given.get("rating"), min(MARKS.values()), max(MARKS.values()), 0)),
            head_start=int(number_between(given.get("head_start"), 0, MOST_HEAD_START, 0)),
            **switches,
        )
        seat.spells = _spells_from(given.get("spells")) or seat.spells
        return seat


def _spells_from(data: object) -> list[Spell]:
    spells: list[Spell] = []
    for each in data if isinstance(data, list) else []:
        given = spelt(each, Spell._fields)
        since = number_between(given.get("since"), spells[-1].since if spells else 0, 1e7 if spells else 0, None)
        by = str(given.get("by")).strip().lower()
        if since is None or by not in (*SEAT_LEVELS, PERSON, STAND_IN, UNKNOWN):
            return [Spell(0, UNKNOWN)]
        spells.append(Spell(int(since), by))
    return spells


def next_period(seconds: int, step: int) -> int:
    """The next longer or shorter turn that a menu offers."""
    grain = 5 if seconds + step <= 30 else 15
    return max(5, min(LONGEST_TURN, (seconds // grain + step) * grain))


def number_between(value: object, low: float, high: float, default: T) -> float | T:
    number = as_number(value)
    return number if isinstance(number, int | float) and low <= number <= high else default


def round_the_table(seats: Sequence[Seat], first: int) -> None:
    """Spread the seats evenly from one that has a side already."""
    if (side := seats[first].side) >= 0:
        for step, turns in enumerate(_ROUND_THE_TABLE[len(seats)]):
            seats[(first + step) % len(seats)].side = (side + turns) % 4


class SeatSpot(NamedTuple):
    """Where somebody sits. Everybody on a couch has the first."""

    side: int = 0
    half: int = 0
    """Of an edge that two share, clockwise: 0 is at their right hand."""


def settle_sides(seats: list[Seat]) -> None:
    """Give each seat an edge with room: its own choice if possible, else the usual one."""
    room = list(SIDE_ROOM)
    open_seats = []
    for index, seat in enumerate(seats):
        if seat.side >= 0 and room[seat.side]:
            room[seat.side] -= 1
        else:
            open_seats.append(index)
    for index in open_seats:
        seats[index].side = next(side for side in (_USUAL_SIDES[len(seats)][index], 0, 2, 1, 3) if room[side])
        room[seats[index].side] -= 1
