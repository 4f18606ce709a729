"""The docs' pictures, from real play: one of each mode, and an animation."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from controllers.intents import Action
from game.career import puzzles
from game.match import new_games
from game.match.cardboard import Cardboard
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import suggest
from game.records.clock import ClockSheet, ClockTurn, Player
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.plutocracy.events import ElectionBegan
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, TIME_PRESSURE
from game.ui.app.options import PlayOptions
from game.ui.play.share.film import MOST_BYTES
from game.ui.screens.clock.screen import ClockScreen
from game.ui.screens.puzzles.screen import open_puzzle
from sprites.gif import GifWriter
from tools.driver import Driver

_STILL_SIZE = (1440, 810)
_GIF_SIZE = (800, 450)
_GIF_FRAME = 0.08
_ELECTION_SECONDS = 5.4


def played(record: Record, until: Callable[..., bool]) -> Record:
    match = Match(record, new_game(record.game, record.setup))
    while not until(match.state) and not match.state.over:
        for move in suggest(match.state, "hard", 0.2, 1):
            match.play(move)
    return match.record


def four_players(seed: int, time: int, *variants: str) -> Record:
    record = new_games.plutocracy(Random(seed), {name: Seat() for name in CORPORATIONS}, False, variants)
    return played(record, lambda state: state.now >= time and state.here > 0)


@contextmanager
def showing(record: Record, layout: str = "couch") -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), PlayOptions(layout=layout)) as driver:
        driver.app.launch(record)
        driver.game.match.uncounted = ""  # It has been played just now, though in no data folder.
        driver.picture()
        yield driver


def photograph(driver: Driver, file: Path) -> None:
    picture = Image.frombytes("RGB", driver.app.size, pygame.image.tobytes(driver.picture(), "RGB"))
    picture.resize(_STILL_SIZE, Image.LANCZOS).save(file, quality=88)


def still(record: Record, file: Path, layout: str = "couch", *presses: Action) -> None:
    with showing(record, layout) as driver:
        driver.key(*presses)
        driver.picture()
        driver.wait(1)
        photograph(driver, file)


def film_of(driver: Driver) -> Iterator[pygame.Surface]:
    """Good turns, one step at a time, up to the second planet of an election."""

    def frames(count: int) -> Iterator[pygame.Surface]:
        for _ in range(count):
            driver.wait(_GIF_FRAME, _GIF_FRAME / 4)
            yield pygame.transform.smoothscale(driver.picture(), _GIF_SIZE)

    while not isinstance(driver.director.event, ElectionBegan):
        for move in suggest(driver.state.copy(), "hard", 0.2, 1):
            driver.mover.line_up(move)
            yield from frames(8 if move.verb == "fly" else 3)
            driver.mover.fly() if move.verb == "fly" else driver.game.gate.play(move)
            while driver.director.busy and not isinstance(driver.director.event, ElectionBegan):
                yield from frames(1)
    yield from frames(round(_ELECTION_SECONDS / _GIF_FRAME))


def animation(file: Path, most_frames: int | None) -> None:
    with showing(four_players(3, 37, PASSENGERS)) as driver:
        frames = list(islice(film_of(driver), most_frames))
    gif = GifWriter(_GIF_SIZE, len(frames), _GIF_FRAME, MOST_BYTES)
    for frame in frames:
        gif.add(frame)
    file.write_bytes(gif.finish())


def puzzle_and_clock(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080)) as driver:
        app = driver.app
        open_puzzle(app, puzzles.shipped()[0])
        driver.picture()
        driver.wait(2)
        photograph(driver, folder / "puzzle.jpg")
        players = [Player(key, side=side) for side, key in enumerate(CORPORATIONS)]
        turns = [ClockTurn(CORPORATIONS[who], seconds=long) for who, long in enumerate((48, 71, 35, 104))]
        table = Cardboard(ClockSheet(players, turns, flat=True), app.store.clock.keep)
        table.give_turn(players[0])
        app.screens.home()
        app.screens.open(ClockScreen(app, table, {}))
        driver.wait(23)
        photograph(driver, folder / "clock.jpg")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("docs/images"))
    parser.add_argument("--frames", type=int, help="cut the film short after so many")
    options = parser.parse_args()
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    still(four_players(2, 42, TIME_PRESSURE, PASSENGERS), folder / "couch.jpg", "couch", Action.OTHER)
    still(four_players(3, 42, PASSENGERS), folder / "table.jpg", "table")
    solo = new_games.solo(Random(1), "pegasus", 120, Seat())
    still(played(solo, lambda state: state.now > 60), folder / "solo.jpg", "couch", Action.OTHER)
    still(played(new_games.empire(Random(1), Seat()), lambda state: state.round > 8), folder / "empire.jpg")
    with showing(four_players(5, 99)) as driver:
        driver.settle()
        driver.wait(1.4)
        photograph(driver, folder / "results.jpg")
        driver.app.screens.home()
        driver.wait(4)
        photograph(driver, folder / "title.jpg")
    puzzle_and_clock(folder)
    animation(folder / "play.gif", options.frames)


if __name__ == "__main__":
    main()
