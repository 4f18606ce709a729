"""A machine's clock can be behind, as on a Pi after a power cut, or ahead. Nothing is put in order by it."""

import os
import time

import pytest

from game.career import housekeeping
from game.career.store import Store
from game.records.crash import write_crash_log
from game.ui.app.options import PlayOptions
from game.ui.kiosk.pick_up import PickUp
from tests.support.book import add_score, scores_of
from tests.support.hands import new_record
from tools.driver import Driver

HOUR, MONTH, YEARS = 3600, 30 * 86400, 40 * 365 * 86400


@pytest.fixture
def set_clock(monkeypatch):
    """To so many seconds from the true time."""
    true_ns, strftime = time.time_ns, time.strftime

    def set_to(seconds):
        monkeypatch.setattr(time, "time_ns", lambda: true_ns() + seconds * 10**9)
        monkeypatch.setattr(time, "time", lambda: time.time_ns() / 1e9)
        monkeypatch.setattr(time, "strftime", lambda form, at=None: strftime(form, at or time.gmtime(time.time())))

    return set_to


def play(home, save_id, kiosk=False):
    store = Store(home, kiosk)
    store.saves.write(save_id, new_record())
    store.close()
    return store.saves.path(save_id)


def order(home):
    return [info.id for info in Store(home).saves.list()]


@pytest.mark.parametrize("error", [-HOUR, -YEARS, HOUR, YEARS])
@pytest.mark.parametrize("by_an_earlier_release", [False, True])
def test_continue_offers_the_game_played_last_and_changes_no_date(home, set_clock, error, by_an_earlier_release):
    set_clock(-MONTH)
    play(home, "month-old")
    set_clock(0)
    latest = play(home, "latest")
    if by_an_earlier_release:
        (home / "played.json").unlink()
    date = latest.stat().st_mtime_ns
    set_clock(error)
    assert (Store(home).saves.latest_unfinished().id, latest.stat().st_mtime_ns) == ("latest", date)
    play(home, "wrongly-dated")
    assert order(home) == ["wrongly-dated", "latest", "month-old"]
    set_clock(0)
    assert order(home) == ["wrongly-dated", "latest", "month-old"]
    play(home, "month-old")
    assert order(home) == ["month-old", "wrongly-dated", "latest"]


def test_the_order_survives_a_copy_that_loses_the_dates_and_a_torn_file(home):
    for number, file in enumerate([play(home, key) for key in "bca"]):
        os.utime(file, (100 - number,) * 2)
    (home / "played.json").write_bytes(b"")
    assert order(home) == [*"acb"]


def test_of_two_running_copies_the_one_that_moved_last_is_continued(home):
    one, other = Store(home), Store(home)
    for store, save_id in ((one, "a"), (other, "b"), (one, "a")):
        store.saves.write(save_id, new_record())
    assert order(home) == ["a", "b"]


def test_a_kiosk_whose_clock_went_back_prunes_the_oldest_of_everything(home, set_clock, monkeypatch):
    for limit in ("SAVES", "FILES_ASIDE"):
        monkeypatch.setattr(housekeeping, limit, 2)
    logs = []
    for number, error in enumerate((-MONTH, 0, -YEARS)):
        set_clock(error)
        play(home, f"game{number}", kiosk=True)
        store, day = Store(home, kiosk=True), time.strftime("%Y-%m-%d")
        logs.append(write_crash_log(store.folder, KeyError(), None))
        add_score(store, f"score{number}", "plutocracy", f"daily-{day}", True, 5, day)
    housekeeping.tidy(store)
    assert store.saves.ids() == ["game2", "game1"]
    assert [log.exists() for log in logs] == [False, True, True]
    assert [score.id for score in scores_of(store, "plutocracy")] == ["score0", "score1", "score2"]


@pytest.mark.parametrize(("error", "listed"), [(0, ["cut-off"]), (-YEARS, ["cut-off"]), (2 * HOUR, None)])
def test_guests_can_pick_up_the_game_that_a_power_cut_ended_and_no_old_one(home, set_clock, error, listed):
    set_clock(-MONTH)
    play(home, "month-old", kiosk=True)
    set_clock(0)
    play(home, "cut-off", kiosk=True)
    set_clock(error)
    with Driver(home, options=PlayOptions(kiosk=True)) as driver:
        screen = PickUp(driver.app)
        screen.settle()
        assert {who: player.games for who, player in screen.players.items()}.get("") == listed
