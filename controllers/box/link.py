"""The link to a timer box. All waiting happens on a thread of its own, so that no frame ever does."""

import contextlib
import math
import threading
import time
from collections import deque
from collections.abc import Callable

import serial

from controllers.box import protocol
from controllers.box.ports import PortInfo, PortWatch, list_ports, open_port
from controllers.box.protocol import Face, LineReader
from controllers.box.status import BoxState, BoxStatus
from controllers.intents import BOX, Action, Intent
from controllers.text import printable

__all__ = ["BoxState", "BoxStatus", "PortInfo", "TimerBox", "list_ports"]

RETRY_SECONDS = 0.5
HELLO_SECONDS = 1.0
HEARTBEAT_SECONDS = 2.0
SILENCE_SECONDS = 5.0
"""Long enough for a board that reboots when its port opens, and for one heartbeat to go missing."""
SHOW_SECONDS = 0.9
DRIFT_SECONDS = 0.25
_ANSWER_SECONDS = 0.5
FLOOD_BYTES = 1024
HOLD_SECONDS = 0.5
"""No hand makes two long presses this close together."""
MOST_WAITING = 4

_BUTTON = {protocol.PRESS: Action.BOX_PRESS, protocol.HOLD: Action.BOX_HOLD}


class TimerBox:
    def __init__(self, port: str | None, clock: Callable[[], float] = time.perf_counter) -> None:
        """`port` is a device or a pyserial URL. With None, known boards are tried, and no other port is opened."""
        self._port = port
        self._clock = clock
        self._status = BoxStatus(BoxState.SEARCHING, printable(port or ""))
        self._face = protocol.IDLE
        self._watch = PortWatch()
        self._held_at = -math.inf
        self._intents: deque[Intent] = deque()
        self._beeps: deque[str] = deque(maxlen=4)
        self._closing = threading.Event()
        self._pressed = threading.Event()
        self._thread = threading.Thread(target=self._search, name="timer box", daemon=True)

    @property
    def status(self) -> BoxStatus:
        return self._status

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Darken the ring and free the port."""
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def wait_for_press(self, seconds: float) -> None:
        """Sleep this long, or until there is a press to poll."""
        self._pressed.wait(max(0.0, seconds))

    def poll(self) -> list[Intent]:
        self._pressed.clear()
        return [self._intents.popleft() for _ in range(len(self._intents))]

    def show(self, state: str, seconds_left: float, seconds_total: float, colour: tuple[int, int, int]) -> None:
        """Say what the clock reads, as often as you like. `state` is "run", "pause" or "idle"."""
        if state not in protocol.STATES:
            raise ValueError(f"a timer box cannot show {state!r}, only one of {protocol.STATES}")
        self._face = Face(state, seconds_left, seconds_total, colour)

    def beep(self, kind: str) -> None:
        """`kind` is "turn", "warn" or "overrun". With no box there it is dropped, not saved up."""
        if kind not in protocol.BEEPS:
            raise ValueError(f"a timer box cannot beep {kind!r}, only one of {protocol.BEEPS}")
        if self._status.state is BoxState.CONNECTED:
            self._beeps.append(kind)

    def _search(self) -> None:
        while not self._closing.is_set():
            for name in self._candidates():
                # Asking one board takes seconds, in which the next one's name may have passed to another device.
                if not self._closing.is_set() and name in self._candidates():
                    self._try(name)
            self._closing.wait(RETRY_SECONDS)

    def _candidates(self) -> list[str]:
        names = [self._port] if self._port else [port.device for port in self._watch.ports() if port.known_board]
        if not names:
            self._report(BoxStatus(BoxState.SEARCHING))
        return names

    def _try(self, name: str) -> None:
        port = open_port(name)
        if isinstance(port, BoxStatus):
            self._report(port)
            return
        name = printable(name)
        try:
            self._converse(port, name)
        except serial.SerialTimeoutException:
            self._report(BoxStatus(BoxState.NO_ANSWER, name))
        except OSError:
            self._report(BoxStatus(BoxState.NOT_FOUND if self._port else BoxState.SEARCHING, name))
        finally:
            # At once: while a dead port is held, the box comes back under another name.
            with contextlib.suppress(OSError):
                port.close()

    def _converse(self, port: serial.Serial, name: str) -> None:
        """Talk until the box falls silent or the link is closed."""
        reader = LineReader()
        heard = self._clock()
        asked = shown_at = -math.inf
        unanswered = 0
        shown = protocol.IDLE
        refusal = BoxStatus(BoxState.NO_ANSWER, name)
        connected = False
        received = 0
        while not self._closing.is_set():
            now = self._clock()
            # After the game itself has stalled, the box must first get the chance to answer.
            if now - heard > SILENCE_SECONDS and unanswered > 1 and now - asked > _ANSWER_SECONDS:
                self._report(refusal)
                return
            if now - asked >= (HEARTBEAT_SECONDS if connected else HELLO_SECONDS):
                port.write(protocol.HELLO)
                asked = now
                unanswered += 1
            face = self._face
            if connected and _is_stale(shown, face, now - shown_at):
                port.write(face.line())
                shown, shown_at = face, now
            while connected and self._beeps:
                port.write(protocol.beep_line(self._beeps.popleft()))
            data = port.read(min(FLOOD_BYTES, max(1, port.in_waiting)))
            for line in reader.feed(data):
                version = protocol.version_in(line)
                if version == protocol.VERSION:
                    # It may have just rebooted, and then it shows nothing yet.
                    connected, heard, shown_at = True, self._clock(), -math.inf
                    unanswered = 0
                    self._report(BoxStatus(BoxState.CONNECTED, name))
                elif version is not None:
                    connected, refusal = False, BoxStatus(BoxState.WRONG_VERSION, name, version=version)
                    self._report(refusal)
                elif connected and line in _BUTTON:
                    heard = self._clock()
                    self._pass_on(_BUTTON[line], heard)
            received += len(data)
            if received >= FLOOD_BYTES:
                # A device that babbles must not keep the interpreter from drawing frames.
                received = 0
                self._closing.wait(0.005)
        if connected:
            port.write(protocol.IDLE.line())

    def _pass_on(self, action: Action, now: float) -> None:
        """A flood of lines is cut down to what a hand could send."""
        too_soon = action is Action.BOX_HOLD and now - self._held_at < HOLD_SECONDS
        if action is Action.BOX_HOLD:
            self._held_at = now
        if not too_soon and len(self._intents) < MOST_WAITING:
            self._intents.append(Intent(action, BOX))
            self._pressed.set()

    def _report(self, status: BoxStatus) -> None:
        was_connected = self._status.state is BoxState.CONNECTED
        self._status = status
        if was_connected != (status.state is BoxState.CONNECTED):
            self._beeps.clear()
            self._intents.append(Intent(Action.LOST if was_connected else Action.CONNECTED, BOX))


def _is_stale(shown: Face, face: Face, age: float) -> bool:
    """Whether the box, which has counted down by itself since it was told `shown`, needs to be told `face`."""
    if age >= SHOW_SECONDS or shown._replace(seconds_left=face.seconds_left) != face:
        return True
    on_the_box = max(0.0, shown.seconds_left - (age if shown.state == "run" else 0))
    return abs(on_the_box - max(0.0, face.seconds_left)) > DRIFT_SECONDS
