"""`tools.check_docs` runs the docs' commands in CI. These are its quick parts."""

import os
import sys
import threading

import pytest

from tools import check_docs
from tools.display import can_fake_a_screen


def test_each_tool_with_a_short_form_is_in_the_docs_and_each_in_the_docs_has_one():
    modules = {command.split()[2] for command in check_docs.commands() if command.startswith("python -m ")}
    assert modules == {*check_docs.SHORT, *(name for name in check_docs.NOT_RUN if name.startswith("tools."))}


@pytest.mark.parametrize(
    ("arguments", "fails"),
    [
        (["-c", "pass"], False),
        (["-c", "1 / 0"], True),
        (["-c", "print('Traceback')"], True),
        (["-m", "game", "--version"], True),
    ],
)
def test_a_crash_is_a_fault_and_so_is_a_game_that_ends_by_itself(arguments, fails):
    assert bool(check_docs.fault([sys.executable, *arguments], dict(os.environ))) == fails


@pytest.mark.skipif(not can_fake_a_screen() and not os.environ.get("CI"), reason="needs Xvfb")
def test_commands_that_run_side_by_side_cannot_take_each_others_focus(monkeypatch):
    both_running, screens = threading.Barrier(2, timeout=60), set()

    def run(arguments, environment):
        screens.add(environment["DISPLAY"])
        both_running.wait()
        return ""

    monkeypatch.setattr(check_docs, "commands", lambda: ["plutocracy", "plutocracy clock"])
    monkeypatch.setattr(check_docs, "fault", run)
    assert check_docs.main() == 0
    assert len(screens) == 2
