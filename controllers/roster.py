"""Which pads are plugged in, and the name that each keeps across unplugging."""

import pygame
from pygame._sdl2 import controller

from controllers.intents import Action, Device, Intent
from controllers.pad import Pad


class Roster:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self.present: dict[int, Pad] = {}
        """By SDL's instance id. A device index changes whenever another pad leaves."""
        self._lost: list[Pad] = []
        """Longest lost first."""

    def find(self, source: Device) -> Pad | None:
        """The pad of this name, plugged in or lost."""
        return next((pad for pad in (*self.present.values(), *self._lost) if pad.source == source), None)

    def plugged_in(self, source: Device) -> Pad | None:
        return next((pad for pad in self.present.values() if pad.source == source), None)

    def scan(self) -> list[Intent]:
        """Compare with what SDL has now. Its added and removed events may be doubled, late or out of order."""
        found: dict[int, Pad] = {}
        for index in range(pygame.joystick.get_count()):
            try:
                instance_id = pygame.joystick.Joystick(index).get_instance_id()
                found[instance_id] = self.present.get(instance_id) or Pad(index)
            except pygame.error:
                continue  # Gone again, or not ours to open.
        gone = [pad for instance_id, pad in self.present.items() if instance_id not in found]
        new = [pad for instance_id, pad in found.items() if instance_id not in self.present]
        self._lost += gone
        self.present = {instance_id: pad for instance_id, pad in found.items() if pad not in new}
        for pad in new:
            pad.source = self._name_for(pad)
            self.present[pad.instance_id] = pad
        return [Intent(Action.LOST, pad.source) for pad in gone] + [Intent(Action.CONNECTED, pad.source) for pad in new]

    def _name_for(self, pad: Pad) -> Device:
        alike = [old for old in self._lost if old.model == pad.model and not _told_apart(old, pad)]
        if not alike:
            return Device.pad(len(self.present) + len(self._lost) + 1)
        # Of equal matches, max keeps the first, which is the longest lost.
        best = max(alike, key=lambda old: (bool(pad.serial) and old.serial == pad.serial, old.guid == pad.guid))
        self._lost.remove(best)
        return best.source


def _told_apart(a: Pad, b: Pad) -> bool:
    """A pad that has other ids by radio has another serial number there too."""
    return a.ids == b.ids and bool(a.serial and b.serial) and a.serial != b.serial
