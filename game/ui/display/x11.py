"""What SDL does not tell about an X server: whether it has a window manager, and its monitors as they are now."""

import contextlib
import ctypes
from ctypes import POINTER, Structure, byref, c_int, c_ulong, c_void_p

from pygame import Rect


class _Monitor(Structure):
    """XRRMonitorInfo."""

    _fields_ = (
        ("name", c_ulong),
        *((name, c_int) for name in ("primary", "automatic", "count", "x", "y", "w", "h", "width_mm", "height_mm")),
        ("outputs", c_void_p),
    )


class Server:
    def __init__(self) -> None:
        """Raises OSError."""
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = xlib.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(xlib.XOpenDisplay(None))
        if not self._display:
            raise OSError("the X server refuses another connection")
        self._root = c_ulong(xlib.XDefaultRootWindow(self._display))
        self._randr: ctypes.CDLL | None = None
        if xlib.XQueryExtension(self._display, b"RANDR", *(byref(c_int()) for _answer in range(3))):
            with contextlib.suppress(OSError):
                self._randr = ctypes.CDLL("libXrandr.so.2")
                self._randr.XRRGetMonitors.restype = POINTER(_Monitor)

    def has_window_manager(self) -> bool:
        """A window manager announces itself by owning the selection WM_S and the screen's number."""
        xlib, display = self._xlib, self._display
        selection = xlib.XInternAtom(display, b"WM_S%d" % xlib.XDefaultScreen(display), False)
        return bool(xlib.XGetSelectionOwner(display, c_ulong(selection)))

    def monitors(self) -> list[Rect]:
        """The primary one first. SDL reads their sizes only once. Without RandR, the whole screen is one."""
        if self._randr is None:
            return [self._screen()]
        count = c_int()
        found = self._randr.XRRGetMonitors(self._display, self._root, True, byref(count))
        monitors = [Rect(each.x, each.y, each.w, each.h) for each in found[: max(0, count.value)]]
        self._randr.XRRFreeMonitors(found)
        return monitors or [self._screen()]

    def _screen(self) -> Rect:
        x, y, width, height, border, depth = (c_int() for _figure in range(6))
        self._xlib.XGetGeometry(self._display, self._root, *map(byref, (c_ulong(), x, y, width, height, border, depth)))
        return Rect(0, 0, width.value, height.value)

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)


def bare_server() -> Server | None:
    """A connection to the X server, if that has no window manager. None if it has one, or cannot be asked."""
    try:
        server = Server()
    except OSError:
        return None
    if not server.has_window_manager():
        return server
    server.close()
    return None
