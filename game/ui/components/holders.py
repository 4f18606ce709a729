"""Whoever could play a seat."""

from collections.abc import Sequence

from controllers.intents import KEYBOARD, TOUCH, Device
from game.match.seats import Holder, Seat
from game.text import Words, _, device_name, name
from game.ui.app.app import App


def computer_at(level: str) -> Words:
    return _("Computer: {level}", level=name(level))


def occupant(seat: Seat) -> Words:
    return computer_at(seat.level) if seat.level else seat.short_name or _("Guest")


def holders(app: App, levels: Sequence[str], present: Device | None = None) -> list[tuple[Holder, Words]]:
    """Whoever could play a seat, with the words for that. A phone that is away is listed if it is the `present` one."""
    devices = [None, KEYBOARD, TOUCH, *(pad.source for pad in app.devices.pads())]
    people = [(Holder(device=device), _("Human: {device}", device=device_name(device))) for device in devices]
    phones = (phone for phone in app.phones.phones.values() if phone.here or phone.device == present)
    people += [(Holder(device=phone.device), _("Phone: {who}", who=phone.called)) for phone in phones]
    return people + [(Holder(level), computer_at(level)) for level in levels]
