"""The wheels that are seen to turn: in the Sun's well, and beneath each corner of the plate."""

from math import cos, sin, tau
from typing import NamedTuple

import bpy
from bpy.types import Material, Object

from game.ui.board.voyage.blueprint import Build, Point
from tools.art import shapes
from tools.art.subjects.orrery.parts import Finishes, at, bead
from tools.art.subjects.orrery.plate import WELL

_THICK = 0.3
_TEETH_TO_A_SPOKE = 3


class Wheel(NamedTuple):
    thing: Object
    radius: float
    spokes: int
    """Negative if it turns the other way."""


class Train(NamedTuple):
    wheels: list[Wheel]
    bounds: Point | None = None
    """How far from the Sun it can be seen, if a well hides the rest."""

    def turn(self, share: float) -> None:
        """After a whole share, each wheel looks as it did before."""
        for wheel in self.wheels:
            wheel.thing.rotation_euler.z = (share + 0.5 / _TEETH_TO_A_SPOKE * (wheel.spokes < 0)) * tau / wheel.spokes

    def window(self, machine: Build) -> tuple[float, float, float, float]:
        """The part of the picture that shows it."""
        if self.bounds:
            x, y = machine.seen(self.bounds)
            return -x, round(-y, 2), 2 * x, round(2 * y, 2)
        corners = [
            machine.seen((x + side * (wheel.radius + 0.3), side * (wheel.radius + 0.3) - y), z - side * _THICK)
            for wheel in self.wheels
            for x, y, z in [wheel.thing.location]
            for side in (-1, 1)
        ]
        (left, right), (top, bottom) = (
            (round(min(axis), 2), round(max(axis), 2)) for axis in zip(*corners, strict=True)
        )
        return left, top, round(right - left, 2), round(bottom - top, 2)


def build(machine: Build, finishes: Finishes) -> list[Train]:
    well = [_wheel((side * 2.75, 0), -0.55, 1.75, 5 * side, finishes.bronze, finishes.brass) for side in (-1, 1)]
    well += [_wheel((0, side * 2.75), -0.55, 1.75, -5 * side, finishes.bronze, finishes.brass) for side in (-1, 1)]
    well.append(_wheel((0, 0), -0.95, 3.9, 11, finishes.steel, finishes.steel))
    corners = [_corner(machine, finishes, down) for down in (-1, 1)]
    return [Train(well, (WELL, WELL * machine.depth)), *corners]


def _corner(machine: Build, finishes: Finishes, down: int) -> Train:
    """One of the two at the left. The game mirrors them for the right."""
    if machine.slant:
        height, wheels = (-1.0 if down > 0 else -0.5), (((19.6, 17.6), 4.0, 9), ((15.0, 22.0), 2.25, -5))
    else:
        height, wheels = -0.7, (((19.3, 9.6), 3.5, 8), ((14.6, 11.8), 1.75, -4))
    train = []
    for ((x, y), radius, spokes), made_of in zip(wheels, (finishes.bronze, finishes.steel), strict=True):
        train.append(_wheel((-x, y * down), height, radius, spokes * down, made_of, finishes.brass))
    return Train(train)


def _wheel(point: Point, height: float, radius: float, spokes: int, made_of: Material, trim: Material) -> Wheel:
    teeth, band = abs(spokes) * _TEETH_TO_A_SPOKE, 0.22 + radius * 0.1
    tooth = ((0, -0.2), (0.16, 0.2), (0.4, 0.2), (0.56, -0.2))
    edge = [((index + share) * tau / teeth, radius + reach) for index in range(teeth) for share, reach in tooth]
    outer = [(reach * cos(angle), reach * sin(angle)) for angle, reach in edge]
    inner = [((radius - 0.2 - band) * cos(angle), (radius - 0.2 - band) * sin(angle)) for angle, _reach in edge]
    rings = [(outer, 0), (outer, _THICK), (inner, _THICK), (inner, 0), (outer, 0)]
    parts = [shapes.loft([[(x, y, z) for x, y in outline] for outline, z in rings], made_of)]
    for spoke in range(abs(spokes)):
        outline = (0, -0.2 - radius * 0.03), (radius - band, -0.09), (radius - band, 0.09), (0, 0.2 + radius * 0.03)
        parts.append(shapes.prism(outline, _THICK * 0.8, made_of))
        parts[-1].rotation_euler.z = spoke * tau / abs(spokes)
    parts.append(shapes.lathe([*(moulding := bead(radius - 0.2 - band / 2, band * 0.3, _THICK)), moulding[0]], trim))
    hub = radius * 0.3
    parts.append(shapes.lathe([(hub, 0), (hub, 0.38), (hub * 0.72, 0.38), (hub * 0.72, 0.48)], trim, sides=32))
    parts.append(shapes.ball(hub * 0.5, made_of, (0, 0, 0.48)))
    parts[-1].scale.z = 0.4
    with bpy.context.temp_override(active_object=parts[0], selected_editable_objects=parts):
        bpy.ops.object.join()
    bevel = parts[0].modifiers.new("bevel", "BEVEL")
    bevel.width, bevel.segments, bevel.harden_normals = 0.06, 2, True
    parts[0].location = at(point, height)
    return Wheel(parts[0], radius, spokes)
