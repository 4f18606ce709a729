"""Which seat a phone plays, what its page shows, and what its taps do."""

from functools import partial
from math import ceil
from typing import Any, Final, get_args

from game.match.faces import faces
from game.rules.board import BODIES
from game.rules.words import N_, Problem
from game.seat.commands import Command, Verb
from game.seat.controller import SeatController
from game.seat.steps import confirmation
from game.seat.voyage.controller import VoyageSeat
from game.text import _, livery, who
from game.ui.app.screen import Screen
from game.ui.components.holders import occupant
from game.ui.play.ending.caveats import stakes_of_leaving
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.gate import Gate
from game.ui.play.lost_pads import LostPadCard
from game.ui.play.phones.results import final_standing
from game.ui.play.phones.takeover import Takeovers
from game.ui.play.tips import TipCard
from game.web.messages import Role, Tap
from game.web.pages import Chair, ClockReading, DoorPage, GamePage, Interruption, Page
from game.web.venue import Phone, Venue
from sprites import theme

_RELOAD_SECONDS: Final = 1.5
"""A clock stops at once. The card waits so long, so that a reload does not flash it."""
_NAP_SECONDS: Final = 20.0
"""Phones sleep between their turns, so without a clock the card waits longer."""
_VERBS: Final[dict[str, Verb]] = {verb: verb for verb in get_args(Verb)}


