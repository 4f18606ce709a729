"""What may be a person's name."""

import unicodedata
from typing import Final

from game.records.plain import plain

LONGEST_NAME: Final = 16
"""In characters."""
_BLANK_LETTERS: Final = dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0), " ")
"""Unicode counts these as printable, but they show nothing."""


def plain_name(text: str) -> str:
    r"""Plain text on one line, with single spaces, and each letter in its usual encoding.

    >>> plain_name("  Zoe\u0308\n\u202eda  Silva ")
    'Zoë da Silva'
    """
    return " ".join(unicodedata.normalize("NFC", plain(text).translate(_BLANK_LETTERS)).split())


def as_name(value: object) -> str:
    """A value from a file as a name, cut to length. Empty if it is none."""
    return plain_name(value[: 20 * LONGEST_NAME])[:LONGEST_NAME].rstrip() if isinstance(value, str) else ""


def same_name(one: str, other: str) -> bool:
    """Whether people would take the two for one name."""
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()
