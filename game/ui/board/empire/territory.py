"""The war table, and the empire on it: the stars' mounts, and the lanes that light up to those that are held."""

from functools import lru_cache
from itertools import product
from math import dist
from typing import Final, Literal

from game.rules.empire.cards import DISTANT
from game.ui.board.empire.layout import TABLE, EmpireLayout, MapStar
from game.ui.toolkit import Box, Point, lerp
from sprites import baked, theme
from sprites.inlay import Inlay, Miniature
from sprites.lights import Pearls
from sprites.ship_light import spaced

COLOUR: Final = theme.CORPORATIONS["horizon"]
_MOUNT: Final = 136
_GLOBE: Final = 140
"""Their pictures' sizes, with room for a shadow or a ring."""
_HOME_REACH: Final = 122
"""The radius of the Home World's seat, at which the lanes begin."""
_STAR_REACH: Final = 48
_LAMP: Final = 4.5
_LAMP_GAP: Final = 17


@lru_cache(maxsize=2)
def table(layout: EmpireLayout) -> list[Inlay]:
    columns, rows = baked.anchors(TABLE)["tiles"]
    x, y, width, height = layout.table
    width, height = width / columns, height / rows
    return [
        Inlay(f"empire/table-{index}.jpg", (x + column * width, y + row * height, width, height))
        for index, (row, column) in enumerate(product(range(rows), range(columns)))
    ]


def mount(kind: Literal["sealed", "hostile", "held"], at: Point, opacity: float = 1.0) -> Inlay:
    return Inlay(f"empire/mount-{kind}.webp", Box.around(at, _MOUNT, _MOUNT), opacity)


def globe(system: str, at: Point, turns: int = 0) -> Miniature:
    return Miniature(f"empire/{system}.webp", at, _GLOBE, turns)


@lru_cache(maxsize=32)
def way_to(layout: EmpireLayout, star: MapStar) -> tuple[Point, ...]:
    """Along the table's lanes, from the edge of the Home World's seat to that of the star's mount."""
    home, via = layout.home, [layout.gate] if star.pile == DISTANT else []
    first, last = (*via, star.at)[0], (home, *via)[-1]
    return (
        lerp(home, first, _HOME_REACH / dist(home, first)),
        *via,
        lerp(star.at, last, _STAR_REACH / dist(star.at, last)),
    )


def lamps(way: tuple[Point, ...], colour: theme.Colour, drift: float, share: float = 1.0) -> Pearls:
    """Along a share of a way. From 0 to 1, the drift moves each to the place of the next."""
    places = list(spaced(way, _LAMP_GAP, drift * _LAMP_GAP))
    return Pearls(places[: round(share * len(places))], _LAMP, colour)
