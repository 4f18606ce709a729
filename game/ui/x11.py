"""What SDL does not tell about an X server."""

import ctypes


def has_window_manager() -> bool:
    """One announces itself by owning the selection WM_S and the screen's number. True if that cannot be asked."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XInternAtom.restype = xlib.XGetSelectionOwner.restype = ctypes.c_ulong
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return True
    selection = xlib.XInternAtom(display, b"WM_S%d" % xlib.XDefaultScreen(display), False)
    owner = xlib.XGetSelectionOwner(display, ctypes.c_ulong(selection))
    xlib.XCloseDisplay(display)
    return bool(owner)
