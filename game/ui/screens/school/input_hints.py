"""The hints beneath a card's task, which say what to press on the device in hand."""

from typing import Final, NamedTuple

from controllers.devices import Devices
from controllers.intents import Action, Device
from game.text import Words, _
from game.ui.screens.school.cards import InputHint
from game.ui.toolkit.prompts import Prompt, glyphs_for

_CONFIRM: Final = Prompt(Action.CONFIRM, _("Confirm"))
_FLY: Final = Prompt(Action.CONFIRM, _("Fly"))
_BUTTONS: Final = {
    InputHint.CHOOSE: (Prompt(Action.UP, _("Choose")), _CONFIRM),
    InputHint.AMOUNT: (Prompt(Action.LESS, _("Amount")), _CONFIRM),
    InputHint.FLY: (Prompt(Action.UP, _("Destination")), _FLY),
    InputHint.OTHER_WAY: (Prompt(Action.OTHER, _("Other way")), _FLY),
    InputHint.WAIT: (Prompt(Action.LESS, _("Wait")), _FLY),
    InputHint.UNDO: (Prompt(Action.BACK, _("Undo")),),
}
_OF_A_FLIGHT: Final = (InputHint.FLY, InputHint.OTHER_WAY, InputHint.WAIT)
_OPEN_THE_PLANNER: Final = (Prompt(Action.OTHER, _("Plan flight")),)
_POINTING: Final = {
    InputHint.CHOOSE: _("Choose a tab, then press the gold button."),
    InputHint.AMOUNT: _("Set the amount, then press the gold button."),
    InputHint.FLY: _("Pick it on the exchange, then press Fly."),
    InputHint.OTHER_WAY: _("Pick it on the exchange. The two arrows change the way."),
    InputHint.WAIT: _("Pick it on the exchange, wait with +, then Fly."),
}


class ButtonHint(NamedTuple):
    """Buttons, and what they do. A pointer has none, and gets a sentence."""

    glyphs: tuple[str, ...]
    label: Words


def button_hints(hint: InputHint, devices: Devices, source: Device, planning: bool) -> tuple[ButtonHint, ...]:
    if source.is_pointer:
        sentence = _POINTING.get(hint)
        return (ButtonHint((), sentence),) if sentence else ()
    offered = _OPEN_THE_PLANNER if hint in _OF_A_FLIGHT and not planning else _BUTTONS.get(hint, ())
    glyphs = glyphs_for(devices, source, offered)
    hints = (
        ButtonHint(tuple(filter(None, [glyphs[action], glyphs[Action.MORE] * (action is Action.LESS)])), label)
        for action, label in offered
    )
    return tuple(each for each in hints if each.glyphs)
