"""`plutocracy clip`."""

import errno
import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.commands import clip
from game.ui.play.share import film
from tests.support.share_scenes import finished


@pytest.fixture
def record(tmp_path):
    (file := tmp_path / "game.json").write_text(finished().to_json())
    return file


@pytest.fixture
def no_filming(monkeypatch):
    monkeypatch.setattr(clip, "film_of", lambda *arguments: b"GIF89a new")


@pytest.mark.parametrize("game", ["plutocracy", "passengers-solo", "micro-space-empire"])
def test_each_game_gives_a_film_with_progress_and_a_poster(game, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(film, "LONGEST", 0.8)
    (file := tmp_path / "game.json").write_text(finished(game).to_json())
    assert main(["clip", str(file), str(tmp_path / "a.gif")]) == main(["clip", str(file), str(tmp_path / "a.PNG")]) == 0
    said = capsys.readouterr().err
    assert "Filming: 20%" in said and "Filming: 100%" in said and "a.gif: turn " in said
    with Image.open(tmp_path / "a.gif") as gif, Image.open(tmp_path / "a.PNG") as png:
        assert (gif.format, gif.size, png.format) == ("GIF", film.SIZE, "PNG") and gif.n_frames > 5
    assert len([*tmp_path.glob("*.*")]) == 3


def test_a_record_without_moves_gives_its_set_up(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(film, "LONGEST", 0.2)
    (file := tmp_path / "game.json").write_text(replace(finished(), moves=[], extra={}).to_json())
    assert main(["clip", str(file), str(tmp_path / "a.gif")]) == 0
    assert main(["clip", str(file), str(tmp_path / "a.gif"), "--turn", "1"]) == 2
    assert "the set-up" in (said := capsys.readouterr().err) and "none has been played" in said


@pytest.mark.parametrize("command", ["clip", "screenshot"])
def test_no_record_and_no_other_file_is_replaced_whatever_its_name(command, record, tmp_path, capsys):
    before, outs = record.read_bytes(), [record]
    for suffix in (".gif", ".png"):
        copy, notes, hard = [tmp_path / f"{name}{suffix}" for name in ("copy", "notes", "hard")]
        outs += copy, notes, hard
        copy.write_bytes(before)
        notes.write_text("my notes")
        os.link(record, hard)
        if sys.platform != "win32":
            outs.append(tmp_path / f"soft{suffix}")
            outs[-1].symlink_to(record)
    contents = [out.read_bytes() for out in outs]
    assert [main([command, str(record), str(out)]) for out in outs] == [1] * len(outs)
    assert [out.read_bytes() for out in outs] == contents
    assert capsys.readouterr().err.count("so it is not replaced") == len(outs)


def test_a_record_that_appears_during_the_filming_is_kept(record, tmp_path, monkeypatch):
    out = tmp_path / "a.gif"
    monkeypatch.setattr(clip, "film_of", lambda *arguments: out.write_bytes(record.read_bytes()) and b"GIF89a")
    assert main(["clip", str(record), str(out)]) == 1
    assert out.read_bytes() == record.read_bytes()


def test_a_film_is_replaced_whole_or_not_at_all(record, tmp_path, no_filming, monkeypatch, capsys):
    (out := tmp_path / "a.gif").write_bytes(b"GIF89a old")

    def fill_the_disk(path, data, write=Path.write_bytes):
        write(path, data[:3])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        assert main(["clip", str(record), str(out)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert out.read_bytes() == b"GIF89a old" and not [*tmp_path.glob(".*")]
    assert main(["clip", str(record), str(out), "--turn", "2"]) == 0 and out.read_bytes() == b"GIF89a new"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("game.json a.gif --turn 0", 2, "counted from 1"),
        ("game.json a.gif --turn last", 2, "counted from 1"),
        ("game.json a.gif --turn 999", 2, "its turns go from 1 to"),
        ("game.json a.png --turn 1", 2, "needs a .gif"),
        ("missing.json a.gif", 1, "missing.json"),
        ("game.json nowhere/a.gif", 1, "cannot be written"),
        ("game.json .", 1, "cannot be written"),
    ],
)
def test_bad_input_gets_one_line_before_any_filming(arguments, status, words, record, monkeypatch, capsys):
    monkeypatch.chdir(record.parent)
    assert main(["clip", *arguments.split()]) == status
    [line] = capsys.readouterr().err.splitlines()
    assert words in line and not [*record.parent.glob("a.*")]
