"""The program's icon: a golden sun with two planets in their orbits, on a plate with cut corners."""

from math import cos, sin, tau
from typing import Final

from pygame import Surface

from sprites import theme
from sprites.pixels import code, from_shapes

_RAYS: Final = 16
_TINY: Final = 32
"""Up to this size it has one orbit and no rays, which would blur."""


def emblem(size: int) -> Surface:
    gold, old_gold, night = code(theme.GOLD), code(theme.OLD_GOLD), code(theme.PANEL)
    tiny = size <= _TINY
    shapes = [
        '<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="60">'
        f'<stop offset="0" stop-color="{code(theme.CHOSEN)}"/><stop offset="1" stop-color="{code(theme.SPACE)}"/>'
        '</radialGradient><radialGradient id="sun" gradientUnits="userSpaceOnUse" cx="-4" cy="-5" r="22">'
        f'<stop offset="0" stop-color="#fff4cf"/><stop offset="1" stop-color="{code(theme.WARNING)}"/>'
        "</radialGradient>",
        '<path d="M-34-47H34L47-34V34L34 47H-34L-47 34V-34Z" fill="url(#sky)"'
        f' stroke="{gold}" stroke-width="{5 if tiny else 3}"/>',
    ]
    for ray in range(0 if tiny else _RAYS):
        corners = ((13, ray - 0.42), (17 if ray % 2 else 20.5, ray), (13, ray + 0.42))
        points = " ".join(f"{far * cos(at * tau / _RAYS):.2f},{far * sin(at * tau / _RAYS):.2f}" for far, at in corners)
        shapes.append(f'<polygon points="{points}" fill="{gold}"/>')
    shapes.append(f'<circle r="{17 if tiny else 12.5}" fill="url(#sun)"/>')
    for radius, angle, girth, body in (
        [(31, -0.79, 12, "neptune")] if tiny else [(26, 2.5, 5.5, "mars"), (37, -0.79, 8, "neptune")]
    ):
        shapes += [
            f'<circle r="{radius}" fill="none" stroke="{old_gold}" stroke-width="{5 if tiny else 1.8}"/>',
            f'<circle cx="{radius * cos(angle):.2f}" cy="{radius * sin(angle):.2f}" r="{girth}"'
            f' fill="{code(theme.BODIES[body])}" stroke="{night}" stroke-width="2"/>',
        ]
    return from_shapes("".join(shapes), size, 50)
