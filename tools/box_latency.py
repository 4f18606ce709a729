"""Time a press of the timer box, from its line on the wire to the game acting: `python -m tools.box_latency`.

The game runs its real loop at 60 frames a second and reads through pyserial. The box is a stand-in in another
process, on a pseudo-terminal, which writes the firmware's lines at random moments. USB and debouncing are left out.
"""

import argparse
import contextlib
import math
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path

from controllers.box import protocol
from controllers.intents import Action, Intent
from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy.tables import CORPORATIONS, TIME_PRESSURE
from game.ui.app.options import PlayOptions
from game.ui.main.loop import Loop
from tools.driver import FRAME, Driver

_BETWEEN_PRESSES = (0.08, 0.18)


def _be_a_box(report: Connection, presses: int) -> None:
    if sys.platform == "win32":
        return
    import tty

    wire, port = os.openpty()
    tty.setraw(port)
    report.send(os.ttyname(port))
    for _ in range(presses):
        # The first read waits for the game's greeting; the later ones only empty the line.
        with contextlib.suppress(BlockingIOError):
            if protocol.HELLO in os.read(wire, 4096):
                os.write(wire, f"PLUTOCRACY-BOX {protocol.VERSION}\n".encode())
        os.set_blocking(wire, False)
        time.sleep(random.uniform(*_BETWEEN_PRESSES))
        sent = time.monotonic()
        os.write(wire, f"{protocol.PRESS}\n".encode())
        report.send(sent)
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
        # These presses come faster than a hand's.
        self.app.presses.rest()
        super()._intent(intent)
        turn = self._game.inputs.mover
        if intent.action is Action.BOX_PRESS:
            acted, sent = time.monotonic(), self._report.recv()
            if not self.app.in_front:
                raise SystemExit("Another window took the focus, which pauses the game. Leave this one in front.")
            if not turn.planning:
                raise SystemExit("The game did not act on a press.")
            self.presses.append((acted - sent, sum(start > sent for start in self._frame_starts[-100:])))
            # Ready for the next one, which must not count as the second half of a double press.
            turn.planning, self._game.inputs._box_pressed = False, -math.inf
        elif intent.action is Action.LOST:
            self.app.quit()


def measure(count: int, graphics: str = "software") -> list[tuple[float, int]]:
    """For each press, the seconds that it took and how many frames began in them."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    box = context.Process(target=_be_a_box, args=(theirs, count), daemon=True)
    box.start()
    options = PlayOptions(timer_boxes=[ours.recv()])
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), options, graphics=graphics) as driver:
        seats = {name: Seat(seconds=3600) for name in CORPORATIONS}
        driver.app.launch(new_games.plutocracy(random.Random(0), seats, True, [TIME_PRESSURE]))
        driver.loop.show()
        driver.app.now = 0.0
        loop = _TimedLoop(driver, ours)
        driver.app.boxes.start()
        loop.run()
    box.join()
    if len(loop.presses) < count:
        raise SystemExit(f"Only {len(loop.presses)} of {count} presses arrived.")
    return loop.presses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--presses", type=int, default=500)
    count = parser.parse_args().presses
    if count < 1:
        parser.error("--presses must be at least 1")
    if sys.platform == "win32":
        parser.error("this needs a pseudo-terminal, which Windows does not have")
    presses = measure(count)
    waits = [seconds * 1000 for seconds, _frames in presses]
    frame = 1000 * FRAME
    print(f"{sum(frames <= 1 for _seconds, frames in presses)} of {count} presses were acted on by the next frame")
    print(f"{sum(wait <= frame for wait in waits)} of {count} within {frame:.1f} ms")
    print(f"{statistics.median(waits):.1f} ms median, {max(waits):.1f} ms at worst")


if __name__ == "__main__":
    main()
