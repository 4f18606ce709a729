"""Time a press of the timer box, from its line on the wire to the game acting: `python -m tools.box_latency`.

The game runs its real loop at 60 frames a second and reads through pyserial. The box is a stand-in in another
process, on a local socket, which writes the firmware's lines at random moments. USB and debouncing are not included.
"""

import argparse
import multiprocessing
import random
import socket
import statistics
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from controllers.box import protocol
from controllers.intents import Action, Intent
from game.commands.options import PlayOptions
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, TIME_PRESSURE
from game.ui.loop import FRAMES_A_SECOND, Loop
from tools.driver import Driver

_BETWEEN_PRESSES = (1.05, 1.15)
"""Sooner, the game would take a press for the second half of a double one."""


def _be_a_box(report: Connection, presses: int) -> None:
    with socket.create_server(("127.0.0.1", 0)) as server:
        report.send(server.getsockname()[1])
        wire, _address = server.accept()
    with wire:
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for _ in range(presses):
            wire.recv(65536)
            wire.sendall(f"PLUTOCRACY-BOX {protocol.VERSION}\n".encode())
            time.sleep(random.uniform(*_BETWEEN_PRESSES))
            report.send(time.monotonic())
            wire.sendall(f"{protocol.PRESS}\n".encode())
        time.sleep(1)


class _TimedLoop(Loop):
    """Notes when each press has opened the planner, and in which frame."""

    def __init__(self, driver: Driver, report: Connection) -> None:
        super().__init__(driver.app, driver.window)
        self._game, self._report = driver.game, report
        self._frame_starts: list[float] = []
        self.presses: list[tuple[float, int]] = []
        """The seconds that each press took, and how many frames began in them."""

    def advance(self) -> None:
        self._frame_starts.append(time.monotonic())
        super().advance()

    def _intent(self, intent: Intent) -> None:
        super()._intent(intent)
        desk = self._game.desks[self._game.state.turn]
        if intent.action is Action.BOX_PRESS:
            acted, sent = time.monotonic(), self._report.recv()
            if not desk.planning:
                raise SystemExit("The game did not act on a press.")
            self.presses.append((acted - sent, sum(start > sent for start in self._frame_starts[-100:])))
            desk.planning = False
        elif intent.action is Action.LOST:
            self.app.quit()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=200, help="each takes about a second")
    count = parser.parse_args().presses
    if count < 1:
        parser.error("--presses must be at least 1")
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    box = context.Process(target=_be_a_box, args=(theirs, count), daemon=True)
    box.start()
    options = PlayOptions(timer_box=f"socket://127.0.0.1:{ours.recv()}")
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), options) as driver:
        seats = {name: Seat(seconds=3600) for name in CORPORATIONS}
        driver.app.launch(new_games.plutocracy(random.Random(0), seats, True, [TIME_PRESSURE]))
        driver.picture()
        driver.app.now = 0.0
        loop = _TimedLoop(driver, ours)
        driver.app.box.start()
        loop.run()
    box.join()
    if len(loop.presses) < count:
        raise SystemExit(f"Only {len(loop.presses)} of {count} presses arrived.")
    waits = [seconds * 1000 for seconds, _frames in loop.presses]
    frame = 1000 / FRAMES_A_SECOND
    print(f"{sum(frames <= 1 for _seconds, frames in loop.presses)} of {count} presses were acted on by the next frame")
    print(f"{sum(wait <= frame for wait in waits)} of {count} within {frame:.1f} ms")
    print(f"{statistics.median(waits):.1f} ms median, {max(waits):.1f} ms at worst")


if __name__ == "__main__":
    main()
