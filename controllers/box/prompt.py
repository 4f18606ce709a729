"""Talking to a board outside the game: hailing a box, and MicroPython's prompt by way of mpremote."""

import contextlib
import struct
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import serial

from controllers.box import deadline
from controllers.box.ports import open_port
from controllers.box.protocol import LineReader
from controllers.box.status import BoxState, BoxStatus
from controllers.box.trouble import FlashError, Trouble
from controllers.text import printable

LISTEN_SECONDS = 0.7
PROMPT_SECONDS = 1.0
RESET_SECONDS = 15.0
"""boot.py runs meanwhile, and may be joining a network."""
WORK_SECONDS = 300.0
"""For all commands together."""
RESTART = b"\r\x02\x04\n"
"""Ctrl-B leaves the raw prompt, and Ctrl-D runs main.py afresh. To a running box it is noise."""
_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"
_IS_UNIX_PORT = b"import sys\nprint('unix port:%d' % (sys.platform in ('linux', 'darwin')))"


class _Chatter(TimeoutError):
    """The board was still sending when its time was up, but not the answer."""


class _TimedPort:
    """What mpremote uses of a port. Its own limits count only silence, so it would read chatter for ever."""

    def __init__(self, port: serial.Serial, patience: float) -> None:
        self.patience = patience
        """Seconds from the last write until reading raises TimeoutError."""
        self._port = port
        self._unread = bytearray()
        self._opened = self._asked = self._heard = time.perf_counter()

    def write(self, data: bytes) -> None:
        self._port.write(data)
        self._asked = time.perf_counter()

    def inWaiting(self) -> int:
        self._fetch(0)
        return len(self._unread)

    def read(self, size: int) -> bytes:
        self._fetch(size)
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data

    def close(self) -> None:
        deadline.let_go(self._port.close)

    def _fetch(self, least: int) -> None:
        while True:
            now = time.perf_counter()
            if now - self._asked > self.patience or now - self._opened > WORK_SECONDS:
                raise _Chatter if self._heard - self._asked > self.patience / 2 else TimeoutError
            if len(self._unread) < max(1, least) and (data := self._port.read(self._port.in_waiting or min(1, least))):
                self._unread += data
                self._heard = time.perf_counter()
            if len(self._unread) >= least:
                return


def _open(name: str) -> serial.Serial | BoxStatus:
    try:
        return deadline.in_time(partial(open_port, name))
    except TimeoutError:
        return BoxStatus(BoxState.NO_ANSWER, printable(name))


def hail(name: str, message: bytes, enough: Callable[[str], object]) -> list[str] | BoxStatus:
    """The lines that come in answer, up to one that is enough, or else why the port cannot be used."""
    port = _open(name)
    if isinstance(port, BoxStatus):
        return port
    reader = LineReader()
    lines: list[str] = []
    try:
        # A line may have been left unfinished.
        port.write(b"\r\n" + message.replace(b"\n", b"\r\n"))
        until = time.perf_counter() + LISTEN_SECONDS
        while time.perf_counter() < until and not any(map(enough, lines)):
            lines += reader.feed(port.read(256))
    except serial.SerialTimeoutException:
        return BoxStatus(BoxState.NO_ANSWER, printable(name))
    except OSError:
        return BoxStatus(BoxState.NOT_FOUND, printable(name))
    finally:
        deadline.let_go(port.close)
    return lines


def port_error(status: BoxStatus) -> FlashError:
    """For what `hail` has returned."""
    if status.state is BoxState.NO_ANSWER:
        return FlashError(Trouble.STALLED, port=status.port)
    return FlashError(Trouble.PORT, status)


def enter(name: str) -> Any:
    """mpremote's transport at the raw prompt, or None. Whatever ran on the board has been interrupted."""
    from mpremote.transport_serial import SerialTransport

    port = _open(name)
    if isinstance(port, BoxStatus):
        return None
    # Its constructor would open the port once more, and without a limit.
    board = SerialTransport.__new__(SerialTransport)
    board.serial, board.device_name = _TimedPort(port, PROMPT_SECONDS), name
    board.use_raw_paste, board.is_pty = True, False
    try:
        # Ctrl-C and Ctrl-A. Its enter_raw_repl waits for silence between them, which a timer may never leave.
        board.serial.write(b"\r\x03")
        board.serial.write(b"\r\x01")
        board.read_until(1, _RAW_PROMPT, timeout=None)
    except OSError:
        board.serial.close()
        return None
    board.serial.patience = deadline.ANSWER_SECONDS
    return board


def _reset(board: Any) -> None:
    """A soft reset ends the timers and threads that main.py left, and returns to the folder in which it is sought.

    At the raw prompt it runs boot.py, but not main.py. It would end MicroPython's unix port, which goes without.
    """
    # Not by `exec`, which takes a timer's output for a fault.
    board.serial.write(_IS_UNIX_PORT + b"\x04")
    if b"unix port:1" in board.follow(None)[0]:
        return
    board.serial.patience = RESET_SECONDS
    board.serial.write(b"\x04")
    try:
        for ending in (b"soft reboot\r\n", _RAW_PROMPT):
            board.read_until(1, ending, timeout=None)
    except TimeoutError:
        raise FlashError(Trouble.NO_RESET, port=board.device_name, seconds=f"{RESET_SECONDS:g}") from None
    board.serial.patience = deadline.ANSWER_SECONDS


@contextlib.contextmanager
def using(board: Any) -> Iterator[None]:
    """Resets the board. Afterwards it runs its main.py again, whatever has happened. Raises FlashError."""
    from mpremote.transport import TransportError, TransportExecError

    port = board.device_name
    try:
        _reset(board)
        yield
    except _Chatter:
        raise FlashError(Trouble.GARBLED, port=port) from None
    except (TimeoutError, serial.SerialTimeoutException):
        raise FlashError(Trouble.STALLED, port=port) from None
    except (OSError, TransportExecError) as error:
        raise interrupted(port, error) from None
    except (TransportError, struct.error, ValueError, TypeError, SyntaxError):
        raise FlashError(Trouble.GARBLED, port=port) from None
    finally:
        with contextlib.suppress(OSError):
            board.serial.write(b"\x03" + RESTART)
        board.serial.close()


def interrupted(port: str, error: Exception) -> FlashError:
    cause = str(error).strip().rpartition("\n")[2] or type(error).__name__
    return FlashError(Trouble.INTERRUPTED, port=port, cause=cause)
