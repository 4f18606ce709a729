"""Effects, which move by themselves and have no bearing on the game: particles, tumbling things, gliding values."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from game.ui.toolkit.geometry import catch_up
from sprites.canvas import Canvas, DrawCommand
from sprites.dice import Dice
from sprites.particles import Particles
from sprites.tumble import Tumble
from sprites.walkers import Walkers

_GLIDING_RATE: Final = 9
_QUICK_RATE: Final = 24
_ARRIVED: Final = 0.02


class _Snapshot(NamedTuple):
    """An effect as a mark, which differs from the last frame's once time has passed."""

    effect: DrawCommand
    age: float

    def draw(self, canvas: Canvas) -> None:
        self.effect.draw(canvas)


class Effects:
    def __init__(self) -> None:
        rng = Random(0)
        self.particles = Particles(rng)
        self.tumble = Tumble(rng)
        self.walkers = Walkers()
        self.dice = Dice(rng)
        self._all = (self.particles, self.tumble, self.walkers, self.dice)
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        for effect in self._all:
            if effect:
                effect.update(dt)

    def clear(self) -> None:
        for effect in self._all:
            effect.clear()

    def marks(self, reduced_motion: bool) -> list[DrawCommand]:
        """A die tells its number, so it shows with reduced motion too."""
        return [_Snapshot(each, self._age) for each in self._all if each and (each is self.dice or not reduced_motion)]


@dataclass(slots=True)
class _Glide:
    value: float
    goal: float
    quickly: bool
    live: bool


class Glides:
    """Values that ease toward their goals."""

    def __init__(self) -> None:
        self._glides: dict[Hashable, _Glide] = {}
        self._jumps = False
        self.revision = 0
        """Rises whenever a value has moved, unless only live panels show it."""

    def aim(self, key: Hashable, goal: float, quickly: bool = False, live: bool = False) -> float:
        """Give a value its goal, and return the value. A new one starts at its goal."""
        glide = self._glides.get(key)
        if glide is None or self._jumps:
            glide = self._glides[key] = _Glide(goal, goal, quickly, live)
        glide.goal = goal
        return glide.value

    def has(self, key: Hashable) -> bool:
        return key in self._glides

    def value(self, key: Hashable, default: float) -> float:
        """`default` is for a value that has no goal yet."""
        glide = self._glides.get(key)
        return default if glide is None else glide.value

    def arrive(self) -> None:
        """Every value starts afresh, at the next goal that it is given."""
        self._glides.clear()

    def update(self, dt: float, reduced_motion: bool) -> None:
        self._jumps = reduced_motion
        shares = catch_up(dt, _GLIDING_RATE), catch_up(dt, _QUICK_RATE)
        for glide in self._glides.values():
            if apart := glide.goal - glide.value:
                self.revision += not glide.live
                glide.value = glide.goal if abs(apart) < _ARRIVED else glide.value + apart * shares[glide.quickly]
