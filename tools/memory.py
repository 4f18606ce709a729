"""Resident memory over many games in one sitting, at 1080p with pictures and sound.

python -m tools.memory [--games N] [--limit MB]

Modes take turns, and so do the layouts. The computer thinks in this process, so its memory is counted too.
"""

import argparse
import os
import sys
import tempfile
from itertools import count
from pathlib import Path
from random import Random

import psutil

from game.ui.play.screen import PlayScreen
from sounds.audio import Audio
from tools.autoplay import new_record, play_a_frame
from tools.driver import Driver
from tools.soak import MODES

LIMIT = 300
_DRAW_EVERY = 4


def resident_megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def play_a_game(driver: Driver, mode: str, rng: Random) -> float:
    """From the title to the results and back. Returns the most memory seen on the way."""
    driver.app.launch(new_record(mode, rng))
    most = 0.0
    for frame in count():
        over = not isinstance(driver.top, PlayScreen)
        if over or frame % _DRAW_EVERY == 0:
            driver.picture()
        if over or frame % 100 == 99:
            most = max(most, resident_megabytes())
        if over:
            break
        play_a_frame(driver, rng)
    driver.app.screens.home()
    driver.picture()
    return most


def main() -> int:
    parser = argparse.ArgumentParser(description="Show resident memory over many games in one sitting.")
    parser.add_argument("--games", type=int, default=50, help="default: %(default)s")
    parser.add_argument("--limit", type=int, default=LIMIT, help="fail at so many MB; default: %(default)s")
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    rng, sizes = Random(0), []
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), audio=Audio(), speed=4.0) as driver:
        driver.warm_up()
        print(f"title screen: {resident_megabytes():.0f} MB")
        for number in range(options.games):
            mode, layout = MODES[number % len(MODES)], ("couch", "table")[number // len(MODES) % 2]
            driver.app.preferences.change(layout=layout)
            sizes.append(play_a_game(driver, mode, rng))
            print(f"game {number + 1} ({mode}, {layout}): {sizes[-1]:.0f} MB", flush=True)
    print("most in each ten games:", *(f"{max(sizes[at : at + 10]):.0f}" for at in range(0, len(sizes), 10)), "MB")
    return 1 if max(sizes, default=0) >= options.limit else 0


if __name__ == "__main__":
    sys.exit(main())
