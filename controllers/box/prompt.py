"""Talking to a board outside the game: hailing a box, and MicroPython's prompt by way of mpremote."""

import contextlib
import io
import struct
import time
from collections.abc import Callable, Iterator
from typing import Any

from controllers.box.ports import open_port
from controllers.box.protocol import BAUD, LineReader
from controllers.box.status import BoxState, BoxStatus
from controllers.box.trouble import FlashError, Trouble

LISTEN_SECONDS = 0.7
PROMPT_SECONDS = 1.0
_STALL_SECONDS = 5.0
_WINDOWS_DEVICE = "\\\\.\\"
RESTART = b"\r\x02\x04\n"
"""Ctrl-B leaves the raw prompt, and Ctrl-D runs main.py afresh. To a running box it is noise."""


def hail(name: str, message: bytes, enough: Callable[[str], object]) -> list[str] | BoxStatus:
    """The lines that come in answer, up to one that is enough, or else why the port cannot be used."""
    port = open_port(name)
    if isinstance(port, BoxStatus):
        return port
    reader, deadline = LineReader(), time.perf_counter() + LISTEN_SECONDS
    lines: list[str] = []
    try:
        with port:
            # A line may have been left unfinished.
            port.write(b"\r\n" + message.replace(b"\n", b"\r\n"))
            while time.perf_counter() < deadline and not any(map(enough, lines)):
                lines += reader.feed(port.read(256))
    except OSError:
        return BoxStatus(BoxState.NO_ANSWER, name)
    return lines


def _errors() -> tuple[type[Exception], ...]:
    """All that mpremote raises when a board goes away or garbles its answer."""
    from mpremote.transport import TransportError

    return TransportError, OSError, struct.error, ValueError, SyntaxError


def enter(name: str) -> Any:
    """mpremote's transport at the raw prompt, or None. Whatever ran on the board has been interrupted."""
    from mpremote.transport_serial import SerialTransport

    board = None
    try:
        # mpremote prints what it did not understand.
        with contextlib.redirect_stdout(io.StringIO()):
            # On Windows it reads the name as a regular expression. pyserial puts the prefix back.
            board = SerialTransport(name.removeprefix(_WINDOWS_DEVICE), BAUD, timeout=_STALL_SECONDS)
            # With that it would wait for a silent device in a way that has no end.
            board.is_pty = False
            board.serial.write_timeout = _STALL_SECONDS
            # No soft reset: nothing needs it, and it ends MicroPython's unix port.
            board.enter_raw_repl(soft_reset=False, timeout_overall=PROMPT_SECONDS)
    except _errors():
        if board:
            with contextlib.suppress(OSError):
                board.serial.close()
        return None
    return board


@contextlib.contextmanager
def using(board: Any) -> Iterator[None]:
    """Afterwards the board runs its main.py again, whatever has happened. Raises FlashError."""
    try:
        yield
    except _errors() as error:
        cause = str(error).strip().rpartition("\n")[2] or type(error).__name__
        raise FlashError(Trouble.INTERRUPTED, port=board.device_name, cause=cause) from None
    finally:
        with contextlib.suppress(OSError), board.serial:
            board.serial.write(b"\x03" + RESTART)
