"""Translation through the gettext catalogues in game/locale."""

import gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

import pygame

LANGUAGES: Final = {"en": "English", "fr": "Français", "de": "Deutsch", "it": "Italiano"}
FOLDER: Final = Path(__file__).parent.parent / "locale"
DOMAIN: Final = "plutocracy"

_catalogue = gettext.NullTranslations()
_language = "en"
_usual = "en"
"""That of the game. At a table, each person may have another."""
_catalogues: dict[str, gettext.NullTranslations] = {}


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


def set_language(language: str) -> None:
    """Speak this language from now on, or with "" the system's."""
    global _usual
    _usual = language or system_language()
    _catalogues.clear()
    _speak(_usual)


def _speak(language: str) -> None:
    global _catalogue, _language
    if language not in _catalogues:
        _catalogues[language] = gettext.translation(DOMAIN, FOLDER, [language], fallback=True)
    _catalogue, _language = _catalogues[language], language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak one person's language for a while, or with "" the game's."""
    before, usual = _language, _usual
    _speak(language or _usual)
    try:
        yield
    finally:
        # The game's language may have been changed meanwhile.
        _speak(before if usual == _usual else _usual)


def current_language() -> str:
    return _language


def _(message: str, /, **values: object) -> str:
    """The message in the player's language, with values in its braces."""
    translated = _catalogue.gettext(message) if message else ""
    return translated.format(**values) if values else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _catalogue.ngettext(one, many, count).format(count=count, **values)
