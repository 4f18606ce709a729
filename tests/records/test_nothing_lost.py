"""Nothing is overwritten, doubled or silently misread."""

import contextlib
import json
import os
import sys
import time
from datetime import date
from pathlib import Path
from random import Random

import pygame
import pytest

from controllers.intents import Action
from game.career.store import Store
from game.cli import main
from game.commands import play
from game.match import new_games
from game.match.extras import warnings_for
from game.match.match import Match
from game.match.seats import Seat
from game.records import folder
from game.records.reader import MAX_BYTES, RecordError, parse_game, read_record
from game.rules.catalog import new_game
from game.rules.moves import Move
from game.rules.plutocracy import tables as t
from game.seat.plutocracy import about, facts
from game.text import ENGLISH
from game.ui.app.options import PlayOptions
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.saves.screen import SavedGames
from tests.support.book import scores_of
from tests.support.hands import new_record
from tools import soak
from tools.driver import Driver, HeardAudio


def match_of(record, store=None, save_id=None):
    return Match(record, new_game(record.game, record.setup), store and store.saves, save_id)


def saved(store, record=None):
    return store.saves.write(store.saves.new_id(), record or new_record())


def edited(record, **keys):
    return parse_game(json.dumps({**record.document(), **keys}).encode(), "x")[0]


def finished(record):
    match, rng = match_of(record), Random(1)
    while not match.state.over:
        match.play(soak.random_move(match.state, rng))
    return match.record


def drop(driver, file):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    driver.wait(0.2)


def test_a_screenshot_replaces_only_a_picture(tmp_path, capsys):
    a, b, picture = tmp_path / "a.json", tmp_path / "b.json", tmp_path / "c.png"
    for file in (a, b):
        file.write_text(new_record().to_json())
    for out, status in [(b, 1), (a, 1), (picture, 0), (picture, 0)]:
        assert main(["screenshot", str(a), str(out), "--size", "320x180"]) == status
    assert read_record(a) == read_record(b)
    assert capsys.readouterr().err.count("is not a picture") == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_screenshot_to_a_full_disk_says_so_in_one_line(tmp_path, capfd):
    (file := tmp_path / "a.json").write_text(new_record().to_json())
    assert main(["screenshot", str(file), "/dev/full", "--size", "320x180"]) == 1
    [line] = capfd.readouterr().err.splitlines()
    assert "No space left" in line


def test_an_idle_copy_that_closes_last_does_not_take_over_continue(home):
    save_id = saved(Store(home))
    idle, busy = (match_of((store := Store(home)).saves.latest_unfinished().record, store, save_id) for _ in range(2))
    idle.save()
    busy.play(Move("buy", "", 2))
    idle.seats[0].thought += 5
    idle.save()
    assert [info.record.moves for info in Store(home).saves.list()] == [busy.record.moves]


def test_a_save_that_is_dated_ahead_does_not_take_over_continue_now_or_later(home, monkeypatch):
    store = Store(home)
    ahead, played = saved(store), saved(store)
    os.utime(store.saves.path(ahead), (time.time() + 3600,) * 2)
    assert Store(home).saves.latest_unfinished().id == played
    later = time.time_ns() + 7200 * 10**9
    monkeypatch.setattr(time, "time_ns", lambda: later)
    assert [info.id for info in Store(home).saves.list()] == [played, ahead]


def test_a_save_with_a_suffix_in_capitals_is_listed_and_played_in_place(home):
    (home / "saves").mkdir(parents=True)
    (file := home / "saves" / "A.JSON").write_text(new_record().to_json())
    store = Store(home)
    [info] = store.saves.list()
    match_of(info.record, store, info.id).play(Move("buy", "", 2))
    assert (str(read_record(file).moves[-1]), len(store.saves.list())) == ("buy 2", 1)


def test_a_linked_file_stays_a_link(home, tmp_path):
    home.mkdir()
    (real := tmp_path / "dotfiles.json").write_text('{"speed": 2}')
    with contextlib.suppress(OSError):
        (home / "settings.json").symlink_to(real)
    if sys.platform == "win32" and not (home / "settings.json").is_symlink():
        pytest.skip("needs the right to make links")
    store = Store(home)
    store.settings.tips = False
    store.save_settings()
    assert (home / "settings.json").is_symlink()
    assert json.loads(real.read_text())["tips"] is False


