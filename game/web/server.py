"""The server: it answers requests, keeps each open page up to date, and passes taps on to the game."""

import asyncio
import contextlib
import gc
import json
import logging
import os
import re
import signal
import socket
import sys
import threading
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from queue import SimpleQueue
from typing import Any, Final, cast
from urllib.parse import parse_qs

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from game.rules.words import Problem
from game.text import LANGUAGES, Translator, Words
from game.web import files, limits
from game.web.doorman import (
    FILE_HEADERS,
    Doorman,
    GuardedConnection,
    GuardedListener,
    is_meant_for,
    is_upgrade,
    page_headers,
)
from game.web.html import document
from game.web.html.document import Rendering
from game.web.limits import Allowances
from game.web.messages import (
    Attendance,
    Audience,
    Doors,
    SeatingAnswer,
    ShowClock,
    ShowPage,
    Tap,
    Tapped,
    ToGame,
    ToServer,
    digest,
    send_all,
)
from game.web.pages import ClockReading

_HTML: Final = "text/html; charset=utf-8"
_TEXT: Final = "text/plain; charset=utf-8"
_FOR_A_DAY: Final = "max-age=86400"
_PRIVATELY: Final = "private, max-age=3600"
_PART: Final = 65_536
_THREAD_PATIENCE: Final = 0.0005
"""How long a tap waits for its thread, while a page is being written."""
_COMPLAINT_SECONDS: Final = 8
_BETWEEN_PAGES: Final = 0.002
_REPLACED: Final = 4001
"""The same seat has newer pages open. The script then waits for a tap before it comes back."""


@dataclass(eq=False)
class OpenPage:
    number: int
    socket: GuardedConnection
    link: str
    """Its digest."""
    audience: Audience
    complaint: Words = ""
    fading: asyncio.TimerHandle | None = None
    asking: bool = False
    """Its wish for a seat has yet to be answered."""
    own_link: str = ""
    """A newcomer's, until they have been told."""
    sent: dict[str, Any] = field(default_factory=dict)
    outdated: asyncio.Event = field(default_factory=asyncio.Event)


