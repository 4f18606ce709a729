"""Ships, put together as SVG from their plans so that they can bank and burn."""

import math

import pygame
from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.glow import glow
from sprites.hulls import PLANS, Part
from sprites.pixels import WHITE, blank, code, faded, from_shapes, stamp
from sprites.theme import Colour

RAIDER = (232, 62, 62)
SHADE = (14, 16, 44)
FLAME = 52
"""The length of a full flame, where a ship's is 100."""
ROLL = 0.7
"""A full bank, in radians."""
MASTER = 1.5
"""A small ship is drawn this many times too large, so it stays sharp up to this zoom."""
SMALL = 200
"""Ships up to this length turn all the time, so one picture is rotated. Larger ones are drawn for each heading."""
BANKS = (-0.7, 0.0, 0.7)
BURNS = (0.0, 0.45, 1.0)
"""The poses of a small ship. Each takes a few milliseconds to draw."""
_SIZES = 16
"""A small ship grows in steps of this part of its length."""


def ship(
    corporation: str, length: int, heading: float, bank: float = 0.0, burn: float = 0.0, zoom: float = 1.0
) -> Surface:
    """A corporation's ship, or the "raider". `bank` runs from -1 to 1 and `burn` from 0 to 1."""
    if corporation not in PLANS:
        raise ValueError(f"There is no ship called {corporation!r}.")
    bank, burn = min(1, max(-1, bank)), min(1, max(0, burn))
    shown = round(length * zoom)
    if length > SMALL or zoom > MASTER:
        return _large(corporation, shown, round(math.degrees(heading)) % 360, round(bank * 8) / 8, round(burn * 8) / 8)
    degrees = round(math.degrees(heading) / 3) * 3 % 360
    step = max(1, length // _SIZES)
    shown = length + round((shown - length) / step) * step
    return _small(corporation, max(2, length), max(2, shown), degrees, _nearest(BANKS, bank), _nearest(BURNS, burn))


def _nearest(steps: tuple[float, ...], value: float) -> float:
    return min(steps, key=lambda step: abs(step - value))


@cached(megabytes=8)
def _large(name: str, length: int, degrees: int, bank: float, burn: float) -> Surface:
    return _stack(_flames(name, length, degrees, bank, burn), _hull(name, length, degrees, bank))


@cached(megabytes=10)
def _small(name: str, length: int, shown: int, degrees: int, bank: float, burn: float) -> Surface:
    return pygame.transform.rotozoom(_master(name, length, bank, burn), -degrees, shown / length / MASTER)


@cached(megabytes=24)
def _master(name: str, length: int, bank: float, burn: float) -> Surface:
    """The ship oversized, on a glow in its colour that lifts it off the map."""
    large = round(MASTER * length)
    halo = faded(glow(large * 5 // 8 * 2, theme.CORPORATIONS.get(name, RAIDER)), 0.8 if name == "imperial" else 0.4)
    picture = _stack(halo, _flames(name, large, 0, 0, burn), _hull(name, large, 0, bank))
    seen = picture.get_bounding_rect(4).inflate(8, 8).clip(picture.get_rect())
    margins = min(seen.left, picture.width - seen.right), min(seen.top, picture.height - seen.bottom)
    return picture.subsurface(picture.get_rect().inflate(-2 * margins[0], -2 * margins[1])).copy()


def _stack(*layers: Surface) -> Surface:
    size = max(layer.width for layer in layers)
    picture = blank(size, size)
    for layer in layers:
        stamp(picture, layer, size / 2, size / 2)
    return picture


def _render(paints: str, shapes: str, length: int, degrees: int, reach: float) -> Surface:
    size = 2 * math.ceil(length * reach / 100 + 1)
    return from_shapes(f'{paints}<g transform="rotate({degrees})">{shapes}</g>', size, size * 50 / length)


@cached(megabytes=8)
def _hull(name: str, length: int, degrees: int, bank: float) -> Surface:
    light = theme.CORPORATIONS.get(name, RAIDER)
    if name == "imperial":
        rim, line = code(light), max(2.4, 300 / length)
    else:
        rim, line = code(theme.SPACE), 0.8
    outlines = parts = ""
    for part in PLANS[name].parts:
        halves = {side: _half(part, side, bank * ROLL) for side in (-1, 1)}
        for half in halves.values():
            if part.paint in ("hull", "wing"):
                outlines += f'{half} fill="none" stroke="{rim}" stroke-width="{2 * line:.2f}"/>'
            if part.paint in ("hull", "glass"):
                parts += f'{half} fill="none" stroke="{rim}" stroke-opacity=".6" stroke-width="1.4"/>'
        parts += "".join(f'{half} fill="url(#{part.paint}{side})"/>' for side, half in halves.items())
    # The half that faces the top left of the screen, or is raised by the bank, catches the light.
    starboard_light = -0.5 * math.cos(math.radians(degrees) + 0.7) - 0.6 * bank
    return _render(_paints(name, light, starboard_light), outlines + parts, length, degrees, 68)


@cached(megabytes=4)
def _flames(name: str, length: int, degrees: int, bank: float, burn: float) -> Surface:
    if not burn:
        return blank(2, 2)
    fire = ((0, WHITE, 1), (0.3, theme.SUN, 1), (0.6, (255, 130, 50), 0.75), (1, (255, 70, 60), 0.1))
    stops = "".join(
        f'<stop offset="{at}" stop-color="{code(tone)}" stop-opacity="{alpha}"/>' for at, tone, alpha in fire
    )
    paint = f'<linearGradient id="fire" x1="100%" y1="0%" x2="0%" y2="0%">{stops}</linearGradient>'
    shapes = ""
    for x, y, width in PLANS[name].engines:
        shapes += "".join(_flame(x, y * _squash(side, bank * ROLL), width, burn) for side in ((-1, 1) if y else (1,)))
    return _render(paint, shapes, length, degrees, 60 + burn * FLAME)


def _squash(side: int, roll: float) -> float:
    """Mirrors the port half, and foreshortens the half that dips more than the one that rises."""
    return side * math.cos(roll) * (1 - 0.16 * side * math.sin(roll))


def _half(part: Part, side: int, roll: float) -> str:
    """The start of an SVG path. The halves overlap a little, or a seam would show between them."""
    shift = part.height * math.sin(roll) - side * 0.25
    return f'<path d="{part.path}" transform="matrix(1 0 0 {_squash(side, roll):.3f} 0 {shift:.2f})"'


def _paints(name: str, light: Colour, starboard_light: float) -> str:
    """Gradients that shine along each part's inner edge and fall off to its outer one, like polished metal."""
    hull = theme.HULLS.get(name, RAIDER)
    colours = {
        "hull": hull,
        "wing": theme.mix(hull, (30, 34, 72), 0.08),
        "trim": (255, 190, 160) if name == "raider" else theme.GOLD,
        "dark": (58, 62, 88),
        "glass": {"imperial": light, "raider": theme.GOLD}.get(name, (18, 36, 96)),
    }
    gloss = 0.3 if name == "imperial" else 0.5
    gradients = ""
    for paint, colour in colours.items():
        for side in (-1, 1):
            shade = max(0, -side * starboard_light) * 0.3
            tones = (
                theme.mix(colour, WHITE, gloss),
                colour,
                theme.mix(colour, SHADE, 0.1 if paint == "trim" else 0.24),
            )
            stops = "".join(
                f'<stop offset="{offset}" stop-color="{code(theme.mix(tone, SHADE, shade))}"/>'
                for offset, tone in zip((0, 0.45, 1), tones, strict=True)
            )
            gradients += (
                f'<linearGradient id="{paint}{side}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'
            )
    return gradients


def _flame(x: float, y: float, width: float, burn: float) -> str:
    """Nested tongues, from a wide faint one to a short white core."""
    shapes = ""
    for paint, wide, long, opacity in (
        ("url(#fire)", 1.7, 0.9, 0.2),
        ("url(#fire)", 1.1, 1, 1),
        ("#fff", 0.55, 0.5, 1),
    ):
        half, reach = width * wide, 4 + FLAME * burn * long
        path = f"M{x + 2} {y - half * 0.6:.1f}q{-reach * 0.3:.1f} {-half * 0.9:.1f} {-reach:.1f} {half * 0.6:.1f}"
        path += f"q{reach * 0.7:.1f} {half * 1.5:.1f} {reach:.1f} {half * 0.6:.1f}Z"
        shapes += f'<path d="{path}" fill="{paint}" fill-opacity="{opacity}"/>'
    return shapes
