"""The first start: settings that suit the machine, and asking who is there."""

import contextlib
import os
from typing import Final

import pygame
from pygame._sdl2 import controller

from game.records.settings import Settings
from game.ui.app.app import App
from game.ui.app.options import PlayOptions
from game.ui.components.people.picker import choose_own_name

_SMALL_SCREEN: Final = (1280, 800)
"""A Steam Deck's. On this and on anything smaller, the text starts large."""


def suit_the_machine(settings: Settings, options: PlayOptions) -> None:
    with contextlib.suppress(pygame.error):  # Without a display, opening the window says what is wrong.
        pygame.display.init()
        short, long = sorted(pygame.display.get_desktop_sizes()[0])
        settings.large_text = long <= _SMALL_SCREEN[0] and short <= _SMALL_SCREEN[1]
        wants_a_window = options.fullscreen is False or options.size is not None
        settings.fullscreen = not wants_a_window and _has_a_pad()


def ask_who_it_is(app: App) -> None:
    """Over the title, unless the command has opened something. A guest's answer is kept too, so it is asked once."""
    if app.store.is_new and not app.store.people.everybody and len([*app.screens]) == 1:
        choose_own_name(app)


def _has_a_pad() -> bool:
    """Whether SDL knows of a pad: some mice and keyboards pass for joysticks. Steam says when it is on a Deck."""
    pygame.joystick.init()
    controller.init()
    return os.environ.get("SteamDeck") == "1" or any(  # noqa: SIM112  (Steam's spelling)
        controller.is_controller(index) for index in range(pygame.joystick.get_count())
    )
