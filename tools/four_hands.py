"""A monkey for the table: four people touch it at once, and each event is checked against whose finger it was.

python -m tools.four_hands [--games N] [--touches N] [--seed N]
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import pygame

from game.match import new_games
from game.match.seats import Seat
from game.records.settings import LANGUAGES
from game.rules.plutocracy import tables as t
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.pause import Pause
from game.ui.toolkit import Point, lerp
from tools.driver import Driver

SEATINGS = ((0, 1, 2, 3), (0, 0, 2, 2), (1, 0, 0, 3), (2, 2, 1, 0))
_SIZES = ((640, 360), (640, 400))
_SHIP_ROOM = 60
_TOUCHES_TO_A_DRAG = 6
_MOST_TOUCHES = 20_000
Touch = tuple[int, Point, int]
"""The kind of event, its place on the stage, and which of the hand's fingers."""


class Hand:
    """Uses its own station and ship as meant, and pokes at the shared map as it pleases."""

    def __init__(self, driver: Driver, player: int, rng: Random) -> None:
        self.driver, self.player, self.rng = driver, player, rng

    def touches(self) -> Iterator[Touch]:
        ways = (self._use_station, self._drag_ship, self._tap_map, self._pinch)
        while True:
            moving = self.driver.state.turn == self.player
            yield from self.rng.choices(ways, (12 if moving else 3, 1, 3, 0.3))[0]()

    def _use_station(self) -> Iterator[Touch]:
        top, game = self.driver.top, self.driver.game
        own_card = top is not game and top.viewer.player == self.player
        found = top.controls() if own_card else [each for each in game.controls() if each[0].owner == self.player]
        if isinstance(top, Pause):
            found = [each for each in top.controls() if each[0].id == "resume"]
        if found:
            weights = [_appeal(control.id) for control, _box in found]
            yield from _tap(self.rng.choices(found, weights)[0][1].centre)

    def _is_shared(self, at: Point) -> bool:
        """In the sky, and not on something that plainly belongs to somebody."""
        game, screens = self.driver.game, self.driver.app.screens.visible()
        on_a_control = any(box.holds(at) for screen in screens for _control, box in screen.controls())
        on_a_console = any(edge.covers(at) for edge in game.inputs.edges)
        return game.board.layout.sky.holds(at) and not (on_a_control or on_a_console)

    def _on_the_map(self) -> Point:
        board = self.driver.game.board
        sky = board.layout.sky
        while True:
            anywhere = sky.x + sky.w * self.rng.random(), sky.y + sky.h * self.rng.random()
            body = board.spot_on_stage(board.director.shown.spot_of(self.rng.randrange(6)))
            if self._is_shared(at := self.rng.choice((anywhere, body))):
                return at

    def _tap_map(self) -> Iterator[Touch]:
        yield from _tap(self._on_the_map())

    def _drag_ship(self) -> Iterator[Touch]:
        scene = self.driver.game.board.scene
        if self.player in scene.system.fleet.poses and self._is_shared(start := scene.ship_on_stage(self.player)):
            yield from _drag(start, self._on_the_map(), 0)

    def _pinch(self) -> Iterator[Touch]:
        drags = [self._away_from_ships(finger) for finger in range(self.rng.randint(1, 2))]
        # Each finger chooses its place only as it goes down, since the ships move.
        for drag in drags * _TOUCHES_TO_A_DRAG:
            yield from islice(drag, 1)
        yield from ((pygame.FINGERUP, (0, 0), finger) for finger in range(len(drags)))

    def _away_from_ships(self, finger: int) -> Iterator[Touch]:
        scene, start = self.driver.game.board.scene, self._on_the_map()
        ships = (scene.ship_on_stage(player) for player in scene.system.fleet.poses)
        if all(abs(complex(*start) - complex(*ship)) > _SHIP_ROOM for ship in ships):
            yield from _drag(start, self._on_the_map(), finger)


def _appeal(control: str) -> float:
    """Games get on, and few end early."""
    return {"confirm": 8, "retire": 0.02, "pause": 0.05, "rules": 0, "back": 0.3}.get(control.rpartition("/")[2], 1)


def _tap(at: Point) -> Iterator[Touch]:
    yield from ((kind, at, 0) for kind in (pygame.FINGERDOWN, pygame.FINGERUP))


def _drag(start: Point, end: Point, finger: int) -> Iterator[Touch]:
    yield pygame.FINGERDOWN, start, finger
    yield from ((pygame.FINGERMOTION, lerp(start, end, step / 4), finger) for step in range(1, 5))
    yield pygame.FINGERUP, end, finger


def _in_hand(driver: Driver) -> list[Any]:
    return [
        (edge.turn.step, dict(edge.turn.amounts), edge.turn.plan and edge.turn.plan.move, edge.drawer.view)
        for edge in driver.game.inputs.edges
    ]


def play(home: Path, seed: int, counts: Counter[str], most_events: int = _MOST_TOUCHES) -> None:
    """One game. Raises AssertionError if a finger does anything for somebody else."""
    rng = Random(seed)
    sides = SEATINGS[seed % len(SEATINGS)]
    seats = {
        key: Seat(side=side, language=rng.choice(LANGUAGES)) for key, side in zip(t.CORPORATIONS, sides, strict=True)
    }
    variants = [variant for variant in t.VARIANTS if rng.random() < 0.5]
    with Driver(home, rng.choice(_SIZES), layout="table", speed=4.0) as driver:
        driver.app.launch(new_games.plutocracy(rng, seats, False, variants))
        driver.step()
        driver.deliberate = False
        hands = [Hand(driver, player, rng).touches() for player in range(len(sides))]
        for _ in range(most_events):
            if isinstance(driver.top, EndingScreen):
                counts["games finished"] += 1
                return
            player = rng.randrange(len(hands))
            _check(driver, player, next(hands[player]), counts)
            driver.step(rng.choice((0.0, 0.02, 0.1, 0.3)))


def _check(driver: Driver, player: int, touch: Touch, counts: Counter[str]) -> None:
    kind, at, finger = touch
    moves, mover, before = driver.game.match.record.moves[:], driver.state.turn, _in_hand(driver)
    driver.finger(kind, at, 2 * player + finger)
    counts["touches"] += 1
    now = driver.game.match.record.moves
    if made := [move for move in now[len(moves) :] if move.verb != "timeout"][:1]:
        counts["moves"] += 1
        assert player == mover, f"player {player} made {made[0]} for player {mover}"
    elif now == moves and not driver.game.flow.hint:
        changed = [other for other, was in enumerate(before) if was != _in_hand(driver)[other]]
        counts["choices"] += bool(changed)
        assert changed in ([], [player]), f"player {player} changed what {changed} had in hand"


def main() -> int:
    parser = argparse.ArgumentParser(description="Play at a table with four careless hands at once.")
    parser.add_argument("--games", type=int, default=24, help="about a minute each (default: %(default)s)")
    parser.add_argument("--touches", type=int, default=_MOST_TOUCHES, help="at most, in one game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    counts: Counter[str] = Counter(faults=0)
    for seed in range(options.seed, options.seed + options.games):
        with tempfile.TemporaryDirectory() as folder:
            try:
                play(Path(folder), seed, counts, options.touches)
            except AssertionError as fault:
                counts["faults"] += 1
                print(f"Game {seed}: {fault}")
    print(", ".join(f"{name} {count}" for name, count in counts.most_common()))
    return int(counts["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main())
