"""Sparks, trails, flashes, shock rings and confetti, in logical units."""

import math
import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from sprites import theme
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.marks import circle
from sprites.pixels import WHITE, faded, stamp
from sprites.projection import Point
from sprites.theme import Colour

MOST_SPARKS = 420
MOST_RINGS = 8
MOST_CONFETTI = 180
RING_SECONDS = 0.7
MOST_FLASHES = 3
FLASH_SECONDS = 0.6
PUFF_SPACING = 4
AGES = 12
"""A spark is drawn at this many stages of its life."""


@dataclass(slots=True)
class Mote:
    x: float
    y: float
    dx: float
    dy: float
    colour: Colour
    size: float
    life: float
    age: float = 0.0


class Particles:
    """When there are too many, the oldest make way."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._sparks: deque[Mote] = deque(maxlen=MOST_SPARKS)
        self._rings: deque[Mote] = deque(maxlen=MOST_RINGS)
        self._flashes: deque[Mote] = deque(maxlen=MOST_FLASHES)
        self._confetti: deque[Mote] = deque(maxlen=MOST_CONFETTI)
        self._puffs: dict[Colour, Point] = {}

    def __len__(self) -> int:
        return len(self._sparks) + len(self._rings) + len(self._flashes) + len(self._confetti)

    def burst(self, at: Point, colour: Colour, count: int = 24, speed: float = 160) -> None:
        rng = self._rng
        for n in range(count):
            angle, pace = (n + rng.random()) / count * math.tau, speed * rng.uniform(0.35, 1.6)
            dx, dy = math.cos(angle) * pace, math.sin(angle) * pace
            self._sparks.append(Mote(at[0], at[1], dx, dy, colour, rng.choice((14, 18, 26)), rng.uniform(0.5, 1)))

    def trail(self, at: Point, colour: Colour) -> None:
        """Leave a puff of exhaust, once the last of this colour lies behind. Call it each frame."""
        if math.dist(at, self._puffs.get(colour, (math.inf, 0))) < PUFF_SPACING:
            return
        self._puffs[colour] = at
        self._sparks.append(Mote(at[0], at[1], self._rng.gauss(0, 2.5), self._rng.gauss(0, 2.5), colour, 16, 0.75))

    def ring(self, at: Point, colour: Colour, radius: float) -> None:
        self._rings.append(Mote(at[0], at[1], 0, 0, colour, radius, RING_SECONDS))

    def flash(self, at: Point, colour: Colour, size: float) -> None:
        """A light that swells once and dies away."""
        self._flashes.append(Mote(at[0], at[1], 0, 0, colour, size, FLASH_SECONDS))

    def confetti(self, width: float, height: float, colours: Sequence[Colour]) -> None:
        """A shower that starts above the top edge and ends below the bottom one."""
        rng = self._rng
        for _ in range(MOST_CONFETTI * 2 // 3):
            x, y, fall = rng.uniform(0, width), -20 - rng.random() ** 2 * height * 0.5, height * rng.uniform(0.22, 0.4)
            life = (height + 20 - y) / fall
            self._confetti.append(Mote(x, y, rng.gauss(0, 30), fall, rng.choice(colours), rng.uniform(7, 12), life))

    def update(self, dt: float) -> None:
        for motes, drag in (
            (self._sparks, math.exp(-2.6 * dt)),
            (self._rings, 1),
            (self._flashes, 1),
            (self._confetti, 1),
        ):
            for mote in motes:
                mote.age += dt
                mote.x += mote.dx * dt
                mote.y += mote.dy * dt
                mote.dx *= drag
                mote.dy *= drag
            living = [mote for mote in motes if mote.age < mote.life]
            motes.clear()
            motes.extend(living)

    def clear(self) -> None:
        for motes in (self._sparks, self._rings, self._flashes, self._confetti):
            motes.clear()

    def draw(self, canvas: Canvas) -> None:
        for light in self._flashes:
            share = light.age / light.life
            strength = min(share * 6, (1 - share) ** 2)
            canvas.haze(glow(canvas.pixels(light.size), light.colour), (light.x, light.y), 1.0, strength)
        for ring in self._rings:
            _draw_ring(canvas, ring)
        scale = canvas.projection.scale
        places = canvas.projection.points([(mote.x, mote.y) for mote in self._sparks])
        sparks = []
        for mote, (x, y) in zip(self._sparks, places, strict=True):
            picture, half = _spark(mote.colour, mote.size * scale, int(mote.age / mote.life * AGES))
            sparks.append((picture, (x - half, y - half)))
        canvas.target.blit_many(sparks)
        for flake in self._confetti:
            _draw_flake(canvas, flake)


@lru_cache(maxsize=1024)
def _spark(colour: Colour, size: float, stage: int) -> tuple[Surface, int]:
    """A spark and half its width. It starts white hot, then takes its colour, shrinks and fades."""
    left = 1 - stage / AGES
    half = round(size * (0.25 + 0.25 * left)) + 1
    picture = glow(2 * half, colour).copy()
    core = theme.mix(colour, WHITE, left * left * 0.85)
    for _ in range(2):
        stamp(picture, glow(half // 2 * 2 + 2, core), half, half)
    return faded(picture, min(1, left * 1.4)), half


def _draw_ring(canvas: Canvas, ring: Mote) -> None:
    left = 1 - ring.age / ring.life
    colour = theme.mix(theme.PANEL, ring.colour, min(1, left * 1.6))
    canvas.lines(circle((ring.x, ring.y), ring.size * (1 - left**3)), colour, 1 + 2 * left, smooth=False)


def _draw_flake(canvas: Canvas, flake: Mote) -> None:
    """A diamond of foil that sways and flutters. Its size, being random, also sets its rhythm."""
    phase = flake.age * flake.size * 0.5 + flake.size * 40
    flutter = abs(math.cos(phase))
    x, y = flake.x + math.sin(phase * 0.5) * 18, flake.y
    along, across = math.cos(phase * 0.4) * flake.size, math.sin(phase * 0.4) * flake.size
    wide = 0.12 + 0.5 * flutter
    corners = [
        (x + along, y + across),
        (x - across * wide, y + along * wide),
        (x - along, y - across),
        (x + across * wide, y - along * wide),
    ]
    red, green, blue = flake.colour
    shine = 0.6 + 0.4 * flutter
    colour = (int(red * shine), int(green * shine), int(blue * shine))
    canvas.polygon(corners, colour)
