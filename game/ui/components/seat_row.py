"""The parts of a corporation's row in the clock's set-up. The lobby has the same stepper."""

from collections.abc import Callable

from controllers.intents import Device
from game.match.seats import next_period
from game.text import _
from game.ui.toolkit import Box, Icon, Item, Panel, Word
from game.ui.toolkit.widgets import Stepper, Widget
from sprites import theme


def seat_row(corporation: str, inside: Widget, taken: bool, timer_box: Device | None) -> Widget:
    """On a plate in the corporation's colour, with the number of its own timer box in the corner."""
    colour = theme.CORPORATIONS[corporation]

    def ground(panel: Panel, box: Box) -> None:
        fill, edge = (theme.mix(theme.PANEL, colour, 0.07), colour) if taken else (theme.PANEL, theme.LINE)
        panel.plate(box, fill, edge, 22, 2 if taken else 1)
        if timer_box:
            badge: list[Item] = [Icon("box", colour), Word(str(timer_box.box_number), colour)]
            panel.row(badge, Box(box.x + 14, box.y + 12, 80, 40), 32)

    return inside.over(ground)


def period_stepper(key: str, seconds: int, choose: Callable[[int], object], brief: bool = False) -> Widget:
    words = _("{count} s", count=seconds) if brief else _("{count} seconds", count=seconds)
    return Stepper(key, "", words, lambda step: choose(next_period(seconds, step)))
