"""What to press, on the device in hand."""

from typing import Final

from controllers.devices import Devices
from controllers.intents import Action, Device
from game.rules.words import N_
from game.text.message import _
from game.ui.screens.school.cards import How
from game.ui.screens.school.cards_view import Press
from game.ui.toolkit.prompts import Prompt, glyphs_for

_CONFIRM: Final = Prompt(Action.CONFIRM, N_("Confirm"))
_FLY: Final = Prompt(Action.CONFIRM, N_("Fly"))
_BUTTONS: Final = {
    How.CHOOSE: (Prompt(Action.UP, N_("Choose")), _CONFIRM),
    How.AMOUNT: (Prompt(Action.LESS, N_("Amount")), _CONFIRM),
    How.FLY: (Prompt(Action.UP, N_("Destination")), _FLY),
    How.WAIT: (Prompt(Action.LESS, N_("Wait")), _FLY),
    How.UNDO: (Prompt(Action.BACK, N_("Undo")),),
}
_OPEN_THE_PLANNER: Final = (Prompt(Action.OTHER, N_("Plan flight")),)
_POINTING: Final = {
    How.CHOOSE: N_("Choose a tab, then press the gold button."),
    How.AMOUNT: N_("Set the amount, then press the gold button."),
    How.FLY: N_("Point at it on the map, then press Fly."),
    How.WAIT: N_("Point at it, press + to wait, then Fly."),
}
_DRAGGING: Final = {
    **_POINTING,
    How.FLY: N_("Drag the ship there, or press Fly and pick it."),
    How.WAIT: N_("Drag the ship there, press + to wait, then Fly."),
}


def presses_for(
    how: How, devices: Devices, source: Device, planning: bool, by_dragging: bool = False
) -> tuple[Press, ...]:
    """Where several people touch the table, a tap on the map chooses nothing, and flights are planned `by_dragging`."""
    if source.is_pointer:
        sentence = (_DRAGGING if by_dragging else _POINTING).get(how)
        return (Press((), _(sentence)),) if sentence else ()
    offered = _OPEN_THE_PLANNER if how in (How.FLY, How.WAIT) and not planning else _BUTTONS.get(how, ())
    glyphs = glyphs_for(devices, source, offered)
    presses = (
        Press(tuple(filter(None, [glyphs[action], glyphs[Action.MORE] * (action is Action.LESS)])), _(label))
        for action, label in offered
    )
    return tuple(press for press in presses if press.glyphs)
