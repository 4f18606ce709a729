"""The two typefaces: measuring, wrapping and rendering."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

import pygame

from sprites.cache import cached
from sprites.theme import SMALL, Colour

PLAIN: Final = "BarlowSemiCondensed-Medium"
BOLD: Final = "BarlowSemiCondensed-Bold"
DISPLAY: Final = "Federo-Regular"

LEADING: Final = 1.16
_CAP_HEIGHT: Final = 0.7
_SQUEEZE: Final = 0.86
"""Text that is still too wide at the least size is narrowed this far before it is cut short."""
_MEASURING_SIZE: Final = 104


@lru_cache(maxsize=64)
def font(face: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(Path(__file__).parent / "fonts" / f"{face}.ttf", max(4, size))


def printed(text: str, face: str) -> str:
    """The display face has no ellipsis, and a space is so narrow that "1 Oxygen" would read as a ten."""
    text = re.sub(r"(?<=\d) (?=O)", "  ", text)
    return text.replace("…", "...") if face == DISPLAY else text


@lru_cache(maxsize=8192)
def _unit_width(text: str, face: str) -> float:
    return font(face, _MEASURING_SIZE).size(printed(text, face))[0] / _MEASURING_SIZE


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
        for word in paragraph.split(" "):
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


@cached(megabytes=16)
def render(line: str, face: str, size: int, colour: Colour, widest: int) -> pygame.Surface:
    """One line, narrowed if need be, on a surface whose middle is the middle of its capitals."""
    typeface = font(face, size)
    ink = typeface.render(printed(line, face), True, colour)
    if ink.get_width() > widest > 0:
        ink = pygame.transform.smoothscale(ink, (widest, ink.get_height()))
    half = round(size * 0.72)
    surface = pygame.Surface((ink.get_width(), 2 * half), pygame.SRCALPHA)
    surface.blit(ink, (0, half + round(size * _CAP_HEIGHT / 2) - typeface.get_ascent()))
    return surface
