import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import game.commands
from game import __version__
from game.cli import main
from game.rules.moves import Move
from game.rules.words import Problem
from game.ui.app.options import PlayOptions
from tests.support.records import GAMES, ROOT, document, fixture, record, written

FILE = str(fixture())


def run(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, *capsys.readouterr()


@pytest.fixture
def window(monkeypatch):
    """Stands in for the commands that open a window or a device, and keeps what they were asked."""
    calls = []
    names = ("play", "clock", "screenshot", "run")
    module = SimpleNamespace(calls=calls, **{n: lambda *given, n=n: calls.append((n, *given)) or 0 for n in names})
    for name in ("play", "devices"):
        monkeypatch.setattr(game.commands, name, module, raising=False)
    return module


@pytest.mark.parametrize(
    ("arguments", "call"),
    [
        ([], ("play", PlayOptions(), None)),
        (["--windowed", "--size", "800X600"], ("play", PlayOptions(fullscreen=False, size=(800, 600)), None)),
        (
            ["--layout", "Table", "open", FILE, "--language=fr"],
            ("play", PlayOptions("table", "fr"), record(), Path(FILE)),
        ),
        (["--windowed", "clock", "--fullscreen"], ("clock", PlayOptions(fullscreen=True))),
        (["--turn-seconds", "45", "clock"], ("clock", PlayOptions(turn_seconds=45))),
        (
            ["screenshot", FILE, "a.png", "--language", "de"],
            ("screenshot", record(), Path("a.png"), PlayOptions(language="de")),
        ),
        (["devices", "--watch", "--timer-box", "COM3"], ("run", True, ["COM3"])),
        (["devices"], ("run", False, ())),
    ],
)
def test_options_reach_the_command_from_before_or_after_it(window, arguments, call):
    assert main(arguments) == 0
    assert window.calls == [call]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--size", "big"], "1920x1080"),
        (["--size", "0x0"], "between"),
        (["--size", "99999x99999"], "between"),
        (["--turn-seconds", "0"], "from 1"),
        (["--language", "es"], "en"),
        (["suggest", FILE, "--seconds", "nan"], "number of seconds"),
        (["replay"], "FILE"),
        (["dance"], "replay"),
        (["--what\x1b[2J"], "unrecognized"),
    ],
)
def test_a_bad_argument_gets_one_plain_line(capsys, window, arguments, words):
    status, out, err = run(capsys, *arguments)
    assert (status, out) == (2, "")
    assert words in err
    assert err.removesuffix("\n").isprintable()


def test_help_and_version(capsys):
    assert run(capsys, "--version") == (0, f"plutocracy {__version__}\n", "")
    status, out, _ = run(capsys, "--help")
    assert status == 0
    assert all(command in out for command in ("open", "clock", "screenshot", "replay", "suggest", "devices"))


@pytest.mark.parametrize(
    ("error", "expected"), [(Problem("No display."), (1, "", "No display.\n")), (KeyboardInterrupt(), (130, "", ""))]
)
def test_a_problem_or_ctrl_c_ends_without_a_traceback(capsys, window, error, expected):
    def play(*_):
        raise error

    window.play = play
    assert run(capsys) == expected


def test_a_bad_record_opens_no_window(capsys, window, tmp_path):
    status, _, err = run(capsys, "open", written(tmp_path, "{"))
    assert (status, window.calls) == (1, [])
    assert "game.json: The file is cut short" in err


def test_replay_prints_one_json_line_for_each_file_and_goes_on_after_a_bad_one(capsys, tmp_path):
    illegal = written(tmp_path, document() | {"moves": ["seat"]})
    status, out, err = run(capsys, "replay", "--json", illegal, tmp_path / "absent", FILE)
    first, second, third = map(json.loads, out.splitlines())
    assert (status, err, first["move"], set(second)) == (1, "", 1, {"error"})
    assert third == record().replay().summary()


@pytest.mark.parametrize("game", GAMES)
def test_replay_words_every_position_of_a_game(capsys, tmp_path, game):
    whole = document(game)
    files = [
        written(tmp_path, whole | {"moves": whole["moves"][:n]}, f"{n}.json") for n in range(len(whole["moves"]) + 1)
    ]
    status, out, _ = run(capsys, "replay", *files)
    assert (status, out.count(".json: "), out.count("over: ")) == (0, len(files), 1)
    assert not any(leak in out for leak in ("None", "{", "["))


def test_replay_lists_a_finished_game_in_the_order_of_the_ranking(capsys):
    lines = run(capsys, "replay", FILE)[1].lower().splitlines()
    ranking = record().replay().summary()["ranking"]
    assert lines[0].endswith(f"{ranking[0]} wins")
    assert [line.split()[1] for line in lines[1 : 1 + len(ranking)]] == ranking


@pytest.mark.parametrize("game", GAMES)
def test_suggest_prints_legal_moves_and_none_once_the_game_is_over(capsys, tmp_path, game):
    position = next(start for n in range(20, 40) if (start := record(n, game)).replay().turn >= 0)
    files = written(tmp_path, position.to_json()), tmp_path / "absent", fixture(game)
    status, out, _ = run(capsys, "suggest", *files, "--level", "EASY", "--seconds", "0.05")
    moves, bad, over = map(json.loads, out.splitlines())
    assert (status, set(bad), over) == (1, {"error"}, [])
    assert moves
    position.moves += map(Move.parse, moves)
    position.replay()


def test_suggest_names_the_levels(capsys):
    status, _, err = run(capsys, "suggest", FILE, "--level", "godlike")
    assert status == 1
    assert "easy, normal, hard, expert" in err


def test_replay_and_suggest_never_load_pygame():
    commands = f"main(['replay', {FILE!r}]); main(['suggest', {FILE!r}])"
    script = f"import sys; from game.cli import main; {commands}; print('pygame' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.splitlines()[-2:] == ["[]", "False"]


def test_a_terminal_that_cannot_encode_a_name_still_gets_the_standing(tmp_path):
    command = [sys.executable, "-m", "game", "replay", written(tmp_path, document(), "Zoë.json")]
    output = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert rb"Zo\xeb.json: Plutocracy" in output


def test_a_reader_that_has_gone_is_no_error_to_report():
    command = [sys.executable, "-m", "game", "replay", FILE]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
