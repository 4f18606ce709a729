"""Telling systemd that frames still come, so that it restarts a kiosk that hangs. See sd_notify(3)."""

import contextlib
import os
import socket
import sys
import time
from typing import Final

_FEEDS: Final = 10
"""Within systemd's limit. So a slow frame may take nearly all of it."""


class Watchdog:
    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        limit = os.environ.get("WATCHDOG_USEC", "")
        self._seconds = int(limit) / 1e6 / _FEEDS if limit.isdecimal() else float("inf")
        self._due = 0.0

    def feed(self) -> None:
        """After every frame. systemd begins to watch with the first, so the start may be slow."""
        if self._address and (now := time.perf_counter()) >= self._due and _notify(self._address):
            self._due = now + self._seconds


def _notify(address: str) -> bool:
    if sys.platform != "win32":
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(b"READY=1\nWATCHDOG=1", f"\0{address[1:]}" if address.startswith("@") else address)
            return True
    return False
