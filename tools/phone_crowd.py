"""The other end of `tools.phone_speed`: phones, watchers and nuisances on loopback, in processes of their own."""

import asyncio
import contextlib
import json
import os
import socket
import time
from collections import deque
from collections.abc import Sequence
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Event
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from game.text import LANGUAGES
from game.web.address import LOOPBACK

_ELSEWHERE = "127.0.0.2"
"""Linux gives loopback all such addresses, so a nuisance can have one of its own, as it would on a network."""


def _open(link: str, number: int) -> connect:
    language, parts = [*LANGUAGES][number % len(LANGUAGES)], urlsplit(link)
    return connect(
        f"ws://{parts.netloc}{parts.path}?lang={language}", origin=Origin(f"http://{parts.netloc}"), proxy=None
    )


def crowd(join: str, watch: str, phones: int, watchers: int, game: Connection) -> None:
    """The game names each tap. It is told when that was sent, and later when the phone had its next view."""
    with contextlib.suppress(EOFError, OSError):
        asyncio.run(_crowd(join, watch, phones, watchers, game))


async def _crowd(join: str, watch: str, phones: int, watchers: int, game: Connection) -> None:
    views, sent = [""] * phones, [0.0] * phones

    async def read(page: ClientConnection, number: int | None) -> None:
        async for message in page:
            if number is not None and (view := json.loads(message).get("view")):
                views[number] = view
                game.send(("view", number, view, time.monotonic() - sent[number] if sent[number] else None))
                sent[number] = 0.0

    seats = [await _open(join, number) for number in range(phones)]
    readers = [asyncio.create_task(read(page, number)) for number, page in enumerate(seats)]
    for number, page in enumerate(seats):
        await page.send(json.dumps({"verb": "sit", "name": f"Player {number}"}))
    for number in range(watchers):
        readers.append(asyncio.create_task(read(await _open(watch, number), None)))
    while order := await asyncio.to_thread(game.recv):
        number, command, delay = order
        await asyncio.sleep(delay)  # Or every tap would come at the same point of a frame.
        sent[number] = time.monotonic()
        await seats[number].send(json.dumps({"view": views[number], **command}))
        game.send(("sent", number, sent[number]))


def nuisance(watch: str, active: Event) -> None:
    """While `active`, as fast as it can: sockets that never read, idle ones, floods of messages, and bad requests."""
    os.nice(19)  # A real one has a processor of its own.
    parts = urlsplit(watch)
    handshake = (
        f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\nOrigin: http://{parts.netloc}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()
    flood = (b"\x81\x82\0\0\0\0{}") * 4000
    kinds: Sequence[Sequence[bytes]] = ([handshake], [], [handshake, flood], [b"GET /nothing HTTP/1.1\r\n\r\n"])
    held: deque[socket.socket] = deque()
    while True:
        for chunks in kinds:
            active.wait()
            with contextlib.suppress(OSError):
                held.append(socket.create_connection((LOOPBACK, parts.port), 0.2, (_ELSEWHERE, 0)))
                for chunk in chunks:
                    held[-1].sendall(chunk)
            if len(held) > 400:
                held.popleft().close()
