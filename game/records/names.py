"""What may be a person's name, and when two names are the same."""

import unicodedata
from functools import lru_cache
from typing import Final

import regex

from game.records.plain import plain

LONGEST_NAME: Final = 100
"""In characters."""
_ON_SCREEN: Final = 16
_LETTER: Final = regex.compile(r"\X")
_BLANK_LETTERS: Final = dict.fromkeys((0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0), " ")
"""Unicode counts these as printable, but they show nothing."""
_JOINERS: Final = regex.compile(r"(\p{Join_Control})")
_JOINS: Final = r"[[\p{InSC=Consonant}\p{InSC=Vowel_Dependent}\p{InSC=Vowel_Independent}\p{ccc=Virama}]\p{sc=Arabic}]"
_STRAY_JOINER: Final = regex.compile(
    rf"(?V1)(?<!\p{{ccc=Virama}})(?:(?<!{_JOINS}\p{{M}}*)\p{{Join_Control}}|\p{{Join_Control}}(?!{_JOINS}))"
)
"""Between Arabic or Indic letters, and after a virama, a joiner or a non-joiner belongs to the spelling."""
_NEEDLESS: Final = regex.compile(
    r"""(?V1x)
    (?: (?<=\p{Extended_Pictographic}|\p{Unified_Ideograph}) \p{Variation_Selector} (*SKIP)(*FAIL) )
    | [\p{Default_Ignorable_Code_Point}--\p{Join_Control}]"""
)
"""What shows nothing, unless it chooses the form of the emoji or the ideograph before it."""
_LEADING_MARKS: Final = regex.compile(r"(?<!\S)[\p{M}\p{Join_Control}]+")
_FOR_COMPARING: Final = (
    (regex.compile(r"\p{Default_Ignorable_Code_Point}"), ""),
    # Capitals drop Greek's accents, and the dot that tells Turkish's two i's apart.
    (regex.compile(r"(?<=\p{sc=Greek})\p{Mn}+|(?<=\p{Soft_Dotted})\N{COMBINING DOT ABOVE}"), ""),
    # The letters on screen have ’ where a keyboard has '.
    (regex.compile(r"\p{Quotation_Mark}"), "'"),
    (regex.compile(r"\p{Dash}"), "-"),
)


def unfinished_name(text: str) -> str:
    r"""Plain text on one line, with single spaces. A joiner stays, since the letter after it may be yet to come.

    >>> unfinished_name("  Zoe\u0308\n\u202eda  ")
    'Zoë da '
    """
    parts = _JOINERS.split(text)
    parts[::2] = map(plain, parts[::2])
    spaced = unicodedata.normalize("NFC", "".join(parts).translate(_BLANK_LETTERS))
    return regex.sub(r"\s+", " ", spaced).lstrip()


def _without_stray_joiners(text: str) -> str:
    return unfinished_name(_STRAY_JOINER.sub("", unfinished_name(text))).rstrip()


def finished_name(text: str) -> str:
    r"""As a newcomer's name is kept: without anything that does not show. Empty if nothing does.

    >>> finished_name("Ada\ufe0f\u200d "), finished_name("\u034f\u0301")
    ('Ada', '')
    """
    visible = _NEEDLESS.sub("", unfinished_name(text))
    return _without_stray_joiners(_LEADING_MARKS.sub("", visible))


def as_name(value: object) -> str:
    """A value from a file as a name, cut to length. Empty if it is none.

    It keeps more than `finished_name`, because stored people may differ only by something that does not show.
    """
    return _cut(value[: 4 * LONGEST_NAME]) if isinstance(value, str) else ""


@lru_cache(maxsize=256)
def _cut(text: str) -> str:
    return _without_stray_joiners(_without_stray_joiners(text)[:LONGEST_NAME])


def is_too_long(value: object) -> bool:
    """Whether `as_name` cuts anything off."""
    return isinstance(value, str) and len(_without_stray_joiners(value[: 4 * LONGEST_NAME])) > LONGEST_NAME


@lru_cache(maxsize=256)
def shortened(name: str) -> str:
    """For the screen. Both ends stay, since long names often differ only at one.

    >>> [*map(shortened, ("Maria Fernandez Lopez", "Jean-Baptiste de la Fontaine", "Wolfeschlegelsteinhausen"))]
    ['Maria F. Lopez', 'J. Fontaine', 'Wolfesch…nhausen']
    """
    first, *others = name.split(" ")
    inner, last = others[:-1], others[-1:]
    forms = ([name], [first, *map(_initial, inner), *last], [first, *last], [_initial(first) if last else first, *last])
    for form in map(" ".join, forms):
        if len(_LETTER.findall(form)) <= _ON_SCREEN:
            return form
    letters, half = _LETTER.findall(name), _ON_SCREEN // 2
    return f"{''.join(letters[:half]).rstrip()}…{''.join(letters[1 - half :]).lstrip()}"


def _initial(word: str) -> str:
    letters = _LETTER.findall(word)
    return f"{letters[0]}." if len(letters) > 2 else word


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for two names that people would take for one, whatever their letter case.

    >>> name_key("Işıl") == name_key("IŞIL"), name_key("Zoe") == name_key("Zoë")
    (True, False)
    """
    key = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).upper().casefold())
    for pattern, replacement in _FOR_COMPARING:
        key = pattern.sub(replacement, key)
    return " ".join(key.split())
