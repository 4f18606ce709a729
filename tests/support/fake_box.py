"""A scripted timer box on a local socket, for what the real firmware never does. It runs on every system."""

import contextlib
import socket
import threading

from tests.support.waiting import wait_until


class FakeBox:
    def __init__(self, greeting=b"PLUTOCRACY-BOX 1\r\n"):
        self.greeting = greeting
        """The answer to each HELLO."""
        self.heard = []
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(0.02)
        self.url = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        self._connection = None
        self._open = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open = False
        self.hang_up()
        self._thread.join(5)
        self._server.close()

    def send(self, data):
        wait_until(lambda: self._connection).sendall(data)

    def hang_up(self):
        if connection := self._connection:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _serve(self):
        while self._open:
            with contextlib.suppress(OSError), self._server.accept()[0] as connection:
                self._connection = connection
                with connection.makefile("rb") as lines:
                    for line in lines:
                        if line == b"HELLO\n":
                            connection.sendall(self.greeting)
                        self.heard.append(line.decode().strip())
            self._connection = None
