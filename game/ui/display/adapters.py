"""What Windows tells about its display adapters, without loading a driver."""

import ctypes
import sys
from itertools import count
from typing import Final

_STAND_INS: Final = ("VEN_0000", "BASICDISPLAY")
"""In the hardware id of an adapter that no maker has made."""


class _DisplayDevice(ctypes.Structure):
    """DISPLAY_DEVICEW."""

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("name", ctypes.c_wchar * 32),
        ("description", ctypes.c_wchar * 128),
        ("state", ctypes.c_uint32),
        ("hardware", ctypes.c_wchar * 128),
        ("key", ctypes.c_wchar * 128),
    )


def hardware_ids() -> list[str]:
    found: list[str] = []
    if sys.platform == "win32":
        device = _DisplayDevice(size=ctypes.sizeof(_DisplayDevice))
        for index in count():
            if not ctypes.windll.user32.EnumDisplayDevicesW(None, index, ctypes.byref(device), 0):
                break
            found.append(device.hardware)
    return found


def only_stand_ins(ids: list[str]) -> bool:
    """Whether no adapter is a real graphics card. False if none is listed."""
    return bool(ids) and all(any(mark in each.upper() for mark in _STAND_INS) for each in ids)
