"""What a save holds beside its set-up and moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Self

from game.match.company import MOST
from game.match.seats import LONGEST_TURN, Seat, number_between
from game.match.sketchbook import Sketch
from game.records.document import tidy
from game.records.names import LONGEST_NAME, as_name, is_too_long
from game.records.plain import plain
from game.records.reader import setup_warnings
from game.records.record import Record
from game.records.saves import CONCEDED, ENDED
from game.records.spelling import as_moves, as_number, as_switch, misspelt, spelt, unusable
from game.rules.moves import Move
from game.rules.words import N_, Problem

_SWITCHES: Final = ("hints", "pile_luck", "helped", "hinted", "reseated", "unscored", CONCEDED, ENDED)
_WORDS: Final = ("board", "challenge", "game_id", "ticket")
OF_THE_LAST_POSITION: Final = ("clock", "flight_clocks", "plan", "sketches", "helm_passes", "puzzle")
"""These keys mean nothing for the same game at an earlier move."""
KEYS: Final = ("seats", "company", "seed", "season", *OF_THE_LAST_POSITION, *_WORDS, *_SWITCHES)


@dataclass
class Extras:
    seats: list[Seat] = field(default_factory=list)
    seed: int | None = None
    """Decides every card and die."""
    clock: float | None = None
    """The seconds that the mover has left."""
    flight_clocks: dict[int, float] = field(default_factory=dict)
    """The seconds that were left at each flight that can be taken back, by the number of moves before it."""
    plan: list[Move] = field(default_factory=list)
    """The rest of a turn on which the computer has decided."""
    sketches: list[Sketch] = field(default_factory=list)
    """One for each player, or none."""
    hints: bool = False
    """Whether hints are allowed under Time Pressure."""
    board: str = ""
    """The score table that a solo game or a daily challenge counts for."""
    season: str = ""
    """The name of the season that it counts for."""
    pile_luck: bool = False
    """Each pile of stars has a sequence of its own. Saves from release 1.0.0 share one between the two."""
    helped: bool = False
    """A flight was taken back against the computer, or with nobody to ask."""
    hinted: bool = False
    reseated: bool = False
    """A seat has gone to or from the computer, or to another level."""
    unscored: bool = False
    """It is practice, and counts for nothing."""
    challenge: str = ""
    """The key of a challenge of the career."""
    game_id: str = ""
    """Its result is entered under it, so it counts once: see `game.career.admission`."""
    ticket: str = ""
    """In a save from release 1.1.0, this is the id."""
    conceded: bool = False
    """The game has ended by concession."""
    ended: bool = False
    """A challenge has reached its own end."""
    company: list[Seat] = field(default_factory=list)
    """Those who share a lesson with the person in the seat, in the order in which they take over."""
    helm_passes: int | None = None
    """How often that seat has been passed on."""
    puzzle: dict[str, Any] = field(default_factory=dict)
    """For a try at one: see `game.career.puzzles.Terms`."""

    def seats_for(self, players: Sequence[str]) -> list[Seat]:
        """Guests, unless the save has a seat for each player."""
        return self.seats if len(self.seats) == len(players) else [Seat() for _player in players]

    @property
    def id(self) -> str:
        """Release 1.1.0 leaves a game's id in the practice game that is played on from it."""
        stored = plain(self.game_id or self.ticket)
        return f"{stored}-practice" if stored and self.unscored else stored

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """People edit saves, and nothing here bears on the rules, so whatever is unusable takes its default."""
        data = spelt(data, KEYS)
        seats, seed = data.get("seats"), as_number(data.get("seed"))
        company, sketches, puzzle = data.get("company"), data.get("sketches"), data.get("puzzle")
        helm_passes = as_number(data.get("helm_passes"))
        words: dict[str, Any] = {key: tidy(data[key]) for key in _WORDS if isinstance(data.get(key), str)}
        switches: dict[str, Any] = {key: as_switch(data.get(key)) is True for key in _SWITCHES}
        return cls(
            seats=[Seat.from_json(seat) for seat in seats] if isinstance(seats, list) else [],
            seed=seed if type(seed) is int else None,
            clock=number_between(data.get("clock"), 0, LONGEST_TURN, None),
            flight_clocks=_read_clocks(data.get("flight_clocks")),
            plan=as_moves(data.get("plan")),
            sketches=[*map(Sketch.from_json, sketches)] if isinstance(sketches, list) else [],
            company=[Seat.from_json(seat) for seat in company[:MOST]] if isinstance(company, list) else [],
            helm_passes=helm_passes if type(helm_passes) is int else None,
            puzzle=puzzle if isinstance(puzzle, dict) else {},
            season=as_name(data.get("season")),
            **words,
            **switches,
        )

    def to_json(self) -> dict[str, Any]:
        """Without the keys that stand at their defaults."""
        seats = [seat.to_json() for seat in self.seats]
        if not any(seat.name for seat in self.seats):
            seats = [{key: value for key, value in seat.items() if key != "name"} for seat in seats]
        data = {
            "seats": seats or None,
            "company": [seat.to_json() for seat in self.company] or None,
            "seed": self.seed,
            "clock": self.clock,
            "flight_clocks": {str(count): left for count, left in self.flight_clocks.items()} or None,
            "plan": [*map(str, self.plan)] or None,
            "sketches": [each.to_json() for each in self.sketches] if any(self.sketches) else None,
            "helm_passes": self.helm_passes,
            "puzzle": self.puzzle or None,
            **{key: getattr(self, key) or None for key in ("season", *_WORDS, *_SWITCHES)},
        }
        return {key: value for key, value in data.items() if value is not None}


def _read_clocks(data: object) -> dict[int, float]:
    given = data if isinstance(data, dict) else {}
    read = ((as_number(count), number_between(left, 0, LONGEST_TURN, None)) for count, left in given.items())
    return {count: left for count, left in read if type(count) is int and left is not None}


def warnings_for(record: Record) -> list[Problem]:
    """What a record seems to say, but is not taken from it."""
    extras = Extras.from_json(record.extra)
    given = spelt(record.extra, KEYS)
    seats = given.pop("seats") if isinstance(given.get("seats"), list) else []
    warnings = [*setup_warnings(record), *misspelt(record.extra, KEYS), *_dropped(given, vars(extras), vars(Extras()))]
    for data, seat in zip(seats, extras.seats, strict=True):
        given = spelt(data, vars(seat))
        warnings += [*misspelt(given, vars(seat)), *_dropped(given, vars(seat), vars(Seat()))]
        if is_too_long(given.get("name")):
            template = N_("A name can have {limit} characters at most, so that of {name} has been cut.")
            warnings.append(Problem(template, limit=LONGEST_NAME, name=seat.short_name))
    return warnings


def _dropped(given: dict[str, Any], read: dict[str, Any], defaults: dict[str, Any]) -> Iterator[Problem]:
    for key, default in defaults.items():
        if read[key] == default and as_switch(as_number(given.get(key))) not in (None, default):
            yield unusable(key, given[key])
