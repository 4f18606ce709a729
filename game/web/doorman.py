"""Turning away what does not belong, before it costs anything: floods, idlers, and requests meant for another site."""

import asyncio
from collections.abc import Callable
from typing import Any, Final, cast

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request

from game.web import limits
from game.web.address import Site
from game.web.limits import Allowance, Allowances

FILE_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Connection": "close",
}


class Doorman:
    def __init__(self) -> None:
        self._requests = Allowances(limits.REQUESTS)
        self._pending: dict[GuardedConnection, None] = {}
        """The oldest first."""

    def connection(self, *arguments: Any, **options: Any) -> "GuardedConnection":
        return GuardedConnection(self, *arguments, **options)

    def admits(self, newcomer: "GuardedConnection") -> bool:
        if not self._requests.take(newcomer.address, newcomer.loop.time()):
            return False
        own = [each for each in self._pending if each.address == newcomer.address]
        if len(own) >= limits.PENDING or len(self._pending) >= limits.PENDING_IN_ALL:
            oldest = next(iter(own or self._pending))
            self.let_go(oldest)
            oldest.transport.abort()
        self._pending[newcomer] = None
        return True

    def let_go(self, connection: ServerConnection) -> None:
        self._pending.pop(cast(GuardedConnection, connection), None)


class GuardedConnection(ServerConnection):
    def __init__(self, doorman: Doorman, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._doorman = doorman
        self._bytes = Allowance(limits.BYTES, self.loop.time())
        self.address = ""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        if not self._doorman.admits(self):
            self.transport.abort()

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
