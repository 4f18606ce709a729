"""The ships' plans. Each is one half of a ship that points along x, from -50 to 50, and is mirrored when drawn."""

from typing import Literal, NamedTuple


class Part(NamedTuple):
    paint: Literal["hull", "wing", "trim", "dark", "glass"]
    height: float
    """How far it stands above the wings, which is how far it swings when the ship banks."""
    path: str


class Plan(NamedTuple):
    engines: tuple[tuple[float, float, float], ...]
    """The x, y and radius of each nozzle."""
    parts: tuple[Part, ...]


PLANS = {
    # A dreadnought: a stepped wedge, like a tower laid on its side.
    "imperial": Plan(
        ((-44, 11, 6),),
        (
            Part("dark", 0, "M-34 5H-46V17H-34Z"),
            Part("wing", 0, "M20 0L-2 21H-13L-22 31H-32L-46 39L-38 18V0Z"),
            Part("trim", 0, "M-4 16H-15L-24 26H-33V23H-25L-16 13H-1Z"),
            Part("hull", 4, "M52 0L14 11L-36 13L-42 0Z"),
            Part("trim", 6, "M42 0L12 3L-8 3V0Z"),
            Part("hull", 9, "M0 0L-10 7H-30L-34 0Z"),
            Part("glass", 12, "M-8 0L-14 4H-22L-26 0Z"),
        ),
    ),
    # A liner: a swallow, long in the wing.
    "galactica": Plan(
        ((-40, 0, 7),),
        (
            Part("dark", 0, "M-30 0V6L-42 7V0Z"),
            Part("wing", 0, "M-22 0L-38 16L-49 19L-40 0Z"),
            Part("wing", 0, "M28 0C24 18 8 38 -22 47C-9 32 -5 16 -9 0Z"),
            Part("trim", 0, "M25 9C19 25 3 40 -22 47C-1 37 13 23 19 8Z"),
            Part("hull", 5, "M52 0C36 8 14 11 -6 10.500C-18 10 -30 8 -36 6V0Z"),
            Part("trim", 5, "M52 0Q45 3.4 37 5.400V0ZM-22 0V9L-25 8.500V0ZM-28 0V8L-31 7.300V0Z"),
            Part("glass", 10, "M29 0C24 6 10 6.5 3 4L0 0Z"),
            Part("trim", 13, "M-6 0L-30 2L-46 0Z"),
        ),
    ),
    # A yacht: a spindle through a ring.
    "cosmos": Plan(
        ((-42, 0, 7),),
        (
            Part("dark", 0, "M-32 0V6L-44 7V0Z"),
            Part("trim", 0, "M0 0L-5 27H-10L-13 0Z"),
            Part("wing", 0, "M31 0A38 38 0 0 1 -36 24.5L-23 17A23 23 0 0 0 16 0Z"),
            Part("trim", 0, "M26 0A33 33 0 0 1 -31.6 22L-29.6 20.8A30.6 30.6 0 0 0 23.6 0Z"),
            Part("hull", 5, "M52 0C42 9 26 12.5 10 12C-8 11 -24 9 -38 5.5V0Z"),
            Part("trim", 5, "M52 0Q47 4.2 41 6.6V0ZM-22 0V8.8L-25 8.2V0ZM-28 0V7.7L-31 7V0Z"),
            Part("glass", 10, "M32 0C29 8 10 8.5 4 0Z"),
        ),
    ),
    # A freighter: a trimaran with two long pods.
    "horizon": Plan(
        ((-44, 26, 5.5),),
        (
            Part("dark", 0, "M-36 21H-46V31H-36Z"),
            Part("wing", 0, "M14 0L-6 25H-28L-20 0Z"),
            Part("trim", 0, "M-3 9L-12 22H-15L-6 9ZM-10 9L-19 22H-22L-13 9Z"),
            Part("hull", 2, "M22 26Q12 34 -4 34H-40V18H-4Q12 18 22 26Z"),
            Part("trim", 2, "M22 26Q16 30.5 9 32.400V19.600Q16 21.5 22 26ZM-30 18H-34V34H-30Z"),
            Part("hull", 6, "M52 0C46 8 34 11 22 11L-22 9L-36 0Z"),
            Part("glass", 11, "M42 0C38 6 28 7 19 6L16 0Z"),
            Part("trim", 10, "M8 0L4 2L-28 1.500V0Z"),
        ),
    ),
    # A claw, with its blades swept forward.
    "raider": Plan(
        ((-36, 0, 8),),
        (
            Part("dark", 0, "M-24 0V7L-38 8V0Z"),
            Part("wing", 0, "M-2 0L2 17L50 20L6 36L-18 34L-46 42L-30 22L-26 0Z"),
            Part("trim", 0, "M50 20L6 36L-18 34L5 30Z"),
            Part("dark", 0, "M-4 21L-22 27L-19 19L-7 13Z"),
            Part("hull", 6, "M30 0L4 12L-22 12L-33 0Z"),
            Part("glass", 10, "M18 0L0 7L4 0Z"),
            Part("dark", 10, "M-4 0L-20 5L-28 0Z"),
        ),
    ),
}
