"""The turn clock as it is seen and heard, in a game or by itself."""

from math import ceil
from typing import Final, NamedTuple

from controllers.intents import Device
from game.match.turn_clock import TurnClock
from game.ui.app.app import App
from game.ui.toolkit import Panel, Point
from sprites import text, theme
from sprites.marks import Arc
from sprites.theme import Colour

_RING_STEPS: Final = 240


class Dial(NamedTuple):
    """A turn clock as far as it can be seen."""

    seconds: int
    share: float
    urgency: int

    @classmethod
    def of(cls, clock: TurnClock) -> "Dial":
        return cls(ceil(clock.left), ceil(clock.left / clock.period * _RING_STEPS) / _RING_STEPS, clock.urgency)


def clock_colour(urgency: int, calm: Colour) -> Colour:
    return (calm, theme.WARNING, theme.DANGER)[urgency]


def draw_clock(panel: Panel, at: Point, radius: float, clock: Dial, calm: Colour) -> None:
    """A ring that drains around the seconds left."""
    colour = clock_colour(clock.urgency, calm)
    thick = radius * (0.1 + 0.03 * clock.urgency)
    panel.disc(at, radius - thick / 2, theme.mix(theme.PANEL, colour, 0.07 * clock.urgency))
    panel.add(Arc(at, radius, thick, theme.RAISED), Arc(at, radius, thick, colour, clock.share))
    digits = str(clock.seconds)
    size = max(theme.SMALL, int(radius * min(1.25, 2.7 / len(digits))))
    # Each digit has a cell of its own, so that the number does not jiggle.
    cell = text.width("0", text.BOLD, size) * 1.04
    for index, digit in enumerate(digits):
        panel.word(
            digit,
            (at[0] + cell * (index - (len(digits) - 1) / 2), at[1]),
            size,
            colour if clock.urgency else theme.TEXT,
        )


class Alarm:
    """Sounds, rumble and the box's buzzer as time runs out."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._heard = (0, 0)

    def follow(self, clock: TurnClock, device: Device | None) -> None:
        urgency, second = self._heard
        self._heard = (clock.urgency, ceil(clock.left))
        app = self._app
        if clock.urgency > urgency:
            app.audio.play("warn")
            app.boxes.beep("warn")
            app.devices.rumble(device or app.source, 0.4, 0.25)
        elif clock.urgency == 2 and self._heard[1] != second:
            app.audio.play("urgent")
            app.devices.rumble(device or app.source, 0.7, 0.08)

    def overrun(self, device: Device | None) -> None:
        self._app.audio.play("overrun")
        self._app.boxes.beep("overrun")
        self._app.devices.rumble(device or self._app.source, 1.0, 0.6)