class GameVenue(Venue):
    def __init__(self, gate: Gate[Any], screen: Screen) -> None:
        self._gate = gate
        self._screen = screen
        self._app = gate.app
        self._match = gate.flow.match
        self._takeovers = Takeovers(gate.app, self._match)
        self._begun = False
        self._lacking_since = gate.app.now
        self._called = False

    def _seat_of(self, phone: Phone | None) -> SeatController[Any] | None:
        """Of several that the host has given it, the one that the game waits for. Also one that it has conceded."""
        own = [each for each in self._gate.seats if phone and each.seat.device == phone.device]
        return max(own, key=lambda each: (each.seat.human, each is self._gate.awaited), default=None)

    def corporation_of(self, phone: Phone) -> str:
        seat = self._seat_of(phone)
        return livery(seat.state, seat.player) if seat and seat.seat.human else ""

    # Each frame.

    def update(self) -> None:
        if not self._begun:
            self._begun = True
            self._app.phones.offer(None)
            self._resume()
            self._app.phones.remember_people()
        self._look_for_the_awaited()
        if self._takeovers.wishes and self._app.screens.visible()[0] is self._screen:
            self._takeovers.put_to_the_host()

    def _resume(self) -> None:
        app, phones = self._app, [seat.phone for seat in self._match.seats if seat.phone]
        if not self._match.over and app.phones.resume(phones):
            app.notify(_("Phones are on again, for those who were playing."), theme.GOOD, "phone")

    def _look_for_the_awaited(self) -> None:
        gate, app, phone = self._gate, self._app, self._gate.awaited.seat.phone
        asked = gate.awaited.moving or gate.context.halt is not None
        gate.lacks_a_phone = asked and phone is not None and not app.phones.is_here(phone)
        if not gate.lacks_a_phone:
            self._lacking_since, self._called = app.now, False
        elif app.now - self._lacking_since > _RELOAD_SECONDS and not (self._called or self.overdue()):
            self._called = True
            app.notify(
                _("{who}, wake your phone: it is your turn.", who=who(gate.flow.state, gate.awaited.player)),
                icon="phone",
            )

    def overdue(self) -> list[int]:
        """The awaited player, once their phone has been away for so long that the room should be asked."""
        gate, phones, phone = self._gate, self._app.phones, self._gate.awaited.seat.phone
        if not (phone and gate.lacks_a_phone):
            return []
        patience = _RELOAD_SECONDS if self._screen.keeps_time else _NAP_SECONDS
        return [] if phones.admits(phone) and self._app.now - self._lacking_since < patience else [gate.awaited.player]

    # Showing.

    @property
    def _runs(self) -> bool:
        return self._app.screens.runs(self._screen)

    @property
    def _ending(self) -> EndingScreen[Any] | None:
        over = self._app.screens if self._match.over else ()
        return next((screen for screen in over if isinstance(screen, EndingScreen)), None)

    def _interruption(self, phone: Phone | None) -> Interruption | None:
        top = self._app.screens.top
        if self._runs or self._match.over:
            return None
        if isinstance(top, TipCard):
            title, words = top.wording()[0], top.words_on(phone.device if phone else None)
            return Interruption(
                title, words, _("Got it") if phone and self.holds(phone) and top.awaits(phone.device) else ""
            )
        if isinstance(top, LostPadCard):
            return Interruption(top.wording()[0])
        return Interruption(_("Paused"), _("The game goes on when the big screen does."))

    def stake(self, phone: Phone) -> object:
        seat = self._seat_of(phone)
        if seat is None:
            return self._takeovers.wishes.get(phone.device)
        flight = self._match.last_departure if self._match.last_flier == seat.player else None
        return seat.player, seat.seat.human, seat.offer(), flight, None if self._runs else self._app.screens.top

    def facts(self, phone: Phone | None) -> object:
        gate, director, ending = self._gate, self._gate.director, self._ending
        board = (
            director.shown,
            director.busy,
            len(director.foretold),
            gate.context.halt,
            gate.flow.hint,
            gate.flow.hint_pending,
        )
        seats = tuple((seat.holder, seat.name) for seat in self._match.seats)
        return (
            board,
            seats,
            gate.awaited.status(),
            self._interruption(phone),
            self._match.over,
            ending and ending.counting,
        )

    def page(self, role: Role, phone: Phone | None, language: str) -> Page:
        gate, own = self._gate, self._seat_of(phone)
        if own is None and role != "watch":
            return self._door(phone) if self._takeovers.on_offer() else super().page(role, phone, language)
        seat = own or gate.seats[max(0, gate.director.shown.turn)]
        seated, say, ending = own is not None and own.seat.human, seat.translator(language), self._ending
        stopped = not (self._runs or self._match.over) or gate.context.halt is not None
        return GamePage(
            seat.view(language) if seated else seat.public_view(language),
            say.names,
            seated,
            len(self._match.record.moves),
            self._match.turns,
            stopped and self._screen.hides_when_halted,
            self._interruption(phone),
            final_standing(ending.summary, seat, say, own is not None) if ending else None,
            seated and not stopped and self._match.kept and not self._match.over,
            seated and not stopped and self._may_take_back(seat),
            _("You have given up your seat, and are watching.") if own and not seated else "",
        )

    def _may_take_back(self, seat: SeatController[Any]) -> bool:
        return self._match.kept and self._match.last_flier == seat.player and not self._gate.flow.why_no_take_back()

    def _door(self, phone: Phone | None) -> DoorPage:
        if phone and phone.device in self._takeovers.wishes:
            return DoorPage(_("The host has been asked"), _("They answer on the big screen."), leave=_("Cancel"))
        offered, seats, state = self._takeovers.on_offer(), self._match.seats, self._match.state

        chairs = tuple(
            Chair(str(player), livery(state, player), occupant(seats[player]), face, player in offered)
            for player, face in enumerate(faces(seats))
        )
        refused = phone is not None and phone.device in self._takeovers.refused
        words = (
            _("The host has not given you that seat.")
            if refused
            else _("With the host’s consent you can take over a seat.")
        )
        return DoorPage(_("A game is under way"), words, chairs, _("Ask for this seat"), phone.name if phone else "")

    def clock(self) -> ClockReading | None:
        gate, match = self._gate, self._match
        if not match.clock_applies or match.over or gate.director.in_the_way:
            return None
        running = self._runs and self._screen.keeps_time and not gate.lacks_a_phone
        return ClockReading(ceil(match.clock.left), match.clock.urgency, livery(match.state, match.state.turn), running)

    # Acting.

    def sit(self, phone: Phone, name: str, wish: Tap) -> None:
        if self._seat_of(phone):
            raise Problem(N_("You have a seat already."))
        self._takeovers.ask(phone.device, wish.key)

    def obey(self, phone: Phone, tap: Tap) -> None:
        seat, top = self._seat_of(phone), self._app.screens.top
        if seat is None:
            if tap.verb == "leave":
                self._takeovers.withdraw(phone.device)
        elif not seat.seat.human or self._match.over:
            return
        elif self._runs:
            self._play(seat, tap)
        elif tap.verb == "read" and isinstance(top, TipCard):
            top.read_on(phone.device)

    def _play(self, seat: SeatController[Any], tap: Tap) -> None:
        gate = self._gate
        if seat.moving:
            gate.cut_short()
        if tap.verb in _VERBS:
            seat.tap(Command(_VERBS[tap.verb], tap.key, tap.amount))
        elif gate.context.halt:
            return
        elif tap.verb == "world" and tap.key in BODIES and isinstance(seat, VoyageSeat):
            seat.choose_world(tap.key)
        elif tap.verb == "take-back" and self._may_take_back(seat):
            seat.attempt(gate.context.offer_take_back)
        elif tap.verb == "concede" and self._match.kept:
            words = stakes_of_leaving(self._match, game_goes_on=not self._match.ends_if_conceded(seat.player))
            seat.ask(
                confirmation("concede", _("Concede?"), words, _("Concede"), partial(gate.flow.concede, seat.player))
            )
