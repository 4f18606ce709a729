"""Streamlined bodies and wings, and the fittings that follow their curves. A ship points along x, from -50 to 50."""

from collections.abc import Sequence
from math import copysign, cos, pi, sin, sqrt, tau

import numpy as np
from bpy.types import Material
from mathutils import Vector

from sprites.theme import Colour
from tools.art import materials, shapes
from tools.art.shapes import Point3
from tools.art.subjects.pieces import devices, kit

Span = tuple[float, float]


class Finish:
    """A ship's materials, and the nozzles and the hatch that it has been given."""

    def __init__(self, colour: Colour, second: Colour, metallic: float = 0.62) -> None:
        self.paint, self.second = kit.enamel(colour, metallic), kit.enamel(second, 0.3)
        self.brass, self.glass = kit.brass(), materials.glass((30, 70, 130))
        self.iron = materials.material((34, 34, 52), metallic=0.8, roughness=0.4)
        self.lamp = materials.glow((255, 204, 112), 1.8)
        self.lamp.cycles.emission_sampling = "NONE"
        self.nozzles: list[tuple[Point3, float]] = []
        self.hatch: Point3 = shapes.ORIGIN

    def engine(self, mouth: Point3, radius: float) -> None:
        """A fluted bell that opens astern."""
        self.nozzles.append((mouth, radius))
        with kit.group(mouth, kit.ALONG_X, radius):
            shapes.lathe([(0, 0.5), (0.8, 0.1), (0.86, 0), (1, 0), (1.02, 0.25), (0.9, 0.7), (0.7, 1.7)], self.brass)
            kit.disc(0.6, 0.1, self.lamp, (0, 0, 0.12))
            for height, size in ((0.85, 0.95), (1.15, 0.9), (1.45, 0.86)):
                kit.disc(size, 0.14, self.iron, (0, 0, height))


class Body:
    """Stations are x, half the width, half the height, and the middle's height. Angles rise from the side."""

    def __init__(self, stations: Sequence[Sequence[float]], finish: Finish, y: float = 0, boxiness: float = 2) -> None:
        self._curve, self._finish, self._y, self._power = kit.spline(stations), finish, y, 2 / boxiness
        self.ends = stations[0][0], stations[-1][0]

    def at(self, x: float, angle: float, lift: float = 0) -> Point3:
        width, height, middle = (float(np.interp(x, self._curve[:, 0], self._curve[:, k])) for k in (1, 2, 3))
        across, up = (copysign(abs(part) ** self._power, part) for part in (cos(angle), sin(angle)))
        return x, self._y + (width + lift) * across, middle + (height + lift) * up

    def _normal(self, x: float, angle: float) -> Vector:
        here = Vector(self.at(x, angle))
        return (Vector(self.at(x, angle + 0.02)) - here).cross(Vector(self.at(x + 0.2, angle)) - here)

    def skin(self, made_of: Material, span: Span | None = None, lift: float = 0) -> None:
        start, end = span or self.ends
        shares = (0.5 - cos(turn) / 2 for turn in kit.steps(0, pi, 40))
        rings = [[self.at(start + (end - start) * s, k * tau / 40, lift) for k in range(40)] for s in shares]
        shapes.loft(rings, made_of)

    def panel(self, made_of: Material, span: Span, angles: Span, lift: float = 0.08) -> None:
        """On both sides."""
        for first, last in (angles, (pi - angles[1], pi - angles[0])):
            points = [self.at(x, angle, lift) for x in kit.steps(*span, 32) for angle in kit.steps(first, last, 10)]
            corners = (row * 10 + column for row in range(31) for column in range(9))
            shapes.mesh(points, [(k, k + 1, k + 11, k + 10) for k in corners], made_of)

    def band(self, x: float, thick: float = 0.35) -> None:
        shapes.tube([self.at(x, k * tau / 40) for k in range(40)], thick, self._finish.brass, closed=True)

    def seams(self, *places: float) -> None:
        """Riveted joints between the plates."""
        for x in places:
            shapes.tube([self.at(x, k * tau / 40) for k in range(40)], 0.07, self._finish.iron, closed=True)
        heads = [self.at(x + 0.7, k * tau / 44) for x in places for k in range(44)]
        kit.rivets(heads, 0.22, self._finish.brass)

    def rail(self, span: Span, angle: float, thick: float = 0.3) -> None:
        for turn in (angle, pi - angle):
            shapes.tube([self.at(x, turn, 0.05) for x in kit.steps(*span, 32)], thick, self._finish.brass)

    def portholes(self, span: Span, count: int, angle: float, radius: float = 1.0) -> None:
        for x in kit.steps(*span, count):
            for turn in (angle, pi - angle):
                place, normal = self.at(x, turn, 0.12), self._normal(x, turn)
                kit.aimed(kit.disc(radius, 0.1, self._finish.lamp, place), normal)
                kit.aimed(kit.hoop(radius, radius * 0.26, self._finish.brass, place), normal)

    def windows(self, span: Span, count: int, angles: Span, made_of: Material | None = None) -> None:
        """A gallery of panes between brass mullions."""
        self.panel(made_of or self._finish.lamp, span, angles, 0.12)
        for angle in angles:
            self.rail(span, angle, 0.26)
        for x in kit.steps(*span, count + 1):
            for first, last in (angles, (pi - angles[0], pi - angles[1])):
                shapes.tube([self.at(x, turn, 0.12) for turn in kit.steps(first, last, 8)], 0.24, self._finish.brass)

    def door(self, x: float, angles: Span) -> None:
        """Open, and lit from within."""
        self.panel(self._finish.brass, (x - 3.2, x + 3.2), (angles[0] - 0.04, angles[1] + 0.07), 0.32)
        self.panel(self._finish.iron, (x - 2.5, x + 2.5), angles, 0.36)
        self.panel(self._finish.lamp, (x - 1.9, x + 1.9), (angles[0], angles[1] - 0.06), 0.4)
        self._finish.hatch = self.at(x, pi - angles[0], 0.4)

    def emblem(self, name: str, x: float, angle: float, radius: float) -> None:
        for turn in (angle, pi - angle):
            upright = self._normal(x, turn).to_track_quat("Z", "Y").to_euler()
            with kit.group(self.at(x, turn, 0.5), tuple(upright), radius):
                devices.medallion(name)


