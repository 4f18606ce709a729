"""Dragging and pinching a board. It settles back by itself once the hands have left it."""

from math import dist
from typing import Final

from controllers.intents import Action, Device, Intent
from game.ui.toolkit.camera import Camera
from game.ui.toolkit.geometry import Point, lerp

SETTLES_AFTER: Final = 2.5
_SLOP: Final = 30
"""A pointer that moves less than this is still a tap."""


class Gestures:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._pointers: dict[tuple[Device, int], Point] = {}
        """Where each was when it last moved the board, or else where it went down."""
        self._moved: set[tuple[Device, int]] = set()
        self._rest = 0.0

    def begin(self, press: Intent) -> None:
        """A pointer has gone down on the board itself. A third one is somebody else's."""
        if press.position and len(self._pointers) < 2 and not self._camera.pinned:
            self._pointers[press.source, press.pointer] = press.position

    def sift(self, intent: Intent) -> Intent:
        """Follow a pointer. One that has moved the board comes up as cancelled, for it was no tap."""
        pointer = (intent.source, intent.pointer)
        if pointer in self._pointers and intent.action is Action.DRAG and intent.position:
            self._drag(pointer, intent.position)
        elif intent.action in (Action.RELEASE, Action.CANCEL):
            self._pointers.pop(pointer, None)
            if pointer in self._moved:
                self._moved.remove(pointer)
                return intent._replace(action=Action.CANCEL)
        return intent

    def _drag(self, pointer: tuple[Device, int], to: Point) -> None:
        start = self._pointers[pointer]
        if pointer not in self._moved and dist(start, to) < _SLOP:
            return
        self._moved.update(self._pointers)
        self._pointers[pointer] = to
        other = next((at for key, at in self._pointers.items() if key != pointer), None)
        if other is None:
            self._camera.slide(start, to)
        else:
            spread = max(_SLOP, dist(to, other)) / max(_SLOP, dist(start, other))
            self._camera.slide(lerp(start, other, 0.5), lerp(to, other, 0.5), spread)

    def update(self, dt: float) -> None:
        self._rest = 0.0 if self._pointers or self._camera.pinned else self._rest + dt
        if self._rest > SETTLES_AFTER:
            self._camera.settle()

    def forget(self) -> None:
        self._pointers.clear()
        self._moved.clear()
