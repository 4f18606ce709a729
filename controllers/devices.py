"""Every key, pad, mouse and finger behind one door: pygame events go in and intents come out."""

import os
from collections import deque
from copy import deepcopy
from typing import NamedTuple

import pygame

from controllers import glyphs, keyboard
from controllers.bindings import (
    ESSENTIAL,
    OPTIONAL,
    PAD_BUTTONS,
    PAD_TRIGGERS,
    Bindings,
    Control,
    Table,
    action_of,
    rebind,
)
from controllers.chords import PARTNERS, Chords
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
_OTHER_SIDE = str.maketrans("+-", "-+")
_NINTENDO_HABIT = {"south": "east", "east": "south"}


def prepare_environment() -> None:
    """Set SDL's hints. Call it before pygame starts."""
    # Buttons are named by place on every pad. The bindings depend on that, so it is not left to the user.
    os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"
    # By this name a Linux desktop finds the window's entry in its menu. Importing pygame has set it to the script's.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "plutocracy"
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
        # The game has letters on screen. On a Steam Deck, asking for text would open Steam's keyboard over them.
        "SDL_ENABLE_SCREEN_KEYBOARD": "0",
        # For the system's volume mixer, and its list of what keeps the screen awake.
        "SDL_APP_NAME": "Plutocracy",
    }.items():
        os.environ.setdefault(hint, value)


