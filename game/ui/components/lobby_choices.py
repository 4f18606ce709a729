"""The seats and options that have been chosen in the lobby, and how they are kept between sittings."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from controllers.intents import Device
from game.match import new_games
from game.match.deals import DealtGame
from game.match.duration import minutes
from game.match.seats import Seat
from game.match.setup_codes import deal_of
from game.records.names import as_name
from game.records.record import Record
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import FIRST_GAME_FAVORS
from game.rules.plutocracy.variants import VARIANTS


@dataclass
class LobbyChoices:
    seats: dict[str, Seat] = field(default_factory=dict)
    """By corporation."""
    basic: bool = True
    variants: list[str] = field(default_factory=list)
    favors: list[str] = field(default_factory=lambda: list(FIRST_GAME_FAVORS))
    """Empty to have five drawn."""
    hints: bool = False
    quick: bool = False
    """It goes before `basic`."""
    code: str = ""
    """Of a set-up, which then decides all the above but the seats and the hints. It holds for one game."""
    season: str = ""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        given, variants, favors = data.get("seats"), data.get("variants"), data.get("favors", [*FIRST_GAME_FAVORS])
        seats = {key: Seat.from_json(given[key]) for key in t.CORPORATIONS if isinstance(given, dict) and key in given}
        known: list[str] = [favor for favor in t.FAVORS if isinstance(favors, list) and favor in favors]
        return cls(
            seats or {"imperial": Seat(), "galactica": Seat("easy")},
            data.get("basic") is not False,
            [variant for variant in VARIANTS if isinstance(variants, list) and variant in variants],
            known if len(known) == t.FAVORS_IN_PLAY else [],
            data.get("hints") is True,
            data.get("quick") is True,
            season=as_name(data.get("season")),
        )

    def to_json(self) -> dict[str, Any]:
        kept = {key: value for key, value in vars(self).items() if key != "code"}
        return kept | {"seats": {key: seat.to_json() for key, seat in self.seats.items()}}

    @classmethod
    def recall(cls, stored: dict[str, Any], seconds: int | None, devices: Collection[Device] = ()) -> Self:
        """The last game's, under the command line's `seconds`. Only phones and these `devices` keep their seats."""
        choices = cls.from_json(stored)
        for seat in choices.seats.values():
            seat.device = seat.device if seat.device in devices else seat.phone
            seat.seconds, seat.language = seconds or seat.seconds, ""
        if seconds:
            choices.variants = choices.switched(t.TIME_PRESSURE, True)
        return choices

    def to_store(self, stored: dict[str, Any], seconds: int | None) -> dict[str, Any]:
        """What the command line has set holds for this sitting only. Without seats, the stored ones stay."""
        before, kept = self.from_json(stored), replace(self, seats={})
        for key, seat in (self.seats or before.seats).items():
            usual = before.seats.get(key, Seat()).seconds
            kept.seats[key] = replace(seat, seconds=usual) if seat.seconds == seconds else seat
        if seconds and t.TIME_PRESSURE not in before.variants:
            kept.variants = self.switched(t.TIME_PRESSURE, False)
        return kept.to_json()

    def switched(self, variant: str, on: bool) -> list[str]:
        return [each for each in VARIANTS if (on if each == variant else each in self.variants)]

    def in_order(self) -> list[Seat]:
        return [self.seats[key] for key in t.CORPORATIONS if key in self.seats]

    @property
    def deal(self) -> DealtGame | None:
        return deal_of(self.code) if self.code else None

    @property
    def is_quick(self) -> bool:
        return self.deal.quick if self.deal else self.quick

    @property
    def in_play(self) -> list[str]:
        """The variants. A quick game begins long after any auction."""
        return (
            self.deal.variants
            if self.deal
            else self.switched(t.INITIAL_AUCTION, False)
            if self.quick
            else self.variants
        )

    @property
    def minutes(self) -> int:
        people = sum(seat.human for seat in self.seats.values())
        return minutes(max(2, len(self.seats)), people, t.PASSENGERS in self.in_play, self.is_quick)

    def record(self, rng: Random, seats: dict[str, Seat]) -> Record:
        if deal := self.deal:
            record = new_games.dealt(rng, seats, deal, self.hints)
        elif self.quick:
            record = new_games.quick(rng, seats, self.variants, self.hints)
        else:
            record = new_games.plutocracy(rng, seats, self.basic, self.variants, self.favors, self.hints)
        return new_games.for_season(record, self.season)
