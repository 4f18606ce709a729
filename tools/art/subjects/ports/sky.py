"""The painted backdrop, in linear light. Places are pixels of the full-size picture."""

from collections.abc import Mapping, Sequence
from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from sprites.theme import Colour
from tools.art.subjects.ports.camera import HEIGHT, HORIZON, WIDTH, View
from tools.art.subjects.ports.noise import ease, noise

Pixel = tuple[float, float]
_ROWS = (0, 155, 295, 405, 480, 625)


class Dawn(NamedTuple):
    colour: Colour
    column: float
    strength: float


def rgb(colour: Colour) -> np.ndarray:
    return (np.float32(colour) / 255) ** 2.2


def graded(stops: Mapping[float, Colour], value: np.ndarray) -> np.ndarray:
    channels = [np.interp(value, list(stops), levels) for levels in zip(*stops.values(), strict=True)]
    return rgb(np.stack(channels, -1))


class Sky:
    def __init__(self, view: View, step: int) -> None:
        rows, columns = np.mgrid[0:HEIGHT:step, 0:WIDTH:step].astype(np.float32) / view.zoom
        self.x, self.y = view.left + columns, view.top + rows
        self.pixels = np.zeros((*self.x.shape, 3), np.float32)
        self.air = self.pixels
        """The sky with nothing in it, which is the colour of haze."""

    def _near(self, x: float, y: float, reach: float) -> tuple[slice, ...]:
        axes = (self.y[:, 0], y), (self.x[0], x)
        return tuple(slice(*np.searchsorted(axis, (at - reach, at + reach))) for axis, at in axes)

    def air_at(self, x: float, y: float) -> np.ndarray:
        return self.air[np.searchsorted(self.y[:, 0], y), np.searchsorted(self.x[0], x)]

    def cover(self, colour: np.ndarray, share: np.ndarray) -> None:
        self.pixels = self.pixels + (colour - self.pixels) * share[..., None]

    def shine(self, colour: Colour, amount: np.ndarray) -> None:
        self.pixels = self.pixels + rgb(colour) * amount[..., None]

    def around(self, centre: Pixel, turn: float = 0) -> tuple[np.ndarray, np.ndarray]:
        """Every pixel's place from a centre, along axes turned clockwise by so many degrees."""
        x, y, angle = self.x - centre[0], self.y - centre[1], radians(turn)
        return x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)

    def wash(self, colours: Sequence[Colour], dawn: Dawn) -> None:
        """A colour for each of `_ROWS`, and a glow on the horizon."""
        self.pixels = graded(dict(zip(_ROWS, colours, strict=True)), self.y)
        x, y = self.around((dawn.column, HORIZON))
        self.shine(dawn.colour, dawn.strength * np.exp(-(np.hypot(x / 520, y / np.where(y < 0, 130, 70)) ** 1.5)))
        self.air = self.pixels

    def stars(self, count: int, lowest: float = 330) -> None:
        chance = np.random.default_rng(count)
        field = np.zeros_like(self.x)
        for column, row, size in chance.random((count, 3)):
            x, y = column * WIDTH, row * lowest
            near = self._near(x, y, 20)
            across, down = abs(self.x[near] - x), abs(self.y[near] - y)
            light = (0.1 + size**6) * np.exp(-(across**2 + down**2) / (0.9 + 2 * size**12))
            if size > 0.985:
                light += 0.6 * (np.exp(-across / 3.5 - down**2 * 1.5) + np.exp(-down / 3.5 - across**2 * 1.5))
            field[near] += light * (1 - row**2)
        self.shine((235, 232, 255), field)

    def rays(self, centre: Pixel, count: int, colour: Colour, strength: float, reach: float = 520) -> None:
        """A poster's sunburst."""
        x, y = self.around(centre)
        fan = ease(-0.2, 0.2, np.sin(np.arctan2(y, x) * count))
        self.shine(colour, strength * fan * np.exp(-np.hypot(x, y) / reach) * ease(HORIZON, HORIZON - 90, self.y))

    def searchlight(self, foot: Pixel, lean: float, colour: Colour, strength: float = 0.2) -> None:
        x, y = self.around(foot, lean)
        width = 3 + np.maximum(-y, 0) * 0.055
        self.shine(colour, strength * ease(1.1, 0.75, abs(x) / width) * (y < 0) * np.exp(-abs(y) / 330))

    def clouds(
        self, rows: Pixel, lit: Colour, dark: Colour, cover: float = 0, seed: int = 1, slant: float = -4
    ) -> None:
        """Long banks between two rows, lit from below by the dawn."""
        x, y = self.around((WIDTH / 2, 0), slant)
        x, y = x / 430, np.log(np.maximum(HORIZON + 190 - y, 20)) * 8
        ragged = 0.16 * noise(self.x / 110, self.y / 42, seed + 50, 1.8)
        thick, beside = (noise(x + shift, y + shift * 2.2, seed, 2.35) + ragged for shift in (0, -0.045))
        band = ((self.y - sum(rows) / 2) / (rows[1] - rows[0]) * 2) ** 2
        share = ease(0.3, 0.85, thick + cover - band) * 0.92
        light = ease(-0.25, 0.55, thick - beside)[..., None]
        self.cover(rgb(dark) * 0.7 + self.air * 0.3 + rgb(lit) * light * 0.8, share)

    def moon(self, centre: Pixel, radius: float, colour: Colour, seed: int = 3) -> None:
        """A cratered globe, lit from the left."""
        x, y = (axis / radius for axis in self.around(centre))
        out = np.hypot(x, y)
        z = np.sqrt(np.clip(1 - out**2, 0, 1))
        u, v = x / (1 + z) * 2.2, y / (1 + z) * 2.2
        relief = noise(u, v, seed) - noise(u - 0.03, v - 0.015, seed)
        near = out < 1
        for across, down, size in np.random.default_rng(seed).random((70, 3)):
            width = 0.05 + 0.22 * size**4
            east, south = (u[near] - across * 4 + 2) / width, (v[near] - down * 4 + 2) / width
            bowl = np.hypot(east, south)
            relief[near] += (east + south * 0.4) * (ease(1, 0.85, bowl) * 1.7 - ease(1.35, 0.95, bowl) * 0.7)
        light = ease(-0.08, 0.8, -0.78 * x - 0.3 * y + 0.45 * z + 0.09 * relief)
        seas = 0.62 + 0.38 * ease(-0.9, 0.3, noise(u * 0.6, v * 0.6, seed + 1))
        self.shine(colour, 0.07 * np.exp(-np.maximum(out - 1, 0) * 2.5))
        face = self.air * 0.9 + rgb(colour) * (0.025 + light * seas * (1 + 0.12 * relief))[..., None]
        self.cover(face, ease(1, 1 - 1.8 / radius, out))

    def rings(self, centre: Pixel, radii: Pixel, turn: float, bands: Mapping[float, float], colour: Colour) -> None:
        """`bands` gives the rings' opacity by distance from the centre, in radii."""
        x, y = self.around(centre, turn)
        out = np.hypot(x / radii[0], y / radii[1])
        grooves = noise(out * 9, 0.5, 7, 1.25)
        share = np.clip(np.interp(out, list(bands), list(bands.values()), 0, 0) * (0.86 + 0.14 * grooves), 0, 1)
        tint = rgb(colour) ** (1 + 0.3 * noise(out * 5, 2.5, 8, 1.6))[..., None]
        light = 1.15 - 0.6 * ease(600, 2000, self.x)
        self.cover(tint * light[..., None] + self.air * 0.25, share * ease(HORIZON + 10, HORIZON - 150, self.y))

    def cumulus(self, row: float, size: float, lit: Colour, dark: Colour, seed: int, swell: float = 1) -> None:
        """A bank of billows across the picture, which melts into the air below."""
        chance = np.random.default_rng(seed)
        puffs = []
        for column in np.arange(-size, WIDTH + size, size * 0.8):
            rise = swell * size * max(-0.3, float(noise(column / size / 9, 0.5, seed, 2.6)))
            for drop in np.arange(-rise, size * 1.6, size * 0.7):
                puffs.append(
                    (
                        *(np.array([column, row + drop, drop * 0.7]) + chance.normal(size=3) * size * 0.2),
                        size * chance.uniform(0.55, 1),
                    )
                )
        for x, y, z, radius in list(puffs):
            for way in chance.normal(size=(7, 3)):
                across, up, out = way / np.linalg.norm(way) * radius * 0.85
                puffs.append((x + across, y - abs(up), z + abs(out), radius * chance.uniform(0.2, 0.45)))
        near_side, light, share = np.full_like(self.x, -1e4), np.zeros_like(self.x), np.zeros_like(self.x)
        xs, ys = (
            axis + size * 0.035 * noise(self.x / size, self.y / size, seed + index)
            for index, axis in enumerate((self.x, self.y))
        )
        for x, y, z, radius in puffs:
            near = self._near(x, y, radius * 1.5)
            across, down = (xs[near] - x) / radius, (ys[near] - y) / radius
            out = np.hypot(across, down)
            surface = z + radius * np.sqrt(np.clip(1 - out**2, 0, 1))
            shown = ease(1, 1 - 2.5 / radius, out) * ease(-size * 0.16, size * 0.16, surface - near_side[near])
            light[near] += (ease(-0.35, 1.0, -0.55 * across - 0.8 * down) - light[near]) * np.where(
                share[near] > 0, shown, 1
            )
            share[near] = np.maximum(share[near], shown)
            near_side[near] = np.where(out < 1, np.maximum(near_side[near], surface), near_side[near])
        light *= ease(row + size * 1.3, row - size, self.y)
        colour = rgb(dark) + (rgb(lit) - rgb(dark)) * light[..., None]
        self.cover(colour * 0.75 + self.air * 0.25, share * ease(row + size * 2, row + size * 0.8, self.y))
