"""Frame times over a whole game, by default for four, each beside a bare full-screen blit in the same run.

Two seats (three at a table) are played by key presses, and the rest by Expert in the real worker process, with
Passengers, Time Pressure, sound and all effects on. Presenting the frame is left out: it is the same for any program.
A fixed Python loop runs beside them too. How far its times spread shows how steady the machine was.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from controllers.intents import Action
from game.commands.options import PlayOptions
from game.match import new_games
from game.match.seats import Seat
from game.match.thinker import Thinker
from game.records.record import Record
from game.rules.plutocracy.tables import PASSENGERS, TIME_PRESSURE
from game.ui.loop import spare_the_collector
from sounds.audio import Audio
from tools.driver import FRAME, Driver

_FRAMES_BETWEEN_PRESSES = 14
_FIRST_FRAME = """
import os, time
from game.cli import main
from game.ui.window import Window
Window.flip = lambda self: (print(time.time(), flush=True), os._exit(0))
main(["--size", "1920x1080"])
"""


def press(rng: Random, driver: Driver) -> Action:
    """A player who trades what is offered and looks around in the planner before flying."""
    if driver.top is not driver.game:
        return Action.CONFIRM if driver.top.focus != "no" else Action.DOWN
    if driver.game.match.record.game == "micro-space-empire":
        return rng.choice([Action.RIGHT, Action.CONFIRM, Action.CONFIRM])
    desk = driver.game.desks[driver.game.state.turn]
    if desk.planning:
        return rng.choice([Action.LEFT, Action.RIGHT, Action.RIGHT, Action.OTHER, Action.CONFIRM])
    return Action.CONFIRM


def new_record(game: str, layout: str, rng: Random) -> Record:
    if game != "plutocracy":
        return new_games.solo(rng, "pegasus", 120, Seat()) if game == "solo" else new_games.empire(rng, Seat())
    seats = {"imperial": Seat(), "galactica": Seat("expert"), "cosmos": Seat(), "horizon": Seat("expert")}
    if layout == "table":
        seats["horizon"] = Seat()
    return new_games.plutocracy(rng, seats, False, [TIME_PRESSURE, PASSENGERS])


def play(mode: str, size: tuple[int, int], layout: str, home: Path) -> dict[str, list[float]]:
    rng = Random(1)
    times: dict[str, list[float]] = {
        "all frames": [],
        "while the computer thinks": [],
        "bare blit": [],
        "a fixed Python loop": [],
    }
    with Driver(home, size, PlayOptions(layout=layout), Thinker(), Audio(seed=1)) as driver:
        driver.picture()
        spare_the_collector()
        driver.app.launch(new_record(mode, layout, rng))
        began = time.perf_counter()
        driver.picture()
        print(f"  opening the board, once: {(time.perf_counter() - began) * 1000:.0f} ms")
        game, pace = driver.game, pygame.Clock()
        source, target = driver.window.surface().copy(), driver.window.surface().copy()
        while not game.state.over or game.director.busy:
            if game.acting and len(times["all frames"]) % _FRAMES_BETWEEN_PRESSES == 0:
                key = driver.app.devices.bindings.keys[press(rng, driver)][0]
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, key=key, mod=0))
            thinking = game.match.seat is not None and not game.match.seat.human
            driver.time += FRAME
            began = time.perf_counter()
            driver.loop.frame()
            drawn = time.perf_counter()
            times["all frames"].append(drawn - began)
            times["while the computer thinks"] += [drawn - began] * thinking
            if len(times["all frames"]) % 10 == 0:
                target.blit(source, (0, 0))
                blitted = time.perf_counter()
                {index % 50: (index, index * 2.0) for index in range(8000)}
                times["bare blit"].append(blitted - drawn)
                times["a fixed Python loop"].append(time.perf_counter() - blitted)
            pace.tick(round(1 / FRAME))
    return times


def start_up(home: Path) -> float:
    began = time.time()
    environment = {**os.environ, "PLUTOCRACY_HOME": str(home)}
    # A player's Python keeps its compiled files.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run([sys.executable, "-c", _FIRST_FRAME], env=environment, capture_output=True, check=True)
    return float(done.stdout) - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--layout", choices=("couch", "table"), default="couch")
    parser.add_argument("--game", choices=("plutocracy", "solo", "empire"), default="plutocracy")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print(f"{arguments.game}, {arguments.size}, {arguments.layout}")
    with tempfile.TemporaryDirectory() as folder:
        starts = [start_up(Path(folder)) for _ in range(5)]
        print(f"  from the command to the title's first frame at 1080p: {statistics.median(starts):.2f} s")
        times = play(arguments.game, (width, height), arguments.layout, Path(folder))
    print(f"  {'ms':28}{'count':>7}{'best':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    for label, seconds in filter(lambda row: row[1], times.items()):
        ms = sorted(value * 1000 for value in seconds)
        figures = (ms[0], statistics.median(ms), ms[int(len(ms) * 0.99)], ms[-1])
        print(f"  {label:28}{len(ms):7}" + "".join(f"{figure:8.1f}" for figure in figures))


if __name__ == "__main__":
    main()
