"""Text in any script: which font draws which part of a line, and in what order the parts stand."""

import json
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Final, NamedTuple

FOLDER: Final = Path(__file__).parent / "fonts"
COVERAGE: Final = FOLDER / "coverage.json"
"""The characters of each font, written by tools/fallback_fonts.py, so that a font is opened only to be used."""


class Font(NamedTuple):
    file: str
    script: str = "Latn"
    doubled: bool = False
    """Drawn twice, side by side, for want of a bold."""


class Fallback(NamedTuple):
    family: str
    script: str
    """Its ISO 15924 code, which tells the shaper how letters join."""
    has_bold: bool = True
    suffix: str = ".ttf"

    def file(self, bold: bool) -> str:
        return f"{self.family}-{'Bold' if bold and self.has_bold else 'Regular'}{self.suffix}"

    def font(self, bold: bool) -> Font:
        return Font(self.file(bold), self.script, doubled=bold and not self.has_bold)


FALLBACKS: Final = (
    Fallback("NotoSans", "Latn"),
    Fallback("NotoSansArabic", "Arab"),
    Fallback("NotoSansHebrew", "Hebr"),
    Fallback("NotoSansThaana", "Thaa"),
    Fallback("NotoSansArmenian", "Armn"),
    Fallback("NotoSansGeorgian", "Geor"),
    Fallback("NotoSansEthiopic", "Ethi", has_bold=False),
    Fallback("NotoSansTifinagh", "Tfng", has_bold=False),
    Fallback("NotoSansDevanagari", "Deva"),
    Fallback("NotoSansBengali", "Beng"),
    Fallback("NotoSansGurmukhi", "Guru"),
    Fallback("NotoSansGujarati", "Gujr"),
    Fallback("NotoSansOriya", "Orya"),
    Fallback("NotoSansTamil", "Taml"),
    Fallback("NotoSansTelugu", "Telu"),
    Fallback("NotoSansKannada", "Knda"),
    Fallback("NotoSansMalayalam", "Mlym"),
    Fallback("NotoSansSinhala", "Sinh"),
    Fallback("NotoSansThai", "Thai"),
    Fallback("NotoSansLao", "Laoo"),
    Fallback("NotoSansKhmer", "Khmr"),
    Fallback("NotoSansMyanmar", "Mymr"),
    Fallback("NotoSerifTibetan", "Tibt", has_bold=False),
    Fallback("NotoSansCherokee", "Cher", has_bold=False),
    Fallback("NotoSansCanadianAboriginal", "Cans", has_bold=False),
    Fallback("NotoSansCJK", "Hani", has_bold=False, suffix=".otf"),
    Fallback("NotoSansSymbols2", "Zyyy", has_bold=False),
)

_MOST_MARKS: Final = 5
"""On one letter. Burmese needs this many; more would only pile up into the lines above and below."""
_PILE_OF_ACCENTS: Final = re.compile("(?<=[\u0300-\u036f]{2})[\u0300-\u036f]+")
_JOINER: Final = "\N{ZERO WIDTH JOINER}"
_JOINERS: Final = _JOINER + "\N{ZERO WIDTH NON-JOINER}"
_INVISIBLE: Final = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
"""Fillers and variation selectors, which Unicode classes as letters and marks."""
_SKIN_TONE: Final = re.compile("[\U0001f3fb-\U0001f3ff]")
_FLAG: Final = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_ARABIC_SHAPES: Final = re.compile("[\ufb50-\ufdef\ufe70-\ufefc]+")
"""Letters in their joined shapes, as old programs wrote them."""
_INSIDE_A_NAME: Final = " \N{NO-BREAK SPACE}-.'’_"
_RIGHT_TO_LEFT_NAME: Final = re.compile(r"R(?:[R0 ]*R)?0*")
"""Over the kinds of `_direction`."""


class TextRun(NamedTuple):
    """Letters that one font draws in one direction. Without a font it is one sign that none of them has."""

    text: str
    font: Font | None
    right_to_left: bool = False
    scale: float = 1.0


@cache
def _coverage() -> dict[str, str]:
    return dict(json.loads(COVERAGE.read_bytes()))


@cache
def _edges(file: str) -> list[int]:
    """The codes at which the font's characters begin and cease, in turns."""
    spans = (span.split("-") for span in _coverage()[file].split())
    return [edge for first, last in spans for edge in (int(first, 16), int(last, 16) + 1)]


