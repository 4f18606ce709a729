"""A short run of the monkey in a kiosk, and proof that it notices each lock that is left open."""

import pytest

from game.ui.app.access import Access
from tools import monkey


@pytest.mark.parametrize("seed", [0, 1])
def test_the_monkey_stays_in(seed):
    report = monkey.Report()
    monkey.sit(seed, report, 1500, kiosk=True)
    assert not report.faults, report.faults[seed]
    assert {"keyboard", "mouse", "touch", "pad", "window"} <= set(report.events)


@pytest.mark.parametrize(
    ("right", "words"),
    [
        ("may_quit", ["has quit"]),
        ("may_set_up", ["has changed"]),
        ("may_erase", ["has deleted", "renamed or removed"]),
        ("sees_files", ["dropped file", "shown a path"]),
    ],
)
def test_the_monkey_finds_an_open_lock(monkeypatch, right, words):
    monkeypatch.setattr(Access, right, True)
    report = monkey.Report()
    for seed in range(200):
        if not report.faults:
            monkey.sit(seed, report, 1500, kiosk=True)
    assert any(word in fault for word in words for fault in report.faults.values())
