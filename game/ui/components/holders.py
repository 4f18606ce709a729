"""Whoever could play a seat."""

from controllers.intents import KEYBOARD, TOUCH
from game.match.seats import Holder
from game.opponents import LEVELS
from game.text import Words, _, device_name, name
from game.ui.app.app import App


def holders(app: App, computers: bool) -> list[tuple[Holder, Words]]:
    """Whoever could play a seat, with the words for that."""
    devices = [None, KEYBOARD, TOUCH, *(pad.source for pad in app.devices.pads())]
    people = [(Holder(device=device), _("Human: {device}", device=device_name(device))) for device in devices]
    return people + [(Holder(level), _("Computer: {level}", level=name(level))) for level in LEVELS if computers]
