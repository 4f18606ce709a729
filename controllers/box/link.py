"""The conversation with whatever is on one port, from opening it until it falls silent."""

import contextlib
import math
import threading
from collections import deque
from collections.abc import Callable
from typing import Protocol

import serial

from controllers.box import protocol
from controllers.box.ports import open_port
from controllers.box.protocol import About, ClockFace, Colour, Lamp, LineReader, Setup
from controllers.box.status import BoxState, BoxStatus
from controllers.intents import Action
from controllers.text import printable

HELLO_SECONDS = 1.0
HEARTBEAT_SECONDS = 2.0
SILENCE_SECONDS = 5.0
"""Long enough for a board that reboots when its port opens, and for one heartbeat to go missing."""
SHOW_SECONDS = 0.9
DRIFT_SECONDS = 0.25
_ANSWER_SECONDS = 0.5
_STORING_SECONDS = 1.5
_SWEEP_SECONDS = 0.75
FLOOD_BYTES = 1024
HOLD_SECONDS = 0.5
"""No hand makes two long presses this close together."""


class Host(Protocol):
    """These are called on the link's thread."""

    def report(self, link: "Link", status: BoxStatus) -> None: ...
    def pressed(self, link: "Link", action: Action) -> None: ...
    def picture_for(self, link: "Link") -> ClockFace | Lamp: ...


class Link:
    def __init__(self, port: str, host: Host, clock: Callable[[], float]) -> None:
        self.port = port
        self.about: About | None = None
        """None for a box that does not tell, such as one with the firmware of 1.0.0."""
        self.thread = threading.Thread(target=self._run, name="timer box", daemon=True)
        self._host = host
        self._clock = clock
        self._closing = threading.Event()
        self._outbox: deque[bytes] = deque(maxlen=8)
        self._held_at = -math.inf
        self._wanted: tuple[Setup, float] | None = None
        self._sweeps: tuple[Colour, float] = ((0, 0, 0), -math.inf)

    def close(self) -> None:
        """Darken the ring and free the port, soon."""
        self._closing.set()

    def beep(self, kind: str) -> None:
        self._outbox.append(protocol.beep_line(kind))

    def cheer(self, kind: str, colour: Colour) -> None:
        """A box that knows only the clock gets one that runs down again and again."""
        if self.about:
            self._outbox.append(protocol.cheer_line(kind, colour))
        else:
            self._sweeps = colour, self._clock() + protocol.CHEER_SECONDS[kind]

    @property
    def setup(self) -> Setup | None:
        """What the box has, or has just been told to have."""
        if self._wanted and self._clock() < self._wanted[1]:
            return self._wanted[0]
        return self.about.setup if self.about else None

    def set_up(self, setup: Setup) -> None:
        self._wanted = setup, self._clock() + _STORING_SECONDS
        self._outbox.append(setup.line())

    def _picture(self, now: float) -> ClockFace | Lamp:
        colour, until = self._sweeps
        if now < until:
            return ClockFace("run", (until - now) % _SWEEP_SECONDS, _SWEEP_SECONDS, colour)
        return self._host.picture_for(self)

    def _report(self, state: BoxState, version: int = 0) -> None:
        self._host.report(self, BoxStatus(state, printable(self.port), version=version))

    def _run(self) -> None:
        port = open_port(self.port)
        if isinstance(port, BoxStatus):
            self._host.report(self, port)
            return
        try:
            self._converse(port)
        except serial.SerialTimeoutException:
            self._report(BoxState.NO_ANSWER)
        except OSError:
            self._report(BoxState.NOT_FOUND)
        finally:
            # At once: while a dead port is held, the box comes back under another name.
            with contextlib.suppress(OSError):
                port.close()

    def _converse(self, port: serial.Serial) -> None:
        reader = LineReader()
        heard = self._clock()
        asked = shown_at = -math.inf
        unanswered = received = 0
        shown: ClockFace | Lamp = protocol.IDLE
        version: int | None = None
        while not self._closing.is_set():
            now, connected = self._clock(), version == protocol.VERSION
            # After the game itself has stalled, the box must first get the chance to answer.
            if now - heard > SILENCE_SECONDS and unanswered > 1 and now - asked > _ANSWER_SECONDS:
                if connected or version is None:
                    self._report(BoxState.NO_ANSWER)
                return
            if now - asked >= (HEARTBEAT_SECONDS if connected else HELLO_SECONDS):
                port.write(protocol.HELLO)
                asked = now
                unanswered += 1
            if connected and _is_stale(shown, picture := self._picture(now), now - shown_at):
                port.write(picture.line())
                shown, shown_at = picture, now
            while connected and self._outbox:
                port.write(self._outbox.popleft())
            data = port.read(min(FLOOD_BYTES, max(1, port.in_waiting)))
            for line in reader.feed(data):
                if (spoken := protocol.version_in(line)) == protocol.VERSION:
                    if unanswered:
                        port.write(protocol.ABOUT)
                    # It may have just rebooted, and then it shows nothing yet.
                    version, heard, shown_at, unanswered = spoken, self._clock(), -math.inf, 0
                    self._report(BoxState.CONNECTED)
                elif spoken is not None:
                    version = spoken
                    self._report(BoxState.WRONG_VERSION, spoken)
                elif version == protocol.VERSION and self._understands(line):
                    heard = self._clock()
            received += len(data)
            if received >= FLOOD_BYTES:
                # A device that babbles must not keep the interpreter from drawing frames.
                received = 0
                self._closing.wait(0.005)
        if version == protocol.VERSION:
            port.write(protocol.IDLE.line())

    def _understands(self, line: str) -> bool:
        if line == protocol.PRESS:
            self._host.pressed(self, Action.BOX_PRESS)
        elif line == protocol.HOLD:
            before, self._held_at = self._held_at, self._clock()
            if self._held_at - before >= HOLD_SECONDS:
                self._host.pressed(self, Action.BOX_HOLD)
        elif about := protocol.about_in(line):
            self.about = about
        else:
            return False
        return True


def _is_stale(shown: ClockFace | Lamp, wanted: ClockFace | Lamp, age: float) -> bool:
    """Whether the box, which has counted down by itself since it was told `shown`, needs to be told `wanted`."""
    if not (isinstance(shown, ClockFace) and isinstance(wanted, ClockFace)):
        return age >= SHOW_SECONDS or shown != wanted
    if age >= SHOW_SECONDS or shown._replace(seconds_left=wanted.seconds_left) != wanted:
        return True
    drains = shown.state == "run" and wanted != ClockFace.full(wanted.colour)
    on_the_box = max(0.0, shown.seconds_left - (age if drains else 0))
    return abs(on_the_box - max(0.0, wanted.seconds_left)) > DRIFT_SECONDS
