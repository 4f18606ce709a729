"""What may be a person's name."""

import re
import unicodedata
from functools import lru_cache
from typing import Final

from game.records.plain import plain

LONGEST_NAME: Final = 16
"""In characters."""
_BLANK_LETTERS: Final = dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0), " ")
"""Unicode counts these as printable, but they show nothing."""
_JOINER: Final = re.compile(r"(?<=[\u0600-\u0dff])([\u200c\u200d])(?=[\u0600-\u0dff])")
"""Between Arabic or Indic letters these two belong to the spelling."""


def plain_name(text: str) -> str:
    r"""Plain text on one line, with single spaces, and each letter in its usual encoding.

    >>> plain_name("  Zoe\u0308\n\u202eda  Silva ")
    'Zoë da Silva'
    """
    parts = _JOINER.split(text)
    parts[::2] = map(plain, parts[::2])
    return " ".join(unicodedata.normalize("NFC", "".join(parts).translate(_BLANK_LETTERS)).split())


def as_name(value: object) -> str:
    """A value from a file as a name, cut to length. Empty if it is none."""
    return _cut(value[: 20 * LONGEST_NAME]) if isinstance(value, str) else ""


@lru_cache(maxsize=256)
def _cut(text: str) -> str:
    return plain_name(plain_name(text)[:LONGEST_NAME])


def same_name(one: str, other: str) -> bool:
    """Whether people would take the two for one name."""
    return unicodedata.normalize("NFKC", one).casefold() == unicodedata.normalize("NFKC", other).casefold()
