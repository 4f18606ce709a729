import json
import subprocess
import sys

import pytest

from game.records.scores import Score
from game.records.settings import Settings
from game.records.store import Store
from tests.support.records import ROOT, written


def score(name, points=1, won=True, board="", game="micro-space-empire", date="2026-01-01"):
    return Score(name, game, board, won, points, date)


def test_settings_come_back_in_the_next_sitting(tmp_path):
    store = Store(tmp_path)
    assert store.settings == Settings()
    store.settings.speed = 2.5
    store.settings.bindings["Keys"] = {"confirm": ["K"]}
    store.save_settings()
    store.settings.bindings["Keys"]["confirm"].append("L")
    store.save_settings()
    assert Store(tmp_path).settings == Settings(speed=2.5, bindings={"Keys": {"confirm": ["K", "L"]}})


def test_settings_may_be_edited_in_any_case_and_encoding(tmp_path):
    written(tmp_path, '{\r\n" LANGUAGE": "De ", "Speed": 2, "monitor": 1.0}'.encode("utf-16"), "settings.json")
    store = Store(tmp_path)
    assert store.settings == Settings(language="de", speed=2, monitor=1)
    assert store.take_notices() == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "klingon"),
        ("layout", ["table"]),
        ("fullscreen", 1),
        ("monitor", -1),
        ("window_width", 10**40),
        ("safe_margin", 9),
        ("speed", "fast"),
        ("speed", 0),
        ("master_volume", True),
        ("music_volume", 2.5),
        ("seen_tips", [1]),
        ("bindings", None),
    ],
)
def test_a_bad_value_falls_back_alone_with_one_notice(tmp_path, name, value):
    written(tmp_path, {"format": 1, "large_text": True, name: value}, "settings.json")
    store = Store(tmp_path)
    store.save_settings()
    assert store.settings == Settings(large_text=True)
    assert name in str(*store.take_notices())


def test_unknown_keys_are_kept(tmp_path):
    settings = written(tmp_path, {"Theme": "Dark"}, "settings.json")
    scores = written(tmp_path, {"scores": [score("a")._asdict() | {"level": "hard"}], "more": 1}, "scores.json")
    store = Store(tmp_path)
    store.save_settings()
    store.scores.add(score("b"))
    assert json.loads(settings.read_bytes())["Theme"] == "Dark"
    assert json.loads(scores.read_bytes())["more"] == 1
    assert json.loads(scores.read_bytes())["scores"][0]["level"] == "hard"


def test_two_copies_merge_their_settings(tmp_path):
    one, other = Store(tmp_path), Store(tmp_path)
    one.settings.language, one.settings.seen_tips = "it", ["a"]
    other.settings.tips, other.settings.seen_tips = False, ["b"]
    for store in (one, other, one):
        store.save_settings()
    merged = Store(tmp_path).settings
    assert (merged.language, merged.tips, sorted(merged.seen_tips)) == ("it", False, ["a", "b"])


def test_seen_tips_can_be_forgotten(tmp_path):
    store = Store(tmp_path)
    for tips in (["a", "b"], []):
        store.settings.seen_tips = tips
        store.save_settings()
        assert Store(tmp_path).settings.seen_tips == tips


def test_scores_are_kept_once_and_listed_best_first(tmp_path):
    scores = Store(tmp_path).scores
    for each in (
        score("lost", 30, won=False),
        score("earlier", 9),
        score("later", 9, date="1970-01-01"),
        score("daily", 12, board="daily-2026-12-25"),
        score("daily", 99),
        score("other", game="passengers-solo"),
    ):
        scores.add(each)
    scores = Store(tmp_path).scores
    assert [each.id for each in scores.of("micro-space-empire")] == ["daily", "earlier", "later", "lost"]
    assert [each.id for each in scores.of("micro-space-empire", "")] == ["earlier", "later", "lost"]
    assert [each.points for each in scores.of("micro-space-empire", "daily-2026-12-25")] == [12]


ADDER = """
import sys
from pathlib import Path
from game.records.scores import Score
from game.records.store import Store

store = Store(Path(sys.argv[1]))
print(flush=True)
input()
for number in range(40):
    store.scores.add(Score(f"{sys.argv[2]}{number}", "game", "", True, number, ""))
store.close()
"""


def test_two_processes_adding_scores_at_once_lose_none(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", ADDER, tmp_path, name], cwd=ROOT, **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert len(Store(tmp_path).scores.of("game")) == 80


@pytest.mark.parametrize(
    ("name", "damage"), [("settings", "{"), ("scores", "{"), ("scores", '{"scores": [{"id": 1}]}')]
)
def test_a_damaged_file_is_set_aside_and_the_last_good_one_restored(tmp_path, name, damage):
    store = Store(tmp_path)
    store.settings.language = "fr"
    store.save_settings()
    store.scores.add(score("a"))
    store.close()
    written(tmp_path, damage, f"{name}.json")
    store = Store(tmp_path)
    assert (store.settings.language, store.scores.of("micro-space-empire")) == ("fr", [score("a")])
    assert [path.read_text() for path in tmp_path.glob("damaged/*")] == [damage]
    assert "last good copy" in str(*store.take_notices())


def test_a_file_damaged_during_the_sitting_is_not_overwritten(tmp_path):
    store = Store(tmp_path)
    written(tmp_path, "oops", "settings.json")
    store.save_settings()
    assert [path.read_text() for path in tmp_path.glob("damaged/*")] == ["oops"]


def test_files_from_a_newer_version_are_left_alone(tmp_path):
    files = [written(tmp_path, '{"format": 2}', name) for name in ("settings.json", "scores.json")]
    store = Store(tmp_path)
    store.save_settings()
    store.scores.add(score("a"))
    store.close()
    assert [path.read_text() for path in files] == ['{"format": 2}'] * 2
    assert ["newer version" in str(notice) for notice in store.take_notices()] == [True, True]
