"""What is printed on each key and button."""

import pygame

from controllers import keyboard
from controllers.intents import Action
from controllers.text import printable

MOUSE_LABELS = {Action.BACK: "RMB", Action.EXPLAIN: "MMB", Action.LESS: "Wheel", Action.MORE: "Wheel"}

AND = " & "
"""Between the two parts of a chord's label."""
HOLD = "hold"
"""The second part, for a button that is held alone."""

_KEYS = {pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Num Enter", pygame.K_ESCAPE: "Esc", pygame.K_DELETE: "Del"}

_FAMILY_COLUMN = {"xbox": 0, "playstation": 1, "nintendo": 2}
_BUTTONS = {
    "south": ("A", "ps-cross", "B"),
    "east": ("B", "ps-circle", "A"),
    "west": ("X", "ps-square", "Y"),
    "north": ("Y", "ps-triangle", "X"),
    "view": ("view-button", "view-button", "−"),
    "menu": ("menu-button", "menu-button", "+"),
    "home": ("Home", "PS", "Home"),
    "left-stick": ("LS", "L3", "LS"),
    "right-stick": ("RS", "R3", "RS"),
    "left-shoulder": ("LB", "L1", "L"),
    "right-shoulder": ("RB", "R1", "R"),
    "left-trigger": ("LT", "L2", "ZL"),
    "right-trigger": ("RT", "R2", "ZR"),
    **dict.fromkeys(("up", "down", "left", "right"), ("dpad", "dpad", "dpad")),
}
_SIDEWAYS = {"left-shoulder": "SL", "right-shoulder": "SR", "view": "LS"}
_UNLIKE_XBOX = {
    "joy-con-left": {**_SIDEWAYS, "south": "down", "east": "right", "west": "left", "north": "up", "menu": "−"},
    "joy-con-right": {**_SIDEWAYS, "east": "X", "west": "B", "menu": "+"},
    "gamecube": {"east": "X", "west": "B", "menu": "Start", "right-shoulder": "Z"},
    "lettered": {"menu": "Start", "view": "Select", "left-shoulder": "L", "right-shoulder": "R"},
}


def key_label(place: int) -> str:
    key = keyboard.printed_on(place)
    # pygame has no names for letters beyond ASCII; their key code is the letter itself.
    name = _KEYS.get(key) or pygame.key.name(key) or (printable(chr(key)) if key < 0x110000 else "")
    return name if name == "ß" else name.title() or "?"


def button_label(button: str, family: str) -> str:
    return _UNLIKE_XBOX.get(family, {}).get(button) or _BUTTONS[button][_FAMILY_COLUMN.get(family, 0)]


def stick_label(control: str) -> str:
    """Buttons and axes count from 1, as on the panel of an arcade stick."""
    kind, number, *side = control.split()
    if kind == "hat":
        return "dpad"
    return str(int(number) + 1) if kind == "button" else f"A{int(number) + 1}{side[0]}"
