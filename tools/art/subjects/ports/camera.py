"""The one camera of all ports. The quay's floor is z = 0, its walking line is y = 0, and y grows into the picture."""

from typing import NamedTuple

from tools.art.shapes import Point3
from tools.art.studio import Studio

SIZE = WIDTH, HEIGHT = 1920, 1080
MIDDLE, HORIZON = 1152, 408
"""The vanishing point, in pixels. The lens is shifted and not tilted, so that towers stay upright."""
_FOCAL, _DISTANCE, _EYE = 1400, 35, 6
GROUND = -14
"""The height of the land, sea or cloud below the quay."""


class View(NamedTuple):
    """The part of the port that fills a picture: its top left pixel, and how much it is enlarged."""

    left: float
    top: float
    zoom: float


PORT, HALL = View(0, 0, 1), View(1029, 187, 1.75)


def set_up(studio: Studio, view: View) -> None:
    studio.look_from((0, -_DISTANCE, _EYE), (0, 0, _EYE), 36 * _FOCAL * view.zoom / WIDTH)
    lens = studio.scene.camera.data
    lens.shift_x = 0.5 - (MIDDLE - view.left) * view.zoom / WIDTH
    lens.shift_y = ((HORIZON - view.top) * view.zoom - HEIGHT / 2) / WIDTH


def spot(column: float, row: float, y: float) -> Point3:
    """The point at this depth that is seen at a pixel."""
    unit = (_DISTANCE + y) / _FOCAL
    return (column - MIDDLE) * unit, y, _EYE + (HORIZON - row) * unit


def under(column: float, y: float, z: float = GROUND) -> Point3:
    """The point at this depth and height that is seen in a column of pixels."""
    return spot(column, 0, y)[0], y, z
