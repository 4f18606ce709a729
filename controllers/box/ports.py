"""Listing serial ports, opening one, and telling why that failed."""

import errno
import sys
import time
from pathlib import Path
from typing import NamedTuple

import serial

from controllers.box.protocol import BAUD
from controllers.box.status import BoxState, BoxStatus
from controllers.text import printable

KNOWN_BOARDS = {(0x2E8A, 0x0005)}
"""USB vendor and product of a Raspberry Pi Pico that runs MicroPython."""

READ_SECONDS = 0.02
WRITE_SECONDS = 1.0
_WINDOWS_SECONDS = 2
_LOOKS = 4
"""A port's description can come later than its name."""


class PortInfo(NamedTuple):
    device: str
    description: str
    known_board: bool


def list_ports() -> list[PortInfo]:
    """Ask the system, without opening any port."""
    try:
        from serial.tools.list_ports import comports

        ports = comports()
    except Exception:  # pyserial fails to load on some systems, and trips over a device that is being unplugged.
        return []
    return sorted(
        PortInfo(
            port.device,
            "" if port.description == "n/a" else printable(port.description or ""),
            (port.vid, port.pid) in KNOWN_BOARDS,
        )
        for port in ports
    )


def device_names() -> object:
    """Something that changes whenever a port comes or goes, and is cheap to ask for."""
    if sys.platform == "win32":
        return time.perf_counter() // _WINDOWS_SECONDS
    return sorted(path.name for pattern in ("tty*", "cu*") for path in Path("/dev").glob(pattern))


class PortWatch:
    """Lists the ports only after a change. pyserial's listing is slow, and leaks memory on macOS."""

    def __init__(self) -> None:
        self._names: object = None
        self._looks_left = 0
        self._ports: list[PortInfo] = []

    def ports(self) -> list[PortInfo]:
        if (names := device_names()) != self._names:
            self._names = names
            self._looks_left = 1 if sys.platform == "win32" else _LOOKS
        if self._looks_left:
            self._looks_left -= 1
            self._ports = list_ports()
        return self._ports


def open_port(name: str) -> serial.Serial | BoxStatus:
    """The open port, or the reason why there is none."""
    # pyserial's RFC 2217 client refuses a write timeout.
    write_timeout = None if name.lower().startswith("rfc2217://") else WRITE_SECONDS
    try:
        return serial.serial_for_url(name, BAUD, timeout=READ_SECONDS, write_timeout=write_timeout, exclusive=True)
    except Exception as error:  # Each URL handler has its own kinds of error for a bad address.
        state = _reason(error)
        return BoxStatus(state, printable(name), _group(name) if state is BoxState.NO_PERMISSION else "")


def _reason(error: Exception) -> BoxState:
    number = getattr(error, "errno", None)
    # On Windows pyserial leaves the cause in the text, and "access denied" there means "in use".
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return BoxState.BUSY
    if number in (errno.EACCES, errno.EPERM):
        return BoxState.NO_PERMISSION
    # pyserial wraps some mistakes in a URL, and can open a plain file but not configure it.
    malformed = not isinstance(error, OSError) or not isinstance(error.__context__, OSError | None)
    if malformed or number == errno.EISDIR or "configure port" in str(error):
        return BoxState.BAD_PORT
    return BoxState.NOT_FOUND


def _group(name: str) -> str:
    """Systems differ in the group that owns serial ports, so ask the device."""
    if sys.platform == "win32":
        return ""
    try:
        # Joining root's own group is no remedy to recommend.
        return printable(Path(name).group()) if Path(name).stat().st_gid else ""
    except (OSError, KeyError):
        return ""
