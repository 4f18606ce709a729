"""How long a Normal rival's whole turn takes when nobody skips it: `python -m tools.rival_pace`.

A turn lasts from its own beginning on the screen to the next turn's, with any ceremony or election.
The clock is the driver's simulated one, and is charged with the time that the search really took.
One person plays against the rivals, with a rival's moves.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise, product
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from game.match import new_games
from game.match.seats import Seat
from game.match.thinker import Job, Thinker, answer
from game.opponents import suggest
from game.rules.core import Event
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS
from game.rules.voyage_events import GameEnded, TurnBegan
from tools.driver import FRAME, Driver

T = TypeVar("T")
LIMIT = 3.0
"""Seconds at the median."""
_LONGEST_GAME = 900
_IN_A_SHOW = 0.1
"""Nobody moves during an election, so longer frames change nothing there."""


class TimedThinker(Thinker):
    """Thinks in this process, and holds each answer back until as much simulated time has passed."""

    def __init__(self) -> None:
        super().__init__()
        self._now = 0.0
        self._answers: list[tuple[float, Job[Any], tuple[bool, Any]]] = []

    def ask(self, function: Callable[..., T], *arguments: Any) -> Job[T]:
        job, began = Job(function, arguments), time.perf_counter()
        result = answer(function, arguments)
        self._answers.append((self._now + time.perf_counter() - began, job, result))
        return job

    def deliver(self, now: float) -> None:
        self._now = now
        while self._answers and self._answers[0][0] <= now:
            _due, job, result = self._answers.pop(0)
            job.finish(result)


def rival_turns(home: Path, players: int, passengers: bool, seed: int, layout: str = "couch") -> list[float]:
    """The seconds of each rival's turn in one game."""
    seats = [Seat(), *(Seat(level="normal") for _ in range(players - 1))]
    table, thinker = dict(zip(CORPORATIONS, seats, strict=False)), TimedThinker()
    beginnings: list[tuple[Event, float]] = []
    with Driver(home, thinker=thinker, layout=layout) as driver:
        driver.app.launch(new_games.plutocracy(Random(seed), table, False, [PASSENGERS] * passengers))
        game = driver.game
        driver.director.listeners.append(
            lambda event: isinstance(event, TurnBegan | GameEnded) and beginnings.append((event, driver.time))
        )
        while driver.top is game:
            if driver.time > _LONGEST_GAME:
                raise TimeoutError(f"The game of seed {seed} is stuck at time {driver.state.now}.")
            if game.flow.person_to_move and not driver.director.busy:
                for move in suggest(driver.state.copy(), "normal", 0.5, len(game.match.record.moves)):
                    driver.director.skip()
                    game.flow.play(move)
            thinker.deliver(driver.time)
            driver.step(_IN_A_SHOW if game.board.in_a_show else FRAME)
    turns = ((game.match.seats[event.who], end - start) for (event, start), (_next, end) in pairwise(beginnings))
    return [seconds for seat, seconds in turns if not seat.human]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each number of players, with and without Passengers")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=(2, 3, 4))
    parser.add_argument("--layout", choices=("couch", "table"), default="couch")
    options = parser.parse_args()
    medians = []
    for players, passengers in product(options.players, (False, True)):
        seconds = []
        for seed in range(options.games):
            with tempfile.TemporaryDirectory() as home:
                seconds += rival_turns(Path(home), players, passengers, seed, options.layout)
        low, median, high = statistics.quantiles(seconds)
        medians.append(median)
        game = f"{players} players{', Passengers' * passengers}"
        print(f"{game:<22}{len(seconds):4} turns, median {median:.2f} s, quartiles {low:.2f} and {high:.2f} s")
    return 0 if max(medians) <= LIMIT else 1


if __name__ == "__main__":
    raise SystemExit(main())