class PadInfo(NamedTuple):
    source: Device
    name: str
    family: str
    mapped: bool
    """False for a joystick that SDL does not know, or without a way to steer, until it has been through the guide."""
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
        self._chords = Chords()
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
        self._revised = deepcopy(bindings)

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
                return self.typist.translate(event) or [Intent(Action.UNBOUND, KEYBOARD)]
            case pygame.KEYDOWN if not self.typist.takes(event, self._key(event), self.bindings):
                return self._key_press(self._key(event), now)
            case pygame.KEYUP:
                self._repeater.release(KEYBOARD, self._key(event))
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                return self._scan()
            case pygame.WINDOWLEAVE:
                # The mouse is not captured, so a button that comes up outside may never be reported.
                return self._mouse.cancel()
            case pygame.WINDOWFOCUSLOST:
                self._repeater, self._chords = Repeater(), Chords()
                return self._mouse.cancel() + self._touch.cancel()
        return []

    def _key(self, event: pygame.Event) -> int:
        """Its place; or its letter, if that is bound and was not in the layout when the bindings were read."""
        by_letter = event.key > 127 and action_of(self.bindings.keys, event.key)
        return int(event.key) if by_letter else keyboard.place_of(event)

    def update(self, now: float) -> list[Intent]:
        """What time alone brings: repeats, holds, the end of resting fingers, and at first the pads already there."""
        found = [] if self._scanned else self._scan()
        return found + self._repeater.update(now) + self._chords.update(now) + self._touch.update(now)

    def pads(self) -> list[PadInfo]:
        """The pads that are plugged in, in the order of their numbers."""
        pads = sorted(self._roster.present.values(), key=lambda pad: pad.source.pad_number)
        return [PadInfo(pad.source, pad.name, self._pad_family(pad), bool(self._table(pad)), pad.model) for pad in pads]

    def family(self, source: Device) -> str:
        if pad := self._roster.find(source):
            return self._pad_family(pad)
        return source if source.is_pointer else KEYBOARD

    def glyph(self, source: Device, action: Action) -> str:
        """The label or icon name of the control bound to `action`, or of its chord; "" if the device has neither."""
        if source == KEYBOARD:
            keys = self.bindings.keys.get(action)
            return glyphs.key_label(keys[0]) if keys else ""
        if source == MOUSE:
            return glyphs.MOUSE_LABELS.get(action, "")
        pad = self._roster.find(source)
        if pad is None or not self._table(pad) or action not in (*ESSENTIAL, *OPTIONAL):
            return ""
        control = self._control_for(pad, action)
        if control is None:
            partner = PARTNERS.get(action)
            second = self.glyph(source, partner) if partner is Action.CONFIRM else partner or glyphs.HOLD
            return glyphs.AND.join((self.glyph(source, Action.BACK), second))
        if control in LEANS:
            return "dpad"
        if not self._guided(pad):
            return glyphs.button_label(self._by_habit(pad, control), self._pad_family(pad))
        return "dpad" if action in DIRECTIONS and control.startswith("axis") else glyphs.stick_label(control)

    def control(self, source: Device, action: Action) -> int | str | None:
        """The key or button for an action, if the device has one."""
        if pad := self._roster.find(source):
            return self._control_for(pad, action)
        return self.bindings.keys[action][0] if source == KEYBOARD else None

    def lacking(self, source: Device) -> list[Action]:
        """The actions for which a pad that can be used has no button, and so a chord."""
        pad = self._roster.find(source)
        return [each for each in OPTIONAL if not self._control_for(pad, each)] if pad and self._table(pad) else []

    def rumble(self, source: Device, strength: float, seconds: float) -> None:
        pad = self._roster.plugged_in(source)
        if pad and self.bindings.rumble and seconds > 0:
            strength = min(1.0, max(0.0, strength))
            # To SDL, 0 ms means "until stopped".
            pad.joystick.rumble(strength, strength, max(1, round(seconds * 1000)))

    @property
    def revision(self) -> int:
        """Rises whenever the bindings have changed, whoever changed them."""
        if self.bindings != self._revised:
            self._revised = deepcopy(self.bindings)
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
        self._chords.forget(source)
        if self._is_listening_to(source):
            self.stop_listening()

    def _is_listening_to(self, source: Device) -> bool:
        return self._listening is not None and self._listening[0] == source

    def _bind(self, table: Table[Control], control: Control) -> None:
        if self._listening:
            rebind(table, self._listening[1], control)
        self.stop_listening()

    def _key_press(self, key: int, now: float) -> list[Intent]:
        if key and self._is_listening_to(KEYBOARD):
            self._bind(self.bindings.keys, key)
            return []
        return self._press(KEYBOARD, key, action_of(self.bindings.keys, key), now)

    def _press(self, source: Device, control: int | str, action: Action | None, now: float) -> list[Intent]:
        if action is None:
            return [Intent(Action.UNBOUND, source)]
        meant = self._chords.press(source, action)
        self._repeater.press(source, control, meant[-1], now)
        return [Intent(each, source) for each in meant]

    def _pad_event(self, event: pygame.Event, now: float) -> list[Intent]:
        pad = self._roster.present.get(event.instance_id)
        if pad is None:
            return []
        intents = []
        for change in pad.changes(event, self.bindings.dead_zone):
            # A pad that SDL knows reports everything twice, once by name and once raw. Only one may count.
            by_name = self._goes_by_name(pad) and not (self.guide and self.guide.pad is pad)
            if by_name == (event.type in PAD_EVENTS):
                if not change.down or self._counts(pad, event, now):
                    intents += self._pad_change(pad, change, now)
            elif event.type == pygame.JOYBUTTONDOWN and change.control not in pad.named_buttons:
                intents.append(Intent(Action.UNBOUND, pad.source))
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
            return self._pad_release(pad, control)
        elif not self._table(pad):
            self._unmapped.append((pad.source, control))
            if self.guide is None and control.startswith("button") and pad.instance_id not in self._declined:
                self.start_guide(pad.source)
            # An axis that rests at one end reports itself as the joystick is opened.
            return [] if control.startswith("axis") else [Intent(Action.UNBOUND, pad.source)]
        elif self._is_listening_to(pad.source):
            self._bind_on(pad, control)
        else:
            return self._pad_press(pad, control, now)
        return []

    def _pad_press(self, pad: Pad, control: str, now: float) -> list[Intent]:
        action = LEANS.get(control) or action_of(self._table(pad), control)
        if action is None and action_of(self._table(pad), control.translate(_OTHER_SIDE)):
            return []  # A trigger that springs back to the other end of its axis.
        if action is Action.BACK and (lacking := self.lacking(pad.source)):
            self._repeater.stop(pad.source)
            self._chords.hold(pad.source, control, lacking, now)
            return []
        return self._press(pad.source, control, action, now)

    def _pad_release(self, pad: Pad, control: str) -> list[Intent]:
        self._repeater.release(pad.source, control)
        if not self._chords.release(pad.source, control):
            return []
        # SDL lets go of every button of a pad that is unplugged, before it tells that.
        changes = self._scan()
        return changes + [Intent(Action.BACK, pad.source)] * (pad.instance_id in self._roster.present)

    def _bind_on(self, pad: Pad, control: str) -> None:
        """Not if the exchange would leave the pad without a direction, Confirm or Back."""
        if self._guided(pad) or control in (*PAD_BUTTONS, *PAD_TRIGGERS):
            before = deepcopy(self.bindings.buttons)
            self._bind(self._table(pad), control)
            if not self._table(pad):
                self.bindings.buttons = before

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
        return self.bindings.buttons if self._goes_by_name(pad) else self.bindings.sticks.get(pad.guid, {})

    def _goes_by_name(self, pad: Pad) -> bool:
        """Whether SDL's mapping is used. It has to have the directions, Confirm and Back."""
        return not self._guided(pad) and all(self._control_for(pad, action) for action in ESSENTIAL)

    def _control_for(self, pad: Pad, action: Action) -> str | None:
        if self._guided(pad):
            return next(iter(self.bindings.sticks[pad.guid].get(action, ())), None)
        bound = (*self.bindings.buttons[action], f"lean {action}")
        return next((control for control in bound if self._by_habit(pad, control) in pad.controls), None)

    def _pad_family(self, pad: Pad) -> str:
        return self.bindings.pad_family or pad.family

    def _by_habit(self, pad: Pad, button: str) -> str:
        """Nintendo confirms with the east button and goes back with the south one. The exchange undoes itself."""
        return _NINTENDO_HABIT.get(button, button) if self._pad_family(pad) == "nintendo" else button


def _is_shortcut(event: pygame.Event) -> bool:
    """Alt+Enter or Cmd+Q is meant for the window. A modifier alone may be an arcade encoder's button."""
    return bool(getattr(event, "mod", 0) & _SHORTCUT) and event.key not in _MODIFIERS
