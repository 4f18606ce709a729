"""The middle of a table at the end of a game. The ships circle the Sun until the winner's takes its place."""

from collections.abc import Sequence
from math import atan2, cos, sin, tau
from typing import Final

from game.ui.components.layers import Layers
from game.ui.toolkit import Box, Point, ease, lerp
from sprites import theme
from sprites.marks import Arc, Stud
from sprites.space import Glow, Rays, Ship, Sun

_ORBIT: Final = (400, 118)
_RADIUS: Final = 140
_SHIP: Final = 84
_WINNER: Final = 190
_SUN: Final = 54
_TURNING: Final = 0.35


def draw_winners_circle(layers: Layers, room: Box, ships: Sequence[str], winner: str, since: float) -> None:
    """`since` is how long the winner has been known. Their medal shrinks to the room that it has."""
    scale = max(0.5, min(1.0, room.w / (2 * _RADIUS), room.h / (2 * _RADIUS)))
    add, centre, seconds = layers.live("middle", beneath=True).add, room.centre, layers.seconds

    def on_orbit(angle: float) -> Point:
        return centre[0] + _ORBIT[0] * cos(angle), centre[1] + _ORBIT[1] * scale * sin(angle)

    risen = ease(since * 1.4) if winner else 0.0
    if winner:
        add(Rays(centre, 1300, risen))
    if risen < 1:
        add(Sun(centre, _SUN, seconds, 1 - risen))
    angles = {key: index * tau / len(ships) + seconds * _TURNING for index, key in enumerate(ships)}
    headings = {key: atan2(_ORBIT[1] * scale * cos(angle), -_ORBIT[0] * sin(angle)) for key, angle in angles.items()}
    add(*(Ship(key, on_orbit(angles[key]), _SHIP, headings[key], burn=1) for key in ships if key != winner))
    if not winner:
        return
    colour, radius = theme.CORPORATIONS[winner], _RADIUS * scale
    add(Glow(centre, 4 * _RADIUS, theme.mix(colour, theme.SPACE, 0.55)))
    if risen > 0.5:
        add(Arc(centre, radius, 14, theme.GOLD, 0.5, dashes=48))
        add(Stud(centre, radius - 6, theme.mix(theme.PANEL, theme.deep(colour), 0.5), thick=12))
    size = _SHIP / _WINNER + (scale - _SHIP / _WINNER) * risen
    add(Ship(winner, lerp(on_orbit(angles[winner]), centre, risen), _WINNER, headings[winner], share=size))
