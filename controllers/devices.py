"""Every key, pad, mouse and finger behind one door: pygame events go in and intents come out."""

import os
from collections import deque
from typing import NamedTuple

import pygame

from controllers import glyphs, keyboard
from controllers.bindings import Bindings, Control, Table, action_of, rebind
from controllers.guide import Guide
from controllers.intents import DIRECTIONS, KEYBOARD, MOUSE, Action, Device, Intent
from controllers.mouse import MOUSE_EVENTS, Mouse
from controllers.pad import LEANS, PAD_EVENTS, RAW_EVENTS, Change, Pad
from controllers.repeat import Repeater
from controllers.roster import Roster
from controllers.touch import FINGER_EVENTS, Touch
from controllers.twins import Twins
from controllers.typist import Typist

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_MODIFIERS = (pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT)
_NINTENDO_HABIT = {"south": "east", "east": "south"}


def prepare_environment() -> None:
    """Set SDL's hints. Call it before pygame starts."""
    # Buttons are named by place on every pad. The bindings depend on that, so it is not left to the user.
    os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
    for hint, value in {
        "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
        # Without these, Sony's pads do not rumble over Bluetooth.
        "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
        "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
        # A tap is not also a click, nor a click a tap.
        "SDL_TOUCH_MOUSE_EVENTS": "0",
        "SDL_MOUSE_TOUCH_EVENTS": "0",
        # On X11, capturing the mouse loses the lift of a finger.
        "SDL_MOUSE_AUTO_CAPTURE": "0",
        # An input method shows its own candidates and what is being composed.
        "SDL_IME_SHOW_UI": "1",
        "SDL_IME_INTERNAL_EDITING": "1",
        # Otherwise a scaled Windows desktop blurs the picture and crops it in fullscreen.
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
        # By this name a Linux desktop finds the window's entry in its menu.
        "SDL_VIDEO_X11_WMCLASS": "plutocracy",
        "SDL_VIDEO_WAYLAND_WMCLASS": "plutocracy",
    }.items():
        os.environ.setdefault(hint, value)


class PadInfo(NamedTuple):
    source: Device
    name: str
    family: str
    mapped: bool
    """False for a joystick that SDL does not know, until it has been through the guide."""
    model: object
    """Equal for pads that cannot be told apart."""


