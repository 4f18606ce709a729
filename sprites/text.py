"""The two typefaces, and fallbacks for what they lack: measuring, wrapping and rendering."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import pygame

from sprites import scripts
from sprites.cache import cached
from sprites.scripts import Font, TextRun
from sprites.theme import SMALL, Colour

PLAIN: Final = "BarlowSemiCondensed-Medium"
BOLD: Final = "BarlowSemiCondensed-Bold"
DISPLAY: Final = "Federo-Regular"

LEADING: Final = 1.16
_CAP_HEIGHT: Final = 0.7
_SQUEEZE: Final = 0.86
"""Text that is still too wide at the least size is narrowed this far before it is cut short."""
_MEASURING_SIZE: Final = 104
_HALF_HEIGHT: Final = 0.72
_TALL_HALF_HEIGHT: Final = 1.1
"""Other scripts stack their signs higher and deeper than Latin does."""
_CURRENCY: Final = re.compile("(?<=[0-9])([ \N{NO-BREAK SPACE}]S€)")
_CURRENCY_SCALE: Final = 0.76
"""As large as its number, "7 S€" would read as seventy-five euros."""
_BEFORE_AN_O: Final = re.compile("(?<=[0-9]) (?=O)")
"""Barlow doubles such a space, as in "5 Oxygen"."""
_BREAK: Final = re.compile(" (?!S€)")
_DOUBLING: Final = 0.03
_BOX_ADVANCE: Final = 0.68
_BOX_WIDTH: Final = 0.52
_BOX_STROKE: Final = 0.07


@lru_cache(maxsize=96)
def _opened(font: Font, size: int, right_to_left: bool) -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(scripts.FOLDER / font.file, max(4, size))
    if font.script != "Latn":
        opened.set_script(font.script)
        opened.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return opened


def printed(text: str, face: str) -> str:
    """The display face has no ellipsis, and a space is so narrow that "1 Oxygen" would read as a ten."""
    if " O" in text:
        text = re.sub(r"(?<=\d) (?=O)", "  ", text)
    return text.replace("…", "...") if face == DISPLAY else text


def in_face(text: str, face: str) -> bool:
    """Whether the face draws all of this by itself."""
    return scripts.plain_characters(f"{face}.ttf").issuperset(printed(text, face))


def _runs_by_font(text: str, face: str) -> tuple[TextRun, ...]:
    if in_face(text, face):
        return (TextRun(printed(text, face), Font(f"{face}.ttf")),)
    faces = (face, PLAIN) if face == DISPLAY else (face,)
    return scripts.runs(printed(text, face), tuple(f"{each}.ttf" for each in faces), face == BOLD)


def runs(text: str, face: str) -> Sequence[TextRun]:
    """The parts of a line from left to right, each with its font."""
    text = _BEFORE_AN_O.sub("\N{NO-BREAK SPACE}", text)
    if "S€" not in text:
        return _runs_by_font(text, face)
    found: list[TextRun] = []
    for index, part in enumerate(_CURRENCY.split(text)):
        if index % 2:
            found.append(TextRun(part, Font(f"{face}.ttf"), scale=_CURRENCY_SCALE))
        elif part:
            found += _runs_by_font(part, face)
    return found


def legible(text: str) -> bool:
    """Whether every sign of this has a shape, so that none is drawn as a box."""
    return all(run.font for run in runs(text, PLAIN))


def _advance(run: TextRun) -> float:
    if run.font is None:
        return _BOX_ADVANCE
    return _opened(run.font, _MEASURING_SIZE, run.right_to_left).size(run.text)[0] * run.scale / _MEASURING_SIZE


@lru_cache(maxsize=8192)
def _unit_width(text: str, face: str) -> float:
    return sum(map(_advance, runs(text, face)))


def width(text: str, face: str, size: float) -> float:
    """Measured at one large size, so that lines break in the same places on every display."""
    return _unit_width(text, face) * size


class Fit(NamedTuple):
    size: int
    lines: tuple[str, ...]
    whole: bool
    """False if the text had to be cut short."""


def _wrap(text: str, face: str, size: int, room: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in _BREAK.split(paragraph):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and width(longer, face, size) > room:
                lines.append(word)
            else:
                lines[-1] = longer
            # Only a file's path is ever this much wider than its box, and it must still be read to its end.
            while " " not in lines[-1] and len(lines[-1]) > 40 and width(lines[-1], face, size) > room:
                cut = max(1, int(len(lines[-1]) * room / width(lines[-1], face, size) * 0.9))
                lines[-1:] = [lines[-1][:cut], lines[-1][cut:]]
    return lines


@lru_cache(maxsize=2048)
def fit(text: str, face: str, wanted: int, room: float, height: float) -> Fit:
    """The largest size, from the one wanted down to the least for playing, at which the text fits a box."""
    least = min(wanted, SMALL)
    tries = [*((size, room) for size in range(wanted, least, -2)), (least, room), (least, room / _SQUEEZE)]
    for size, across in tries:
        lines = _wrap(text, face, size, across)
        most = int((height + size * (LEADING - 1)) / (size * LEADING))
        if len(lines) <= max(most, size == least) and all(width(line, face, size) <= across for line in lines):
            return Fit(size, tuple(lines), True)
    shown = lines[: max(1, most)]
    if len(shown) < len(lines):
        shown[-1] += "…"
    return Fit(least, tuple(_shorten(line, face, least, across) for line in shown), False)


def _shorten(line: str, face: str, size: int, room: float) -> str:
    line = line[:200]
    while len(line) > 1 and width(line, face, size) > room:
        line = line[:-2] + "…"
    return line


def _box(size: int, colour: Colour) -> pygame.Surface:
    """What stands for a sign that no font has: an empty frame as high as a capital."""
    surface = pygame.Surface((round(size * _BOX_ADVANCE), round(size * _CAP_HEIGHT)), pygame.SRCALPHA)
    frame = surface.get_rect().inflate(-round(size * (_BOX_ADVANCE - _BOX_WIDTH)), 0)
    stroke = max(1, round(size * _BOX_STROKE))
    pygame.draw.rect(surface, colour, frame, stroke, border_radius=stroke)
    return surface


def _ink(run: TextRun, size: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """A run's picture, and how far below its top the baseline lies."""
    if run.font is None:
        box = _box(size, colour)
        return box, box.height
    font = _opened(run.font, round(size * run.scale), run.right_to_left)
    try:
        ink = font.render(run.text, True, colour)
    except pygame.error:
        # SDL refuses text of no width, such as a lone accent at a small size.
        return pygame.Surface((0, 0)), 0
    if run.font.doubled:
        ink.blit(ink.copy(), (round(size * _DOUBLING), 0))
    return ink, font.get_ascent()


@cached
def render(line: str, face: str, size: int, colour: Colour, widest: int) -> pygame.Surface:
    """One line, narrowed if need be, on a surface whose middle is the middle of its capitals."""
    inks = [_ink(run, size, colour) for run in runs(line, face)]
    half = round(size * (_HALF_HEIGHT if in_face(line, face) else _TALL_HALF_HEIGHT))
    baseline = half + round(size * _CAP_HEIGHT / 2)
    surface = pygame.Surface((sum(ink.width for ink, _ascent in inks), 2 * half), pygame.SRCALPHA)
    left = 0
    for ink, ascent in inks:
        surface.blit(ink, (left, baseline - ascent))
        left += ink.width
    if surface.width > widest > 0:
        return pygame.transform.smoothscale(surface, (widest, surface.height))
    return surface
