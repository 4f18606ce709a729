import json
from pathlib import Path

import pytest

from game.career.store import Store
from game.records.settings import Settings
from tests.support.records import written


def test_settings_come_back_in_the_next_sitting(tmp_path):
    store = Store(tmp_path)
    assert store.settings == Settings()
    store.settings.speed = 2.5
    store.settings.bindings["Keys"] = {"confirm": ["K"]}
    store.save_settings()
    store.settings.bindings["Keys"]["confirm"].append("L")
    store.save_settings()
    assert Store(tmp_path).settings == Settings(speed=2.5, bindings={"Keys": {"confirm": ["K", "L"]}})


@pytest.mark.parametrize("ledger", [False, True])
def test_a_file_with_the_former_ledger_setting_opens_whole_and_without_a_notice(tmp_path, ledger):
    old = json.loads((Path(__file__).parents[1] / "fixtures/1.1.0/data/settings.json").read_text(encoding="utf-8"))
    old |= {"ledger": ledger, "speed": 2.0, "music_volume": 3}
    written(tmp_path, json.dumps(old), "settings.json")
    store = Store(tmp_path)
    assert store.settings == Settings(**{key: value for key, value in old.items() if key not in ("format", "ledger")})
    assert store.take_notices() == []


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
    store = Store(tmp_path)
    store.save_settings()
    assert json.loads(settings.read_bytes())["Theme"] == "Dark"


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


def test_damaged_settings_are_set_aside_and_the_last_good_ones_restored(tmp_path):
    store = Store(tmp_path)
    store.settings.language = "fr"
    store.save_settings()
    store.close()
    written(tmp_path, "{", "settings.json")
    store = Store(tmp_path)
    assert store.settings.language == "fr"
    assert [path.read_text() for path in tmp_path.glob("damaged/*")] == ["{"]
    assert "last good copy" in str(*store.take_notices())


def test_a_file_damaged_during_the_sitting_is_not_overwritten(tmp_path):
    store = Store(tmp_path)
    written(tmp_path, "oops", "settings.json")
    store.save_settings()
    assert [path.read_text() for path in tmp_path.glob("damaged/*")] == ["oops"]


def test_settings_from_a_newer_version_are_left_alone(tmp_path):
    file = written(tmp_path, '{"format": 2}', "settings.json")
    store = Store(tmp_path)
    store.save_settings()
    store.close()
    assert file.read_text() == '{"format": 2}'
    assert "newer version" in str(*store.take_notices())
