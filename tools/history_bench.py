"""What a player waits for, with a short history and a long one, side by side: `python -m tools.history_bench`."""

import argparse
import contextlib
import json
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game import cli
from game.career import results
from game.career.catalog import CHALLENGES
from game.career.store import Store
from game.match import new_games
from game.match.rivals import RIVALS
from game.match.seats import Seat
from game.opponents import LEVELS, suggest
from game.records.book import entries
from game.records.book import rows as r
from game.records.book.rows import Participant, Result
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.scenarios import SCENARIOS, USUAL_LENGTH
from game.rules.solo import Solo
from game.ui.app.app import App
from game.ui.components.people.picker import NamePicker
from game.ui.main.loop import tune_garbage_collector
from game.ui.screens.lobby.daily import DailyMenu
from tools.driver import Driver

_A_SAVE = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "format-1" / f"{Empire.NAME}.json"
_PEOPLE = 40
_FRAMES = 200
_MENUS: dict[str, Callable[[App], None]] = {
    "the hall of fame": lambda app: app.routes.hall(),
    "the list of names": lambda app: app.screens.open(NamePicker(app, print)),
    "the saved games": lambda app: app.routes.saves(),
    "the Empire's scores": lambda app: app.routes.empire_menu(),
    "the scenarios' scores": lambda app: app.routes.solo_menu(),
    "the daily challenge": lambda app: app.screens.open(DailyMenu(app)),
    "the career": lambda app: app.routes.career(),
    "the puzzles": lambda app: app.routes.puzzles(),
}
Times = dict[str, list[float]]


def _invented(rng: Random, number: int, people: list[str]) -> Result:
    """Four in ten are rated games, as many stand in one score table, and the rest are solo games and challenges."""
    luck, day = rng.random(), (date(2020, 1, 1) + timedelta(number // 50)).isoformat()
    alone = Participant("player", rng.choice(people), place=int(rng.random() < 0.8), points=rng.randrange(25))
    result = Result(f"bench-{number}", r.GAME, Empire.NAME, day, score=alone.points, save=str(number), seats=(alone,))
    if luck < 0.4:
        rival = Participant(level=rng.choice(LEVELS), rival=rng.choice([*RIVALS]))
        seats = [rival, *(Participant(person=person) for person in rng.sample(people, rng.randint(1, 3)))]
        rng.shuffle(seats)
        placed = (seat._replace(place=place, points=30 - 5 * place) for place, seat in enumerate(seats, 1))
        return result._replace(game=Plutocracy.NAME, score=None, seats=tuple(placed))
    if luck < 0.55:
        return result._replace(game=Solo.NAME, board=new_games.solo_board(rng.choice([*SCENARIOS]), USUAL_LENGTH))
    if luck < 0.6:
        return result._replace(kind=r.CHALLENGE, task=rng.choice([*CHALLENGES]), stars=(0, 1), score=None)
    return result


def _fill(home: Path, count: int) -> None:
    """Every result has a finished save, and none is unfinished: the title has to look through them all."""
    store, rng = Store(home), Random(1)
    people = [store.people.add(f"Person {number}").id for number in range(_PEOPLE)]
    store.settings.person = people[0]
    store.save_settings()
    store.people.record(partial(entries.append, results=[_invented(rng, number, people) for number in range(count)]))
    store.saves.folder.mkdir()
    data = json.dumps(json.loads(_A_SAVE.read_bytes()) | {"moves": [], "conceded": True}).encode()
    for number in range(count):
        store.saves.path(str(number)).write_bytes(data)
    store.saves.latest_unfinished()
    store.close()


@contextlib.contextmanager
def _timing(times: Times, name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    times[name].append((time.perf_counter() - started) * 1000)


def _frame(driver: Driver) -> None:
    driver.step()
    driver.loop.look_again()
    driver.loop.show()


def _sitting(home: Path, times: Times, seed: int) -> None:
    with _timing(times, "the start, up to the title's first frame"):
        driver = Driver(home, seed=seed)
        _frame(driver)
    with driver:
        app = driver.app
        tune_garbage_collector()
        for _ in range(_FRAMES):
            with _timing(times, "frame"):
                _frame(driver)
        times["the slowest of the title's next frames"].append(max(times.pop("frame")))
        for name, open_menu in _MENUS.items():
            with _timing(times, f"opening {name}"):
                open_menu(app)
                _frame(driver)
            app.screens.home()
        table = dict(zip(CORPORATIONS, (app.own_seat(), Seat("easy")), strict=False))
        for game, record in (
            ("the Empire", new_games.empire(app.rng, app.own_seat())),
            ("Plutocracy", new_games.plutocracy(app.rng, table, basic=True)),
        ):
            with _timing(times, f"starting {game}"):
                app.launch(record)
                _frame(driver)
            _play(driver, times, game)
        with _timing(times, "going back to the title"):
            app.screens.home()
            _frame(driver)


def _play(driver: Driver, times: Times, game: str) -> None:
    flow: Any = driver.game.flow
    while not flow.match.over:
        for move in suggest(flow.state, "easy", 0.01, 1):
            with _timing(times, "move"):
                flow.play(move)
    times[f"its last move, with all counting ({game})"].append(times.pop("move")[-1])
    driver.director.cut_to(flow.state, flow.match.history)
    with _timing(times, f"its results screen ({game})"):
        _frame(driver)


def _seldom(home: Path, times: Times) -> None:
    os.environ["PLUTOCRACY_HOME"] = str(home)
    for command in ("players", "results --json"):
        with Path(os.devnull).open("w") as nowhere, contextlib.redirect_stdout(nowhere), _timing(times, f"`{command}`"):
            cli.main(command.split())
    store = Store(home)
    with _timing(times, "in the background: looking for results that are missing"):
        for _step in results.enter_missing(store):
            pass
    store.book.jot(lambda db: db.execute("DELETE FROM checkpoint"))
    with _timing(times, "once, after an edit of the book: counting everything again"):
        Store(home)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=100_000, help="in the long history (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    sizes = (10, arguments.results)
    times: list[Times] = [defaultdict(list) for _ in sizes]
    with tempfile.TemporaryDirectory() as name:
        homes = [Path(name) / str(index) for index in range(len(sizes))]
        for home, count in zip(homes, sizes, strict=True):
            _fill(home, count)
        for seed in range(arguments.rounds):
            for home, measured in zip(homes, times, strict=True):
                _sitting(home, measured, seed)
        for home, measured in zip(homes, times, strict=True):
            _seldom(home, measured)
        megabytes = [(home / "results.sqlite").stat().st_size / 1e6 for home in homes]
    print(f"| median, in ms | {sizes[0]} results | {sizes[1]:,} results |\n|---|---|---|")
    for what in times[0]:
        print(f"| {what} |", " | ".join(f"{statistics.median(each[what]):.0f}" for each in times), "|")
    print("| the book, in MB | {:.1f} | {:.1f} |".format(*megabytes))


if __name__ == "__main__":
    main()
