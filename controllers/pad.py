"""One pad or joystick: who it is, and which of its controls an event presses or releases."""

import math
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from controllers import models, sdl
from controllers.bindings import PAD_BUTTONS, PAD_TRIGGERS
from controllers.intents import DIRECTIONS, Action, Device
from controllers.text import printable

PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
RAW_EVENTS = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)

LEANS = {f"lean {direction}": direction for direction in DIRECTIONS}
"""The left stick's controls, which always move the focus."""

LET_GO = 0.7
"""A stick counts as let go at this share of the dead zone, so that trembling at the edge is one push."""
TURN = 1.4
"""How much further a held stick must lean along the other axis to change direction."""
FULL = 32767

_IN_A_MAPPING = {
    **dict(zip(("a", "b", "x", "y", "back", "guide", "start"), PAD_BUTTONS, strict=False)),
    **{f"dp{direction}": str(direction) for direction in DIRECTIONS},
    **{name.replace("-", ""): name for name in (*PAD_BUTTONS, *PAD_TRIGGERS) if "-" in name},
}
"""Each control by the name that SDL's mappings give it."""
_LEAN_AXES = {Action.UP: "-lefty", Action.DOWN: "+lefty", Action.LEFT: "-leftx", Action.RIGHT: "+leftx"}
_HAT = {"up": (1, 1), "down": (1, -1), "left": (0, -1), "right": (0, 1)}


class Change(NamedTuple):
    control: str
    down: bool


class Pad:
    def __init__(self, device_index: int) -> None:
        """Open a device. Raises pygame.error if it has gone again."""
        self.joystick = pygame.joystick.Joystick(device_index)
        # SDL sends a pad's events only while this object lives.
        self.controller = controller.Controller(device_index) if controller.is_controller(device_index) else None
        self.instance_id = self.joystick.get_instance_id()
        self.guid = self.joystick.get_guid()
        self.serial = sdl.serial_number(self.instance_id)
        self.name = _read_name(self.joystick)
        self.ids = models.ids_in(self.guid)
        self.model = models.by_cable(self.ids) if self.ids[0] else self.guid
        """Unlike the GUID, the same by cable and by radio."""
        self.family = models.family_of(self.guid, self.name, sdl.known_family(device_index))
        mapping = _read_mapping(self.controller) if self.controller else {}
        self.controls = _controls_in(mapping, self.family)
        """The buttons, triggers and leans that it has, of those that SDL has names for."""
        self.named_buttons = {f"button {raw[1:]}" for raw in mapping.values() if raw.startswith("b")}
        """The raw buttons that SDL also reports by name."""
        self.source = Device("")
        self._held: dict[str, set[str]] = {}

    def changes(self, event: pygame.Event, dead_zone: float) -> list[Change]:
        """What one of PAD_EVENTS or RAW_EVENTS releases, and then what it presses."""
        part, active = self._read(event, dead_zone)
        before = self._held.get(part, set())
        self._held[part] = active
        return [Change(control, False) for control in sorted(before - active)] + [
            Change(control, True) for control in sorted(active - before)
        ]

    def active_controls(self) -> set[str]:
        """The raw controls that are down or off centre at this moment."""
        stick = self.joystick
        active = {f"button {number}" for number in range(stick.get_numbuttons()) if stick.get_button(number)}
        for number in range(stick.get_numaxes()):
            active |= self._raw_axis(number, stick.get_axis(number), 0.5)
        for number in range(stick.get_numhats()):
            active |= _hat(number, stick.get_hat(number))
        return active

    def _read(self, event: pygame.Event, dead_zone: float) -> tuple[str, set[str]]:
        """The part of the device that moved, and its controls that are now down."""
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                button = f"button {event.button}"
                return button, {button} if event.type == pygame.JOYBUTTONDOWN else set()
            case pygame.JOYHATMOTION:
                return f"hat {event.hat}", _hat(event.hat, event.value)
            case pygame.JOYAXISMOTION:
                return f"axis {event.axis}", self._raw_axis(event.axis, event.value, dead_zone)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                button = PAD_BUTTONS[event.button] if event.button < len(PAD_BUTTONS) else f"extra {event.button}"
                if button == "left-stick" and self.family in models.WITHOUT_VIEW:
                    button = "view"
                return button, {button} if event.type == pygame.CONTROLLERBUTTONDOWN else set()
            case pygame.CONTROLLERAXISMOTION if event.axis >= pygame.CONTROLLER_AXIS_TRIGGERLEFT:
                trigger = PAD_TRIGGERS[event.axis - pygame.CONTROLLER_AXIS_TRIGGERLEFT]
                return trigger, {trigger} if event.value / FULL > self._threshold(trigger, dead_zone) else set()
            case pygame.CONTROLLERAXISMOTION if event.axis <= pygame.CONTROLLER_AXIS_LEFTY and self.controller:
                # The two axes of one movement arrive apart, so the other one is read from the pad.
                x, y = (event.value if axis == event.axis else self.controller.get_axis(axis) for axis in (0, 1))
                return "lean", self._lean(x / FULL, y / FULL, dead_zone)
            case pygame.CONTROLLERAXISMOTION:
                axis = f"right stick {event.axis}"
                return axis, {axis} if abs(event.value) / FULL > self._threshold(axis, dead_zone) else set()
        return "", set()

    def _threshold(self, part: str, dead_zone: float) -> float:
        return dead_zone * LET_GO if self._held.get(part) else dead_zone

    def _raw_axis(self, number: int, value: float, dead_zone: float) -> set[str]:
        part = f"axis {number}"
        control = f"{part} {'+' if value > 0 else '-'}"
        return {control} if abs(value) > self._threshold(part, dead_zone) else set()

    def _lean(self, x: float, y: float, dead_zone: float) -> set[str]:
        if math.hypot(x, y) <= self._threshold("lean", dead_zone):
            return set()
        held = self._held.get("lean", set())
        reach = {Action.UP: -y, Action.RIGHT: x, Action.DOWN: y, Action.LEFT: -x}
        return {max(LEANS, key=lambda lean: reach[LEANS[lean]] * (TURN if lean in held else 1))}


def _read_mapping(pad: controller.Controller) -> dict[str, str]:
    try:
        return {name: raw for name, raw in pad.get_mapping().items() if raw}
    except UnicodeDecodeError:  # pygame takes a colon in the pad's name for one more entry.
        return {}


def _controls_in(mapping: dict[str, str], family: str) -> set[str]:
    controls = {_IN_A_MAPPING[name] for name in mapping.keys() & _IN_A_MAPPING.keys()}
    controls |= {lean for lean, way in LEANS.items() if mapping.keys() & {_LEAN_AXES[way], _LEAN_AXES[way][1:]}}
    return controls | ({"view"} if "left-stick" in controls and family in models.WITHOUT_VIEW else set())


def _hat(number: int, value: tuple[float, float]) -> set[str]:
    return {f"hat {number} {side}" for side, (axis, sign) in _HAT.items() if value[axis] == sign}


def _read_name(joystick: pygame.joystick.JoystickType) -> str:
    try:
        return printable(joystick.get_name() or "") or "Joystick"
    except UnicodeDecodeError:
        return "Joystick"
