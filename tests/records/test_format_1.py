"""Files written in format 1 must open for ever. Never regenerate these fixtures."""

import shutil

import pytest

from game.career.store import Store
from game.records.settings import Settings
from tests.support.book import scores_of
from tests.support.records import FIXTURES, record


@pytest.mark.parametrize(
    ("game", "outcome"),
    [
        ("plutocracy", {"over": True, "ranking": ["galactica", "imperial", "cosmos"]}),
        ("passengers-solo", {"result": "lost", "delivered": 4, "time": 70}),
        ("micro-space-empire", {"result": "survived", "score": 16}),
    ],
)
def test_a_record_replays_to_the_same_end(game, outcome):
    assert outcome.items() <= record(game=game).replay().summary().items()


def test_settings_and_scores_open(tmp_path):
    store = Store(shutil.copytree(FIXTURES, tmp_path / "data"))
    assert store.settings == Settings(
        language="fr", layout="table", speed=1.5, seen_tips=["first-flight"], music_volume=3, large_text=True
    )
    assert [score[:6] for score in scores_of(store, "micro-space-empire")] == [
        ("a", "micro-space-empire", "daily-2026-12-25", True, 17, "2026-12-25"),
        ("b", "micro-space-empire", "", False, 0, "2026-12-24"),
    ]
    assert store.take_notices() == []
