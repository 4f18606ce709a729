"""Text from a keyboard, an input method or the clipboard, for as long as a screen wants it."""

import contextlib

import pygame

from controllers.bindings import ESSENTIAL, Bindings
from controllers.intents import KEYBOARD, Action, Intent

_NOT_A_CHARACTER = 1 << 30
"""SDL sets this bit in the codes of arrows, function keys and the like."""


class Typist:
    def __init__(self) -> None:
        self.active = False
        self._steered = False
        """The last key was used for steering, so its character is not wanted."""

    def start(self) -> None:
        self.active = True
        pygame.key.start_text_input()

    def stop(self) -> None:
        """Otherwise an input method would swallow keys."""
        self.active = False
        pygame.key.stop_text_input()

    def takes(self, event: pygame.Event, key: int, bindings: Bindings) -> bool:
        """Whether a key that went down is for typing. An arcade panel's buttons may be letters, and still steer."""
        steering = {keys[0] for action in ESSENTIAL if (keys := bindings.keys.get(action))}
        self._steered = key in steering and _is_character(event.key)
        return self.active and _is_character(event.key) and not self._steered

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
