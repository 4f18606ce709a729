"""Keys are bound by their place. A place goes by the code of the key that an American keyboard has there."""

from string import ascii_lowercase
from typing import Final

import pygame

from controllers import sdl

_PLACES: Final = {
    **dict(enumerate(map(ord, ascii_lowercase + "1234567890"), pygame.KSCAN_A)),
    **dict(enumerate(map(ord, "-=[]\\"), pygame.KSCAN_MINUS)),
    **dict(enumerate(map(ord, ";'`,./"), pygame.KSCAN_SEMICOLON)),
}
"""By scancode. The other keys are the same in every layout."""
_SCANCODES: Final = {place: scancode for scancode, place in _PLACES.items()}
_END_OF_LATIN: Final = 0x180


def place_of(event: pygame.Event) -> int:
    return int(_PLACES.get(getattr(event, "scancode", 0), event.key))


def printed_on(place: int) -> int:
    """The key at a place in the present layout. Keyboards for other scripts also show the American letters."""
    key = sdl.key_at(_SCANCODES[place]) if place in _SCANCODES else 0
    return key if 0 < key < _END_OF_LATIN else place


def place_with(key: int) -> int:
    """Where a key lies in the present layout; the key itself if it is not one that moves."""
    return next((place for scancode, place in _PLACES.items() if sdl.key_at(scancode) == key), key)