def _has(font: Font, text: str) -> bool:
    edges = _edges(font.file)
    return all(bisect_right(edges, ord(character)) % 2 for character in text if character not in _JOINERS)


@cache
def plain_characters(file: str) -> frozenset[str]:
    """Those that a face draws just as they come."""
    edges = _edges(file)
    characters = (chr(code) for first, end in zip(edges[::2], edges[1::2], strict=True) for code in range(first, end))
    return frozenset(each for each in characters if unicodedata.category(each)[0] not in "CM")


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _JOINERS


def _tidy(text: str) -> str:
    """Composed, and without what has no shape. Direction marks go too, so that no name can turn a sentence round."""
    text = _ARABIC_SHAPES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), _INVISIBLE.sub("", text))
    spaced = (" " if each.isspace() else each for each in unicodedata.normalize("NFC", text))
    shaped = (each for each in spaced if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf"))
    return _PILE_OF_ACCENTS.sub("", "".join(shaped))


def _signs(text: str) -> list[str]:
    """What a reader takes for one sign: a letter with its marks, or an emoji with all its parts."""
    signs: list[str] = []
    for character in text:
        last = signs[-1] if signs else ""
        joined = last.endswith(_JOINER) and unicodedata.category(character) == "So"
        if last and (_is_mark(character) or joined or _SKIN_TONE.match(character) or _FLAG.fullmatch(last + character)):
            signs[-1] = (last + character)[: 1 + _MOST_MARKS]
        elif character not in _JOINERS:
            signs.append(character)
    return signs


def _with_fonts(signs: list[str], fonts: tuple[Font, ...]) -> Iterator[tuple[str, Font | None]]:
    """A word stays in one font if any has all of it. Marks that no font has for their letter are left off."""

    def first_with(text: str) -> Font | None:
        return next((font for font in fonts if _has(font, text)), None)

    for is_word, group in groupby(signs, lambda sign: sign[0].isalpha()):
        word = list(group)
        shared = first_with("".join(word)) if is_word else None
        for sign in word:
            font = shared or first_with(sign)
            yield (sign, font) if font else (sign[0], first_with(sign[0]))


def _direction(sign: str) -> str:
    """R for a letter that is read from the right, 0 for a digit, a space for what may part a name, or else L."""
    kind = unicodedata.bidirectional(sign[0])
    if kind in ("R", "AL"):
        return "R"
    if kind in ("EN", "AN"):
        return "0"
    return " " if sign[0] in _INSIDE_A_NAME else "L"


def _merged(signs: list[TextRun]) -> list[TextRun]:
    merged: list[TextRun] = []
    for sign in signs:
        if merged and sign.font and (merged[-1].font, merged[-1].right_to_left) == (sign.font, sign.right_to_left):
            merged[-1] = sign._replace(text=merged[-1].text + sign.text)
        else:
            merged.append(sign)
    return merged


@lru_cache(maxsize=1024)
def runs(line: str, faces: tuple[str, ...], bold: bool) -> tuple[TextRun, ...]:
    """A line's runs from left to right, in the first of the faces' files that has them or else in a fallback.

    The game's sentences read from the left, and only names in them may not. Unicode's own ordering would pull the
    score in "NAME: 22" to the name's left and swap two names in a list, so here a name ends at its last letter, or at
    digits that touch it, and never reaches over a comma, colon or dash.
    """
    fonts = (*map(Font, faces), *(each.font(bold) for each in FALLBACKS))
    chosen = list(_with_fonts(_signs(_tidy(line)), fonts))
    kinds = "".join(_direction(sign) for sign, _font in chosen)
    signs = [TextRun(sign, font, kind == "R") for (sign, font), kind in zip(chosen, kinds, strict=True)]
    ordered: list[TextRun] = []
    done = 0
    for name in _RIGHT_TO_LEFT_NAME.finditer(kinds):
        ordered += _merged(signs[done : name.start()])
        for part in reversed(list(re.finditer("R+|0+| ", name[0]))):
            letters = _merged(signs[name.start() + part.start() : name.start() + part.end()])
            ordered += reversed(letters) if part[0][0] == "R" else letters
        done = name.end()
    return (*ordered, *_merged(signs[done:]))
