"""A short run of tools/monkey.py, and proof that it notices what it looks for."""

import pytest

from game.match.match import Match
from game.ui.app.screen import Screen
from game.ui.main.window_focus import WindowFocus
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.toolkit.presses import PressGuard
from tools import monkey


@pytest.mark.parametrize("seed", [0, 1])
def test_random_events_from_every_device_break_nothing(seed):
    report = monkey.Report()
    monkey.sit(seed, report, 5000)
    assert not report.faults, report.faults[seed]
    assert {"keyboard", "mouse", "touch", "pad", "plugging", "box", "window", "file"} <= set(report.events)
    assert report.counts["positions replayed"] and report.counts["ways home"]


def forgetful(play):
    def forget(match, move):
        beats = play(match, move)
        match.record.moves.pop()
        return beats

    return forget


@pytest.mark.parametrize(
    ("owner", "method", "broken", "words"),
    [
        (Screen, "point", lambda *_: 1 / 0, "ZeroDivisionError"),
        (PlayScreen, "pause", lambda _: None, "dead end"),
        (Match, "play", forgetful(Match.play), "check_match"),
        (Gate, "admits", lambda gate, _intent: gate.acting, "has no seat"),
        (PressGuard, "sift", lambda _presses, intent, _now: intent, "hurrying press"),
        (WindowFocus, "follow_window", lambda _: None, "behind another window"),
    ],
)
def test_the_monkey_finds_a_planted_fault(monkeypatch, owner, method, broken, words):
    monkeypatch.setattr(owner, method, broken)
    report = monkey.Report()
    for seed in range(10):
        if not report.faults:
            monkey.sit(seed, report)
    assert words in "".join(report.faults.values())
