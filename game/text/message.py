"""Messages: words that are in no language until a `Translator` puts them into somebody's."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:  # TRANSITION: at run time a message is also its English text, until every screen is ported.
    _Base = object
else:

    class _Base(str):
        def __new__(cls, *parts):
            from game.text.translator import ENGLISH

            draft = str.__new__(cls)
            draft.__init__(*parts)
            return str.__new__(cls, ENGLISH.translate(draft))

        def __reduce__(self):
            return type(self), tuple(vars(self).values())


class Message(_Base):
    """Messages are equal if they say the same. They can be added to each other and to plain text, or joined."""

    def __add__(self, other: "Words") -> "Message":
        return Joined("", (self, other))

    def __radd__(self, other: str) -> "Message":
        return Joined("", (other, self))

    if TYPE_CHECKING:  # TRANSITION

        def __str__(self) -> NoReturn:
            raise TypeError(f"{self!r} has no language yet. Use `join`, or a Translator.")


Words = str | Message
"""Plain text is shown as it is: a number, or a person's name."""


@dataclass(frozen=True)
class Template(Message):
    """An entry of the catalogues, with the values for its braces."""

    english: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str = ""
    """The English for a `count` other than one."""


@dataclass(frozen=True)
class PlayerName(Message):
    """Whoever plays a corporation."""

    corporation: str
    printed: Words
    """For when they have no name."""


@dataclass(frozen=True)
class Joined(Message):
    separator: str
    parts: tuple[Words, ...]


def _(english: str, /, **values: object) -> Words:
    """A message from the catalogues, with values in its braces. A value may be another message."""
    return Template(english, tuple(values.items())) if english else ""


def ngettext(one: str, many: str, count: int, /, **values: object) -> Words:
    return Template(one, (("count", count), *values.items()), many)


def join(separator: str, parts: Iterable[Words]) -> Words:
    """Empty parts are left out."""
    kept = tuple(filter(None, parts))
    return Joined(separator, kept) if len(kept) > 1 else kept[0] if kept else ""
