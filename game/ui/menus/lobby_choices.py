"""What the lobby has chosen, kept between sittings."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from controllers.intents import Device
from game.match.rivals import RIVALS
from game.match.seats import Seat, settle_sides
from game.records.person import Person
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import FIRST_GAME_FAVORS


def _known(value: object, names: tuple[str, ...]) -> list[str]:
    return [name for name in names if isinstance(value, list) and name in value]


@dataclass
class Choices:
    seats: dict[str, Seat] = field(default_factory=dict)
    basic: bool = True
    variants: list[str] = field(default_factory=list)
    favors: list[str] = field(default_factory=lambda: list(FIRST_GAME_FAVORS))
    """Empty to have five drawn."""
    hints: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Choices":
        given = data.get("seats")
        seats = {
            name: Seat.from_json(given[name]) for name in t.CORPORATIONS if isinstance(given, dict) and name in given
        }
        favors = _known(data.get("favors", list(FIRST_GAME_FAVORS)), t.FAVORS)
        return cls(
            seats or {"imperial": Seat(), "galactica": Seat("easy")},
            data.get("basic") is not False,
            _known(data.get("variants"), t.VARIANTS),
            favors if len(favors) == t.FAVORS_IN_PLAY else [],
            data.get("hints") is True,
        )

    def to_json(self) -> dict[str, Any]:
        seats = {name: seat.to_json() for name, seat in self.seats.items()}
        return {
            "seats": seats,
            "basic": self.basic,
            "variants": self.variants,
            "favors": self.favors,
            "hints": self.hints,
        }

    def in_order(self) -> list[Seat]:
        return [self.seats[name] for name in t.CORPORATIONS if name in self.seats]

    def reseat(self) -> None:
        """After somebody came or went, everybody takes the usual side for that many players."""
        for seat in self.seats.values():
            seat.side = -1
        settle_sides(self.in_order())

    def cast(self, rng: Random) -> None:
        """Give each of the computer's seats a rival of its own, and take the rivals out of the people's."""
        for seat in self.in_order():
            taken = [other.rival for other in self.in_order() if other is not seat]
            if seat.human and seat.rival:
                seat.give_to(Person())
            elif seat.level and seat.rival in ("", *taken):
                seat.give_to_rival(rng.choice([key for key in RIVALS if key not in taken]))

    def corporation_of(self, source: Device) -> str | None:
        return next(
            (
                name
                for name in t.CORPORATIONS
                if name in self.seats and self.seats[name].human and self.seats[name].device == source
            ),
            None,
        )
