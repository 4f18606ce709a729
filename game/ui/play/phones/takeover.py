"""A phone asks for a seat in the middle of a game, and the host decides."""

from collections.abc import Sequence
from math import inf
from typing import Any, Final

from controllers.intents import Device
from game.career.catalog import SCHOOL
from game.match.match import Match
from game.match.seats import PERSON, Holder
from game.rules.words import N_, Problem
from game.text import Words, _, join, name
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.play.ending.caveats import CHANGED_DEVICE, CHANGED_RIVAL, COMPUTER_MOVED
from game.web.venue import Phone

_NOT_AGAIN_SECONDS: Final = 30


class Takeovers:
    def __init__(self, app: App, match: Match[Any]) -> None:
        self._app = app
        self._match = match
        self.wishes: dict[Device, int] = {}
        """The player that each phone has asked for, the first to ask first."""
        self.refused: set[Device] = set()
        self._asked_at: dict[Device, float] = {}

    def on_offer(self) -> list[int]:
        """Lessons and puzzles are taught on the big screen, and so stay there."""
        match = self._match
        if match.over or match.extras.puzzle or match.extras.challenge in SCHOOL:
            return []
        return [
            player for player, seat in enumerate(match.seats) if match.state.takes_turns(player) and not seat.conceded
        ]

    def ask(self, phone: Device, key: str) -> None:
        """Raises Problem."""
        offered = {str(player): player for player in self.on_offer()}
        if key not in offered:
            raise Problem(N_("Choose one of the seats.") if offered else N_("No seat is free just now."))
        if self._app.now - self._asked_at.get(phone, -inf) < _NOT_AGAIN_SECONDS:
            raise Problem(N_("Wait a little before you ask again."))
        self.wishes[phone], self._asked_at[phone] = offered[key], self._app.now
        self.refused.discard(phone)

    def withdraw(self, phone: Device) -> None:
        self.wishes.pop(phone, None)

    def put_to_the_host(self) -> None:
        phones, screens, offered = self._app.phones.phones, self._app.screens, self.on_offer()
        self.wishes = {phone: player for phone, player in self.wishes.items() if phone in phones and player in offered}
        if self.wishes and not any(isinstance(screen, TakeoverCard) for screen in screens):
            self._app.audio.play("notice")
            screens.open(TakeoverCard(self._app, self._match, self, phones[next(iter(self.wishes))]))


class TakeoverCard(Dialog):
    crest = "phone"

    def __init__(self, app: App, match: Match[Any], takeovers: Takeovers, phone: Phone) -> None:
        super().__init__(app, viewers=app.viewers)
        self._match = match
        self._takeovers = takeovers
        self._phone = phone
        self._player = takeovers.wishes[phone.device]

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        seat, who = self._match.seats[self._player], name(self._match.state.players[self._player])
        stakes = CHANGED_DEVICE if seat.human else COMPUTER_MOVED if seat.spells[0].by == PERSON else CHANGED_RIVAL
        asks = _("{guest} asks to play the seat of {who} on their phone.", guest=self._phone.called, who=who)
        in_use = (
            _("The phone that has it now is still here.") if seat.phone and self.app.phones.is_here(seat.phone) else ""
        )
        options = [
            Option("no", _("Not now")),
            Option("yes", _("Hand it over"), self._hand_over, "phone"),
            Option("remove", _("Remove this phone"), lambda: self.app.phones.remove(self._phone.device), "close"),
        ]
        return _("A phone asks for a seat"), join(" ", (asks, in_use, stakes)), options

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._takeovers.wishes.get(self._phone.device) != self._player:
            self.back()

    def closed(self) -> None:
        if self._takeovers.wishes.pop(self._phone.device, None) is not None:
            self._takeovers.refused.add(self._phone.device)

    def _hand_over(self) -> None:
        self._takeovers.refused.discard(self._phone.device)
        self._match.hand_over(self._player, Holder(device=self._phone.device))
        self._match.seats[self._player].language = self._phone.language
        self._match.save()
        self.app.audio.play("join")
