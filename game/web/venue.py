"""What the screens supply, so that phones have somewhere to be."""

from dataclasses import dataclass

from controllers.intents import Device
from game.records.names import shortened
from game.rules.words import N_, Problem
from game.text import Words, _
from game.web.messages import Role, Tap
from game.web.pages import ClockReading, DoorPage, Page


@dataclass(eq=False)
class Phone:
    device: Device
    digest: str
    name: str = ""
    language: str = ""
    """Empty until it has been seen in this sitting."""
    here: bool = False

    @property
    def called(self) -> Words:
        return shortened(self.name) or _("Guest")


class Venue:
    """A lobby or a game. This one is for while there is neither. A `phone` of None is a newcomer or a watcher."""

    def update(self) -> None:
        """Called once a frame."""

    def corporation_of(self, phone: Phone) -> str:
        """The one that it plays here, if any."""
        return ""

    def holds(self, phone: Phone) -> bool:
        return bool(self.corporation_of(phone))

    def stake(self, phone: Phone) -> object:
        """All that decides what its commands would do. Once this has changed, they answer an outdated view."""
        return None

    def facts(self, phone: Phone | None) -> object:
        """All else that its page depends on."""
        return None

    def page(self, role: Role, phone: Phone | None, language: str) -> Page:
        return DoorPage(_("Waiting for the host"), _("This page follows once a game is open on the big screen."))

    def clock(self) -> ClockReading | None:
        return None

    def sit(self, phone: Phone, name: str, wish: Tap) -> None:
        """Give it the seat that it wishes for, or ask the host. Raises Problem."""
        raise Problem(N_("No seat is free just now."))

    def obey(self, phone: Phone, tap: Tap) -> None:
        """Any other command. It answers the view that the phone was last sent."""
