"""Who sits where in the lobby, with which device, and who is ready. It needs no window."""

from dataclasses import dataclass, replace
from random import Random
from typing import Final

from controllers.intents import KEYBOARD, MOUSE, Device
from game.career.admission import introduce
from game.career.people import People
from game.match.head_start import suggested
from game.match.rivals import RIVALS
from game.match.seats import SEAT_LEVELS, SIDE_ROOM, TURN_SECONDS, Holder, Seat, SeatSpot, settle_sides
from game.opponents import MARKS
from game.records.person import Person
from game.rules.plutocracy.tables import CORPORATIONS
from game.text import LANGUAGES, Words, _, printed_name
from game.ui.components.lobby_choices import LobbyChoices
from game.ui.screens.lobby.portraits import SeatPortraits

SPOTS: Final = tuple(SeatSpot(side, half) for side, room in enumerate(SIDE_ROOM) for half in range(room))
"""The places at a table, clockwise."""
_SPREAD: Final = (SeatSpot(0, 1), SeatSpot(2, 1), SeatSpot(1), SeatSpot(3), SeatSpot(0, 0), SeatSpot(2, 0))
"""The order in which places go to those who have not pointed at one: a side of their own first."""


def spot_of(seat: Seat) -> SeatSpot:
    return SeatSpot(seat.side, seat.half)


def spot_key(spot: SeatSpot) -> str:
    return f"at{spot.side}{'ab'[spot.half]}"


@dataclass(eq=False)
class LobbyPlayer:
    """A person who has a seat."""

    seat: Seat
    ready: bool = False
    busy: bool = False
    """They have a page open."""
    typing: bool = False
    lost: Device | None = None
    """Their pad, while it has dropped out."""
    chose_language: bool = False


