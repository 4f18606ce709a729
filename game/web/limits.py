"""What the server allows. docs/phones.md states the same."""

from typing import Final, NamedTuple


class Rate(NamedTuple):
    a_second: float
    at_once: float


MESSAGE_BYTES: Final = 2048
MESSAGES: Final = Rate(20, 40)
"""For each link and address. Opening the socket counts as one."""
BYTES: Final = Rate(8192, 12_288)
"""For each connection, whatever they are: a request, pings or parts of a message."""
REQUESTS: Final = Rate(100, 400)
"""New connections from one address. A page takes about 60, since each picture has its own."""

PHONES: Final = 12
PAGES: Final = {"seat": 3, "join": 16, "watch": 64}
"""Open at once, for each link and address. All addresses together may have twice as many."""
PENDING: Final = 64
PENDING_IN_ALL: Final = 192
"""Connections that are not a page's socket: from one address, and from all. The oldest gives way."""

REQUEST_SECONDS: Final = 15.0
DOWNLOAD_SECONDS: Final = 180.0
"""Instead, for a poster or a film."""
PULSE_SECONDS: Final = 1.0
SILENT_SECONDS: Final = 3.0
"""A page that does not answer a ping, or does not read, for so long is taken for lost."""


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate = rate
        self._left = rate.at_once
        self._then = now

    def take(self, now: float, amount: float = 1) -> bool:
        self._left = min(self._rate.at_once, self._left + (now - self._then) * self._rate.a_second)
        self._then = now
        if amount > self._left:
            return False
        self._left -= amount
        return True


class Allowances:
    """One for each key. Only the keys that were used last are kept."""

    _KEPT: Final = 1024

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_key: dict[object, Allowance] = {}

    def take(self, key: object, now: float) -> bool:
        allowance = self._by_key.pop(key) if key in self._by_key else Allowance(self._rate, now)
        self._by_key[key] = allowance
        if len(self._by_key) > self._KEPT:
            del self._by_key[next(iter(self._by_key))]
        return allowance.take(now)
