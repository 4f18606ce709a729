"""Everything that moves by itself and decides nothing: particles, tumbling things, and values that glide."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import Final, NamedTuple

from game.ui.kit.geometry import catch_up
from sprites.canvas import Canvas, Mark
from sprites.dice import Dice
from sprites.particles import Particles
from sprites.tumble import Tumble

_GLIDING_RATE: Final = 9
_ARRIVED: Final = 0.02


class _Snapshot(NamedTuple):
    """An effect as a mark, which differs from the last frame's once time has passed."""

    effect: Mark
    age: float

    def draw(self, canvas: Canvas) -> None:
        self.effect.draw(canvas)


class Effects:
    def __init__(self) -> None:
        rng = Random(0)
        self.particles = Particles(rng)
        self.tumble = Tumble(rng)
        self.dice = Dice(rng)
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        for effect in (self.particles, self.tumble, self.dice):
            effect.update(dt)

    def marks(self, reduced_motion: bool) -> list[Mark]:
        """A die tells its number, so it shows with reduced motion too."""
        shown: list[Particles | Tumble | Dice] = (
            [self.dice] if reduced_motion else [self.particles, self.tumble, self.dice]
        )
        return [_Snapshot(effect, self._age) for effect in shown if effect]


@dataclass(slots=True)
class _Glide:
    value: float
    goal: float


class Glides:
    def __init__(self) -> None:
        self._glides: dict[Hashable, _Glide] = {}
        self._jumps = False

    def toward(self, key: Hashable, goal: float) -> float:
        """A value on its way to a goal. It starts there, and follows when the goal moves."""
        glide = self._glides.get(key)
        if glide is None or self._jumps:
            glide = self._glides[key] = _Glide(goal, goal)
        glide.goal = goal
        return glide.value

    def update(self, dt: float, reduced_motion: bool) -> None:
        self._jumps = reduced_motion
        share = catch_up(dt, _GLIDING_RATE)
        for glide in self._glides.values():
            apart = glide.goal - glide.value
            glide.value = glide.goal if abs(apart) < _ARRIVED else glide.value + apart * share