class Wing:
    """Ribs are the leading and trailing edges' x, then y and z, from the root to the tip. It may as well be a fin."""

    def __init__(self, ribs: Sequence[Sequence[float]], finish: Finish, thick: float = 1.4) -> None:
        self._ribs, self._finish, self._thick = kit.spline(ribs), finish, thick
        out = self._ribs[-1, 2:] - self._ribs[0, 2:]
        self._up = Vector((0, -out[1], out[0])).normalized()

    def at(self, span: float, chord: float, face: int, lift: float = 0) -> Point3:
        known = np.linspace(0, 1, len(self._ribs))
        lead, trail, y, z = (float(np.interp(span, known, column)) for column in self._ribs.T)
        swell = self._thick * (1 - 0.75 * span) * 2.6 * sqrt(chord) * (1 - chord) + 0.12 + lift
        return tuple(Vector((lead + (trail - lead) * chord, y, z)) + self._up * swell * face)

    def skin(self, made_of: Material, span: Span = (0, 1), chord: Span = (0, 1), lift: float = 0) -> None:
        shares = [chord[0] + (chord[1] - chord[0]) * share**2 for share in kit.steps(0, 1, 12)]
        section = [(share, 1) for share in shares] + [(share, -1) for share in reversed(shares)]
        shapes.loft([[self.at(s, c, face, lift) for c, face in section] for s in kit.steps(*span, 24)], made_of)

    def line(self, start: Span, end: Span, thick: float = 0.25) -> None:
        """Brass inlay, between two places given by span and chord."""
        way = np.linspace(start, end, 20).tolist()
        for face in kit.SIDES:
            shapes.tube([self.at(span, chord, face) for span, chord in way], thick, self._finish.brass)

    def build(self, feathers: int = 5) -> None:
        """With a brass leading edge, and a sunburst of ribs over a darker trailing edge."""
        self.skin(self._finish.paint)
        self.skin(self._finish.brass, chord=(0, 0.12), lift=0.2)
        self.skin(self._finish.second, chord=(0.68, 1), lift=0.06)
        for chord in (0.68, 1):
            self.line((0, chord), (1, chord), 0.3)
        for span in kit.steps(0.2, 0.85, feathers):
            self.line((span - 0.08, 0.68), (span, 1), 0.22)
        heads = [self.at(span, 0.18, face) for span in kit.steps(0.05, 0.9, 22) for face in kit.SIDES]
        kit.rivets(heads, 0.24, self._finish.brass)


def wings(ribs: Sequence[Sequence[float]], finish: Finish, thick: float = 1.4, feathers: int = 5) -> None:
    for side in kit.SIDES:
        Wing([(lead, trail, y * side, z) for lead, trail, y, z in ribs], finish, thick).build(feathers)
