"""Cargo, coins and rubble with weight, in logical units. They only decorate: nothing reads where they go."""

import math
import random
from dataclasses import dataclass

import pymunk
from pymunk import Vec2d

from sprites import pieces
from sprites.canvas import Canvas
from sprites.icons import turned
from sprites.physics import add_disc, remove, slices
from sprites.projection import Point
from sprites.rocks import shard

MOST_PIECES = 60
MOST_IN_A_TOSS = 12
SHARDS = 16
CARGO_SIZE = 34
CRATE_SIZE = 48
TOSS_SECONDS = 0.8


@dataclass(slots=True)
class _Flying:
    body: pymunk.Body
    look: str | int
    """The name of an icon or of a rendered piece, or a shard's variant."""
    size: float
    target: complex
    life: float
    age: float = 0.0


class Tumble:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._space = pymunk.Space()
        self._pieces: list[_Flying] = []

    def __len__(self) -> int:
        return len(self._pieces)

    def toss(self, look: str, start: Point, target: Point, count: int) -> None:
        """Throw a handful up from `start`. They jostle, and are drawn into `target` one after another."""
        rng = self._rng
        for _ in range(min(count, MOST_IN_A_TOSS)):
            body = self._add(look, CARGO_SIZE, start, target, TOSS_SECONDS * rng.uniform(0.75, 1))
            body.velocity += Vec2d(0, -240)

    def heave(self, resource: str, start: Point, target: Point, count: int) -> None:
        """Crates, thrown high so that they are seen even where the way is short."""
        rng = self._rng
        for _ in range(min(count, MOST_IN_A_TOSS)):
            body = self._add(pieces.crate(resource), CRATE_SIZE, start, target, TOSS_SECONDS * rng.uniform(0.7, 0.9))
            body.velocity = body.velocity * 0.7 + Vec2d(0, -620)
            body.angular_velocity /= 2

    def shatter(self, at: Point, sun_centre: Point) -> None:
        """Break the Asteroid into rocks that heat up as they spiral into the Sun."""
        for variant in range(SHARDS):
            self._add(variant % 5, self._rng.choice((12, 16, 24)), at, sun_centre, self._rng.uniform(1.3, 2.1))

    def _add(self, look: str | int, size: float, at: Point, target: Point, life: float) -> pymunk.Body:
        rng = self._rng
        outward = Vec2d(1, 0).rotated(rng.uniform(0, math.tau))
        body = add_disc(self._space, Vec2d(*at) + outward * rng.uniform(4, 16), size * 0.4)
        body.velocity = outward * rng.uniform(120, 300)
        body.angular_velocity = rng.uniform(-9, 9)
        self._pieces.append(_Flying(body, look, size, complex(*target), life))
        if len(self._pieces) > MOST_PIECES:
            remove(self._space, self._pieces.pop(0).body)
        return body

    def update(self, dt: float) -> None:
        for step in slices(dt):
            if not self._pieces:
                return
            for piece in list(self._pieces):
                piece.age += step
                if piece.age >= piece.life:
                    self._pieces.remove(piece)
                    remove(self._space, piece.body)
                else:
                    _steer(piece, step)
            self._space.step(step)

    def clear(self) -> None:
        while self._pieces:
            remove(self._space, self._pieces.pop().body)

    def draw(self, canvas: Canvas) -> None:
        for piece in self._pieces:
            share = piece.age / piece.life
            swell = min(1, 0.5 + share * 5, 0.35 + (1 - share) * 4)
            if isinstance(piece.look, str) and piece.look.startswith(pieces.FOLDER):
                pieces.Piece(piece.look, piece.body.position, piece.size, False, piece.body.angle, swell).draw(canvas)
                continue
            size = max(2, canvas.pixels(piece.size * round(swell * 6) / 6))
            degrees = round(math.degrees(piece.body.angle) / 10) * 10 % 360
            if isinstance(piece.look, str):
                picture = turned(piece.look, size, degrees)
            else:
                picture = shard(piece.look, size, degrees, round(share * 4) / 4)
            canvas.sprite(picture, piece.body.position)


def _steer(piece: _Flying, step: float) -> None:
    """Bend the piece's flight, ever more firmly, towards the one that arrives just as its time runs out."""
    body, share = piece.body, piece.age / piece.life
    left = max(piece.life - piece.age, 1.3 * step)
    # Complex numbers serve as vectors here, being many times quicker than pymunk's.
    gap, velocity = piece.target - complex(*body.position), complex(*body.velocity)
    if isinstance(piece.look, str):
        wanted, grip = gap * (1.3 / left), 8 * share / left
    else:
        wanted, grip = gap * complex(1.2 / left, -1 - 3 * share), (3 + 9 * share) / left
    velocity += (wanted - velocity) * min(1, grip * step)
    body.velocity = velocity.real, velocity.imag
    if share > 0.7 >= share - step / piece.life:
        # They all end on one spot, so they must stop pushing each other off it.
        for shape in body.shapes:
            shape.sensor = True
