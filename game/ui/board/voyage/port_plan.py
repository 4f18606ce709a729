"""Where things are in a port's picture, in its own pixels, and where that picture lies on the stage."""

from functools import cache, lru_cache
from typing import Final, NamedTuple

from game.ui.toolkit import Box, Point
from sprites import baked
from sprites.projection import FLAT, Projection
from sprites.theme import BODIES, Colour

PICTURE: Final = Box(0, 0, 1920, 1080)
WINDOW: Final = Box(518, 86, 1344, 584)
"""The part that must be in sight."""
_STOCK_BESIDE_THE_DOOR: Final = 134
_SHIP_LENGTH: Final = 410
_SET_BACK: Final = (25, 12)
"""From the middle of its pad, so that the stair clears the crates and the legs the dock."""
_FOOTWAY: Final = 16
"""People wait and walk this far before the door."""


class PortPlan(NamedTuple):
    picture: str
    berth: Point
    stock: Point
    door: Point
    queue: Point
    """Where the first passenger waits."""
    flag: Point
    seats: tuple[Point, ...]
    """The cushions, cheapest first."""
    seat_height: float
    lights: tuple[Point, ...]

    @property
    def chamber(self) -> Box:
        """Round the seats, with the dais before them. The Asteroid has only its wreck."""
        xs, ys = zip(*self.seats or [self.queue], strict=True)
        left, top = min(xs) - self.seat_height, min(ys) - 1.9 * self.seat_height
        return Box(left, top, max(xs) + self.seat_height - left, max(ys) + 1.3 * self.seat_height - top)


def _within(box: Box, shares: Point) -> Point:
    return box.x + box.w * shares[0], box.y + box.h * shares[1]


@cache
def plan_of(world: str) -> PortPlan:
    picture = f"ports/{world}.jpg"
    marked = baked.anchors(picture)
    berth, cargo, door, flag = (_within(PICTURE, marked[key]) for key in ("berth", "cargo", "door", "flag"))
    seats, lights = (tuple(_within(PICTURE, at) for at in marked[key]) for key in ("seats", "lights"))
    queue = _within(PICTURE, marked["wreck"]) if "wreck" in marked else (door[0], door[1] + _FOOTWAY)
    stock = cargo[0] + _STOCK_BESIDE_THE_DOOR, cargo[1]
    return PortPlan(picture, berth, stock, door, queue, flag, seats, marked["seat_height"] * PICTURE.h, lights)


@cache
def close_up_of(world: str) -> PortPlan:
    """Of its parliament. Only the picture and the seats are its own."""
    picture = f"ports/{world}-hall.jpg"
    marked = baked.anchors(picture)
    seats = tuple(_within(PICTURE, at) for at in marked["seats"])
    return plan_of(world)._replace(picture=picture, seats=seats, seat_height=marked["seat_height"] * PICTURE.h)


class Berth(NamedTuple):
    """A ship at rest in a port."""

    livery: str
    light: Colour
    ship: Box
    stand: Box
    """Its legs and its stair."""
    hatch: Point
    engine: Point
    foot: Point
    """Of the stair."""


@cache
def berth_of(world: str, livery: str) -> Berth:
    marked, (x, y) = baked.anchors(f"pieces/berthed-{livery}"), plan_of(world).berth
    height = _SHIP_LENGTH * marked["size"][1] / marked["size"][0]
    ship = Box(
        x - _SET_BACK[0] - _SHIP_LENGTH / 2, y - _SET_BACK[1] - height * marked["floor"][1], _SHIP_LENGTH, height
    )
    (left, top), (right, bottom) = (_within(ship, corner) for corner in marked["stand"])
    hatch, engine, foot = (_within(ship, marked[key]) for key in ("hatch", "engine", "foot"))
    return Berth(livery, BODIES[world], ship, Box(left, top, right - left, bottom - top), hatch, engine, foot)


@lru_cache(maxsize=4)
def framing(stage: Box, room: Box) -> Projection:
    """From the picture to the stage. The window lies in the room, and the picture covers as much as that allows."""
    covering = max(stage.w / PICTURE.w, stage.h / PICTURE.h)
    scale = min(covering, room.w / WINDOW.w, room.h / WINDOW.h)
    # What the picture leaves bare is at the left and at the bottom, behind the panels.
    corner = stage.right - PICTURE.w * scale, stage.y
    window = Box(*(length * scale for length in WINDOW)).moved(corner).kept_in(room)
    return FLAT.scaled(scale, (window.x - WINDOW.x * scale, window.y - WINDOW.y * scale))


def projected(box: Box, view: Projection) -> Box:
    return Box(*view.point((box.x, box.y)), box.w * view.scale, box.h * view.scale)
