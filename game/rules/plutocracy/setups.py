"""The basic and the random set-up, as records hold them."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Any, Final

from game.rules.board import BODIES, PATHS, PLANETS
from game.rules.moves import Move
from game.rules.plutocracy.tables import DEMANDS, RESOURCES

_BASIC_SUPPLIES: Final = ("uranium", "water", "oxygen", "carbon", "plants")
_BASIC_STARTS: Final = {
    2: ("neptune", "saturn"),
    3: ("jupiter", "mars", "saturn"),
    4: ("mars", "saturn", "uranus", "neptune"),
}
FIRST_GAME_FAVORS: Final = ("alchemy", "subsidy", "hyper-drive", "quantum-physics", "astro-jump")
FIRST_GAME_DRAWS: Final = tuple(
    Move("draw", world) for world in ("mars", "earth", "neptune", "jupiter", "saturn", "uranus")
)
ARRANGEMENTS: Final = tuple(
    supplies
    for supplies in permutations(RESOURCES)
    if all(supplies[planet - 1] != RESOURCES[DEMANDS[planet]] for planet in PLANETS)
)
"""Every way to hand out the supplies, from Mars outwards, so that no planet supplies what it demands."""


def basic_setup(players: Sequence[str], variants: Iterable[str] = (), favors: Iterable[str] = ()) -> dict[str, Any]:
    return _setup(players, variants, favors, _BASIC_SUPPLIES, [0] * 5, [0] * 5)


def basic_starts(players: int) -> list[Move]:
    return [Move("start", planet) for planet in _BASIC_STARTS[players]]


def rolled_setup(
    players: Sequence[str],
    supplies: Sequence[str],
    rolls: Sequence[int],
    variants: Iterable[str] = (),
    favors: Iterable[str] = (),
) -> dict[str, Any]:
    """The random set-up for one of the ARRANGEMENTS and a roll for each planet, from Mars outwards."""
    places = [roll % len(PATHS[planet]) for planet, roll in zip(PLANETS, rolls, strict=True)]
    shifts = [-1 if roll <= 3 else 1 if roll >= 10 else 0 for roll in rolls]
    return _setup(players, variants, favors, supplies, places, shifts)


def _setup(
    players: Sequence[str],
    variants: Iterable[str],
    favors: Iterable[str],
    supplies: Sequence[str],
    places: Sequence[int],
    shifts: Sequence[int],
) -> dict[str, Any]:
    setup = {
        "players": list(players),
        "variants": list(variants),
        "orbits": dict(zip(BODIES, (0, *places), strict=False)),
        "markets": {
            BODIES[planet]: {"supplies": resource, "demand": 5 + shift, "supply": 3 + shift}
            for planet, resource, shift in zip(PLANETS, supplies, shifts, strict=True)
        },
    }
    return {**setup, "favors": chosen} if (chosen := list(favors)) else setup
