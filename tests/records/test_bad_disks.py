import contextlib
import errno
import os
import tempfile
import threading
from pathlib import Path

import pytest

from game.career.store import Store
from game.records.crash import write_crash_log
from game.records.folder import data_folder
from game.records.reader import parse_game
from tests.support.book import add_score, scores_of
from tests.support.records import record, written
from tests.support.waiting import wait_until

SCORE = ("a", "game", "", True, 1)


@contextlib.contextmanager
def failing(code):
    """A disk on which no write completes. Permissions would not do: they do not bind an administrator."""

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        patch.setattr(Path, "rename", refuse)
        yield


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (errno.ENOSPC, "disk is full"),
        (errno.EROFS, "read-only"),
        (errno.EACCES, "is holding"),
        (errno.EIO, "Nothing can be"),
    ],
)
def test_play_goes_on_with_one_warning_and_everything_is_written_once_the_disk_recovers(tmp_path, code, words):
    store = Store(tmp_path)
    store.saves.write("game", record(2))
    store.flush()
    with failing(code):
        assert [store.saves.write("game", record(moves)) for moves in (3, 4)] == ["game", "game"]
        store.settings.language = "de"
        store.save_settings()
        add_score(store, *SCORE)
        store.flush()
        assert words in str(*store.take_notices())
        assert store.saves.latest_unfinished().record == record(4)
        assert Store(tmp_path).saves.latest_unfinished().record == record(2)
    assert not list(tmp_path.rglob("*.tmp"))
    store.close()
    assert "works again" in str(*store.take_notices())
    after = Store(tmp_path)
    assert after.saves.latest_unfinished().record == record(4)
    assert (after.settings.language, [score[:5] for score in scores_of(after, "game")]) == ("de", [SCORE])


def test_a_data_folder_that_cannot_exist_is_only_a_warning(tmp_path):
    store = Store(written(tmp_path, "a file, not a folder") / "data")
    assert store.saves.latest_unfinished() is None
    store.saves.write("game", record(3))
    store.save_settings()
    add_score(store, *SCORE)
    store.close()
    assert "nothing is being saved" in str(*store.take_notices())
    assert [info.id for info in store.saves.list()] == ["game"]


def test_a_damaged_file_that_cannot_be_set_aside_is_never_overwritten(tmp_path):
    written(tmp_path, "in the way", "damaged")
    settings = written(tmp_path, "oops", "settings.json")
    written(tmp_path, {"language": "it"}, "settings.bak")
    store = Store(tmp_path)
    store.save_settings()
    assert (store.settings.language, settings.read_text()) == ("it", "oops")
    assert "cannot be set aside" in str(*store.take_notices())


def test_the_last_good_copy_is_synced_but_never_by_the_thread_that_saves(tmp_path, monkeypatch):
    syncing = set()
    monkeypatch.setattr(os, "fsync", lambda _: syncing.add(threading.current_thread()))
    store = Store(tmp_path)
    store.saves.write("game", record(3))
    wait_until(lambda: (tmp_path / "saves" / "game.bak").exists() and (tmp_path / "played.bak").exists())
    assert syncing
    assert threading.current_thread() not in syncing


def test_only_old_temporary_files_are_swept_up(tmp_path):
    old, fresh = (written(tmp_path / "saves", "", name) for name in (".old.tmp", ".fresh.tmp"))
    os.utime(old, (0, 0))
    Store(tmp_path).close()
    assert (old.exists(), fresh.exists()) == (False, True)


def test_the_data_folder_follows_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PLUTOCRACY_HOME", str(tmp_path))
    assert data_folder() == tmp_path
    monkeypatch.setenv("PLUTOCRACY_HOME", "")
    assert data_folder().name == "plutocracy"


def raised():
    try:
        raise KeyError("boom \ud800")
    except KeyError as error:
        return error


def test_the_crash_log_holds_the_traceback_the_versions_and_a_record_that_opens(tmp_path):
    log = write_crash_log(tmp_path, raised(), record(7)).read_text("utf-8")
    assert all(words in log for words in ("in raised", "KeyError", "pygame-ce 2.", "Python 3."))
    assert parse_game(log.partition("Record:")[2].encode(), "log")[0] == record(7)


def test_the_crash_log_falls_back_to_the_temporary_folder_and_then_gives_up(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert write_crash_log(written(tmp_path, "a file"), raised(), None).parent == tmp_path
    with failing(errno.ENOSPC):
        assert write_crash_log(tmp_path, raised(), None) is None


def test_a_record_that_cannot_be_written_still_reaches_the_crash_log(tmp_path):
    broken = record(1)
    broken.extra["clock"] = object()
    assert "not valid JSON" in write_crash_log(tmp_path, raised(), broken).read_text("utf-8")
