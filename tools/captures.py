"""The README's pictures, from real play: one of each mode, and an animation. Needs the `captures` extra."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from controllers.intents import Action
from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.opponents import suggest
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, TIME_PRESSURE
from game.ui.options import PlayOptions
from tools.driver import Driver

_GIF_SIZE = (960, 540)
_GIF_FRAME = 0.08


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
        driver.picture()
        yield driver


def image(driver: Driver, size: tuple[int, int]) -> Image.Image:
    surface = driver.picture()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB")).resize(size, Image.LANCZOS)


def still(record: Record, file: Path, layout: str = "couch", *presses: Action) -> None:
    with showing(record, layout) as driver:
        driver.key(*presses)
        driver.picture()
        driver.wait(1)
        image(driver, (1440, 810)).save(file, quality=88)


def animation(file: Path) -> None:
    """The computer's hints, followed one press at a time, through a rotation and an election."""
    frames = []
    with showing(four_players(4, 34)) as driver:

        def film(seconds: float) -> None:
            for _ in range(round(seconds / _GIF_FRAME)):
                driver.wait(_GIF_FRAME, _GIF_FRAME / 4)
                frames.append(image(driver, _GIF_SIZE))

        game = driver.game
        while game.board.director.shown.elections < 2 or game.board.director.busy:
            if game.gate.acting and not game.flow.hint:
                game.gate.ask_hint()
            film(0.8 if game.gate.acting else _GIF_FRAME)
            if game.gate.acting:
                driver.key(Action.CONFIRM)
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(file, save_all=True, append_images=rest, duration=round(_GIF_FRAME * 1000), loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("docs/images"))
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    still(four_players(2, 42, TIME_PRESSURE), folder / "couch.jpg", "couch", Action.OTHER)
    still(four_players(3, 42, PASSENGERS), folder / "table.jpg", "table")
    solo = new_games.solo(Random(1), "pegasus", 120, Seat())
    still(played(solo, lambda state: state.now > 60), folder / "solo.jpg", "couch", Action.OTHER)
    still(played(new_games.empire(Random(1), Seat()), lambda state: state.round > 8), folder / "empire.jpg")
    animation(folder / "play.gif")


if __name__ == "__main__":
    main()
