"""Which control a viewer has in hand, and which one a pointer presses. Every screen leaves that to this module."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from controllers.intents import DIRECTIONS, NOT_YET_A_PRESS, Action, Device, Intent
from game.ui.toolkit.geometry import HEADINGS, Box, Point, nearest_toward, turned
from game.ui.toolkit.panel import Control, Panel
from game.ui.toolkit.viewer import Viewer

POINTING: Final = NOT_YET_A_PRESS | {Action.RELEASE}
STEPS: Final = {Action.LESS: -1, Action.MORE: 1}
SIDEWAYS: Final = {Action.LEFT: -1, Action.RIGHT: 1}
_SWIPE: Final = 160
_FAR: Final = 5000


class Placed(NamedTuple):
    control: Control
    box: Box
    """On the stage."""


def controls_on(panels: Sequence[Panel]) -> list[Placed]:
    """The topmost last."""
    return [Placed(control, panel.on_stage(control.box)) for panel in panels for control in panel.controls]


def resting_focus(viewer: Viewer, panels: Sequence[Panel]) -> str:
    """The viewer's focus, if that control is there. Otherwise the first one that can be used."""
    controls = [control for panel in panels for control in panel.controls if control.focusable]
    if not controls or any(control.key == viewer.focus for control in controls):
        return viewer.focus
    return min(controls, key=lambda control: bool(control.why_not)).key


def seen_from(action: Action, holder: int, facing: int) -> Action:
    """A direction that is pushed at one side, as it lies on a panel that faces another."""
    return DIRECTIONS[(DIRECTIONS.index(action) + holder - facing) % 4] if action in DIRECTIONS else action


def neighbour(start: Placed, stops: Sequence[Placed], direction: Action, facing: int, wrap: bool) -> Control | None:
    """Where a push leads. With `wrap` it comes in again from the far side."""
    heading = HEADINGS[(DIRECTIONS.index(direction) + facing) % 4]
    far_side = start.box.moved((-heading[0] * _FAR, -heading[1] * _FAR))
    return nearest_toward(start.box, heading, stops) or (nearest_toward(far_side, heading, stops) if wrap else None)


class Pointers:
    """The fingers and the mouse that are down, and where each went down."""

    def __init__(self) -> None:
        self._pressed: dict[tuple[Device, int], Placed] = {}
        self._starts: dict[tuple[Device, int], Point] = {}

    def press(self, intent: Intent, found: Placed) -> None:
        self._pressed[intent.source, intent.pointer] = found

    def is_on_a_control(self, intent: Intent) -> bool:
        return (intent.source, intent.pointer) in self._pressed

    def release(self, intent: Intent) -> str | None:
        """The id of the control that was tapped. It is judged where it was, since prompts move with the device."""
        control, box = self._pressed.pop((intent.source, intent.pointer))
        return (
            control.id if intent.action is Action.RELEASE and intent.position and box.holds(intent.position) else None
        )

    def swipe(self, intent: Intent, facing: int) -> int:
        """Follow a pointer. As it comes up, 1 is a swipe to the next page and -1 to the one before."""
        pointer = intent.source, intent.pointer
        if intent.action is Action.PRESS and intent.position:
            self._starts[pointer] = intent.position
        start = self._starts.pop(pointer, None) if intent.action in (Action.RELEASE, Action.CANCEL) else None
        if start is None or intent.action is Action.CANCEL or intent.position is None:
            return 0
        across, down = turned((intent.position[0] - start[0], intent.position[1] - start[1]), -facing)
        return 0 if abs(across) <= max(_SWIPE, 2 * abs(down)) else 1 if across < 0 else -1

    def forget(self) -> None:
        self._pressed.clear()
