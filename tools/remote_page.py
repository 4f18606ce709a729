"""A page without a browser: it speaks to the phones' server as the script does."""

import contextlib
import json
import re
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin


class RemotePage:
    def __init__(self, link: str, **options: Any) -> None:
        self.link = link
        self.state: dict[str, Any] = {}
        self.received: list[str] = []
        self.closed_with: int | None = None
        options.setdefault("origin", Origin("{0.scheme}://{0.netloc}".format(urlsplit(link))))
        self._stack = contextlib.ExitStack()
        self.socket = self._stack.enter_context(
            connect(link.replace("http", "ws", 1), proxy=None, max_queue=None, close_timeout=0, **options)
        )

    def read(self, seconds: float = 0) -> dict[str, Any]:
        """All that has come, after waiting so long at most for the first message."""
        try:
            while True:
                self.received.append(str(self.socket.recv(seconds)))
                self.state |= json.loads(self.received[-1])
                seconds = 0
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.closed_with = closed.rcvd.code if closed.rcvd else 0
        if "link" in self.state:
            self.link = f"{self.link.rpartition('/')[0]}/{self.state['link']}"
        return self.state

    def send(self, verb: str, **fields: object) -> None:
        self.socket.send(json.dumps({"view": self.state.get("view", ""), "verb": verb, **fields}))

    @property
    def steps(self) -> list[str]:
        return re.findall(r'data-verb="select" data-key="([^"]+)"', self.state.get("#dock", ""))

    def close(self) -> None:
        self._stack.close()