@pytest.mark.parametrize(("held_for", "warning"), [(0.1, None), (60, "Another program is holding")])
def test_a_virus_scanner_is_waited_for_or_named(home, monkeypatch, held_for, warning):
    store, slept, replace = Store(home), [], Path.replace
    save_id = saved(store)
    store.flush()

    def held(source, target):
        if target.suffix == ".json" and sum(slept) < held_for:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(folder.time, "sleep", slept.append)
        patch.setattr(Path, "replace", held)
        assert store.saves.write(save_id, new_record(moves="buy 2")) == save_id
    assert [str(notice)[:26] for notice in store.take_notices()] == [warning] * bool(warning)
    store.flush()
    assert str(read_record(store.saves.path(save_id)).moves[-1]) == "buy 2"


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/fd")
def test_a_record_is_opened_from_a_pipe(monkeypatch):
    record, opened = new_record(moves="buy 2"), []
    monkeypatch.setattr(play.crash, "run_guarded", lambda loop, _say: opened.append(loop.app.screens.top.match.record))
    monkeypatch.setattr(play.pygame, "quit", lambda: None)
    monkeypatch.setattr(play, "Audio", HeardAudio)
    reading, writing = os.pipe()
    os.write(writing, record.to_json().encode())
    os.close(writing)
    assert main(["open", f"/dev/fd/{reading}", "--timer-box", "loop://"]) == 0
    os.close(reading)
    assert [each.moves for each in opened] == [record.moves]


def test_opening_ones_own_save_goes_on_with_it(home):
    store = Store(home)
    save_id = saved(store)
    with Driver(home) as driver:
        drop(driver, home / "saves" / ".." / "saves" / f"{save_id}.json")
        assert (driver.game.match.save_id, len(driver.app.store.saves.list())) == (save_id, 1)


@pytest.mark.parametrize("inside", [False, True])
def test_looking_at_a_finished_record_adds_no_score_and_no_save(home, tmp_path, inside):
    (home / "saves").mkdir(parents=True)
    file = (home / "saves" if inside else tmp_path) / "theirs.json"
    file.write_text(finished(new_games.empire(Random(1), Seat())).to_json())
    with Driver(home) as driver:
        drop(driver, file)
        assert type(driver.top.summary).__name__ == "EmpireSummary"
    assert (scores_of(Store(home), "micro-space-empire"), len(Store(home).saves.list())) == ([], inside)


@pytest.mark.parametrize(
    ("record", "board", "believed"),
    [
        (new_games.solo(Random(1), "orion", 100, Seat()), "orion-100", True),
        (new_games.solo(Random(1), "orion", 100, Seat()), "orion-140", False),
        (new_games.solo(Random(1), "orion", 100, Seat()), "pegasus-100", False),
        (new_games.solo(Random(1), "random", 120, Seat()), "random-120", True),
        (new_games.daily_solo(date(2026, 12, 25), Seat()), "daily-2026-12-25", True),
        (new_games.daily_empire(date(2026, 12, 25), Seat()), "daily-2026-12-25", True),
        (new_games.daily_empire(date(2026, 12, 25), Seat()), "daily-2026-12-24", False),
        (new_games.empire(Random(1), Seat()), "daily-2026-12-25", False),
        (new_games.empire(Random(1), Seat()), "orion-100", False),
    ],
)
def test_a_score_table_is_believed_only_for_its_own_game(record, board, believed):
    assert new_games.true_board(match_of(edited(record, board=board))) == (board if believed else "")


def test_turn_seconds_from_the_command_line_do_not_stick(home):
    with Driver(home, options=PlayOptions(turn_seconds=7)) as driver:
        driver.app.screens.open(LobbyScreen(driver.app))
        driver.key(Action.CONFIRM)
        assert (driver.game.match.timed, driver.game.match.clock.period) == (True, 7)
    with Driver(home) as driver:
        choices = LobbyScreen(driver.app).choices
        assert (choices.variants, {seat.seconds for seat in choices.in_order()}) == ([], {90})


def test_the_keys_of_a_save_are_read_in_any_case_and_numbers_in_any_dress():
    document = new_record().document()
    del document["seats"], document["seed"]
    seats = [{"Level": "Hard"}, {" SECONDS ": "30", "side": 2.0}]
    record = parse_game(json.dumps({**document, "Seats": seats, "Seed": "17", "Hints": "true"}).encode(), "x")[0]
    match = match_of(record)
    match.save()
    assert (match.seed, match.seats, match.extras.hints) == (17, [Seat("hard", side=0), Seat(side=2, seconds=30)], True)
    assert (sorted(match.record.extra), warnings_for(record)) == (["hints", "seats", "seed"], [])


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"seats": [{"levle": "hard"}, {}]}, 'Did you mean "level"?'),
        ({"seats": [{"level": "hrad"}, {}]}, '"level" cannot be "hrad"'),
        ({"seats": [{"seconds": "long"}, {}]}, '"seconds" cannot be "long"'),
        ({"seed": "lucky"}, '"seed" cannot be "lucky"'),
        ({"hint": True}, 'Did you mean "hints"?'),
    ],
)
def test_what_cannot_be_read_from_a_save_is_named(keys, words):
    [warning] = warnings_for(edited(new_record(), **keys))
    assert words in str(warning)


