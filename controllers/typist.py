"""Text from a keyboard, an input method or the clipboard, for as long as a screen wants it."""

import contextlib

import pygame

from controllers.bindings import ESSENTIAL, Bindings
from controllers.intents import DIRECTIONS, KEYBOARD, Action, Intent

_NOT_A_CHARACTER = 1 << 30
"""SDL sets this bit in the codes of arrows, function keys and the like."""


class Typist:
    def __init__(self) -> None:
        self.active = False
        self._picking = False
        self._steered = False
        """The last key was used for steering, so its character is not wanted."""

    def start(self) -> None:
        self.active = True
        self._picking = False
        pygame.key.start_text_input()

    def stop(self) -> None:
        """Otherwise an input method would swallow keys."""
        self.active = False
        pygame.key.stop_text_input()

    def takes(self, event: pygame.Event, key: int, bindings: Bindings) -> bool:
        """Whether a key that went down is for typing.

        An arcade panel's buttons may be letters. So a letter that is an action's first key steers, if that action is
        a direction, or if a direction has been used since the last typing.
        """
        action = next((action for action in ESSENTIAL if bindings.keys.get(action, [])[:1] == [key]), None)
        self._picking |= action in DIRECTIONS
        self._steered = action is not None and self._picking and _is_character(event.key)
        typed = _is_character(event.key) and not self._steered
        self._picking &= not typed
        return self.active and typed

    def translate(self, event: pygame.Event) -> list[Intent]:
        """For text, or a shortcut."""
        text = ""
        if event.type == pygame.TEXTINPUT:
            text, self._steered = "" if self._steered else event.text, False
        elif self.active and event.key == pygame.K_v and not event.mod & pygame.KMOD_ALT:
            with contextlib.suppress(pygame.error, UnicodeError):
                text = pygame.scrap.get_text()
        return [Intent(Action.TYPE, KEYBOARD, text=text)] if self.active and text else []


def _is_character(key: int) -> bool:
    return pygame.K_SPACE <= key < _NOT_A_CHARACTER and key != pygame.K_DELETE
