"""The ten scenarios of Passengers Solo, in the printed order from easy to hard."""

from typing import Any, Final

from game.rules.board import BODIES

SCENARIOS: Final[dict[str, tuple[int, ...]]] = {
    "orion": (0, 1, 0, 6, 2, 3),
    "vela": (1, 0, 0, 6, 3, 4),
    "canis-major": (1, 0, 0, 2, 4, 4),
    "pegasus": (1, 0, 1, 4, 7, 8),
    "late-snake": (0, 0, 2, 5, 1, 2),
    "gamma": (1, 1, 3, 5, 2, 3),
    "snake": (0, 1, 2, 1, 2, 1),
    "carina": (0, 0, 2, 6, 1, 4),
    "takeover": (1, 2, 4, 6, 0, 10),
    "mission-impossible": (0, 2, 3, 5, 4, 10),
}
"""Each world's place on its path, from Earth outwards."""

LENGTHS: Final = (100, 120, 140)
USUAL_LENGTH: Final = 120


def solo_setup(places: tuple[int, ...], length: int = USUAL_LENGTH) -> dict[str, Any]:
    return {"orbits": dict(zip(BODIES, places, strict=False)), "length": length}
