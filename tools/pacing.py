"""How music, art and the timer box fare with a graphics card and without one, at 60, 120 and 144 Hz.

The card is a stand-in whose presenting waits for the blank and holds the GIL. With --real, the machine's own card and
display are used instead. Each run is a fresh process with the real loop: first the title, until the art for the next
screens is ready; then a game for four in which the camera comes down to one planet after another.
"""

import argparse
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from game.match import new_games
from game.match.seats import Seat
from game.rules.board import PLANETS
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS
from game.ui.main.loop import tune_garbage_collector
from game.ui.main.preload import preload
from game.ui.toolkit.camera import Shot
from sounds.audio import Audio
from sprites.asset_queue import ASSET_QUEUE
from tools import box_latency
from tools.display import real_screen
from tools.driver import Driver
from tools.frames import window_size
from tools.stand_in_card import display_at

RATES = (60, 120, 144)
_CAMERA_MOVE = 0.5


class Run(NamedTuple):
    graphics: str
    rate: int
    """0 for the machine's own display and card."""
    size: tuple[int, int]
    seconds: float
    presses: int

    def display(self) -> AbstractContextManager[None]:
        return display_at(self.rate) if self.rate else real_screen(self.size)


class Watch:
    """Runs the real loop, and listens to the music's channel once a frame."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.frames = 0
        self.seconds = self.heard = self.silent = 0.0
        self._mood = ""

    def run(self, most: float, until: Callable[[], object] = lambda: False) -> float:
        """Returns how long it took."""
        driver = self._driver
        began = last = time.perf_counter()
        while last - began < most and not until():
            dt, last = time.perf_counter() - last, time.perf_counter()
            driver.step(dt)
            self.frames += driver.loop.show()
            driver.loop.wait()
            self._listen(dt)
        return time.perf_counter() - began

    def _listen(self, dt: float) -> None:
        """From the first note of each piece until it has been faded out."""
        channel, mood = pygame.mixer.Channel(0), self._driver.app.audio._studio.sounding
        # For an instant between two beats, the next is still in the queue.
        playing = channel.get_queue() is not None or channel.get_busy()
        self._mood = mood if playing else self._mood
        self.seconds += dt
        if mood == self._mood and channel.get_volume():
            self.heard += dt * playing
            self.silent += dt * (not playing)


def measure(run: Run) -> str:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with run.display(), tempfile.TemporaryDirectory() as home:
        # Emulated OpenGL would pass for a card, if it did not have to win the race for one.
        graphics = "auto" if run.graphics == "card" and not run.rate else run.graphics
        with Driver(Path(home), run.size, audio=Audio(seed=1), graphics=graphics) as driver:
            if (driver.window.card is not None) != (run.graphics == "card"):
                return "no graphics card answers"
            watch, ready = Watch(driver), []
            ASSET_QUEUE.add_chore(preload(driver.app))
            ASSET_QUEUE.add_chore(iter(lambda: ready.append(True), None))
            tune_garbage_collector()
            preloading = watch.run(run.seconds, until=lambda: ready)
            ASSET_QUEUE.drop_chores()
            seats = {name: Seat() for name in CORPORATIONS}
            driver.app.launch(new_games.plutocracy(Random(1), seats, True, [PASSENGERS]))
            watch.frames, watch.seconds = 0, 0.0
            blurs = [close_up(driver, watch, planet, run.seconds / len(PLANETS)) for planet in PLANETS]
        waits = [seconds * 1000 for seconds, _frames in box_latency.measure(run.presses, run.graphics)]
    silence = watch.silent / (watch.silent + watch.heard) if watch.heard else 1
    return (
        f"{watch.frames / watch.seconds:9.1f}{silence:9.1%}{preloading:8.1f}{'+' * (not ready):1}"
        f"{statistics.median(blurs):9.2f}{max(blurs):7.2f}{statistics.median(waits):9.1f}{max(waits):7.1f}"
    )


def close_up(driver: Driver, watch: Watch, planet: int, seconds: float) -> float:
    """Stay on a planet so long. Returns for how long it was blurred after the camera had arrived."""
    board = driver.game.board
    camera = board.staging.camera
    zoom = 540 / camera.wide_view.scale / board.system.view.diameter(planet)
    board.staging.close_in = board.staging.pull_back = lambda *move: None
    camera.move_to(Shot(lambda: board.system.body_at(planet), zoom, 0.3), _CAMERA_MOVE)
    watch.run(_CAMERA_MOVE)
    blurred = watch.run(seconds, until=lambda: not ASSET_QUEUE.busy)
    watch.run(seconds - blurred)
    return blurred


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="at most for the title, and for the game")
    parser.add_argument("--presses", type=int, default=100, help="of the timer box")
    parser.add_argument("--size", type=window_size, default=(1920, 1080))
    parser.add_argument("--rates", type=int, nargs="+", default=RATES, metavar="HZ")
    parser.add_argument("--real", action="store_true", help="use this machine's display and graphics card")
    options = parser.parse_args()
    if min(options.seconds, options.presses, *options.rates) <= 0:
        parser.error("--seconds, --presses and --rates must be above 0")
    if sys.platform == "win32":
        parser.error("this needs a pseudo-terminal, which Windows does not have")
    print(f"{'':17}{'frames':>9}{'music':>9}{'preload':>9}{'blurred, s':>16}{'box, ms':>16}")
    print(f"{'':17}{'a second':>9}{'silent':>9}{'s':>8} {'median':>9}{'worst':>7}{'median':>9}{'worst':>7}")
    for rate in [0] if options.real else options.rates:
        for graphics in ("software", "card"):
            run = Run(graphics, rate, options.size, options.seconds, options.presses)
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                print(f"{f'{rate} Hz' if rate else 'real':7}{graphics:10}{process.submit(measure, run).result()}")


if __name__ == "__main__":
    main()
