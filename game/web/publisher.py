"""Which page to make in a frame, and the names by which commands say which view they answer."""

import secrets
from collections.abc import Collection, Iterator, Mapping
from math import inf
from typing import Final, NamedTuple

from controllers.intents import Device
from game.web.messages import Audience, OfferedFile, ShowClock, ShowPage
from game.web.pages import ClockReading
from game.web.venue import Phone, Venue

_LOOK_SECONDS: Final = 0.06
"""How often the pages are checked for a change, unless somebody taps."""
_CALM_SECONDS: Final = 0.5
"""While the board plays its scenes, a page follows only so often."""


class _View(NamedTuple):
    name: str
    stake: object


class _Published(NamedTuple):
    view: str = ""
    facts: object = None
    at: float = -inf


class Publisher:
    def __init__(self) -> None:
        self._published: dict[Audience, _Published] = {}
        self._views: dict[Device, _View] = {}
        self._clock: ClockReading | None = None
        self._tapped: Device | None = None
        self._next_look = 0.0

    def follow(self, audiences: Collection[Audience]) -> None:
        self._published = {each: self._published.get(each, _Published()) for each in audiences}

    def view(self, venue: Venue, phone: Phone) -> str:
        """A name is never given twice, not after a restart either."""
        view, stake = self._views.get(phone.device), (venue, venue.stake(phone))
        if view is None or view.stake != stake:
            view = self._views[phone.device] = _View(secrets.token_hex(8), stake)
        return view.name

    def accepts(self, venue: Venue, phone: Phone, view: str) -> bool:
        """Only the present view can be answered, and only once."""
        if view != self.view(venue, phone):
            return False
        del self._views[phone.device]
        self._tapped = phone.device
        return True

    def news(
        self, venue: Venue, phones: Mapping[Device, Phone], now: float, offered: tuple[OfferedFile, ...] = ()
    ) -> Iterator[ShowPage | ShowClock]:
        """One page at most: first for whoever has tapped, then for those who have other choices, then the oldest."""
        if (clock := venue.clock()) != self._clock:
            self._clock = clock
            yield ShowClock(clock)
        if not self._tapped and now < self._next_look:
            return
        self._views = {device: view for device, view in self._views.items() if device in phones}
        due = []
        for audience, last in self._published.items():
            phone = phones.get(Device(audience.door.phone))
            if phone is None and audience.door.role == "seat":
                continue
            view = self.view(venue, phone) if phone else ""
            if view != last.view or (
                now - last.at >= _CALM_SECONDS and (venue, venue.facts(phone), offered) != last.facts
            ):
                due.append(
                    ((not (phone and phone.device == self._tapped), view == last.view, last.at), audience, phone, view)
                )
        self._tapped, self._next_look = None, now + _LOOK_SECONDS * (len(due) < 2)
        if due:
            _rank, audience, phone, view = min(due, key=lambda each: each[0])
            self._published[audience] = _Published(view, (venue, venue.facts(phone), offered), now)
            yield ShowPage(audience, venue.page(audience.door.role, phone, audience.language), view, offered)
