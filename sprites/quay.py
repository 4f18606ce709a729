"""Crates and coins on a port's floor, under gravity. They only decorate: nothing reads where they go."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, tau
from random import Random
from typing import Final

import pymunk
from pymunk import Vec2d

from sprites.canvas import DrawCommand
from sprites.physics import remove, slices
from sprites.pieces import COIN, Piece, Pool, Smear, crate
from sprites.projection import Point

CRATE_SIZE: Final = 48
COIN_SIZE: Final = 32
STOCK: Final = (3, 2, 1)
"""The crates in each layer of the goods on sale."""
THROW_SECONDS: Final = 0.62
MOST_COINS: Final = 7
SNUG: Final = 1.12
"""Pictures are larger than their bodies, because few of them fill a square."""
_ROUNDED: Final = 4
_GRAVITY: Final = 3400
DELIVERIES: Final = -250
"""From the stock to where sold crates are put down."""
_BAYS: Final = ((DELIVERIES - 82, DELIVERIES + 82), (-82, 82))
_TILL: Final = (-640, -200)
"""The ends of the floors for crates and for coins, from the stock. Coins keep clear of the door."""
_COINS_IN_FRONT: Final = 14
_ONE_AFTER_ANOTHER: Final = 0.12
_COINS_STAY: Final = 0.42
_GROWING: Final = 0.12
_SETTLING: Final = 2.8
_KNOCK: Final = 260
"""A fall that loses this much speed at once is heard."""
_SKIDDING: Final = 0.1
"""The share of its spin and of its speed along the floor that is left after a knock."""
_STEPS: Final = 3
"""Stacked boxes need shorter steps than bouncing discs."""
_CRATES, _COINS = pymunk.ShapeFilter(categories=1, mask=1), pymunk.ShapeFilter(categories=2, mask=2)


@dataclass(slots=True)
class Load:
    body: pymunk.Body
    shape: pymunk.Shape
    look: str
    enters: float
    leaves: float = inf
    goal: Point | None = None
    """Where it is thrown as it leaves. Without one it dwindles where it lies."""

    @property
    def gone(self) -> float:
        return self.leaves + (THROW_SECONDS if self.goal else _GROWING)


class Quay:
    def __init__(self, rng: Random, floor: Point, goods: str) -> None:
        """The goods on sale, if any, are stacked on the point `floor`."""
        self._rng = rng
        self._floor = floor
        self._now = self._moves_until = 0.0
        self._space = pymunk.Space()
        self._space.gravity = 0, _GRAVITY
        self.loads: list[Load] = []
        for bay in _BAYS:
            self._fence(bay, floor[1], _CRATES)
        self._fence(_TILL, floor[1] + _COINS_IN_FRONT, _COINS)
        for at in self._places(0) if goods else ():
            load = self._add(crate(goods), at, -1)
            self._space.add(load.body, load.shape)
        self._stock = self.loads[:]

    def _places(self, aside: float) -> Iterator[Point]:
        """Those of a stack, layer by layer from the right."""
        x, y = self._floor
        for layer, count in enumerate(STOCK):
            for place in range(count):
                yield x + aside - (place - (count - 1) / 2) * (CRATE_SIZE + 4), y - (layer + 0.5) * CRATE_SIZE

    def _fence(self, reach: Point, y: float, kind: pymunk.ShapeFilter) -> None:
        thick, high = 30, 8 * CRATE_SIZE
        left, right, low = self._floor[0] + reach[0] - thick, self._floor[0] + reach[1] + thick, y + thick
        for ends in (((left, low), (right, low)), ((left, low), (left, y - high)), ((right, low), (right, y - high))):
            side = pymunk.Segment(self._space.static_body, *ends, thick)
            side.friction, side.elasticity, side.filter = 1.0, 0.8, kind
            self._space.add(side)

    def _add(self, look: str, at: Point, delay: float) -> Load:
        body = pymunk.Body()
        shape: pymunk.Shape
        if look == COIN:
            shape = pymunk.Circle(body, COIN_SIZE / 2)
            shape.elasticity, shape.filter = 0.6, _COINS
        else:
            shape = pymunk.Poly.create_box(body, (CRATE_SIZE - 2 * _ROUNDED,) * 2, _ROUNDED)
            shape.elasticity, shape.filter = 0.18, _CRATES
        shape.mass, shape.friction, body.position = 1, 0.7, at
        self.loads.append(Load(body, shape, look, self._now + delay))
        return self.loads[-1]

    def _throw(self, body: pymunk.Body, goal: Point, spin: float) -> None:
        body.velocity = (Vec2d(*goal) - body.position) / THROW_SECONDS - (0, _GRAVITY * THROW_SECONDS / 2)
        body.angular_velocity = self._rng.uniform(-spin, spin)

    def _wake(self) -> None:
        self._moves_until = self._now + _SETTLING

    def unload(self, resource: str, hatch: Point, count: int) -> None:
        """Crates are thrown out of a hatch, and come to rest beside the stock."""
        for place, goal in zip(range(count), self._places(DELIVERIES), strict=False):
            load = self._add(crate(resource), hatch, (place + 0.1) * _ONE_AFTER_ANOTHER)
            load.shape.sensor = True
            self._throw(load.body, goal, 0.4)
            # One somersault brings it down nearly upright.
            load.body.angular_velocity += tau / THROW_SECONDS
        self._wake()

    def load(self, hatch: Point, count: int) -> None:
        """The topmost crates of the stock are thrown into a hatch."""
        for place in range(min(count, len(self._stock))):
            load = self._stock.pop()
            load.leaves, load.goal = self._now + (place + 0.1) * _ONE_AFTER_ANOTHER, hatch
        self._wake()

    def earn(self, purse: Point, count: int) -> None:
        """Coins spring from where the crates land, bounce on the floor, and jump into a purse."""
        x, y = self._floor[0] + DELIVERIES, self._floor[1]
        for place in range(min(count, MOST_COINS)):
            coin = self._add(
                COIN, (x - CRATE_SIZE, y - CRATE_SIZE / 2), THROW_SECONDS + place * _ONE_AFTER_ANOTHER * 0.7
            )
            coin.body.velocity = -self._rng.uniform(120, 260), -self._rng.uniform(300, 420)
            coin.body.angular_velocity = self._rng.uniform(-14, 14)
            coin.leaves, coin.goal = coin.enters + _COINS_STAY, purse
        self._wake()

    def spend(self, purse: Point, count: int) -> None:
        """Coins are thrown from a purse, bounce on the floor, and dwindle."""
        for place in range(min(count, MOST_COINS)):
            coin = self._add(COIN, purse, (place + 0.1) * _ONE_AFTER_ANOTHER)
            coin.shape.sensor = True
            self._throw(coin.body, (self._floor[0] + DELIVERIES - self._rng.uniform(60, 160), self._floor[1]), 14)
            coin.leaves = coin.enters + THROW_SECONDS + _COINS_STAY
        self._wake()

    def settle(self) -> None:
        """Let everything come to rest unseen."""
        self.update(_SETTLING + 0.1)

    @property
    def moving(self) -> bool:
        return self._now < self._moves_until

    def update(self, dt: float) -> list[Load]:
        """Returns what has hit something."""
        if not self.moving:
            return []
        knocked = []
        for step in slices(dt):
            self._enter_and_leave(step)
            for _ in range(_STEPS):
                knocked += self._step(step / _STEPS)
        return knocked

    def _step(self, seconds: float) -> list[Load]:
        """Crates are heavy: a knock all but stops them."""
        falling = [(load, body.velocity.y) for load in self.loads if (body := load.body).velocity.y > _KNOCK]
        self._space.step(seconds)
        knocked = [load for load, speed in falling if speed - load.body.velocity.y > _KNOCK]
        for body in (load.body for load in knocked if load.look != COIN):
            body.velocity = body.velocity.x * _SKIDDING, body.velocity.y
            body.angular_velocity *= _SKIDDING
        return knocked

    def _enter_and_leave(self, step: float) -> None:
        before, self._now = self._now, self._now + step
        for load in self.loads[:]:
            if before < load.enters <= self._now:
                self._space.add(load.body, load.shape)
            if before < load.leaves <= self._now and load.goal:
                load.shape.sensor = True
                self._throw(load.body, load.goal, 7)
            elif load.shape.sensor and self._now < load.leaves:
                load.shape.sensor = not self._has_arrived(load)
            if load.gone <= self._now:
                self.loads.remove(load)
                remove(self._space, load.body)

    def _has_arrived(self, load: Load) -> bool:
        """What is thrown passes through everything, until it comes down over its own floor."""
        left, right = _TILL if load.look == COIN else _BAYS[0]
        return left + CRATE_SIZE / 2 < load.body.position.x - self._floor[0] < right and load.body.velocity.y > 0

    def marks(self) -> Iterator[DrawCommand]:
        shown = [load for load in self.loads if load.enters <= self._now]
        for load in shown:
            (x, y), size = load.body.position, COIN_SIZE if load.look == COIN else CRATE_SIZE
            floor = self._floor[1] + _COINS_IN_FRONT * (load.look == COIN)
            if (nearness := 1 - (floor - y - size / 2) / size) > 0:
                yield Pool((x, floor), size * 1.6, min(1.0, nearness))
        for load in shown:
            if load.shape.sensor and min(self._now - load.enters, load.gone - self._now) > _GROWING:
                yield Smear(load.body.position, load.body.velocity)
        for load in sorted(shown, key=lambda load: (load.look == COIN, -load.body.position.y)):
            swell = 0.4 + 0.6 * min(1.0, (self._now - load.enters) / _GROWING, (load.gone - self._now) / _GROWING)
            size = COIN_SIZE if load.look == COIN else CRATE_SIZE
            yield Piece(load.look, load.body.position, size * SNUG, False, load.body.angle, swell)
