"""SDL's virtual pads: they go through SDL's own detection, mapping and event queue, like real ones.

Call `controllers.devices.prepare_environment()` before pygame starts. SDL samples a pad when events are pumped, so
every method here pumps; the events stay in the queue for the game. Unplug each pad before the test ends.
"""

import ctypes
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int16, c_uint16, c_uint32, c_void_p

import pygame
from pygame._sdl2 import controller

from controllers import sdl
from controllers.bindings import PAD_BUTTONS, PAD_TRIGGERS, Bindings
from controllers.intents import Action

BRANDS = {
    "xbox": (0x045E, 0x02EA, "Xbox One Controller"),
    "playstation": (0x054C, 0x0CE6, "DualSense Wireless Controller"),
    "nintendo": (0x057E, 0x2009, "Nintendo Switch Pro Controller"),
    "generic": (0x1209, 0x0001, "Plain Pad"),
    "unknown": (0x1209, 0x0002, "Arcade Stick"),
    "no-shoulders": (0x1209, 0x0003, "Four Button Pad"),
    "no-start": (0x1209, 0x0004, "Startless Pad"),
    "two-buttons": (0x1209, 0x0005, "Two Button Pad"),
    "stick-only": (0x1209, 0x0006, "Two Button Stick"),
    "one-button": (0x1209, 0x0007, "One Button Stick"),
}
"""SDL has no mapping for "unknown"."""

_CROSS = "dpup:b11,dpdown:b12,dpleft:b13,dpright:b14"
MAPPINGS = {
    "no-shoulders": f"a:b0,b:b1,x:b2,y:b3,back:b4,start:b6,{_CROSS}",
    "no-start": f"a:b0,b:b1,x:b2,y:b3,back:b4,start:,leftshoulder:b9,rightshoulder:b10,{_CROSS}",
    "two-buttons": f"a:b0,b:b1,{_CROSS}",
    "stick-only": "a:b0,b:b1,leftx:a0,lefty:a1",
    "one-button": "a:b0,leftx:a0,lefty:a1",
}
"""As the community's mapping file has them for pads that lack something."""

AXES = ("left-x", "left-y", "right-x", "right-y", *PAD_TRIGGERS)
HAT = {"centre": 0, "up": 1, "right": 2, "down": 4, "left": 8}

_LEANS = {Action.UP: (0, -1), Action.RIGHT: (1, 0), Action.DOWN: (0, 1), Action.LEFT: (-1, 0)}

_Rumble = CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("userdata", c_void_p),
        ("update", c_void_p),
        ("set_player_index", c_void_p),
        ("rumble", _Rumble),
        *((name, c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """Plugged in from the start. Buttons are places from PAD_BUTTONS, or numbers on an unknown joystick."""

    def __init__(self, brand="xbox", name=None):
        pygame.joystick.init()
        controller.init()
        self.brand = brand
        self.name = name or BRANDS[brand][2]
        self.rumbles = []
        """The (low, high) motor speeds, out of 65535, of each rumble."""
        self.instance_id = None
        self._sdl = sdl.library()
        assert self._sdl, "the SDL library that pygame loaded cannot be reached"
        self._sdl.SDL_JoystickOpen.restype = c_void_p
        self._on_rumble = _Rumble(self._record_rumble)
        self.replug()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.unplug()

    def replug(self):
        self.unplug()
        vendor, product, _ = BRANDS[self.brand]
        known = self.brand != "unknown"
        description = _Description(1, int(known), len(AXES), len(PAD_BUTTONS), int(not known), vendor, product)
        description.name = self.name if isinstance(self.name, bytes) else self.name.encode()
        description.rumble = self._on_rumble
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0, pygame.get_error()
        if self.brand in MAPPINGS:
            guid = pygame.joystick.Joystick(index).get_guid()
            assert self._sdl.SDL_GameControllerAddMapping(f"{guid},{self.name},{MAPPINGS[self.brand]},".encode()) >= 0
        self.instance_id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._joystick = c_void_p(self._sdl.SDL_JoystickOpen(index))
        pygame.event.pump()

    def unplug(self):
        # Looked up afresh: indices shift as other pads leave, and pygame.quit() takes every pad with it.
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._joystick)
                break
        self.instance_id = None

    def press(self, button):
        self._set(self._sdl.SDL_JoystickSetVirtualButton, _number(button, PAD_BUTTONS), 1)

    def release(self, button):
        self._set(self._sdl.SDL_JoystickSetVirtualButton, _number(button, PAD_BUTTONS), 0)

    def tap(self, button):
        self.press(button)
        self.release(button)

    def do(self, action):
        """Tap the button that a player of this brand would use for `action` with the default bindings."""
        habit = {Action.CONFIRM: "east", Action.BACK: "south"} if self.brand == "nintendo" else {}
        if self.brand == "stick-only" and action in _LEANS:
            self.lean(*_LEANS[action])
            self.lean(0, 0)
        else:
            self.tap(habit.get(action) or Bindings().buttons[action][0])

    def axis(self, axis, value):
        """From -1 to 1. A trigger rests at -1."""
        self._set(self._sdl.SDL_JoystickSetVirtualAxis, _number(axis, AXES), _travel(value))

    def lean(self, x, y):
        """Move both axes of the left stick at once. Down is positive."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, 0, _travel(x))
        self.axis(1, y)

    def hat(self, *sides):
        self._set(self._sdl.SDL_JoystickSetVirtualHat, 0, sum(HAT[side] for side in sides))

    def _set(self, function, number, value):
        assert self.instance_id is not None, "this pad is unplugged"
        assert function(self._joystick, number, value) == 0, pygame.get_error()
        pygame.event.pump()

    def _record_rumble(self, _, low, high):
        if low or high:
            self.rumbles.append((low, high))
        return 0


def _number(control, names):
    return control if isinstance(control, int) else names.index(control)


def _travel(value):
    return c_int16(max(-32768, min(32767, round(value * 32768))))