class Devices:
    """Give `translate` every event, and call `update` once a frame. `now` is in seconds, from any steady clock."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.guide: Guide | None = None
        self.typist = Typist()
        self._roster = Roster()
        self._scanned = False
        self._repeater = Repeater()
        self._touch = Touch()
        self._mouse = Mouse(self._touch)
        self._listening: tuple[Device, Action] | None = None
        self._twins = Twins()
        self._declined: set[int] = set()
        """Joysticks whose guide was cancelled. Their buttons do not open it again."""
        self.pads_muted = False
        """Pads report even while another program is in front, and then their presses are meant for that."""
        self._unmapped: deque[tuple[Device, str]] = deque(maxlen=16)
        self._revision = 0
        self._revised = bindings.to_json()

    def translate(
        self, event: pygame.Event, now: float, window_size: tuple[int, int], surface_size: tuple[int, int]
    ) -> list[Intent]:
        if event.type in MOUSE_EVENTS:
            return self._mouse.translate(event, now, window_size, surface_size)
        if event.type in FINGER_EVENTS:
            return self._touch.translate(event, now, surface_size)
        if event.type in PAD_EVENTS or event.type in RAW_EVENTS:
            return self._pad_event(event, now)
        match event.type:
            case pygame.TEXTINPUT:
                return self.typist.translate(event)
            case pygame.KEYDOWN if _is_shortcut(event):
                return self.typist.translate(event)
            case pygame.KEYDOWN if self._key(event) and not self.typist.takes(event, self._key(event), self.bindings):
                return self._press(KEYBOARD, self.bindings.keys, self._key(event), now)
            case pygame.KEYUP:
                self._repeater.release(KEYBOARD, self._key(event))
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                return self._scan()
            case pygame.WINDOWLEAVE:
                # The mouse is not captured, so a button that comes up outside may never be reported.
                return self._mouse.cancel()
            case pygame.WINDOWFOCUSLOST:
                self._repeater = Repeater()
                return self._mouse.cancel() + self._touch.cancel()
        return []

    def _key(self, event: pygame.Event) -> int:
        """Its place; or its letter, if that is bound and was not in the layout when the bindings were read."""
        by_letter = event.key > 127 and action_of(self.bindings.keys, event.key)
        return int(event.key) if by_letter else keyboard.place_of(event)

    def update(self, now: float) -> list[Intent]:
        """What time alone brings: repeats, the end of resting fingers, and at first the pads already there."""
        return ([] if self._scanned else self._scan()) + self._repeater.update(now) + self._touch.update(now)

    def pads(self) -> list[PadInfo]:
        """The pads that are plugged in, in the order of their numbers."""
        pads = sorted(self._roster.present.values(), key=lambda pad: pad.source.pad_number)
        return [PadInfo(pad.source, pad.name, self._pad_family(pad), bool(self._table(pad)), pad.model) for pad in pads]

    def family(self, source: Device) -> str:
        if pad := self._roster.find(source):
            return self._pad_family(pad)
        return source if source.is_pointer else KEYBOARD

    def glyph(self, source: Device, action: Action) -> str:
        """The label or icon name of the control bound to `action`, or "" if the device has none."""
        if source == KEYBOARD:
            keys = self.bindings.keys.get(action)
            return glyphs.key_label(keys[0]) if keys else ""
        if source == MOUSE:
            return glyphs.MOUSE_LABELS.get(action, "")
        pad = self._roster.find(source)
        if pad is None or action not in (table := self._table(pad)):
            return ""
        control = table[action][0]
        if not self._guided(pad):
            return glyphs.button_label(self._by_habit(pad, control), self._pad_family(pad))
        return "dpad" if action in DIRECTIONS and control.startswith("axis") else glyphs.stick_label(control)

    def rumble(self, source: Device, strength: float, seconds: float) -> None:
        pad = self._roster.plugged_in(source)
        if pad and self.bindings.rumble and seconds > 0:
            strength = min(1.0, max(0.0, strength))
            # To SDL, 0 ms means "until stopped".
            pad.joystick.rumble(strength, strength, max(1, round(seconds * 1000)))

    @property
    def revision(self) -> int:
        """Rises whenever the bindings have changed, whoever changed them."""
        if (current := self.bindings.to_json()) != self._revised:
            self._revised = current
            self._revision += 1
        return self._revision

    def listen(self, source: Device, action: Action) -> None:
        """Bind the device's next press to `action`. Asked from a mouse or a finger, it is the next key."""
        self._listening = (source if self._roster.plugged_in(source) else KEYBOARD, action)
        self._repeater.stop(source)

    @property
    def listening(self) -> Action | None:
        return self._listening[1] if self._listening else None

    def stop_listening(self) -> None:
        self._listening = None

    def start_guide(self, source: Device) -> None:
        """Map a device anew, even one that SDL knows. Its old mapping stays until the last answer."""
        if pad := self._roster.plugged_in(source):
            self._let_go(source)
            self.guide = Guide(pad)

    def cancel_guide(self) -> None:
        if self.guide:
            self._declined.add(self.guide.pad.instance_id)
        self.guide = None

    def take_unmapped(self) -> list[tuple[Device, str]]:
        """The source and control of the latest presses on joysticks that have no mapping, for checking a device."""
        return [self._unmapped.popleft() for _ in range(len(self._unmapped))]

    def _scan(self) -> list[Intent]:
        self._scanned = True
        intents = self._roster.scan()
        for intent in intents:
            self._let_go(intent.source)
        if self.guide and self.guide.pad.instance_id not in self._roster.present:
            self.cancel_guide()
        return intents

    def _let_go(self, source: Device) -> None:
        self._repeater.stop(source)
        if self._listening and self._listening[0] == source:
            self.stop_listening()

    def _press(self, source: Device, table: Table[Control], control: Control, now: float) -> list[Intent]:
        if self._listening and self._listening[0] == source:
            rebind(table, self._listening[1], control)
            self.stop_listening()
            return []
        action = action_of(table, control)
        if action is None:
            return []
        self._repeater.press(source, control, action, now)
        return [Intent(action, source)]

    def _pad_event(self, event: pygame.Event, now: float) -> list[Intent]:
        pad = self._roster.present.get(event.instance_id)
        if pad is None:
            return []
        intents = []
        for change in pad.changes(event, self.bindings.dead_zone):
            # A pad that SDL knows reports everything twice, once by name and once raw. Only one may count.
            raw = pad.controller is None or self._guided(pad) or (self.guide is not None and self.guide.pad is pad)
            if raw == (event.type in RAW_EVENTS) and (not change.down or self._counts(pad, event, now)):
                intents += self._pad_change(pad, change, now)
        return intents

    def _counts(self, pad: Pad, event: pygame.Event, now: float) -> bool:
        if self.pads_muted:
            return False
        if not self._table(pad) or (self.guide and self.guide.pad is pad):
            return True
        # Two copies of a stick cross their dead zones at different times, so only buttons are evidence.
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN):
            self._twins.note_button(pad.instance_id, self._roster.present, now)
        return not self._twins.is_copy(pad.instance_id, self._roster.present)

    def _pad_change(self, pad: Pad, change: Change, now: float) -> list[Intent]:
        control = self._by_habit(pad, change.control)
        if self.guide and self.guide.pad is pad:
            self._answer(self.guide, change)
        elif not change.down:
            self._repeater.release(pad.source, control)
        elif control in LEANS:
            if not (self._listening and self._listening[0] == pad.source):
                return self._press(pad.source, {LEANS[control]: [control]}, control, now)
        elif table := self._table(pad):
            return self._press(pad.source, table, control, now)
        else:
            self._unmapped.append((pad.source, control))
            if self.guide is None and control.startswith("button") and pad.instance_id not in self._declined:
                self.start_guide(pad.source)
        return []

    def _answer(self, guide: Guide, change: Change) -> None:
        if change.down:
            guide.press(change.control)
        else:
            guide.release(change.control)
        if guide.finished:
            self.bindings.sticks[guide.pad.guid] = guide.table
            self.guide = None

    def _guided(self, pad: Pad) -> bool:
        return pad.guid in self.bindings.sticks

    def _table(self, pad: Pad) -> Table[str]:
        return self.bindings.sticks.get(pad.guid, self.bindings.buttons if pad.controller else {})

    def _pad_family(self, pad: Pad) -> str:
        return self.bindings.pad_family or pad.family

    def _by_habit(self, pad: Pad, button: str) -> str:
        """Nintendo confirms with the east button and goes back with the south one. The exchange undoes itself."""
        return _NINTENDO_HABIT.get(button, button) if self._pad_family(pad) == "nintendo" else button


def _is_shortcut(event: pygame.Event) -> bool:
    """Alt+Enter or Cmd+Q is meant for the window. A modifier alone may be an arcade encoder's button."""
    return bool(getattr(event, "mod", 0) & _SHORTCUT) and event.key not in _MODIFIERS
