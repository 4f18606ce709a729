"""What the command line can say about a sitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from game.web.address import Listen

IDLE_SECONDS: Final = 180
"""How long a kiosk waits before it asks whether anybody is there."""


@dataclass(frozen=True)
class PlayOptions:
    """The command line's options. None leaves a choice to the settings."""

    layout: str | None = None
    language: str | None = None
    turn_seconds: int | None = None
    timer_boxes: Sequence[str] = ()
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    kiosk: bool | None = None
    idle_seconds: int | None = None
    phones: Listen | None = None
    outside_address: str = ""