class PageServer:
    def __init__(self, doors: Doors, reports: SimpleQueue[ToGame]) -> None:
        self._doors = doors
        self._offered = files.read_offered(doors.offered, {})
        self._reports = reports
        self._doorman = Doorman()
        self._messages = Allowances(limits.MESSAGES)
        self._pages: dict[int, OpenPage] = {}
        self._numbers = count()
        self._shown: dict[Audience, Rendering] = {}
        self._unwritten: dict[Audience, ShowPage] = {}
        self._has_work = asyncio.Event()
        self._clock: ClockReading | None = None

    async def serve(self, listener: socket.socket) -> None:
        async with serve(
            self._attend,
            sock=GuardedListener(listener),
            process_request=self._answer,
            create_connection=cast(type[ServerConnection], self._doorman.connection),
            server_header=None,
            open_timeout=None,  # The doorman keeps the time.
            ping_interval=limits.PULSE_SECONDS,
            ping_timeout=limits.SILENT_SECONDS,
            close_timeout=limits.REQUEST_SECONDS,
            max_size=limits.MESSAGE_BYTES,
        ) as server:
            await asyncio.gather(server.serve_forever(), self._write_pages())

    # Requests.

    def _answer(self, connection: ServerConnection, request: Request) -> Response | Awaitable[Response] | None:
        """None opens a page's socket."""
        say, name = Translator(self._language_of(request)), _name_in(request)
        if not is_meant_for(self._doors.site, request):
            return self._respond(HTTPStatus.FORBIDDEN, document.wrong_address(say).encode(), _TEXT)
        if request.method != "GET":
            return self._respond(HTTPStatus.METHOD_NOT_ALLOWED, b"", _TEXT)
        if name.startswith("static/") and (file := files.static_file(name.removeprefix("static/"))):
            return self._send_file(file, request)
        if (door := self._doors.doors.get(link := digest(name))) is None:
            return self._respond(HTTPStatus.NOT_FOUND, document.dead_link(say, files.edition()).encode())
        guarded = cast(GuardedConnection, connection)
        if keys := _asked_for(request, "file"):
            return self._send_offered(guarded, link, keys[0])
        full = door.role != "seat" and not self._has_room(link, limits.PAGES[door.role], guarded.address)
        if full or not is_upgrade(request):
            status = HTTPStatus.SERVICE_UNAVAILABLE if full else HTTPStatus.OK
            return self._respond(status, document.shell(say, door.role, files.edition(), full).encode())
        if not self._may_speak(link, guarded):
            return self._respond(HTTPStatus.TOO_MANY_REQUESTS, b"")
        if door.role == "watch":
            # Each socket is compressed by itself, and watchers are many.
            connection.protocol.available_extensions = None
        return None

    def _send_file(self, file: files.StaticFile, request: Request) -> Response:
        packs = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
        response = self._respond(HTTPStatus.OK, file.gzipped if packs else file.data, file.kind, _FOR_A_DAY)
        response.headers.update({"Vary": "Accept-Encoding", **({"Content-Encoding": "gzip"} if packs else {})})
        return response

    async def _send_offered(self, connection: GuardedConnection, link: str, key: str) -> Response:
        """In parts, so that a slow reader holds no copy of it, and so that it ends when it is withdrawn."""
        missing = self._respond(HTTPStatus.NOT_FOUND, b"", _TEXT)
        if (file := self._offered.get(key)) is None:
            return missing
        head = self._respond(HTTPStatus.OK, file.data, file.kind, _PRIVATELY)
        head.headers["Content-Disposition"] = f'inline; filename="{file.name}"'
        self._doorman.give_time(connection, limits.DOWNLOAD_SECONDS)
        connection.transport.write(Response(head.status_code, head.reason_phrase, head.headers).serialize())
        for start in range(0, len(file.data), _PART):
            if connection.transport.is_closing() or link not in self._doors.doors or key not in self._offered:
                break
            connection.transport.write(file.data[start : start + _PART])
            await connection.drain()
            await asyncio.sleep(0)
        connection.transport.close()
        await connection.wait_closed()
        return missing  # It is not sent, since the connection has closed.

    def _respond(self, status: HTTPStatus, body: bytes, kind: str = _HTML, keep: str = "no-store") -> Response:
        described = {"Content-Type": kind, "Content-Length": str(len(body)), "Cache-Control": keep}
        safety = page_headers(self._doors.site) if kind == _HTML else FILE_HEADERS
        return Response(status.value, status.phrase, Headers(described | safety), body)

    def _language_of(self, request: Request) -> str:
        asked = _asked_for(request, "lang")
        liked = re.findall(r"(?:^|,) *([a-z]{2})\b", ",".join(request.headers.get_all("Accept-Language")).lower())
        return next((each for each in (*asked, *liked) if each in LANGUAGES), self._doors.language)

    def _may_speak(self, link: str, connection: GuardedConnection) -> bool:
        return self._messages.take((link, connection.address), connection.loop.time())

    def _has_room(self, link: str, most: int, address: str) -> bool:
        addresses = [page.socket.address for page in self._pages_at(link)]
        return addresses.count(address) < most and len(addresses) < 2 * most

    def _pages_at(self, link: str) -> list[OpenPage]:
        return [page for page in self._pages.values() if page.link == link]

    # Open pages.

    async def _attend(self, connection: ServerConnection) -> None:
        assert connection.request
        self._doorman.let_go(connection)
        connection.close_timeout = 0  # Or a phone that has gone would seem to be here for that much longer.
        link = digest(_name_in(connection.request))
        if (door := self._doors.doors.get(link)) is None:
            return
        # After a lost connection the old ones linger, so it is they that give way.
        for older in self._pages_at(link)[: 1 - limits.PAGES["seat"]] if door.role == "seat" else ():
            self._close(older, _REPLACED)
        audience = Audience(door, self._language_of(connection.request))
        page = OpenPage(next(self._numbers), cast(GuardedConnection, connection), link, audience)
        self._pages[page.number] = page
        self._report_attendance()
        writer = asyncio.create_task(self._keep_up(page))
        try:
            with contextlib.suppress(ConnectionClosed):
                async for message in connection:
                    self._hear(page, message)
        finally:
            writer.cancel()
            self._forget(page)

    def _hear(self, page: OpenPage, message: str | bytes) -> None:
        if page.number not in self._pages:
            return
        if not self._may_speak(page.link, page.socket):
            self._close(page, CloseCode.POLICY_VIOLATION, "too many messages")
            return
        try:
            tap = Tap.parse(message)
        except Problem:
            self._close(page, CloseCode.POLICY_VIOLATION, "not a command")
            return
        role = page.audience.door.role
        if tap.verb == "language" and tap.key in LANGUAGES:
            page.audience = page.audience._replace(language=tap.key)
            self._report_attendance()
            page.outdated.set()
        elif not page.asking and (role == "seat" or (role == "join" and tap.verb == "sit")):
            page.asking = tap.verb == "sit"
            self._complain(page, "")
            self._reports.put(Tapped(page.number, page.audience, tap))

    async def _keep_up(self, page: OpenPage) -> None:
        """Only the latest is ever sent, so a slow page builds no queue. With no news, an empty message is its pulse."""
        try:
            while True:
                page.outdated.clear()
                async with asyncio.timeout(limits.SILENT_SECONDS):
                    await page.socket.send(json.dumps(self._news_for(page), ensure_ascii=False))
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(limits.PULSE_SECONDS):
                        await page.outdated.wait()
        except (TimeoutError, ConnectionClosed):
            page.socket.transport.abort()

    def _news_for(self, page: OpenPage) -> dict[str, Any]:
        """Whatever differs from what the page has."""
        news: dict[str, Any] = {"link": page.own_link} if page.own_link else {}
        page.own_link = ""
        if shown := self._shown.get(page.audience):
            whole = document.whole(shown, page.audience.language, self._clock, page.complaint)
            news |= {key: value for key, value in whole.items() if page.sent.get(key) != value}
            page.sent = whole
        return news

    def _close(self, page: OpenPage, code: int, reason: str = "") -> None:
        page.socket.protocol.fail(code, reason)
        page.socket.send_data()
        page.socket.transport.abort()
        self._forget(page)

    def _forget(self, page: OpenPage) -> None:
        if self._pages.pop(page.number, None):
            self._report_attendance()

    def _report_attendance(self) -> None:
        pages = Counter(page.audience for page in self._pages.values())
        # The game keeps no page up to date that nobody has open.
        self._shown = {audience: shown for audience, shown in self._shown.items() if audience in pages}
        self._reports.put(Attendance(dict(pages)))

    # From the game.

    def obey(self, order: ToServer) -> None:
        touched = [*self._pages.values()]
        if isinstance(order, Doors):
            self._doors = order
            self._offered = files.read_offered(order.offered, self._offered)
            for page in (page for page in touched if page.link not in order.doors):
                self._close(page, CloseCode.POLICY_VIOLATION, "the link has been withdrawn")
        elif isinstance(order, ShowPage):
            self._unwritten.pop(order.audience, None)
            self._unwritten[order.audience] = order
            self._has_work.set()
            return
        elif isinstance(order, ShowClock):
            self._clock = order.reading
        elif asker := self._pages.get(order.page):
            self._pass_on(order, asker)
        for page in touched:
            page.outdated.set()

    async def _write_pages(self) -> None:
        """Each takes some milliseconds, so taps are heard in between. The newest of a seat goes first."""
        while await self._has_work.wait():
            audience = max(reversed(self._unwritten), key=lambda each: each.door.role == "seat")
            order = self._unwritten.pop(audience)
            if not self._unwritten:
                self._has_work.clear()
            if readers := [page for page in self._pages.values() if page.audience == audience]:
                self._shown[audience] = document.render(order.page, audience, order.view, order.offered)
            for page in readers:
                page.outdated.set()
            await asyncio.sleep(_BETWEEN_PAGES)

    def _complain(self, page: OpenPage, words: Words) -> None:
        if page.fading:
            page.fading.cancel()
        page.fading = page.socket.loop.call_later(_COMPLAINT_SECONDS, self._complain, page, "") if words else None
        if words != page.complaint:
            page.complaint = words
            page.outdated.set()

    def _pass_on(self, answer: SeatingAnswer, page: OpenPage) -> None:
        page.asking = False
        self._complain(page, answer.complaint)
        if door := self._doors.doors.get(link := digest(answer.link)):
            page.link, page.own_link, page.audience = link, answer.link, page.audience._replace(door=door)
            self._report_attendance()


def _asked_for(request: Request, key: str) -> list[str]:
    return parse_qs(request.path.partition("?")[2]).get(key, [])


def _name_in(request: Request) -> str:
    return request.path.partition("?")[0].removeprefix("/")


def run(listener: socket.socket, doors: Doors, orders: Any, reports: Any) -> None:
    """Until the game has gone, however it went."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # It logs each stranger's bad request as an error.
    sys.setswitchinterval(_THREAD_PATIENCE)
    gc.freeze()  # Searching the libraries' objects would hold a tap up.
    outbox: SimpleQueue[ToGame] = SimpleQueue()
    # Windows' usual loop cannot take over another process's socket.
    loop, server = asyncio.SelectorEventLoop(), PageServer(doors, outbox)

    def hear_the_game() -> None:
        with contextlib.suppress(OSError, EOFError):
            while True:
                loop.call_soon_threadsafe(server.obey, orders.recv())
        os._exit(0)

    threading.Thread(target=send_all, args=(outbox, reports), daemon=True).start()
    threading.Thread(target=hear_the_game, daemon=True).start()
    loop.run_until_complete(server.serve(listener))
