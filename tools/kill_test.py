"""Kill the running game at random moments, start it again, and see that Continue has every finished move.

python -m tools.kill_test [--kills N] [--seed N]

The game runs in a process of its own at full speed, undrawn, so that much of its time goes into saving. It prints its
record when it has pressed Continue and after every move. Only a move that it had not yet printed may be missing.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from controllers.intents import Action
from game.records.reader import read_record
from game.ui.play.screen import PlayScreen
from tools.autoplay import new_record, play_a_frame
from tools.driver import Driver
from tools.soak import MODES

_ROOT = Path(__file__).resolve().parents[1]
_LONGEST_LIFE = 0.15
"""Seconds of play before a kill."""
_WHILE_STARTING = 0.1
"""The share of kills that do not wait for play to begin."""


class Progress(NamedTuple):
    save_id: str
    moves: list[str]


def play_until_killed(home: Path, mode: str, seed: int) -> None:
    rng, told = Random(seed), None
    driver = Driver(home, (640, 360), speed=4.0, reduced_motion=True)
    if any(control.id == "continue" for control, _box in driver.top.controls()):
        driver.key(Action.CONFIRM)
    while True:
        if not isinstance(driver.top, PlayScreen):
            driver.app.launch(new_record(mode, rng))
        game = driver.game
        if told != (progress := Progress(game.match.save_id, list(map(str, game.match.record.moves)))):
            told = progress
            print(json.dumps(progress), flush=True)
        game.board.director.skip_scene()
        play_a_frame(driver, rng)


def live_and_die(home: Path, mode: str, rng: Random, starting: bool = False) -> list[Progress]:
    """Start the game, kill it, and return what it had printed."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-m", "tools.kill_test", "--play", str(home), mode, f"--seed={rng.getrandbits(32)}"]
    # A file, because a full pipe would hold the game still at the same place every time.
    log = home.with_suffix(".log")
    with log.open("wb") as out, subprocess.Popen(command, stdout=out, cwd=_ROOT, env=os.environ | quiet) as game:
        try:
            while not starting and game.poll() is None and b"\n" not in log.read_bytes():
                time.sleep(0.005)
            time.sleep(rng.uniform(0, 1.0 if starting else _LONGEST_LIFE))
            if game.poll() is not None:
                raise RuntimeError(f"the game ended by itself, with status {game.returncode}")
        finally:
            game.kill()
    return [Progress(*json.loads(line)) for line in log.read_bytes().split(b"\n")[:-1]]


def verdict(home: Path, before: Progress, after: Progress) -> str:
    """Compare the last thing printed before a kill with the first one after it."""
    if (home / "damaged").exists():
        return "LOST: a file was damaged"
    moves = after.moves
    if after.save_id != before.save_id:
        record = read_record(home / "saves" / f"{before.save_id}.json")
        if not record.replay().over:
            return "LOST: Continue did not resume the game"
        moves = list(map(str, record.moves))
    if moves[: len(before.moves)] != before.moves:
        return "LOST: a finished move is missing"
    if after.save_id != before.save_id:
        return "the game had ended and was kept"
    return "resumed at the last move" if moves == before.moves else "resumed with the move in progress too"


def kill_often(home: Path, mode: str, kills: int, rng: Random) -> Counter[str]:
    """Each start judges the kill before it, so there is one start more than there are kills."""
    verdicts: Counter[str] = Counter()
    last, unjudged = live_and_die(home, mode, rng)[-1], 1
    for left in reversed(range(kills)):
        printed = live_and_die(home, mode, rng, starting=left > 0 and rng.random() < _WHILE_STARTING)
        if printed:
            verdicts[verdict(home, last, printed[0])] += unjudged
            last, unjudged = printed[-1], 0
        unjudged += 1
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the game at random moments and check what Continue resumes.")
    parser.add_argument("--kills", type=int, default=200, help="over all modes (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play_until_killed(Path(options.play[0]), options.play[1], options.seed)
    rng, total = Random(options.seed), Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        for index, mode in enumerate(MODES):
            verdicts = kill_often(Path(folder, mode), mode, len(range(index, options.kills, len(MODES))), rng)
            print(f"{mode}:", ", ".join(f"{words} {count}" for words, count in verdicts.most_common()), flush=True)
            total += verdicts
        torn = len(list(Path(folder).rglob("*.tmp")))
    lost = sum(count for words, count in total.items() if words.startswith("LOST"))
    print(f"{total.total()} kills, {lost} lost anything; {torn} files were being written at the moment of a kill")
    return 1 if lost else 0


if __name__ == "__main__":
    sys.exit(main())
