"""What the game and its server tell each other, and the secrets in the links."""

import contextlib
import hashlib
import json
import secrets
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Final, Literal, NamedTuple

from game.rules import fields
from game.rules.words import N_, Problem
from game.text import Words
from game.web.address import Site
from game.web.pages import ClockReading, Page

Role = Literal["join", "seat", "watch"]

_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"
_SECRET_LENGTH: Final = 26
"""That is 128 bits, in letters that cannot be mistaken for one another."""
_NOT_A_TAP: Final = N_("The message is not a command.")


def new_link(role: Role) -> str:
    """The last part of a link."""
    return f"{role}-{''.join(secrets.choice(_LETTERS) for _letter in range(_SECRET_LENGTH))}"


def is_link(role: Role, text: str) -> bool:
    secret = text.removeprefix(f"{role}-")
    return secret != text and len(secret) == _SECRET_LENGTH and set(secret) <= set(_LETTERS)


def digest(link: str) -> str:
    """Links are looked up by this, so the time that it takes tells nothing."""
    return hashlib.sha256(link.encode(errors="replace")).hexdigest()


def send_all(outbox: SimpleQueue[Any], pipe: Any) -> None:
    """Until None comes, or the other end has gone. It runs in a thread, because a full pipe blocks."""
    with contextlib.suppress(OSError):
        while (message := outbox.get()) is not None:
            pipe.send(message)


class Entrance(NamedTuple):
    """What a link leads to."""

    role: Role
    phone: str = ""


class Audience(NamedTuple):
    """All who get the same page."""

    door: Entrance
    language: str


class Tap(NamedTuple):
    """A command from a page. `view` names the page that it answers."""

    view: str
    verb: str
    key: str = ""
    amount: int = 0
    name: str = ""
    place: str = ""
    """At a table, where the code was scanned."""

    @classmethod
    def parse(cls, message: str | bytes) -> "Tap":
        """Raises Problem."""
        try:
            given = fields.table(json.loads(message), "command")
        except (ValueError, RecursionError):
            raise Problem(_NOT_A_TAP) from None
        view, verb, key, name, place = texts = [
            given.get(each, "") for each in ("view", "verb", "key", "name", "place")
        ]
        if not all(isinstance(text, str) for text in texts):
            raise Problem(_NOT_A_TAP)
        return cls(view, verb, key, fields.whole_number(given.get("amount", 0), "amount", -1, 1), name, place)


# To the server.


class OfferedFile(NamedTuple):
    """A poster or a film."""

    path: Path
    key: str
    """What a request calls it. A file that is made again has another."""


class Doors(NamedTuple):
    site: Site
    doors: dict[str, Entrance]
    """By digest. A page whose link is not among them is closed."""
    language: str
    """For a browser that asks for none of ours."""
    offered: tuple[OfferedFile, ...] = ()
    """Each of the doors leads to these too."""


class ShowPage(NamedTuple):
    audience: Audience
    page: Page
    view: str
    offered: tuple[OfferedFile, ...] = ()


class ShowClock(NamedTuple):
    reading: ClockReading | None


class SeatingAnswer(NamedTuple):
    """On a page's wish for a seat: a newcomer's own link, or else any complaint."""

    page: int
    link: str = ""
    complaint: Words = ""


# To the game.


class Attendance(NamedTuple):
    pages: dict[Audience, int]
    """How many are open."""


class Tapped(NamedTuple):
    page: int
    audience: Audience
    tap: Tap


ToServer = Doors | ShowPage | ShowClock | SeatingAnswer
ToGame = Attendance | Tapped
