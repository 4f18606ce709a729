"""What a player waits for, with a short history and a long one, side by side: `python -m tools.history_bench`."""

import argparse
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random

from game.match import new_games
from game.match.match import Match
from game.opponents import suggest
from game.records.document import encode_document
from game.records.person import Duel, Tally
from game.records.scores import Score
from game.records.store import Store
from game.rules.catalog import GAMES
from game.rules.empire import Empire
from game.ui.empire.menu import EmpireMenu
from game.ui.menus.saves import SavedGames
from game.ui.people.hall import HallOfFame
from tools.driver import Driver

_FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures" / "format-1"
_PEOPLE = 12
_FRAMES = 20
Times = dict[str, list[float]]


def _fill(home: Path, games: int) -> None:
    """Every game has a save, a last good copy and, which is the worst case, a score."""
    store, rng = Store(home), Random(1)
    people = [store.people.add(f"Person {number}") for number in range(_PEOPLE)]
    for person in store.people.everybody:
        person.tallies = {game: Tally(games, games // 2) for game in GAMES}
        person.duels = {other.id: Duel(games, games) for other in people}
    stored = store.people.everybody
    store.people.change(lambda roll: setattr(roll, "people", stored))
    store.settings.person = people[0].id
    store.save_settings()
    store.saves.folder.mkdir()
    records, scores = [(_FIXTURES / f"{game}.json").read_bytes() for game in GAMES], []
    for number in range(games):
        for suffix in ("json", "bak"):
            (store.saves.folder / f"{number}.{suffix}").write_bytes(records[number % len(records)])
        day, person = date(2020, 1, 1) + timedelta(number // 5), rng.choice(people)
        score = Score(str(number), Empire.NAME, "", True, rng.randrange(20), day.isoformat(), person.name, person.id)
        scores.append(score._asdict())
    (home / "scores.json").write_bytes(encode_document({"format": 1, "scores": scores}))
    store.saves.latest_unfinished()
    store.close()


def _sitting(home: Path, times: Times, seed: int) -> None:
    def timed(name: str, action: Callable[[], object]) -> None:
        started = time.perf_counter()
        action()
        times[name].append((time.perf_counter() - started) * 1000)

    timed("reading the data folder at the start", lambda: Store(home))
    with Driver(home, seed=seed) as driver:
        app = driver.app

        def change(name: str, action: Callable[[], object]) -> None:
            timed(name, lambda: (action(), driver.step(), driver.loop.look_again(), driver.loop.show()))

        for name, screen in (("hall of fame", HallOfFame), ("saved games", SavedGames), ("high scores", EmpireMenu)):
            change(f"opening the {name}", lambda screen=screen: app.screens.open(screen(app)))
            app.screens.home()
        change("starting a game", lambda: app.launch(new_games.empire(app.rng, app.own_seat())))
        flow = driver.game.flow
        match: Match[Empire] = flow.match
        while not match.over:
            for move in suggest(match.state, "easy", 0.01, 1):
                timed("a move", lambda move=move, flow=flow: flow.play(move))
        times["the last move, with all counting"].append(times["a move"].pop())
        change("going back to the title", app.screens.home)
        for _ in range(_FRAMES):
            change("frame", lambda: None)
        times["the slowest of the title's next frames"].append(max(times.pop("frame")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="in the long history (default: 10000)")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    sizes = (10, arguments.games)
    times: list[Times] = [defaultdict(list) for _ in sizes]
    with tempfile.TemporaryDirectory() as name:
        homes = [Path(name) / str(index) for index in range(len(sizes))]
        for home, games in zip(homes, sizes, strict=True):
            _fill(home, games)
        for seed in range(arguments.rounds):
            for home, measured in zip(homes, times, strict=True):
                _sitting(home, measured, seed)
    print(f"| median, in ms | {sizes[0]} games | {sizes[1]:,} games |\n|---|---|---|")
    for what in times[0]:
        print(f"| {what} |", " | ".join(f"{statistics.median(each[what]):.1f}" for each in times), "|")


if __name__ == "__main__":
    main()
