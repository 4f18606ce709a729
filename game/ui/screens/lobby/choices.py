"""What the lobby has chosen, kept between sittings."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Final

from controllers.intents import Device
from game.match import new_games
from game.match.rivals import RIVALS
from game.match.seats import Seat, next_period, settle_sides
from game.records.person import Person
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.setups import FIRST_GAME_FAVORS
from game.rules.words import N_
from game.ui.app.app import App

VARIANT_ICONS: Final = dict(zip(t.VARIANTS, ("time", "bid", "passenger"), strict=True))
ABOUT: Final = {
    "setup": N_("Basic is the same every time, and best for a first game. Random rolls the planets and markets."),
    t.TIME_PRESSURE: N_("Each turn has a clock. Whenever it runs out, your game ends one time unit sooner."),
    "hints": N_("Whether players may ask for hints while their clock runs."),
    t.INITIAL_AUCTION: N_("Bid time units for the order of choosing planets."),
    t.PASSENGERS: N_("The expansion: deliver passengers to earn favors."),
    "daily": N_("One set-up a day, the same for everybody: you alone against the day’s rivals."),
    "layout": N_("Couch is for a screen in front of you, Table for one that lies flat among you."),
}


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

    def set_variant(self, variant: str, on: bool) -> None:
        self.variants = [each for each in t.VARIANTS if (on if each == variant else each in self.variants)]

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


def recall(app: App) -> Choices:
    """The last sitting's choices, under what the command line sets. Pads are numbered afresh, so they join afresh."""
    choices, seconds = Choices.from_json(app.settings.lobby), app.options.turn_seconds
    for seat in choices.seats.values():
        seat.device, seat.seconds = None, seconds or seat.seconds
    if seconds:
        choices.set_variant(t.TIME_PRESSURE, True)
    return choices


def remember(app: App, choices: Choices) -> None:
    """What the command line has set holds for this sitting only."""
    stored, seconds = Choices.from_json(app.settings.lobby), app.options.turn_seconds
    for key, seat in choices.seats.items():
        if seat.seconds == seconds:
            seat.seconds = stored.seats.get(key, Seat()).seconds
    if seconds and t.TIME_PRESSURE not in stored.variants:
        choices.set_variant(t.TIME_PRESSURE, False)
    first = next((seat.person for seat in choices.in_order() if seat.human), "")
    # Whoever has given their name here need not give it again for the career and the solo games.
    app.preferences.change(lobby=choices.to_json(), person=app.person.id or first)


def start_game(app: App, choices: Choices) -> None:
    app.launch(
        new_games.plutocracy(app.rng, choices.seats, choices.basic, choices.variants, choices.favors, choices.hints)
    )


def more_time(seat: Seat, step: int) -> None:
    seat.seconds = next_period(seat.seconds, step)
