"""A port on loopback that leads to another, as a tunnel does. It can fail as Wi-Fi does."""

import contextlib
import socket
import threading


class Relay:
    def __init__(self, port: int) -> None:
        self._goal = "127.0.0.1", port
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = self._server.getsockname()[1]
        self.downloaded = 0
        self._open: list[socket.socket] = []
        self._silenced: set[socket.socket] = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                near = self._server.accept()[0]
                try:
                    far = socket.create_connection(self._goal)
                except OSError:
                    near.close()
                    continue
                self._open += near, far
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, down: bool) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.downloaded += len(data) * down
                if source not in self._silenced:
                    sink.sendall(data)
        if source not in self._silenced:
            _hang_up(sink)

    def cut(self) -> None:
        """Both ends notice."""
        for end in self._open:
            _hang_up(end)

    def silence(self) -> None:
        """Neither end is told. New connections work."""
        self._silenced |= {*self._open}

    def close(self) -> None:
        self.cut()
        for end in (self._server, *self._open):
            _hang_up(end)
            end.close()


def _hang_up(end: socket.socket) -> None:
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
