"""Which key or button does what, and the other input settings that a player can change."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import pygame

from controllers import keyboard
from controllers.intents import Action

Control = TypeVar("Control", int, str)
Table = dict[Action, list[Control]]
"""The controls of each action. Prompts show the first."""

PAD_FAMILIES = ("xbox", "playstation", "nintendo")
DEAD_ZONE_RANGE = (0.1, 0.9)

PAD_BUTTONS = (
    *("south", "east", "west", "north", "view", "home", "menu", "left-stick", "right-stick"),
    *("left-shoulder", "right-shoulder", "up", "down", "left", "right"),
)
"""In the order of SDL's button numbers."""
PAD_TRIGGERS = ("left-trigger", "right-trigger")

ESSENTIAL = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.CONFIRM, Action.BACK)
OPTIONAL = (Action.PAUSE, Action.LESS, Action.MORE, Action.OTHER, Action.EXPLAIN, Action.OVERVIEW)
"""What a joystick with few buttons may go without."""
BINDABLE = ESSENTIAL + OPTIONAL

_STICK_CONTROL = re.compile(r"button \d{1,3}|axis \d{1,3} [+-]|hat \d{1,3} (up|down|left|right)", re.ASCII)


def _default_keys() -> Table[int]:
    return {
        Action.UP: [pygame.K_UP, pygame.K_w],
        Action.DOWN: [pygame.K_DOWN, pygame.K_s],
        Action.LEFT: [pygame.K_LEFT, pygame.K_a],
        Action.RIGHT: [pygame.K_RIGHT, pygame.K_d],
        Action.CONFIRM: [pygame.K_RETURN, pygame.K_SPACE, pygame.K_KP_ENTER],
        Action.BACK: [pygame.K_BACKSPACE],
        Action.PAUSE: [pygame.K_ESCAPE],
        Action.LESS: [pygame.K_q],
        Action.MORE: [pygame.K_e],
        Action.OTHER: [pygame.K_TAB],
        Action.EXPLAIN: [pygame.K_h],
        Action.OVERVIEW: [pygame.K_l],
    }


def _default_buttons() -> Table[str]:
    return {
        Action.UP: ["up"],
        Action.DOWN: ["down"],
        Action.LEFT: ["left"],
        Action.RIGHT: ["right"],
        Action.CONFIRM: ["south"],
        Action.BACK: ["east"],
        Action.PAUSE: ["menu"],
        Action.LESS: ["left-shoulder"],
        Action.MORE: ["right-shoulder"],
        Action.OTHER: ["west"],
        Action.EXPLAIN: ["north"],
        Action.OVERVIEW: ["view"],
    }


@dataclass
class Bindings:
    keys: Table[int] = field(default_factory=_default_keys)
    """By place, as `keyboard.py` numbers them."""
    buttons: Table[str] = field(default_factory=_default_buttons)
    """Shared by every pad that SDL knows."""
    sticks: dict[str, Table[str]] = field(default_factory=dict)
    """Guided mappings by GUID, with controls such as "button 3", "axis 1 -" and "hat 0 up"."""
    dead_zone: float = 0.5
    """How far a stick must lean, as a share of its travel."""
    rumble: bool = True
    pad_family: str = ""
    """One of PAD_FAMILIES for every pad, or empty to go by each pad's make."""

    def to_json(self) -> dict[str, Any]:
        return {
            "keys": _write_table(self.keys),
            "keys_by_place": True,
            "buttons": _write_table(self.buttons),
            "sticks": {guid: _write_table(table) for guid, table in self.sticks.items()},
            "dead_zone": self.dead_zone,
            "rumble": self.rumble,
            "pad_family": self.pad_family,
        }

    @classmethod
    def from_json(cls, data: object) -> "Bindings":
        """Keep each part that makes sense, and take the default for the rest."""
        bindings = cls()
        if not isinstance(data, dict):
            return bindings
        bindings.keys = _read_table(data.get("keys"), _is_key, BINDABLE) or bindings.keys
        if data.get("keys_by_place") is not True:
            bindings.keys = _letters_to_places(bindings.keys)
        bindings.buttons = _read_table(data.get("buttons"), _is_button, BINDABLE) or bindings.buttons
        if isinstance(sticks := data.get("sticks"), dict):
            for guid, entry in sticks.items():
                if isinstance(guid, str) and (table := _read_table(entry, _is_stick_control, ESSENTIAL)):
                    bindings.sticks[guid] = table
        low, high = DEAD_ZONE_RANGE
        if isinstance(dead_zone := data.get("dead_zone"), float) and low <= round(dead_zone, 6) <= high:
            bindings.dead_zone = dead_zone
        if isinstance(rumble := data.get("rumble"), bool):
            bindings.rumble = rumble
        if data.get("pad_family") in PAD_FAMILIES:
            bindings.pad_family = data["pad_family"]
        return bindings


def _letters_to_places(letters: Table[int]) -> Table[int]:
    """Release 1.0.0 stored letters. A chosen one stays the same key, and a default one goes to its usual place."""
    usual = _default_keys()
    places = {action: [*keys] for action, keys in usual.items()}
    for action, keys in letters.items():
        for slot, key in enumerate(keys):
            if usual[action][slot : slot + 1] == [key]:
                continue
            if slot >= len(places[action]):
                places[action].append(0)
            _assign(places, action, slot, keyboard.place_with(key))
    trimmed = {action: [key for key in keys[: len(letters[action])] if key] for action, keys in places.items()}
    return trimmed if all(trimmed.values()) else letters


def action_of(table: Table[Control], control: Control) -> Action | None:
    return next((action for action, controls in table.items() if control in controls), None)


def rebind(table: Table[Control], action: Action, control: Control) -> None:
    """Make `control` the first of `action`."""
    if action not in table:
        # A skipped action has nothing to give in return, so it can only take a free control.
        if action_of(table, control) is None:
            table[action] = [control]
        return
    _assign(table, action, 0, control)


def _assign(table: Table[Control], action: Action, slot: int, control: Control) -> None:
    """Whoever had the control gets the old one, so nothing ends up unbound."""
    if (owner := action_of(table, control)) is not None:
        table[owner][table[owner].index(control)] = table[action][slot]
    table[action][slot] = control


def _write_table(table: Table[Control]) -> dict[str, list[Control]]:
    return {action.value: list(controls) for action, controls in table.items()}


def _read_table(
    data: object, is_control: Callable[[object], bool], needed: tuple[Action, ...]
) -> dict[Action, list[Any]] | None:
    """The whole table or nothing: half of one could leave a player with no way to confirm."""
    if not isinstance(data, dict):
        return None
    table = {action: data[action] for action in BINDABLE if action in data}
    if not all(isinstance(controls, list) and controls for controls in table.values()):
        return None
    every = [control for controls in table.values() for control in controls]
    if not all(map(is_control, every)) or len(set(every)) < len(every) or not table.keys() >= set(needed):
        return None
    return {action: list(controls) for action, controls in table.items()}


def _is_key(value: object) -> bool:
    return type(value) is int and 0 < value < 2**31


def _is_button(value: object) -> bool:
    return value in PAD_BUTTONS + PAD_TRIGGERS


def _is_stick_control(value: object) -> bool:
    return isinstance(value, str) and _STICK_CONTROL.fullmatch(value) is not None
