"""The lobby as phones meet it."""

import contextlib

from game.match.faces import faces
from game.match.seats import Seat
from game.records.names import name_key
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.words import N_, Problem
from game.text import _
from game.ui.app.app import App
from game.ui.components.holders import occupant
from game.ui.screens.lobby.setup import about_the_game
from game.ui.screens.lobby.state import LobbyState
from game.web.messages import Role, Tap
from game.web.pages import Chair, DoorPage, Page
from game.web.venue import Phone, Venue


class LobbyVenue(Venue):
    def __init__(self, app: App, state: LobbyState) -> None:
        self._app = app
        self._state = state

    def _seat_of(self, phone: Phone | None) -> Seat | None:
        return next((seat for seat in self._state.seats.values() if phone and seat.phone == phone.device), None)

    def corporation_of(self, phone: Phone) -> str:
        return self._state.corporation(seat) if (seat := self._seat_of(phone)) else ""

    def recall(self) -> None:
        """The last game's phones keep their seats if they are still let in. Otherwise any device can have them."""
        host = self._app.phones
        for seat in self._state.seats.values():
            if seat.phone and host.admits(seat.phone):
                seat.name = seat.name or host.phones[seat.phone].name
            elif seat.phone:
                seat.device = None

    def update(self) -> None:
        """A phone that has been removed leaves its seat."""
        for seat in [*self._state.seats.values()]:
            if seat.phone and not self._app.phones.admits(seat.phone):
                self._free(seat)

    def _free(self, seat: Seat) -> None:
        self._app.audio.play("leave")
        if self._state.host:
            self._state.hand_over(self._state.corporation(seat), None)
        else:
            self._state.remove(seat)

    def stake(self, phone: Phone) -> object:
        return self.holds(phone)

    def facts(self, phone: Phone | None) -> object:
        seats = ((key, seat.holder, seat.name, seat.portrait) for key, seat in self._state.seats.items())
        return *seats, about_the_game(self._state.choices), phone and phone.name

    def page(self, role: Role, phone: Phone | None, language: str) -> Page:
        own = self._seat_of(phone)
        chairs = tuple(self._chair(key, own) for key in CORPORATIONS)
        game = about_the_game(self._state.choices)
        if own:
            words = _("The host starts the game on the big screen. Until then you can choose another corporation.")
            return DoorPage(_("You have a seat"), words, chairs, leave=_("Get up"))
        if role == "watch":
            return DoorPage(_("The game is about to begin"), game, chairs)
        return DoorPage(_("Take a seat"), game, chairs, _("Sit down"), phone.name if phone else "")

    def _chair(self, corporation: str, own: Seat | None) -> Chair:
        seat, is_open = self._state.seats.get(corporation), self._state.is_open_to_a_phone(corporation)
        if seat is None:
            return Chair(corporation, corporation, _("Empty"), open=True)
        return Chair(corporation, corporation, occupant(seat), faces([seat])[0], is_open, seat is own)

    def sit(self, phone: Phone, name: str, wish: Tap) -> None:
        state = self._state
        own, namesake = self._seat_of(phone), self._namesake(name)
        if namesake and namesake is not own and (own or not self._may_be_claimed(namesake)):
            raise Problem(N_("Somebody here already has this name."))
        seat = own or namesake
        key = wish.key or (state.corporation(seat) if seat else self._likeliest())
        if key not in CORPORATIONS or not (state.is_open_to_a_phone(key) or state.seats[key] is seat):
            raise Problem(N_("That corporation has been taken. Choose another."))
        if seat:
            if (other := state.seats.get(key)) and other is not seat and other.human and not other.name:
                self._free(other)
            state.swap(seat, key)
        seat = seat or state.seat_phone(phone.device, key, wish.place)
        seat.device = phone.device
        if known := self._app.store.people.named(name):
            state.name(seat, known)
        else:
            seat.name, seat.person = name, ""
        seat.language = phone.language
        if not own:
            self._app.audio.play("join")

    def _namesake(self, name: str) -> Seat | None:
        people = (player.seat for player in self._state.players)
        return next((seat for seat in people if name_key(seat.name) == name_key(name)), None)

    def _may_be_claimed(self, seat: Seat) -> bool:
        """By somebody of the same name: also from a phone that is away, whose browser may have forgotten its link."""
        away = seat.phone is not None and not self._app.phones.is_here(seat.phone)
        return away or self._state.is_open_to_a_phone(self._state.corporation(seat))

    def _likeliest(self) -> str:
        """An empty corporation, else the computer's, else one that any device may play."""
        seats = self._state.seats
        to_be_had = [key for key in CORPORATIONS if self._state.is_open_to_a_phone(key)]
        if not to_be_had:
            raise Problem(N_("All four corporations are taken."))
        return min(to_be_had, key=lambda key: (key in seats, key in seats and seats[key].human))

    def obey(self, phone: Phone, tap: Tap) -> None:
        if tap.verb == "leave" and (seat := self._seat_of(phone)):
            self._free(seat)

    def close(self, starting: bool) -> None:
        """A name from a phone becomes a person here only with a game. Otherwise it is not kept."""
        for seat in self._state.seats.values():
            if seat.phone and seat.name and not seat.person:
                name, seat.name = seat.name, ""
                with contextlib.suppress(Problem):
                    if starting:
                        seat.give_to(self._app.store.people.find_or_add(name))