class LobbyState:
    def __init__(self, choices: LobbyChoices, people: People, rng: Random, seconds: int | None = None) -> None:
        """It opens with nobody seated. `seconds` are those of a new seat's turn."""
        self.choices = replace(choices, seats={})
        self.seats = self.choices.seats
        """By corporation, the rivals' too."""
        self.players: list[LobbyPlayer] = []
        """In the order in which they came."""
        self.host: Device | None = None
        """On a couch, the device that opened the lobby. None at a table."""
        levels = [seat.level for seat in choices.seats.values() if seat.level]
        self.level = max(levels, key=SEAT_LEVELS.index, default=SEAT_LEVELS[0])
        """Of the next rival at a table."""
        self.portraits = SeatPortraits(self.seats.values(), people)
        self._people = people
        self._rng = rng
        self._seconds = seconds or TURN_SECONDS

    def corporation(self, seat: Seat) -> str:
        return next(key for key, other in self.seats.items() if other is seat)

    def name_of(self, player: LobbyPlayer) -> Words:
        return player.seat.short_name or printed_name(self.corporation(player.seat))

    @property
    def free_corporation(self) -> str | None:
        return next((key for key in CORPORATIONS if key not in self.seats), None)

    @property
    def full(self) -> bool:
        """Rivals give way to people, so they do not count."""
        return len(self.players) == len(CORPORATIONS)

    @property
    def why_not_start(self) -> Words | None:
        if (deal := self.choices.deal) and deal.players != len(self.seats):
            return _("This code is for {count} corporations.", count=deal.players)
        return _("It takes at least two corporations.") if len(self.seats) < 2 else None

    def suggested_head_starts(self) -> dict[str, int]:
        """By corporation. Nothing is known of guests and of people without a rated game, and Match me needs none."""
        people = {key: self._people.get(seat.person) for key, seat in self.seats.items() if seat.human}
        known: dict[str, float] = {key: person.rating for key, person in people.items() if person.rated_games}
        if not known:
            return {}
        known |= {key: seat.strength for key, seat in self.seats.items() if seat.level in MARKS}
        amounts = zip(known, suggested([*known.values()], self.choices.is_quick), strict=True)
        return {key: amount for key, amount in amounts if amount and self.seats[key].human}

    @property
    def why_not_leave(self) -> Words | None:
        """For whatever takes the screen away from everybody."""
        return _("Somebody is still entering a name.") if any(player.typing for player in self.players) else None

    def awaited_by(self, player: LobbyPlayer) -> list[LobbyPlayer]:
        return [other for other in self.players if other is not player and not (other.ready or other.seat.phone)]

    def change(self, **options: object) -> None:
        """Set fields of the `choices`. The game is then no longer the one that people were ready for."""
        vars(self.choices).update(options)
        for player in self.players:
            player.ready = False

    def _add(self, corporation: str, seat: Seat) -> None:
        if corporation in self.seats:
            self.remove(self.seats[corporation])
        self.seats[corporation] = seat
        self.players += [LobbyPlayer(seat)] * seat.human
        self.portraits.deal()

    def remove(self, seat: Seat) -> None:
        del self.seats[self.corporation(seat)]
        self.players = [player for player in self.players if player.seat is not seat]

    def change_corporation(self, seat: Seat, step: int) -> bool:
        """Swap with the next. At a table a person's is skipped, unless all four are taken and they are not ready."""
        own = self.corporation(seat)
        kept = [self.corporation(each.seat) for each in self.players if not self.host and (each.ready or not self.full)]
        start, count = CORPORATIONS.index(own), len(CORPORATIONS)
        others = (CORPORATIONS[(start + step * far) % count] for far in range(1, count))
        if target := next((key for key in others if key not in kept), None):
            self.swap(seat, target)
        return target is not None

    def swap(self, seat: Seat, target: str) -> None:
        """Give a seat another corporation. Whoever had that gets this one."""
        own = self.corporation(seat)
        del self.seats[own]
        if target in self.seats:
            self.seats[own] = self.seats[target]
        self.seats[target] = seat

    def name(self, seat: Seat, person: Person) -> None:
        """At a table a person brings their language along, unless one has just been chosen here."""
        if seat.person not in ("", person.id):
            seat.drop_odds()
        self.portraits.give(seat, person)
        if any(player.seat is seat and player.chose_language for player in self.players):
            self._people.set_language(person.id, seat.language)
        elif person.id and not self.host:
            seat.language = person.language if person.language in LANGUAGES else ""

    def choose_language(self, player: LobbyPlayer, language: str) -> None:
        player.seat.language, player.chose_language = language, True
        self._people.set_language(player.seat.person, language)

    # Devices.

    def steered_by(self, device: Device) -> LobbyPlayer | None:
        """Those who share a device take it in turn: it passes on when one is ready."""
        own = [player for player in self.players if player.seat.device and player.seat.accepts(device)]
        return next((player for player in own if not player.ready), own[-1] if own else None)

    def played_by(self, device: Device) -> list[Seat]:
        return [seat for seat in self.choices.in_order() if seat.accepts(device)]

    def is_new(self, device: Device) -> bool:
        """Whether it has yet to join. On a couch the keys need not, while a seat is open to any device."""
        if self.host and not device.is_pad:
            return device == KEYBOARD != self.host and not self.played_by(device)
        return device != self.host and not self.steered_by(device)

    def join(self, device: Device, side: int = 0) -> bool:
        """It takes over from a pad that has dropped out, or else gets a seat. The first at a table sits at `side`."""
        if lost := next((player.lost for player in self.players if player.lost), None):
            self.replace_lost(lost, device)
            return True
        if self.host:
            return self._join_couch(device)
        return self.sit(self.free_spot(None if self.players else side), device)

    def lose(self, pad: Device) -> None:
        """The seat of a pad that drops out is open to any device until it is back."""
        for player in self.players:
            if player.seat.device == pad:
                player.seat.device, player.lost, player.ready = None, pad, False

    def replace_lost(self, lost: Device, device: Device) -> None:
        for player in self.players:
            if player.lost == lost:
                player.seat.device, player.lost = device, None

    def is_open_to_a_phone(self, corporation: str) -> bool:
        """It is empty or the computer's; or on a couch, nobody has it with a device of their own."""
        player = next((each for each in self.players if each.seat is self.seats.get(corporation)), None)
        if player is None or not self.host or player.lost or player.seat.phone:
            return player is None
        earlier = self.players[: self.players.index(player)]
        return player.seat.device in (None, *(each.seat.device for each in earlier))

    def seat_phone(self, phone: Device, corporation: str, place: str) -> Seat:
        """Whoever has that corporation gives way. A person with a name moves to an empty one, if there is any."""
        if (seat := self.seats.get(corporation)) and seat.human and seat.name and self.free_corporation:
            self.swap(seat, self.free_corporation)
        elif seat:
            self.remove(seat)
        if self.host:
            self.hand_over(corporation, Holder(device=phone))
        else:
            wanted = (spot for spot in SPOTS if spot_key(spot) == place and not self.seat_at(spot))
            side, half = next(wanted, None) or self.free_spot()
            self._add(corporation, Seat(None, phone, side, self._seconds, half=half))
        return self.seats[corporation]

    def seats_to_play(self) -> dict[str, Seat]:
        """At a table where all use one device, and it is no pad or phone, any will do."""
        devices = {player.seat.device for player in self.players} - {None}
        held = self.host or len(devices) > 1 or any(device and (device.is_pad or device.is_phone) for device in devices)
        return {key: seat if held else replace(seat, device=None) for key, seat in self.seats.items()}

    # On a couch, seats are handed to devices.

    def use_couch(self, seats: dict[str, Seat], host: Device) -> None:
        self.host, self.players = host, []
        self.seats.clear()
        introduce(seats.values(), self._people)
        for key, seat in seats.items():
            seat.language = ""
            seat.device = seat.device or (host if host.is_pad and seat.human else None)
            self._add(key, seat)
            self.portraits.recall(seat)
        settle_sides(self.choices.in_order())
        self._cast()

    def hand_over(self, corporation: str, holder: Holder | None) -> None:
        """None empties the seat. After somebody came or went, everybody takes the usual side for that many."""
        count, seat = len(self.seats), self.seats.get(corporation)
        if holder:
            seat = seat or Seat(seconds=self._seconds)
            if seat.human == bool(holder.level):
                seat.drop_odds()
            seat.hand_to(holder)
            self._add(corporation, seat)
        elif seat:
            self.remove(seat)
        if len(self.seats) != count:
            for each in self.seats.values():
                each.side, each.half = -1, 0
            settle_sides(self.choices.in_order())
        self._cast()

    def _cast(self) -> None:
        """Give each of the computer's seats a rival of its own, and take the rivals out of the people's."""
        for seat in self.choices.in_order():
            taken = [other.rival for other in self.seats.values() if other is not seat]
            if seat.human and seat.rival:
                self.portraits.give(seat, Person())
            elif seat.level and seat.rival in ("", *taken):
                seat.give_to_rival(self._rng.choice([key for key in RIVALS if key not in taken]))

    def _join_couch(self, device: Device) -> bool:
        """It gets a seat that shares its device with an earlier one, or else the computer's or an empty one."""
        people = [seat for seat in self.choices.in_order() if seat.human]
        sharing = [seat for at, seat in enumerate(people) if seat.device in [each.device for each in people[:at]]]
        free = [key for key in CORPORATIONS if key not in self.seats or not self.seats[key].human]
        if offered := [*map(self.corporation, sharing), *free]:
            for seat in people:
                seat.device = seat.device or (KEYBOARD if self.host == MOUSE else self.host)
            self.hand_over(offered[0], Holder(device=device))
        return bool(offered)

    # At a table, seats have places.

    def use_table(self, device: Device) -> None:
        """Whoever had a seat on the couch keeps it. Those without a device of their own share this one."""
        seats, self.host = dict(self.seats), None
        self.seats.clear()
        for key, seat in seats.items():
            seat.side, seat.half = self.free_spot(seat.side)
            self.seats[key] = seat
        for player in self.players:
            player.seat.device, player.lost, player.chose_language = player.seat.device or device, None, False
            self.name(player.seat, self._people.get(player.seat.person))

    def seat_at(self, spot: SeatSpot) -> Seat | None:
        return next((seat for seat in self.seats.values() if spot_of(seat) == spot), None)

    def player_at(self, spot: SeatSpot) -> LobbyPlayer | None:
        return next((player for player in self.players if spot_of(player.seat) == spot), None)

    def free_spot(self, side: int | None = None) -> SeatSpot:
        """At this side if it has room, and else at an empty one."""
        taken = [seat.side for seat in self.seats.values()]
        free = [spot for spot in _SPREAD if not self.seat_at(spot)]
        return min(free, key=lambda spot: (spot.side != side, spot.side in taken))

    def sit(self, spot: SeatSpot, device: Device) -> bool:
        """As a guest, where no person sits. A rival leaves who has this place, or the last corporation."""
        if self.full or self.player_at(spot):
            return False
        if rival := self.seat_at(spot):
            self.remove(rival)
        rivals = [key for key, seat in self.seats.items() if not seat.human]
        self._add(self.free_corporation or rivals[-1], Seat(None, device, spot.side, self._seconds, half=spot.half))
        return True

    def seat_rival(self, spot: SeatSpot, rival: str) -> None:
        """At a free place, or instead of another rival."""
        if not self.seat_at(spot) and self.free_corporation:
            self._add(self.free_corporation, Seat(self.level, side=spot.side, half=spot.half))
        if (seat := self.seat_at(spot)) and not seat.human:
            seat.give_to_rival(rival)
            self.change()

    def set_level(self, seat: Seat, level: str) -> None:
        self.level = seat.level = level
        self.change()

    def free(self, spot: SeatSpot) -> None:
        if seat := self.seat_at(spot):
            self.remove(seat)
            self.change()

    def move(self, seat: Seat, spot: SeatSpot) -> None:
        """To a free place, or in exchange for a rival's. Another person is never moved."""
        if self.player_at(spot):
            return
        if rival := self.seat_at(spot):
            rival.side, rival.half = spot_of(seat)
        seat.side, seat.half = spot
