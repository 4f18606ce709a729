"""The language that the computer is set to."""

import locale
import os

import pygame

from game.text import LANGUAGES


def system_language() -> str:
    """The first language that the system prefers and the game speaks."""
    # Steam may set LC_ALL=C for its games, and then keeps the player's own value, even an empty one, as HOST_LC_ALL.
    for name in ("LANGUAGE", "HOST_LC_ALL" if "HOST_LC_ALL" in os.environ else "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(name):
            wishes = os.environ[name].split(":")
            break
    else:
        # Windows and macOS keep the preference outside the environment; SDL asks them.
        wishes = [wish["language"] for wish in pygame.system.get_pref_locales()] or [locale.getlocale()[0] or ""]
    return next((wish[:2].lower() for wish in wishes if wish[:2].lower() in LANGUAGES), "en")
