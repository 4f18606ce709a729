"""Messages: words that are in no language until a `Translator` puts them into somebody's."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NoReturn


class Message:
    """Messages are equal if they say the same. They can be added to each other and to plain text, or joined."""

    __slots__ = ()

    def __add__(self, other: "Words") -> "Message":
        return Concatenation("", (self, other))

    def __radd__(self, other: str) -> "Message":
        return Concatenation("", (other, self))

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} has no language yet. Use `join`, or a Translator.")


Words = str | Message
"""Plain text is shown as it is: a number, or a person's name."""


@dataclass(frozen=True, slots=True)
class Template(Message):
    """An entry of the catalogues, with the values for its braces."""

    english: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    """The English for a `count` other than one."""


@dataclass(frozen=True, slots=True)
class PlayerName(Message):
    """Whoever plays a corporation."""

    corporation: str
    printed: Words
    """For when they have no name."""


@dataclass(frozen=True, slots=True)
class Concatenation(Message):
    separator: str
    parts: tuple[Words, ...]


@dataclass(frozen=True, slots=True)
class Sentence(Message):
    """Words with a capital and a full stop."""

    words: Words


def _(english: str, /, **values: object) -> Words:
    """A message from the catalogues, with values in its braces. A value may be another message."""
    return Template(english, tuple(values.items())) if english else ""


def ngettext(one: str, many: str, count: int, /, **values: object) -> Words:
    return Template(one, (("count", count), *values.items()), many)


def join(separator: str, parts: Iterable[Words]) -> Words:
    """Empty parts are left out."""
    kept = tuple(filter(None, parts))
    return Concatenation(separator, kept) if len(kept) > 1 else kept[0] if kept else ""
