"""Ships, drawn afresh as SVG for each heading so that their edges stay sharp."""

import math

from pygame import Surface

from sprites import theme
from sprites.cache import cached
from sprites.hulls import PLANS
from sprites.pixels import WHITE, code, from_shapes
from sprites.theme import Colour

RAIDER = (232, 62, 62)
SHADE = (14, 16, 44)
FLAME = 46
"""The length of a full flame, where a ship's is 100."""


def ship(corporation: str, length: int, heading: float, bank: float = 0.0, burn: float = 0.0) -> Surface:
    """A corporation's ship, or the "raider". `bank` runs from -1 to 1 and `burn` from 0 to 1."""
    if corporation not in PLANS:
        raise ValueError(f"There is no ship called {corporation!r}.")
    degrees = round(math.degrees(heading) / 2) * 2 % 360 if length < 100 else round(math.degrees(heading) * 2) % 720 / 2
    bank, burn = round(min(1, max(-1, bank)) * 12) / 12, round(min(1, max(0, burn)) * 10) / 10
    return _draw(corporation, max(2, length), degrees, bank, burn)


@cached(megabytes=20)
def _draw(name: str, length: int, degrees: float, bank: float, burn: float) -> Surface:
    plan, roll = PLANS[name], bank * 0.8
    light = theme.CORPORATIONS.get(name, RAIDER)
    black = name == "imperial"
    rim = code(light if black else theme.SPACE)
    line = max(1.1, (130 if black else 90) / length)
    paints = _paints(name, light)
    shapes = ""
    for side in (-1, 1):
        shapes += "".join(_flame(x, y * side * math.cos(roll), width, burn, light) for x, y, width in plan.engines)
    outlines = halves = ""
    for part in plan.parts:
        edges = fills = ""
        for side in (-1, 1):
            squash = side * math.cos(roll) * (1 - 0.16 * side * math.sin(roll))
            half = f'<path d="{part.path}" transform="matrix(1 0 0 {squash:.3f} 0 {part.height * math.sin(roll):.2f})"'
            # The half that faces the top left of the screen, or is raised by the bank, catches the light.
            facing = side * (-0.7 * math.cos(math.radians(degrees) + 0.7) - 0.6 * bank)
            paint = theme.mix(
                paints[part.paint], WHITE if facing > 0 else SHADE, min(0.4, abs(facing) * (0.2 if facing > 0 else 0.4))
            )
            fills += f'{half} fill="{code(paint)}" stroke="{code(paint)}" stroke-width="{30 / length:.2f}"/>'
            if part.paint in ("hull", "wing"):
                outlines += f'{half} fill="none" stroke="{rim}" stroke-width="{2 * line:.2f}"/>'
            if part.paint in ("hull", "glass"):
                edges += f'{half} fill="none" stroke="{rim}" stroke-opacity=".6" stroke-width="{line * 1.3:.2f}"/>'
        halves += edges + fills
    size = 2 * math.ceil(length * (0.68 + burn * FLAME / 100 * 0.7) + 1)
    return from_shapes(f'<g transform="rotate({degrees})">{shapes}{outlines}{halves}</g>', size, size * 50 / length)


def _paints(name: str, light: Colour) -> dict[str, Colour]:
    hull = theme.HULLS.get(name, RAIDER)
    return {
        "hull": hull,
        "wing": theme.mix(hull, (30, 34, 72), 0.28),
        "trim": {"imperial": light, "raider": (255, 190, 160)}.get(name, theme.GOLD),
        "dark": (58, 62, 88),
        "glass": theme.GOLD if name in ("imperial", "raider") else (22, 40, 92),
    }


def _flame(x: float, y: float, width: float, burn: float, light: Colour) -> str:
    """Nested tongues, from a faint wide one in the owner's colour to a short white core."""
    if not burn:
        return ""
    tongues = (
        (light, 1.9, 1, 0.22),
        ((255, 150, 60), 1.2, 0.9, 0.7),
        (theme.SUN, 0.9, 0.68, 0.9),
        (WHITE, 0.55, 0.42, 1),
    )
    shapes = ""
    for colour, wide, long, opacity in tongues:
        half, reach = width * wide, 4 + FLAME * burn * long
        path = f"M{x + 2} {y - half * 0.6:.1f}q{-reach * 0.3:.1f} {-half * 0.9:.1f} {-reach:.1f} {half * 0.6:.1f}"
        path += f"q{reach * 0.7:.1f} {half * 1.5:.1f} {reach:.1f} {half * 0.6:.1f}Z"
        shapes += f'<path d="{path}" fill="{code(colour)}" fill-opacity="{opacity}"/>'
    return shapes
