"""A kiosk's week on the driver's clock: groups come, play, finish or walk away, and things go wrong.

python -m tools.kiosk_week [--days N] [--groups N] [--hours N]

Fails unless memory levels off, the folder keeps its limits, and nothing outside it changes. Frames are up to 1.9 s
long, and only some are drawn. People's moves are random, and are handed to the game without a touch.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest import mock

from controllers.intents import Action
from game.career import housekeeping
from game.career.store import Store
from game.match import new_games
from game.match.seats import Seat
from game.records.person import GUEST, Person
from game.records.record import Record
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, TIME_PRESSURE
from game.rules.scenarios import SCENARIOS, USUAL_LENGTH
from game.text import LANGUAGES
from game.ui.app.options import PlayOptions
from game.ui.kiosk.attract import Attract
from game.ui.main.recovery import Recovery
from game.ui.play.screen import PlayScreen
from game.ui.screens.title.screen import Title
from game.ui.toolkit import Place, edges
from sounds.audio import Audio
from sprites.asset_queue import ASSET_QUEUE
from tools import soak
from tools.driver import Driver
from tools.memory import resident_megabytes

_LONG_FRAME = 1.9
_DRAW_EVERY = 150
_DRAW_EVERY_IN_PLAY = 30
_FIRST_DAY = date(2026, 12, 21)
_OPEN_SHARE = 14 / 24
_MOST_GROWTH = 1.05
"""From the most that the first half of the days took, to the most of all."""


class Day(NamedTuple):
    megabytes: float
    objects: int
    kilobytes: int
    files: int
    saves: int
    people: int
    results: int
    logs: int
    damaged: int


class Venue:
    def __init__(self, driver: Driver, rng: Random) -> None:
        assert driver.attendant
        self.driver, self.app, self.rng = driver, driver.app, rng
        self.attendant = driver.attendant
        self.recovery = Recovery(self.attendant, lambda line: None)
        self.counts: Counter[str] = Counter()

    def frame(self, seconds: float = 0.3, draw_every: int = _DRAW_EVERY_IN_PLAY) -> None:
        self.counts["frames"] += 1
        with self.recovery.guard():
            self.driver.step(seconds)
            if self.counts["frames"] % draw_every == 0:
                self.counts["frames drawn"] += self.driver.loop.show()
                ASSET_QUEUE.finish()

    def day(self, groups: int, seconds: float) -> Day:
        began, most = self.driver.time, 0.0
        for group in range(groups):
            self._nobody_until(began + seconds * _OPEN_SHARE * group / groups)
            self._visit()
            most = max(most, resident_megabytes())
        self._nobody_until(began + seconds)
        return self._take_stock(most)

    def _nobody_until(self, moment: float) -> None:
        deadline = self.driver.time + 3600
        while not isinstance(self.driver.top, Attract):
            assert self.driver.time < deadline, f"still on {type(self.driver.top).__name__} an hour after they left"
            self.frame(_LONG_FRAME, _DRAW_EVERY)
        while self.driver.time < moment:
            self.frame(_LONG_FRAME, _DRAW_EVERY)

    def _visit(self) -> None:
        app, driver, rng = self.app, self.driver, self.rng
        self.counts["groups"] += 1
        side = rng.choice(driver.top.viewers).side
        driver.tap(edges.at_foot(Place(app.stage.box, side), 100, 100).box.centre)
        driver.top.settle()
        assert (type(driver.top), driver.top.facing, driver.top.unfinished) == (Title, side, None)
        assert not (app.settings.seen_tips or app.settings.lobby or app.person.id), "the last group has left traces"
        driver.tap("language")
        driver.tap(rng.choice([*LANGUAGES]))
        if rng.random() < 0.1:
            self._damage_a_save()
        if not (rng.random() < 0.15 and self._pick_up()):
            app.launch(self._new_game())
        self._play(rng.choice((3, 20, 60, sys.maxsize, sys.maxsize)))
        if rng.random() < 0.15:
            self._fail()

    def _somebody(self, others: list[Person]) -> Person:
        people, luck = self.app.store.people, self.rng.random()
        regulars = [person for person in people.everybody[:40] if person.id not in {other.id for other in others}]
        if luck < 0.15:
            return people.get(GUEST)
        if luck < 0.35 and regulars:
            return self.rng.choice(regulars)
        self.counts["names entered"] += 1
        return people.add(f"Visitor {self.counts['names entered']}")

    def _new_game(self) -> Record:
        rng, people = self.rng, list[Person]()
        for _ in range(rng.choice((1, 1, 1, 2, 3, 4))):
            people.append(self._somebody(people))
        seats = [Seat(name=person.name, person=person.id) for person in people]
        if len(seats) > 1:
            variants = rng.choice(([], [TIME_PRESSURE], [PASSENGERS]))
            return new_games.plutocracy(rng, dict(zip(CORPORATIONS, seats, strict=False)), False, variants)
        self.app.preferences.change(person=people[0].id)
        return rng.choice(
            (
                new_games.plutocracy(rng, dict(zip(CORPORATIONS, (*seats, Seat("easy")), strict=False)), True),
                new_games.solo(rng, rng.choice([*SCENARIOS]), USUAL_LENGTH, seats[0]),
                new_games.empire(rng, seats[0]),
                new_games.daily_empire(self.app.today(), seats[0]),
            )
        )

    def _pick_up(self) -> bool:
        driver = self.driver
        driver.tap("saves")
        driver.top.settle()
        names = [control.id for control, _box in driver.top.controls() if control.id.startswith("name/")]
        if names:
            self.counts["games picked up"] += 1
            driver.tap(self.rng.choice(names))
            driver.tap("open/0")
        return bool(names)

    def _play(self, moves: int) -> None:
        driver, game = self.driver, self.driver.game
        while moves and not game.match.over:
            self.attendant.idleness.reset()
            game.board.director.skip_scene()
            if not isinstance(driver.top, PlayScreen):
                driver.post_key(Action.CONFIRM)  # A tip.
            elif game.gate.acting:
                game.gate.play(soak.random_move(game.flow.state, self.rng))
                self.counts["moves"] += 1
                moves -= 1
            self.frame(1.0)
            assert game in self.app.screens, "an error that nobody planted"
        self.counts["games finished" if game.match.over else "games left"] += 1

    def _damage_a_save(self) -> None:
        saves = self.app.store.saves
        for save_id in saves.ids()[:1]:
            self.counts["saves damaged"] += 1
            saves.path(save_id).write_bytes(b"{")
            saves.info(save_id)

    def _fail(self) -> None:
        """Now and then the title fails as well, several times."""
        errors = self.recovery.errors
        with mock.patch.object(type(self.driver.top), "update", side_effect=RuntimeError("planted")):
            self.frame()
        with mock.patch.object(Title, "update", side_effect=RuntimeError("planted in the title")):
            for _ in range(self.rng.choice((0, 0, 1, 5))):
                self.frame()
        self.counts["errors planted"] += self.recovery.errors - errors

    def _take_stock(self, megabytes: float) -> Day:
        store = self.app.store
        store.flush()
        gc.collect()
        files = [file for file in store.folder.rglob("*") if file.is_file()]
        folders = Counter(file.parent.name for file in files)
        saves = len(store.saves.ids())
        assert folders["saves"] <= 2 * saves + 1, "a save has left its copy behind"
        locked = {file.stem for file in files if file.suffix == ".lock"} - {*housekeeping.LOCKS}
        assert len(locked) <= saves, "a save has left its lock behind"
        assert self.recovery.errors == self.counts["errors planted"], "an error that nobody planted"
        return Day(
            megabytes,
            len(gc.get_objects()) + gc.get_freeze_count(),
            sum(file.stat().st_size for file in files) // 1000,
            len(files),
            saves,
            len(store.people.everybody),
            store.book.read(lambda db: int(db.execute("SELECT count(*) FROM results").fetchone()[0])),
            folders["logs"],
            folders["damaged"],
        )


def _outside(home: Path, kiosk: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in home.rglob("*") if file.is_file() and kiosk not in file.parents}


def week(home: Path, days: int, groups: int, hours: float, counts: Counter[str]) -> Iterator[Day]:
    """Table and couch take turns, day by day."""
    store = Store(home)
    store.people.add("The owner")
    store.saves.write(store.saves.new_id(), new_games.empire(Random(0), Seat()))
    store.save_settings()
    store.close()
    with Driver(home, options=PlayOptions(kiosk=True), audio=Audio(enabled=False), tips=True, speed=4.0) as driver:
        before = _outside(home, driver.app.store.folder)
        venue = Venue(driver, Random(0))
        venue.counts = counts
        driver.app.today = lambda: _FIRST_DAY + timedelta(days=driver.time // (hours * 3600))
        for number in range(days):
            driver.app.preferences.layout = ("table", "couch")[number % 2]
            venue.attendant.clear_table()
            yield venue.day(groups, hours * 3600)
    assert _outside(home, driver.app.store.folder) == before, "something outside the kiosk's folder has changed"


def faults(days: list[Day]) -> list[str]:
    limits = {
        "saves": housekeeping.SAVES,
        "people": housekeeping.PEOPLE,
        "logs": housekeeping.FILES_ASIDE,
        "damaged": housekeeping.FILES_ASIDE,
    }
    found = [
        f"more than {most} in {what}" for what, most in limits.items() if any(getattr(d, what) > most for d in days)
    ]
    sizes = [day.megabytes for day in days]
    if max(sizes) > max(sizes[: -(-len(sizes) // 2)]) * _MOST_GROWTH:
        found.append("memory goes on growing")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Run a kiosk for a simulated week.")
    parser.add_argument("--days", type=int, default=7, help="default: %(default)s")
    parser.add_argument("--groups", type=int, default=40, help="in a day (default: %(default)s)")
    parser.add_argument("--hours", type=float, default=24, help="in a day (default: %(default)s)")
    options = parser.parse_args()
    if min(options.days, options.groups) < 1 or not options.hours > 0:
        parser.error("it takes a day, a group and some time")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    days, counts = [], Counter[str]()
    print("day", *(f"{field:>9}" for field in Day._fields))
    with tempfile.TemporaryDirectory() as home:
        for day in week(Path(home), options.days, options.groups, options.hours, counts):
            days.append(day)
            print(f"{len(days):3}", *(f"{value:9.0f}" for value in day), flush=True)
    print(", ".join(f"{what} {count}" for what, count in counts.items()))
    print(f"{'; '.join(faults(days)) or 'No faults'}, {time.process_time():.0f} s of processor time")
    return 1 if faults(days) else 0


if __name__ == "__main__":
    sys.exit(main())
