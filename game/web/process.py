"""The server in a process of its own, so that nothing that comes from the network can cost the game a frame."""

import contextlib
import multiprocessing
import socket
import threading
from collections.abc import Iterator
from queue import SimpleQueue
from typing import Any, Final

from game.web.messages import Doors, ToGame, ToServer, send_all

_MOST_A_FRAME: Final = 16


def _serve(listener: socket.socket, doors: Doors, orders: Any, reports: Any) -> None:
    # Only this process needs the libraries for HTML and sockets.
    from game.web.server import run

    run(listener, doors, orders, reports)


class ServerProcess:
    def __init__(self, listener: socket.socket, doors: Doors) -> None:
        """The socket listens already, so whoever comes before the process is up only waits."""
        context = multiprocessing.get_context("spawn")
        orders, self._orders = context.Pipe(duplex=False)
        self._reports, reports = context.Pipe(duplex=False)
        self._listener, self._theirs = listener, (orders, reports)
        arguments = listener, doors, orders, reports
        self._process = context.Process(target=_serve, args=arguments, name="plutocracy-phones", daemon=True)
        self._outbox: SimpleQueue[ToServer | None] = SimpleQueue()
        self._started = threading.Event()
        self.failed = False
        threading.Thread(target=self._tend, name="phones", daemon=True).start()

    @property
    def pid(self) -> int | None:
        self._started.wait()
        return self._process.pid

    def _tend(self) -> None:
        with contextlib.suppress(OSError):  # Then the pipes close, and `receive` notices.
            self._process.start()
        for pipe in self._theirs:
            pipe.close()
        self._started.set()
        with self._orders:
            send_all(self._outbox, self._orders)

    def send(self, message: ToServer) -> None:
        self._outbox.put(message)

    def receive(self) -> Iterator[ToGame]:
        for _message in range(_MOST_A_FRAME):
            try:
                if not self._reports.poll():
                    return
                message = self._reports.recv()
            except (OSError, EOFError):
                self.failed = True
                return
            yield message

    def close(self) -> None:
        """The port is free when this returns."""
        if self.pid:
            self._process.kill()
            self._process.join()
        self._outbox.put(None)
        self._reports.close()
        self._listener.close()
