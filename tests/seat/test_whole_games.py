"""Whole games of all three, through the seats' JSON alone, in a process that never imports pygame."""

import json
import subprocess
import sys

import pytest

from tests.support.records import ROOT
from tools import soak

WANTED = {
    "base": {"buy", "sell", "seat", "fly", "start", "retire"},
    "time-pressure": {"buy", "fly"},
    "initial-auction": {"bid", "start"},
    "passengers": {"board", "deliver", "return", "alchemy", "astro-jump", "lobbyism", "rescue", "join"},
    "passengers-solo": {"start", "board", "deliver", "fly"},
    "micro-space-empire": {"explore", "attack", "pass", "build", "research", "end"},
}
"""The moves that the games of each mode must come to."""


@pytest.mark.parametrize("mode", soak.MODES)
def test_every_legal_move_can_be_made_through_the_view_and_commands(mode):
    command = [sys.executable, "-m", "tests.support.remote", mode, "12" if mode == "passengers" else "3"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert set(report["verbs"]) >= WANTED[mode]
    assert not {"pygame", "pymunk", "sprites", "sounds"} & set(report["modules"])
