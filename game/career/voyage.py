"""The challenges beyond the school, planet by planet."""

from typing import Final

from game.career.challenge import Challenge

MARS: Final[tuple[Challenge, ...]] = ()
JUPITER: Final[tuple[Challenge, ...]] = ()
SATURN: Final[tuple[Challenge, ...]] = ()
URANUS: Final[tuple[Challenge, ...]] = ()
NEPTUNE: Final[tuple[Challenge, ...]] = ()
