"""The mouse."""

import pygame

from controllers.intents import MOUSE, Action, Intent
from controllers.touch import Point, Touch

MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)

_BUTTONS = {pygame.BUTTON_RIGHT: Action.BACK, pygame.BUTTON_MIDDLE: Action.EXPLAIN}
_BUTTONS |= dict.fromkeys((pygame.BUTTON_X1, pygame.BUTTON_X2), Action.UNBOUND)


class Mouse:
    def __init__(self, touch: Touch) -> None:
        self._touch = touch
        self._position: Point = (0.0, 0.0)
        self._down = False

    def translate(
        self, event: pygame.Event, now: float, window_size: tuple[int, int], surface_size: tuple[int, int]
    ) -> list[Intent]:
        if getattr(event, "touch", False):
            return []
        if event.type == pygame.MOUSEWHEEL:
            return [self._intent(Action.MORE if event.y > 0 else Action.LESS)] if event.y else []
        position = (
            event.pos[0] * surface_size[0] / max(1, window_size[0]),
            event.pos[1] * surface_size[1] / max(1, window_size[1]),
        )
        # Windows does not mark every click that it makes from a tap.
        if not self._down and self._touch.explains(position, now):
            return []
        self._position = position
        if event.type == pygame.MOUSEMOTION:
            if getattr(event, "rel", None) == (0, 0) and not self._down:
                return []  # The window has come up under a pointer that lies still. That must not move the focus.
            return [self._intent(Action.DRAG if self._down else Action.HOVER)]
        pressed = event.type == pygame.MOUSEBUTTONDOWN
        if event.button != pygame.BUTTON_LEFT:
            return [self._intent(_BUTTONS[event.button])] if pressed and event.button in _BUTTONS else []
        if pressed:
            intents = [*self.cancel(), self._intent(Action.PRESS)]
        else:
            intents = [self._intent(Action.RELEASE)] if self._down else []
        self._down = pressed
        return intents

    def cancel(self) -> list[Intent]:
        was_down, self._down = self._down, False
        return [self._intent(Action.CANCEL)] if was_down else []

    def _intent(self, action: Action) -> Intent:
        return Intent(action, MOUSE, self._position)