@pytest.mark.parametrize(
    ("record", "key", "likely"),
    [(new_games.solo(Random(1), "orion", 100, Seat()), "lenght", "length"), (new_record(), "variant", "variants")],
)
def test_a_misspelt_key_in_a_set_up_is_named_beside_the_usual_output(tmp_path, capsys, record, key, likely):
    setup = {name: value for name, value in record.setup.items() if name != likely}
    (file := tmp_path / "a.json").write_text(edited(record, setup={**setup, key: 1, "note": "Hi"}).to_json())
    assert main(["replay", "--json", str(file)]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == read_record(file).replay().summary()
    assert err == f'{file}: The key "{key}" is ignored. Did you mean "{likely}"?\n'


def test_notes_in_a_set_up_keep_their_spelling():
    record = new_record()
    notes = {"Note": " Anna’s Birthday ", "tags": {"A": ["B"]}}
    record.setup["markets"]["mars"]["Why"] = "Cheap"
    assert edited(record, setup={**record.setup, **notes}).setup == {**record.setup, **notes}


def test_odd_spaces_are_read_and_other_invisible_characters_named():
    record = edited(new_record(), note="a\u00a0b")
    text = json.dumps(record.document(), ensure_ascii=False)
    for space in "\u00a0\u202f\u3000\u200b":
        assert parse_game(text.replace('": ', f'":{space}').encode(), "x")[0] == record
    with pytest.raises(RecordError, match=r"invisible character U\+00AD"):
        parse_game(text.replace('": ', '":\u00ad').encode(), "x")


def test_one_odd_score_does_not_cost_the_table(home):
    score = {"id": "a", "game": "passengers-solo", "board": "", "won": True, "points": 17.0, "date": "2026-12-25"}
    entries = [score, {**score, "id": "b", "points": "many"}, {**score, "id": "c", "points": "3"}]
    home.mkdir()
    (home / "scores.json").write_text(json.dumps({"scores": entries}))
    store = Store(home)
    store.close()
    assert [each.points for each in scores_of(store, "passengers-solo")] == [17, 3]
    assert [str(notice)[:22] for notice in store.take_notices()] == ["Entry 2 in scores.json"]
    assert json.loads((home / "scores.json").read_text())["scores"] == entries


def test_every_bad_setting_gets_its_turn_on_the_screen(home):
    names = ["layout", "monitor", "speed", "language", "large_text"]
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(dict.fromkeys(names, "?")))
    with Driver(home) as driver:
        seen = " ".join(message for _ in range(150) for message in driver.step(0.1) or driver.app.toasts.messages)
    assert [name for name in names if f'"{name}"' not in seen] == []


@pytest.mark.parametrize(("letters", "kept"), [(175_000, True), (MAX_BYTES // 2 - 400, False)])
def test_what_is_written_can_be_read(home, letters, kept):
    record, store = new_record(), Store(home)
    record.extra.update(note="ж" * letters, title="\ud800")
    match = match_of(record, store)
    rng = Random(1)
    for _ in range(40):
        match.play(soak.random_move(match.state, rng)) if not match.state.over else None
    read = read_record(store.saves.path(match.save_id))
    assert (read.moves, read.extra["title"], "note" in read.extra) == (match.record.moves, "\ud800", kept)
    assert [str(notice) for notice in store.take_notices()] == ['"note" is too long to be kept in the save.'] * (
        not kept
    )


def test_in_a_daily_challenge_the_distant_stars_do_not_depend_on_the_near_ones():
    def first_distant(day, near, **extra):
        record = new_games.daily_empire(date(2026, 12, day), Seat())
        record.extra.update(extra)
        match = match_of(record)
        start = match.state.copy()
        for pile in [*["near"] * near, "distant"]:
            match.state = start.copy()
            match.state.apply(Move("explore", pile))
            count = len(match.record.moves)
            match._settle_chance()
        return match.record.moves[count]

    days = range(1, 20)
    assert all(first_distant(day, 0) == first_distant(day, 3) for day in days)
    assert any(first_distant(day, 0, pile_luck=False) != first_distant(day, 3, pile_luck=False) for day in days)


def test_leaving_the_list_of_saves_stops_reading_them(home, monkeypatch):
    with Driver(home) as driver:
        saves, read = driver.app.store.saves, []
        monkeypatch.setattr(saves, "survey", lambda: (read.append(time.sleep(0.005)) for _ in range(2000)))
        driver.app.screens.open(SavedGames(driver.app))
        driver.key(Action.BACK)
        assert 0 < len(read) < 1000


@pytest.mark.parametrize(("elections", "words"), [(0, "gains a Councilor"), (1, "gains a Councilor"), (2, "gain two")])
def test_explain_names_the_stake_of_the_coming_election(elections, words):
    state = new_record().replay()
    state.elections = elections
    assert t.ELECTION_AWARDS[elections][0] == 1 + (words == "gain two")
    assert words in ENGLISH(about.about_parliament(facts.parliament(state, 1))[1])
