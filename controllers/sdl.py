"""The SDL library that pygame loaded, for what pygame does not pass on."""

import ctypes
import sys
from array import array
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain

import pygame

_FAMILIES = {
    **dict.fromkeys((1, 2), "xbox"),
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
"""By SDL_GameControllerType."""


@cache
def library() -> ctypes.CDLL | None:
    """pygame's own copy of SDL, or None where it cannot be reached."""
    try:
        # Windows hands back a loaded library by name. Elsewhere a module's handle also finds what it links to.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetSerial.argtypes = [ctypes.c_void_p]
        sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = ctypes.c_void_p
        sdl.SDL_GetRenderer.argtypes = sdl.SDL_RenderPresent.argtypes = [ctypes.c_void_p]
        sdl.SDL_RenderPresent.restype = None
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int]
    except (OSError, AttributeError):
        return None
    return sdl


def serial_number(instance_id: int) -> bytes:
    """What tells an open pad from others of its model; empty for the many that have nothing."""
    sdl = library()
    joystick = sdl and sdl.SDL_JoystickFromInstanceID(instance_id)
    return (sdl.SDL_JoystickGetSerial(joystick) or b"") if sdl and joystick else b""


def known_family(device_index: int) -> str:
    """The family in SDL's list of pads, which includes other makers' copies; empty if it is not listed."""
    sdl = library()
    return _FAMILIES.get(sdl.SDL_GameControllerTypeForIndex(device_index), "") if sdl else ""


def presenter(window: pygame.Window) -> Callable[[], None] | None:
    """For a window that has a renderer. pygame's own `present` stops every Python thread until the display is ready."""
    sdl = library()
    return partial(sdl.SDL_RenderPresent, sdl.SDL_GetRenderer(sdl.SDL_GetWindowFromID(window.id))) if sdl else None


def present_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Copy parts of a window's surface to the display, where pygame would copy all. Returns whether that worked."""
    sdl, rects = library(), array("i", chain.from_iterable(areas)).tobytes()
    return sdl is not None and not sdl.SDL_UpdateWindowSurfaceRects(
        sdl.SDL_GetWindowFromID(window.id), rects, len(areas)
    )


def key_at(scancode: int) -> int:
    """The key code that the present layout has at a scancode, or 0."""
    sdl = library()
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if sdl and pygame.display.get_init() else 0
