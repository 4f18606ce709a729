"""The one palette and the one spacing scale. Sizes are logical units: pixels at 1920 x 1080."""

from functools import lru_cache
from typing import Final

Colour = tuple[int, int, int]

SPACE: Final = (7, 10, 22)
PANEL: Final = (15, 21, 41)
RAISED: Final = (28, 37, 66)
CHOSEN: Final = (40, 55, 108)
LINE: Final = (62, 75, 116)
GOLD: Final = (240, 198, 104)
OLD_GOLD: Final = (150, 120, 62)
BRASS: Final = (214, 166, 84)
BRONZE: Final = (134, 106, 62)
IVORY: Final = (240, 229, 200)
INK: Final = (34, 26, 30)
"""For words on ivory and on brass."""
TEXT: Final = (238, 240, 248)
MUTED: Final = (165, 176, 205)
GOOD: Final = (116, 224, 160)
WARNING: Final = (255, 184, 92)
DANGER: Final = (255, 128, 120)
SUN: Final = (255, 208, 110)

BODIES: Final[dict[str, Colour]] = {
    "earth": (190, 200, 212),
    "mars": (255, 122, 108),
    "jupiter": (255, 166, 82),
    "saturn": (240, 218, 104),
    "uranus": (116, 220, 150),
    "neptune": (116, 168, 255),
    "asteroid": (196, 162, 230),
}
RESOURCES: Final[dict[str, Colour]] = {
    "oxygen": BODIES["mars"],
    "carbon": BODIES["jupiter"],
    "uranium": BODIES["saturn"],
    "plants": BODIES["uranus"],
    "water": BODIES["neptune"],
}
CORPORATIONS: Final[dict[str, Colour]] = {
    "imperial": (176, 158, 255),
    "galactica": (244, 246, 252),
    "cosmos": (255, 128, 190),
    "horizon": (84, 204, 255),
}
"""For text, lines and lights. Imperial's pieces are dark, and this colour is their rim against space."""
TONES: Final[dict[str, Colour]] = {
    "": TEXT,
    "muted": MUTED,
    "good": GOOD,
    "warning": WARNING,
    "danger": DANGER,
    "gold": GOLD,
    "sketch": CORPORATIONS["horizon"],
    **BODIES,
    **CORPORATIONS,
}
"""The colours by the names that plain data gives them."""

GAP: Final = 8
PAD: Final = 16
TARGET: Final = 64
"""The least width and height of anything to touch."""

SMALL: Final = 26
"""The least size of text that is needed to play."""
BODY: Final = 30
HEADING: Final = 38
TITLE: Final = 64


@lru_cache(maxsize=512)
def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from a to b."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def luminance(colour: Colour) -> float:
    """From 0 to 1, as contrast is measured."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@lru_cache(maxsize=128)
def deep(colour: Colour) -> Colour:
    """The colour as dark, rich enamel. As ink it can be read on ivory."""
    rich = [(level / max(1, *colour)) ** 2.4 for level in colour]
    strength = min(150.0, 74 / (0.2126 * rich[0] ** 2 + 0.7152 * rich[1] ** 2 + 0.0722 * rich[2] ** 2 + 1e-3) ** 0.5)
    red, green, blue = (round(level * strength) for level in rich)
    return red, green, blue
