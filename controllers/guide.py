"""The guided mapping of a joystick that SDL does not know: one question for each action."""

from controllers.bindings import BINDABLE, OPTIONAL, Table, action_of
from controllers.intents import Action, Device
from controllers.pad import Pad


class Guide:
    steps = len(BINDABLE)

    def __init__(self, pad: Pad) -> None:
        self.pad = pad
        self.table: Table[str] = {}
        self._answered = 0
        active = pad.active_controls()
        # A trigger or throttle rests at one end of its axis, and going back there is no answer.
        self._resting = {control for control in active if control.startswith("axis")}
        self._down = active - self._resting

    @property
    def source(self) -> Device:
        return self.pad.source

    @property
    def name(self) -> str:
        return self.pad.name

    @property
    def step(self) -> int:
        """The number of this question, from 1 to `steps`."""
        return min(self._answered + 1, self.steps)

    @property
    def asking(self) -> Action:
        return BINDABLE[self.step - 1]

    @property
    def optional(self) -> bool:
        """Whether the button just mapped to Back skips this question."""
        return self.asking in OPTIONAL

    @property
    def finished(self) -> bool:
        return self._answered == self.steps

    def press(self, control: str) -> None:
        # One push can close two contacts (a diagonal, or a hat that is also an axis): only the first answers.
        if self._down or control in self._resting:
            return
        owner = action_of(self.table, control)
        if owner is None:
            self.table[self.asking] = [control]
        if owner is None or (owner is Action.BACK and self.optional):
            self._answered += 1
            self._down.add(control)

    def release(self, control: str) -> None:
        self._down.discard(control)
