"""`tools.check_docs` runs the docs' commands in CI. These are its quick parts."""

import os
import sys

import pytest

from tools import check_docs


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
