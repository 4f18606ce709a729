"""Turning away what does not belong, before it costs anything: floods, idlers, and requests meant for another site."""

import asyncio
import socket
import time
from collections.abc import Callable
from typing import Any, Final, cast

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.web import limits
from game.web.address import Site
from game.web.limits import Allowance, Allowances

_REFUSALS_AT_ONCE: Final = 16
FILE_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Connection": "close",
}


class GuardedListener(socket.socket):
    """It hangs up on an address that calls too often, before the event loop has built anything for the call."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self._requests = Allowances(limits.REQUESTS)
        self._has_served = False

    def accept(self) -> tuple[socket.socket, Any]:
        """The event loop calls this until it is told to wait. With one caller a turn, taps get in between."""
        has_served, self._has_served = self._has_served, False
        for _call in range(0 if has_served else _REFUSALS_AT_ONCE):
            caller, address = super().accept()
            if self._requests.take(address[0], time.perf_counter()):
                self._has_served = True
                return caller, address
            caller.close()
        raise BlockingIOError


class Doorman:
    def __init__(self) -> None:
        self._pending: dict[GuardedConnection, asyncio.TimerHandle] = {}
        """The oldest first, each with the timer that hangs up on it."""

    def connection(self, *arguments: Any, **options: Any) -> "GuardedConnection":
        return GuardedConnection(self, *arguments, **options)

    def make_room_for(self, newcomer: "GuardedConnection") -> None:
        own = [each for each in self._pending if each.address == newcomer.address]
        if len(own) >= limits.PENDING or len(self._pending) >= limits.PENDING_IN_ALL:
            oldest = next(iter(own or self._pending))
            self.let_go(oldest)
            oldest.transport.abort()
        self.give_time(newcomer, limits.REQUEST_SECONDS)

    def give_time(self, connection: "GuardedConnection", seconds: float) -> None:
        self.let_go(connection)
        self._pending[connection] = connection.loop.call_later(seconds, connection.transport.abort)

    def let_go(self, connection: ServerConnection) -> None:
        if timer := self._pending.pop(cast(GuardedConnection, connection), None):
            timer.cancel()


class GuardedConnection(ServerConnection):
    def __init__(self, doorman: Doorman, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._doorman = doorman
        self._bytes = Allowance(limits.BYTES, self.loop.time())
        self.address = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._doorman.make_room_for(self)

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(self.loop.time(), len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._doorman.let_go(self)
        super().connection_lost(exc)


def is_upgrade(request: Request) -> bool:
    return "Upgrade" in request.headers


def is_meant_for(site: Site, request: Request) -> bool:
    """The host must be ours, against DNS rebinding. So must the origin, which a socket has to name."""
    hosts, origins = (_all(request.headers, name) for name in ("Host", "Origin"))
    ours: Callable[[str], bool] = site.origins.__contains__
    named = len(hosts) == 1 and (ours(f"http://{hosts[0]}") or ours(f"https://{hosts[0]}"))
    return named and all(map(ours, origins)) and len(origins) in ((1,) if is_upgrade(request) else (0, 1))


def _all(headers: Headers, name: str) -> list[str]:
    return [value.lower() for value in headers.get_all(name)]


def page_headers(site: Site) -> dict[str, str]:
    # Safari before 15.4 does not count a site's own sockets as 'self'. A policy cannot name an IPv6 address.
    sockets = " ".join(origin.replace("http", "ws", 1) for origin in site.origins if "[" not in origin)
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    private = {"Referrer-Policy": "no-referrer", "X-Frame-Options": "DENY", "X-Robots-Tag": "noindex"}
    return FILE_HEADERS | private | {"Content-Security-Policy": policy}
