"""The frames of panels, each designed as its top left corner, from the lowest part to the highest.

`u` and `v` are a point's distances from the nearest upright and level side. `skin.py` mirrors and stretches them.
"""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

import numpy as np

from sprites.pixels import Field, length
from sprites.relief import rounded

Paint = Literal["edge", "brass", "enamel", "ink"]
"""The plate's edge colour as metal; brass; that colour as deep enamel; that colour printed flat."""


class Strip(NamedTuple):
    inside: Field
    """The distance to its outline, negative outside it."""
    height: Field
    paint: Paint
    shadow: float = 3.0
    """How far its shadow reaches."""


class Moulding(NamedTuple):
    outline: Field
    """The distance to the plate's outline."""
    parts: list[Strip]


Design = Callable[[Field, Field, float, float], Moulding]
"""Takes u, v, the cut of the corner and the thickness of the edge."""
_DIAGONAL: Final = 0.7071


def _chamfered(u: Field, v: Field, cut: float) -> Field:
    distance: Field = np.minimum(np.minimum(u, v), (u + v - cut) * _DIAGONAL)
    return distance


def _stepped(u: Field, v: Field, step: float) -> Field:
    """A corner that goes in by two stairs."""
    stairs = np.minimum(np.maximum(u - step, v - 2 * step), np.maximum(u - 2 * step, v - step))
    distance: Field = np.minimum(np.minimum(u, v), stairs)
    return distance


def _raised(inside: Field, bevel: float, paint: Paint, shadow: float = 3.0) -> Strip:
    return Strip(inside, rounded(inside, bevel), paint, shadow)


def _band(outline: Field, start: float, width: float) -> Field:
    inside: Field = np.minimum(outline - start, start + width - outline)
    return inside


def _bead(outline: Field, start: float, width: float, paint: Paint, shadow: float = 3.0) -> Strip:
    return _raised(_band(outline, start, width), width / 2, paint, shadow)


def _rivet(u: Field, v: Field, at: float, radius: float, paint: Paint = "brass") -> Strip:
    return _raised(radius - length(u - at, v - at), radius, paint, 2)


def _fan(u: Field, v: Field, hub: float, radius: float, flutes: int) -> Strip:
    """A quarter of a sunburst, whose middle rays are the longest."""
    away, turn = length(u - hub, v - hub), np.arctan2(v - hub, u - hub)
    ridge = np.abs(np.sin(2 * flutes * turn))
    inside = np.minimum(radius * (0.9 + 0.1 * ridge) - away, np.minimum(u, v) - hub)
    return Strip(inside, rounded(inside, 1.5) + ridge * away * 0.42 / flutes, "brass", 4)


def bare(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    return Moulding(_chamfered(u, v, cut), [])


def rim(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """One round bead."""
    outline = _chamfered(u, v, cut)
    return Moulding(outline, [_bead(outline, 0, thick + 1.6, "edge")])


def well(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """A wall that slopes down to a sunken ground."""
    outline = _chamfered(u, v, cut)
    return Moulding(outline, [Strip(_band(outline, 0, thick + 1), -0.7 * outline, "edge", 5)])


def key(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """A collar, and inside it a wall that slopes up to the key's face."""
    outline, collar = _chamfered(u, v, cut), thick + 1
    wall = Strip(_band(outline, collar, 3.5), rounded(outline - collar, 4.5), "enamel", 0)
    return Moulding(outline, [wall, _bead(outline, 0, collar, "edge", 1.5)])


def ingot(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """The bevel of a solid brass button, in a collar."""
    outline = _chamfered(u, v, cut)
    wall = Strip(_band(outline, thick, 4.5), rounded(outline - thick, 5.5), "brass", 0)
    return Moulding(outline, [wall, _bead(outline, 0, thick, "edge", 1.5)])


def deco(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """A bead, with a stepped brass mount on each corner."""
    outline, width = _chamfered(u, v, cut * 0.5), thick + 2.2
    along, deep = np.maximum(u, v), np.minimum(u, v)
    arms = np.maximum(np.minimum(width + 1 - deep, cut + 15 - along), np.minimum(width + 3.5 - deep, cut + 6 - along))
    mount = np.minimum(np.maximum(arms, (cut + 7 - u - v) * _DIAGONAL), outline)
    parts = [
        _bead(outline, 0, width, "edge", 4),
        _raised(mount, 1.8, "brass", 2.5),
        _rivet(u, v, cut * 0.48, 2.6, "edge"),
    ]
    return Moulding(outline, parts)


def grand(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """Enamel between two brass beads, with a sunburst and a jewel in each corner."""
    outline = _chamfered(u, v, 9)
    channel = _band(outline, 4, 9)
    parts = [
        Strip(channel, 0.5 * rounded(channel, 4.5), "enamel", 0),
        _bead(outline, 12, 3.4, "brass", 7),
        _fan(u, v, 5, 35, 5),
        _bead(outline, 0, 6, "brass"),
        _raised(np.minimum(17 - length(u - 6, v - 6), outline), 3, "brass"),
        _rivet(u, v, 12, 5.5, "edge"),
    ]
    return Moulding(outline, parts)


def plaque(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """A broad, reeded brass border with stepped corners, screwed to the wall."""
    outline = _stepped(u, v, 7)
    border = np.minimum(outline, np.maximum(19 - np.minimum(u, v), (58 - u - v) * _DIAGONAL))
    reeds = 0.55 * np.abs(np.sin(np.clip(np.minimum(u, v) - 5, 0, 9) * np.pi / 3)) * (np.maximum(u, v) > 44)
    slot = np.minimum(1.1 - np.abs(u - v) * _DIAGONAL, 6 - length(u - 21, v - 21))
    parts = [
        Strip(border, rounded(border, 3.5) + reeds, "brass", 9),
        _rivet(u, v, 21, 6.5),
        Strip(slot, 0 * slot, "ink", 0),
    ]
    return Moulding(outline, parts)


def ticket(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """Card with punched corners and a printed double line."""
    outline = np.minimum(np.minimum(u, v), length(u, v) - cut * 0.7)
    lines = np.maximum(_band(outline, 4, 2.6), _band(outline, 8.2, 1.2))
    return Moulding(outline, [Strip(lines, 0 * lines, "ink", 0)])


def binding(u: Field, v: Field, cut: float, thick: float) -> Moulding:
    """A book's cover with a gilt line and brass corners, seen round its page."""
    outline = _chamfered(u, v, 5)
    cover = _band(outline, 0, 17)
    corner = np.minimum((46 - u - v) * _DIAGONAL, outline)
    parts = [
        _raised(cover, 3, "enamel", 6),
        _bead(outline, 7, 2.4, "brass", 1),
        _raised(corner, 2.5, "brass"),
        _rivet(u, v, 13, 4, "edge"),
    ]
    return Moulding(outline, parts)
