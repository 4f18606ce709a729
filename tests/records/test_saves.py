import json
import random
import subprocess
import sys
import time

import pytest

from game.career.store import Store
from game.records import disk, saves
from game.records.reader import read_record
from game.rules.moves import Move
from tests.support.records import GAMES, ROOT, document, fixture, record, written


def saved(folder, game):
    store = Store(folder)
    save_id = store.saves.write(store.saves.new_id(), game)
    store.close()
    return save_id


def going_on(info, choice):
    info.record.moves.append(info.state.legal_moves()[choice])
    return info.record


def test_a_save_is_a_record_and_is_there_at_once(tmp_path):
    store = Store(tmp_path / "not yet made")
    save_id = store.saves.new_id()
    for moves in (0, 5, 4):
        assert store.saves.write(save_id, record(moves)) == save_id
        assert read_record(store.saves.path(save_id)) == record(moves)
    assert store.take_notices() == []


def test_saves_are_listed_newest_first_and_continue_skips_finished_games(tmp_path):
    ids = [saved(tmp_path, game) for game in (record(3), record(4, "passengers-solo"), record())]
    listed = Store(tmp_path).saves.list()
    assert [(info.id, info.finished) for info in listed] == [(ids[2], True), (ids[1], False), (ids[0], False)]
    assert Store(tmp_path).saves.latest_unfinished().game == "passengers-solo"


def test_continue_replays_one_game_however_many_are_finished(tmp_path, monkeypatch):
    unfinished = saved(tmp_path, record(3))
    for number in range(30):
        written(tmp_path / "saves", document("micro-space-empire"), f"{number}.json")
    for number in range(30):
        Store(tmp_path).saves.write(str(number), read_record(tmp_path / "saves" / f"{number}.json"))
    Store(tmp_path).saves.latest_unfinished()
    replayed, parse = [], saves.parse_game
    monkeypatch.setattr(saves, "parse_game", lambda data, name: replayed.append(name) or parse(data, name))
    assert Store(tmp_path).saves.latest_unfinished().id == unfinished
    assert replayed == [unfinished]
    written(tmp_path / "saves", document("micro-space-empire") | {"moves": []}, "7.json")
    assert Store(tmp_path).saves.latest_unfinished().id == "7"


def test_playing_on_with_a_listed_game_does_not_change_the_list(tmp_path):
    saved(tmp_path, record(3))
    store = Store(tmp_path)
    info = store.saves.latest_unfinished()
    info.state.play(going_on(info, 0).moves[-1])
    again = store.saves.latest_unfinished()
    assert (again.record, again.state.summary()) == (record(3), record(3).replay().summary())


def test_a_continued_save_keeps_its_id_even_if_the_first_step_is_an_undo(tmp_path):
    save_id = saved(tmp_path, record(5))
    store = Store(tmp_path)
    store.saves.latest_unfinished()
    assert store.saves.write(save_id, record(4)) == save_id


def test_a_deleted_save_leaves_nothing_behind(tmp_path):
    store = Store(tmp_path)
    store.saves.delete(store.saves.write("game", record(3)))
    store.close()
    assert store.saves.list() == []
    assert list(store.saves.folder.iterdir()) == []


def test_two_copies_that_continue_one_save_both_keep_their_game(tmp_path):
    save_id = saved(tmp_path, record(0))
    one, other = Store(tmp_path), Store(tmp_path)
    first, second = going_on(one.saves.latest_unfinished(), 0), going_on(other.saves.latest_unfinished(), 1)
    assert one.saves.write(save_id, first) == save_id
    other.saves.list()  # Looking at the list is no licence to overwrite what it shows.
    forked = other.saves.write(save_id, second)
    assert {info.id: info.record for info in Store(tmp_path).saves.list()} == {save_id: first, forked: second}
    assert "new save" in str(*other.take_notices())


def test_a_copy_that_hangs_while_saving_does_not_stop_another(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_SECONDS", 0.01)
    save_id, store = saved(tmp_path, record(2)), Store(tmp_path)
    with disk.Disk(tmp_path).lock(store.saves.path(save_id)):
        forked = store.saves.write(save_id, record(3))
    assert [read_record(store.saves.path(name)) for name in (save_id, forked)] == [record(2), record(3)]


def test_copies_that_take_turns_with_one_save_share_it(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    for moves, store in enumerate([one, other, one, other]):
        assert store.saves.write("game", record(moves)) == "game"


@pytest.mark.parametrize("damage", [b"", b"\0" * 400, b'{"format": 1, "game": "plu'])
def test_a_damaged_save_is_set_aside_and_its_last_good_copy_restored(tmp_path, damage):
    save_id = saved(tmp_path, record(9))
    for times in (1, 2):
        store = Store(tmp_path)
        store.saves.path(save_id).write_bytes(damage)
        assert store.saves.latest_unfinished().record == read_record(store.saves.path(save_id)) == record(9)
        aside = list(tmp_path.glob("damaged/*"))
        assert [path.read_bytes() for path in aside] == [damage] * times
        notice = str(*store.take_notices())
        assert "last good copy" in notice
        assert any(str(path) in notice for path in aside)


def test_a_damaged_save_without_a_copy_gives_way_to_the_one_before(tmp_path):
    good = saved(tmp_path, record(3))
    written(tmp_path / "saves", document() | {"moves": [str(Move("seat"))]})
    store = Store(tmp_path)
    assert [info.id for info in store.saves.list()] == [good]
    assert json.loads(next(tmp_path.glob("damaged/*")).read_bytes())["moves"] == ["seat"]


def test_a_save_from_a_newer_version_is_left_alone(tmp_path):
    path = written(tmp_path / "saves", {"format": 2})
    store = Store(tmp_path)
    assert store.saves.list() == store.saves.list() == []
    assert "newer version" in str(*store.take_notices())
    assert store.saves.write("game", record(3)) != "game"
    assert path.read_text() == '{"format": 2}'


WRITER = """
import itertools, sys
from pathlib import Path
from game.records.reader import read_record
from game.records.reader import read_record
from game.career.store import Store

store, game = Store(Path(sys.argv[1])), read_record(sys.argv[2])
moves, save_id = game.moves, "game"
for step in itertools.count():
    game.moves, game.extra = moves[: step % len(moves)], {"step": step}
    save_id = store.saves.write(save_id, game)
    print(step, flush=True)
"""


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_copy_loses_at_most_the_move_in_progress(tmp_path, game):
    chance = random.Random(game)
    for attempt in range(3):
        folder = tmp_path / str(attempt)
        command = [sys.executable, "-c", WRITER, folder, fixture(game)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as writer:
            first = writer.stdout.readline()
            time.sleep(chance.uniform(0, 0.04))
            writer.kill()
            done = int((first + writer.stdout.read()).split()[-1])
        store = Store(folder)
        assert store.saves.latest_unfinished().record.extra["step"] in (done, done + 1)
        assert store.take_notices() == []
