"""A failure is told in the terminal, or in a message box if nobody reads one."""

import sys
from types import SimpleNamespace

import pytest

import game.commands
from game import packaged
from game.cli import main
from game.commands import failure
from game.commands.arguments import opens_window
from game.records.crash import Logged
from tests.support.records import fixture


@pytest.fixture
def start(monkeypatch):
    """Starts as a package does. Returns the exit status, the boxes shown, and the files that were opened."""

    def started(*arguments, error=None, terminal=False, streams=True):
        boxes, opened = [], []

        def play(options, record, file=None):
            opened.append(file)
            if error:
                raise error
            return 0

        with monkeypatch.context() as patch:
            patch.setattr(game.commands, "play", SimpleNamespace(play=play), raising=False)
            patch.setattr(failure, "message_box", boxes.append)
            patch.setattr(packaged, "_is_terminal", lambda handle: terminal)
            patch.setattr(packaged, "_join_terminal", lambda: None, raising=False)
            patch.setattr(sys, "argv", ["plutocracy", *map(str, arguments)])
            for name in () if streams else ("stdout", "stderr"):
                patch.setattr(sys, name, None)
            return packaged.main(), boxes, opened

    yield started


def test_an_unexpected_error_gets_its_cause_and_a_log_and_no_traceback(home, monkeypatch, capsys):
    monkeypatch.setattr(game.commands, "play", SimpleNamespace(play=lambda *_: 1 / 0), raising=False)
    assert main([]) == 1
    (log,) = home.glob("logs/*.log")
    said = capsys.readouterr().err
    assert "ZeroDivisionError" in said
    assert str(log) in said
    assert "Traceback" not in said
    assert "Traceback" in log.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "how", "boxed"),
    [
        ((), {"streams": False}, True),
        (("--fullscreen",), {"streams": False}, True),
        ((), {}, True),
        ((), {"terminal": True}, False),
        (("--fullscreen",), {}, False),
        (("--kiosk",), {"streams": False}, False),
    ],
)
def test_a_box_is_shown_only_if_nobody_would_read_the_message(start, home, arguments, how, boxed):
    status, boxes, _ = start(*arguments, error=ImportError("DLL load failed"), **how)
    (log,) = home.glob("logs/*.log")
    assert status == 1
    assert ["DLL load failed" in box and str(log) in box for box in boxes] == [True] * boxed


def test_only_commands_that_print_join_a_terminal(capsys):
    assert all(map(opens_window, ([], ["--kiosk"], ["open", "a.json"], ["--layout", "table", "clock"])))
    assert not any(map(opens_window, (["--help"], ["clock", "-h"], ["--version"], ["players"], ["dance"])))
    assert capsys.readouterr() == ("", "")


def test_the_box_speaks_the_players_language(start, home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": "de"}')
    assert "Das Protokoll" in start(error=RuntimeError("no"))[1][0]


def test_a_mistake_in_a_shortcut_is_shown_with_a_log(start, home):
    status, (box,), _ = start("--fulscreen", streams=False)
    assert status == 2
    assert "--fulscreen" in box
    assert str(next(home.glob("logs/*.log"))) in box


def test_an_error_that_has_its_log_gets_no_second_one(start, home):
    assert start(error=Logged("It is in a.log"))[:2] == (1, ["It is in a.log"])
    assert not home.exists()


def test_a_record_that_is_dropped_on_the_program_is_opened(start, tmp_path):
    assert start(fixture()) == (0, [], [fixture()])
    (tmp_path / "letter.txt").write_text("Dear all")
    status, (box,), opened = start(tmp_path / "letter.txt")
    assert (status, opened) == (1, [])
    assert "letter.txt" in box
