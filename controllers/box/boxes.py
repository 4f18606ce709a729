"""All timer boxes. They are sought and spoken to on threads of their own, so that no frame ever waits."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from controllers.box import protocol, uf2
from controllers.box.link import Link
from controllers.box.ports import PortWatch
from controllers.box.protocol import ClockFace, Colour, Lamp
from controllers.box.status import BoxState, BoxStatus
from controllers.intents import Action, Device, Intent
from controllers.text import printable

RETRY_SECONDS = 0.5
MOST_WAITING = 4
"""A flood of lines is cut down to what hands could send."""


class TimerBoxes:
    def __init__(self, ports: Sequence[str] = (), clock: Callable[[], float] = time.perf_counter) -> None:
        """A port is a device or a pyserial URL. With none, known boards are tried, and no other port is opened."""
        self._named = tuple(dict.fromkeys(ports))
        self._clock = clock
        self._watch = PortWatch()
        self._lock = threading.RLock()
        self._links: dict[str, Link] = {}
        self._lent = False
        self._last_names: dict[str, Device] = {}
        # These three are replaced and never changed, so any thread may read them.
        self.statuses = {port: BoxStatus(BoxState.SEARCHING, printable(port)) for port in self._named}
        """By port, of all that are tried."""
        self.connected: dict[Device, Link] = {}
        """In the order of their numbers. A box that comes back has its number again, if that is free."""
        self._pictures: tuple[Mapping[Device, ClockFace | Lamp], ClockFace] = ({}, protocol.IDLE)
        self._intents: deque[Intent] = deque()
        self._closing = threading.Event()
        self._pressed = threading.Event()
        self._thread = threading.Thread(target=self._search, name="timer boxes", daemon=True)

    @property
    def status(self) -> BoxStatus:
        """Of the first box, or else of whatever has most to say."""
        statuses = self.statuses.values()
        ranked = sorted(statuses, key=lambda it: (it.state is not BoxState.CONNECTED, it.state is BoxState.SEARCHING))
        return ranked[0] if ranked else BoxStatus(BoxState.SEARCHING)

    def start(self) -> None:
        self._thread.start()

    def drives(self) -> list[uf2.Drive]:
        """Picos in BOOTSEL mode. A network drive can make this take seconds."""
        return uf2.drives() if self._thread.is_alive() else []

    def close(self) -> None:
        self._closing.set()
        self._let_go()

    @contextlib.contextmanager
    def lent(self) -> Iterator[None]:
        """Meanwhile every port is free for another use. Entering waits for that."""
        self._lent = True
        try:
            self._let_go()
            yield
        finally:
            self._lent = False

    def _let_go(self) -> None:
        with self._lock:
            links, self._links, self.connected = self._links, {}, {}
            self.statuses = {port: BoxStatus(BoxState.SEARCHING, printable(port)) for port in self.statuses}
        for link in links.values():
            link.close()
        for link in links.values():
            link.thread.join(timeout=1)

    def wait_for_press(self, seconds: float) -> None:
        """Sleep this long, or until there is a press to poll."""
        self._pressed.wait(max(0.0, seconds))

    def poll(self) -> list[Intent]:
        self._pressed.clear()
        return [self._intents.popleft() for _ in range(len(self._intents))]

    def show(self, face: ClockFace, on: Iterable[Device] | None = None) -> None:
        """Say what the clock reads, as often as you like. If it is shown on some boxes, the others are dark."""
        if face.state not in protocol.STATES:
            raise ValueError(f"a timer box cannot show {face.state!r}, only one of {protocol.STATES}")
        self._pictures = ({}, face) if on is None else (dict.fromkeys(on, face), protocol.IDLE)

    def show_each(self, pictures: Mapping[Device, ClockFace | Lamp]) -> None:
        self._pictures = pictures, protocol.IDLE

    def darken(self) -> None:
        self.show(protocol.IDLE)

    def beep(self, kind: str, on: Device | None = None) -> None:
        """On one box, or else on those that are lit, or on all. With no box there it is dropped, not saved up."""
        if kind not in protocol.BEEPS:
            raise ValueError(f"a timer box cannot beep {kind!r}, only one of {protocol.BEEPS}")
        connected = self.connected
        for device in [on] if on else self._pictures[0] or connected:
            if device in connected:
                connected[device].beep(kind)

    def cheer(self, kind: str, colour: Colour) -> None:
        """On all boxes. `kind` is "election" or "winner"."""
        for link in self.connected.values():
            link.cheer(kind, colour)

    def _search(self) -> None:
        while not self._closing.is_set():
            ports = self._named or [port.device for port in self._watch.ports() if port.known_board]
            with self._lock:
                if not (self._lent or self._closing.is_set()):
                    self._try(ports)
            self._closing.wait(RETRY_SECONDS)

    def _try(self, ports: Sequence[str]) -> None:
        self._links = {port: link for port, link in self._links.items() if link.thread.is_alive()}
        fresh = {port: Link(port, self, self._clock) for port in ports if port not in self._links}
        self._links |= fresh
        known = self.statuses
        self.statuses = {
            port: known.get(port, BoxStatus(BoxState.SEARCHING, printable(port)))
            for port in dict.fromkeys([*ports, *self._links])
        }
        for link in fresh.values():
            link.thread.start()

    # What a link asks.

    def _name_of(self, link: Link) -> Device | None:
        return next((device for device, each in self.connected.items() if each is link), None)

    def picture_for(self, link: Link) -> ClockFace | Lamp:
        own, rest = self._pictures
        return own.get(device, rest) if (device := self._name_of(link)) else rest

    def pressed(self, link: Link, action: Action) -> None:
        if (device := self._name_of(link)) and len(self._intents) < MOST_WAITING:
            self._intents.append(Intent(action, device))
            self._pressed.set()

    def report(self, link: Link, status: BoxStatus) -> None:
        if status.state is BoxState.NOT_FOUND and not self._named:
            status = replace(status, state=BoxState.SEARCHING)
        with self._lock:
            if self._links.get(link.port) is not link:
                return
            device, connected = self._name_of(link), dict(self.connected)
            news = None
            if device and status.state is not BoxState.CONNECTED:
                del connected[device]
                news = Intent(Action.LOST, device)
            elif not device and status.state is BoxState.CONNECTED:
                device = self._last_names[link.port] = self._free_name(link.port)
                connected[device] = link
                news = Intent(Action.CONNECTED, device)
            self.connected = dict(sorted(connected.items(), key=lambda each: each[0].box_number))
            self.statuses = {**self.statuses, link.port: status}
            self._intents.extend([news] if news else [])

    def _free_name(self, port: str) -> Device:
        if (last := self._last_names.get(port)) and last not in self.connected:
            return last
        first = self._named.index(port) + 1 if self._named else 1
        return next(name for name in map(Device.box, count(first)) if name not in self.connected)
