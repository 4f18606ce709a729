"""A pad that drops out stops the game until its seat has a player again. So does a phone, in its own turn."""

from collections.abc import Callable, Sequence
from typing import Any

from controllers.intents import Action, Device, Intent
from game.match.match import Match
from game.match.seats import Holder
from game.text import Words, _, device_name, name
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.components.phones import may_open_phones, open_phones
from game.ui.play.component import Component
from game.ui.play.ending.caveats import stakes_of_leaving
from sprites import theme


class LostPads(Component):
    def __init__(self, app: App, match: Match[Any], lost_phone: Callable[[], list[int]]) -> None:
        self._lost_phone = lost_phone
        self.app = app
        self.match = match
        self._models: dict[Device | None, object] = {pad.source: pad.model for pad in app.devices.pads()}
        self._in_doubt: set[int] = set()
        """Seats whose pad may be another than it was: identical ones were away together, or the game was closed."""

    def doubt_all(self) -> None:
        """Pads are numbered as they are plugged in, so in a new sitting a number proves nothing."""
        seats = self.match.seats
        pads = {seat.device for seat in seats if seat.human and seat.device and seat.device.is_pad}
        if len(pads) > 1 or len(self.app.devices.pads()) > 1:
            self._in_doubt.update(player for player, seat in enumerate(seats) if seat.device in pads)

    def missing(self) -> list[int]:
        present = {pad.source for pad in self.app.devices.pads()}
        return [
            player
            for player, seat in enumerate(self.match.seats)
            if seat.human and seat.device and seat.device.is_pad and self.match.state.takes_turns(player)
            if seat.device not in present or player in self._in_doubt
        ] + self._lost_phone()

    def device_changed(self, intent: Intent) -> None:
        self._models.update({pad.source: pad.model for pad in self.app.devices.pads()})
        if intent.action is not Action.LOST:
            return
        away = {player: self.match.seats[player].device for player in self.missing()}
        alike = {
            player: pad for player, pad in away.items() if self._models.get(pad) == self._models.get(intent.source)
        }
        if len(set(alike.values())) > 1:
            self._in_doubt.update(alike)

    def claim(self, holder: Holder) -> None:
        """Give the first open seat, and any that shared its pad, to a device or the computer."""
        seats, missing = self.match.seats, self.missing()
        lost = seats[missing[0]].device
        claimed = [player for player in missing if seats[player].device == lost][: 1 if holder.level else None]
        for player in missing:
            # Two identical pads came back under each other's names.
            if player not in claimed and holder.device and seats[player].device == holder.device:
                seats[player].device = lost
        for player in claimed:
            self.match.hand_over(player, holder)
            self._in_doubt.discard(player)
        self.match.save()

    def update(self) -> None:
        if self.missing():
            self.match.save()
            self.app.screens.open(LostPadCard(self))
        else:
            self.app.played.add(self.match.save_id)


class LostPadCard(Dialog):
    accent = theme.WARNING

    def __init__(self, pads: LostPads) -> None:
        owner, viewers = pads.missing()[0], pads.app.viewers
        super().__init__(pads.app, viewers=[next((each for each in viewers if each.player == owner), viewers[0])])
        self.match = pads.match
        self.pads = pads
        self._owner = owner

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        app, pads = self.app, self.pads
        who = name(self.match.state.players[self._owner])
        device = device_name(self.match.seats[self._owner].device)
        phone = self.match.seats[self._owner].phone
        options = [
            Option(
                "take", _("Play {who} with this device", who=who), lambda: pads.claim(Holder(device=app.source)), "pad"
            )
        ]
        if phone and may_open_phones(app):
            options.insert(0, Option("phones", _("Phones"), lambda: open_phones(app), "phone", stays=True))
        if len(self.match.seats) > 1:
            options.append(
                Option("computer", _("Let the computer take over"), lambda: pads.claim(Holder("normal")), "computer")
            )
        options.append(Option("title", _("Back to the title"), app.screens.home, "home"))
        words = _(
            "{device} has dropped out. Plug it in again, or confirm on the device that should play.", device=device
        )
        if any(pad.source == self.match.seats[self._owner].device for pad in app.devices.pads()):
            words = _("Confirm on the pad that plays {who}.", who=who)
        if phone and app.phones.admits(phone):
            words = _("Their phone is away. The game goes on as soon as its page is open again.")
        elif phone:
            words = _("Their phone is not let in. Under Phones, it can scan the code and ask for the seat.")
        if len(self.match.seats) > 1:
            stakes = stakes_of_leaving(self.match, game_goes_on=True)
            words += "\n\n" + _("Or give the seat up: {stakes}", stakes=stakes)
        return _("Waiting for {who}", who=who), words, options

    def update(self, dt: float) -> None:
        super().update(dt)
        self._follow()

    def device_changed(self, intent: Intent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.pads.missing()[:1] != [self._owner]:
            self.app.screens.close(self)

    def back(self) -> None:
        self.focus = "title"
