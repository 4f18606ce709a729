"""What a player waits for outside the frames of play, and what a still game costs, in a real window.

Each change of screen is the first in a fresh process, three seconds after the title came up. Its figure is the slowest
of the frames that it takes, presenting included.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from controllers.intents import Action
from game.match.thinker import Thinker
from game.records.record import Record
from game.rules.catalog import new_game
from game.ui.app.options import PlayOptions
from game.ui.screens.demo.screen import Demo
from sounds.audio import Audio
from tools import soak
from tools.display import real_screen
from tools.driver import Driver
from tools.frames import new_record, window_size

_FRAMES_TO_A_CHANGE = 20
_FIRST_FRAME = """
import os, sys, time
from game.cli import main
from game.ui.display.window import Window
show = Window.show
Window.show = lambda *given: (show(*given), print(time.time(), flush=True), os._exit(0))
main(["--size", sys.argv[1]])
"""
Change = tuple[str, Callable[[], object]]


def start_up(home: Path, size: tuple[int, int]) -> float:
    """From the command to the title's first frame on the screen."""
    environment = {**os.environ, "PLUTOCRACY_HOME": str(home)}
    # A player's Python keeps its compiled files.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.time()
    command = [sys.executable, "-c", _FIRST_FRAME, f"{size[0]}x{size[1]}"]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    return float(done.stdout.split()[-1]) - began


def _finished(mode: str) -> Record:
    name, setup = soak.random_start(mode, Random(3))
    return Record(name, dict(setup), list(soak.random_play(new_game(name, setup), Random(3))))


def changes(driver: Driver, layout: str) -> Iterator[Change]:
    app = driver.app

    def choose(control: str) -> None:
        driver.top.focus = control
        driver.post_key(Action.CONFIRM)

    def back(to: str) -> Change:
        return f"back to {to}", partial(driver.post_key, Action.BACK)

    home = "back to the title", app.screens.home
    yield "the lobby", partial(choose, "plutocracy")
    yield "the portraits", partial(driver.post_key, Action.EXPLAIN)
    yield back("the lobby")
    yield "a game for four", partial(app.launch, new_record("plutocracy", layout, Random(1)))
    yield "the overview", partial(driver.post_key, Action.OVERVIEW)
    yield back("the game")
    yield "the pause menu", partial(driver.post_key, Action.PAUSE)
    for control in ("rules", "settings", "seats"):
        yield control, partial(choose, control)
        yield back("the pause menu")
    yield back("the game")
    yield home
    yield "Continue", partial(choose, "continue")
    yield "the results", partial(app.launch, _finished("passengers"))
    yield "the review", partial(choose, "review")
    yield home
    for menu, start, mode in (("solo", "play", "solo"), ("empire", "new", "empire")):
        yield f"the {menu} menu", partial(choose, menu)
        yield f"the {menu} portraits", partial(choose, "own-portrait")
        yield back(f"the {menu} menu")
        yield f"a game of {menu}", partial(choose, start)
        yield f"the {menu} results", partial(app.launch, _finished(mode))
        yield home
    for control in ("tutorial", "saves", "clock"):
        yield control, partial(choose, control)
        yield home
    yield "the demonstration", lambda: app.screens.open(Demo(app))
    yield home


def slowest_frame(driver: Driver, change: Callable[[], object]) -> float:
    times = []
    for frame in range(_FRAMES_TO_A_CHANGE):
        began = time.perf_counter()
        if frame == 0:
            change()
        driver.step()
        driver.loop.show()
        times.append(time.perf_counter() - began)
        driver.loop.wait()
    return max(times)


def core_share(driver: Driver, seconds: float) -> float:
    """Of this process with all its threads, the music's included."""
    driver.idle(1)
    wall, processor = time.perf_counter(), time.process_time()
    driver.idle(seconds)
    return (time.process_time() - processor) / (time.perf_counter() - wall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=window_size, default=(1920, 1080))
    parser.add_argument("--layout", choices=("couch", "table"), default="couch")
    parser.add_argument("--starts", type=int, default=7, help="how often to time the start")
    parser.add_argument("--seconds", type=float, default=20, help="how long to watch a still game")
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with real_screen(options.size), tempfile.TemporaryDirectory() as home:
        starts = [start_up(Path(home), options.size) for _ in range(options.starts)]
        print(f"to the title: {statistics.median(starts):.2f} s at the median, {max(starts):.2f} s at worst")
        with Driver(Path(home), options.size, PlayOptions(layout=options.layout), Thinker(), Audio(seed=1)) as driver:
            driver.warm_up()
            waits = [(slowest_frame(driver, change) * 1000, name) for name, change in changes(driver, options.layout)]
            print(
                f"{len(waits)} changes of screen, in ms: {statistics.median(ms for ms, _ in waits):.0f} at the median"
            )
            print("  slowest:", ", ".join(f"{name} {ms:.0f}" for ms, name in sorted(waits, reverse=True)[:8]))
            driver.app.launch(new_record("solo", options.layout, Random(1)))
            driver.post_key(Action.PAUSE)
            print(f"paused: {core_share(driver, options.seconds):.1%} of a core")
            driver.post_key(Action.BACK)
            driver.idle(0.5)
            pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            print(f"minimised: {core_share(driver, options.seconds):.1%} of a core")


if __name__ == "__main__":
    main()
