"""Frame times in a real window, presenting included, beside a bare scene in the same run.

A game is played with sound, while the camera tours without a rest, up to a planet half the screen high. People's
seats get four presses a second, and an Expert is thinking all the time. Every half second the game and the bare scene
change places, so that both meet the same moods of the machine.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from controllers.intents import Action
from game.match import new_games
from game.match.seats import Seat
from game.match.thinker import Job, Thinker
from game.opponents import suggest
from game.records.record import Record
from game.rules.board import WORLDS
from game.rules.plutocracy.tables import PASSENGERS, TIME_PRESSURE
from game.ui.app.options import PlayOptions
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.starmap import HOME_SIZE
from game.ui.toolkit.camera import Shot
from sounds.audio import Audio
from tools.bare_scene import BareScene
from tools.display import real_screen
from tools.driver import FRAME, Driver

AIMS = (1.0, 1.25)
"""The most that the game may take, as a multiple of the bare scene: at the median, and at 99%."""
_BLOCK = 30
_FRAMES_BETWEEN_PRESSES = 14
_FRAMES_TO_A_SHOT = 90


def press(rng: Random, driver: Driver) -> Action:
    """A player who trades what is offered and looks around in the planner before flying."""
    if driver.top is not driver.game:
        return Action.CONFIRM if driver.top.focus != "no" else Action.DOWN
    if isinstance(driver.game.board, EmpireBoard):
        return rng.choice([Action.RIGHT, Action.CONFIRM, Action.CONFIRM])
    if driver.mover.planning:
        return rng.choice([Action.LEFT, Action.RIGHT, Action.RIGHT, Action.OTHER, Action.CONFIRM])
    return Action.CONFIRM


def new_record(game: str, layout: str, rng: Random) -> Record:
    if game == "solo":
        return new_games.solo(rng, "pegasus", 120, Seat())
    if game == "empire":
        return new_games.empire(rng, Seat())
    seats = {"imperial": Seat(), "galactica": Seat("expert"), "cosmos": Seat(), "horizon": Seat("expert")}
    if layout == "table":
        seats["horizon"] = Seat()
    return new_games.plutocracy(rng, seats, False, [TIME_PRESSURE, PASSENGERS])


def tour(board: Any) -> Iterator[Shot]:
    """The whole board at a slant, a ship, a planet half the screen high, and the whole board again."""
    camera = board.staging.camera
    half_the_screen = 540 / camera.wide_view.scale
    for lap in count():
        if isinstance(board, EmpireBoard):
            ship = partial(lambda scene: scene.fleet.place(scene.places(), 0, scene.staging.seconds), board.scene)
            planet, size = (lambda: board.scene.layout.home), HOME_SIZE
        else:
            world = WORLDS[lap % len(WORLDS)]
            ship = partial(board.system.ship_at, lap % len(board.scene.seats))
            planet, size = partial(board.system.body_at, world), board.system.view.diameter(world)
        yield Shot(lambda: camera.world.centre, 1.1, 0.8)
        yield Shot(ship, 2.0, 0.5)
        yield Shot(planet, half_the_screen / size, 0.3)
        yield Shot(lambda: camera.world.centre)


class Ponderer:
    """A second worker, in which Expert thinks whenever it does not in the game's."""

    def __init__(self) -> None:
        self.thinker = Thinker()
        self._state = _first_turn(new_record("plutocracy", "couch", Random(2)))
        self._job: Job[Any] | None = None

    def keep_busy(self, driver: Driver) -> None:
        seat = driver.game.match.seat
        if (seat is None or seat.human) and (self._job is None or self._job.done):
            self._job = self.thinker.ask(suggest, self._state, "expert", 0.3, 0)


def _first_turn(record: Record) -> Any:
    state = record.replay()
    while state.phase != "acting":
        state.play(state.legal_moves()[0])
    return state


def play(driver: Driver, record: Record, most_frames: int) -> tuple[list[float], list[float], float]:
    """The seconds of work in each of the game's frames and of the bare scene's, and the game's frames a second."""
    rng, bare, ponderer = Random(1), BareScene(driver.app.size), Ponderer()
    driver.app.launch(record)
    game, window, loop = driver.game, driver.window, driver.loop
    staging, shots = game.board.staging, tour(game.board)
    # The tour takes the camera away from the game's own scenes.
    staging.close_in = staging.pull_back = lambda *move: None
    ours: list[float] = []
    theirs: list[float] = []

    def game_frame() -> None:
        if len(ours) % _FRAMES_TO_A_SHOT == 0:
            staging.camera.move_to(next(shots), _FRAMES_TO_A_SHOT * FRAME)
        if game.gate.acting and len(ours) % _FRAMES_BETWEEN_PRESSES == 0:
            driver.post_key(press(rng, driver))
        began = time.perf_counter()
        driver.step()
        loop.look_again()
        loop.show()
        ours.append(time.perf_counter() - began)
        # The asset queue has the time that is left. Where it takes more than that, the frame is charged for it.
        ours[-1] += loop.wait()

    def bare_frame() -> None:
        began = time.perf_counter()
        window.show(lambda target: bare.draw(window.surface()))
        theirs.append(time.perf_counter() - began)
        time.sleep(max(0.0, 1 / window.refresh_rate - theirs[-1]))

    def block(frame: Callable[[], object]) -> float:
        loop.pacer.begin_frame()
        start = time.perf_counter()
        for _ in range(_BLOCK):
            ponderer.keep_busy(driver)
            frame()
        return time.perf_counter() - start

    driver.step()
    loop.show()
    spent = 0.0
    while len(ours) < most_frames and not game.flow.state.over:
        loop.paint_afresh()
        spent += block(game_frame)
        block(bare_frame)
    ponderer.thinker.close()
    return ours, theirs, len(ours) / spent


def figures(seconds: list[float]) -> tuple[float, float, float]:
    """The median, the 99th percentile and the worst, in ms."""
    ms = sorted(value * 1000 for value in seconds)
    return statistics.median(ms), ms[int(len(ms) * 0.99)], ms[-1]


def window_size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=window_size, default=(1920, 1080))
    parser.add_argument("--layout", choices=("couch", "table"), default="couch")
    parser.add_argument("--game", choices=("plutocracy", "solo", "empire"), default="plutocracy")
    parser.add_argument("--frames", type=int, default=2400, help="stop after so many, if the game has not ended")
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with real_screen(options.size), tempfile.TemporaryDirectory() as home:
        parts = (options.size, PlayOptions(layout=options.layout), Thinker(), Audio(seed=1))
        with Driver(Path(home), *parts, graphics="software") as driver:
            driver.warm_up()
            ours, theirs, rate = play(driver, new_record(options.game, options.layout, Random(1)), options.frames)
    print(f"{options.game}, {options.layout}, {options.size[0]}x{options.size[1]}: {rate:.1f} frames a second")
    print(f"  {f'ms, {len(ours)} frames each':28}{'median':>8}{'99%':>8}{'worst':>8}")
    for label, times in (("the game", ours), ("the bare scene", theirs)):
        print(f"  {label:28}" + "".join(f"{figure:8.1f}" for figure in figures(times)))
    ratios = [game / bare for game, bare in zip(figures(ours)[:2], figures(theirs)[:2], strict=True)]
    print(f"  {f'ratio (aims {AIMS[0]} and {AIMS[1]})':28}" + "".join(f"{ratio:8.2f}" for ratio in ratios))


if __name__ == "__main__":
    main()
