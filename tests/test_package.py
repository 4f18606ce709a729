"""The quick parts of building a package. `tools.check_package` plays a real one."""

import hashlib
import shutil
import sys
import tarfile
import zipfile

import pytest
from PIL import Image

from controllers.box.flash import firmware
from game import __version__
from tools.package import __main__ as command
from tools.package import archive, builder, contents, notices, pictures


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "ROOT", tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setattr("platform.machine", lambda: "x86_64")

    def said(here, *arguments):
        monkeypatch.setattr(builder, "SYSTEM", here)
        monkeypatch.setattr(command, "SYSTEM", here)
        assert command.main([*arguments]) == 1
        return capsys.readouterr().err

    return said


def test_what_is_missing_is_named_all_at_once(refusal):
    said = refusal("linux", "Windows")
    assert all(word in said for word in (("wine:", "micromamba:", "Xvfb:") if sys.platform == "linux" else ("Wine",)))
    assert "apt install binutils" in refusal("linux")
    assert "xcode-select" in refusal("macos")
    assert "only be built on Linux" in refusal("windows", "linux")
    assert "none for freebsd14" in refusal("freebsd14")


def test_the_firmware_and_the_data_are_shipped_but_no_sources():
    files = contents.data_files()
    assert {file.name for file in files if file.suffix == ".py"} == set(firmware())
    assert {".mo", ".npz", ".svg", ".ttf", ".otf", ".json", ".jsonl"} <= {file.suffix for file in files}
    assert not {".po", ".pyc"} & {file.suffix for file in files}


def test_the_module_that_hashes_a_kiosks_code_is_shipped():
    assert hashlib.pbkdf2_hmac.__module__ not in contents.LEFT_OUT


def test_the_graphics_drivers_libraries_are_left_to_the_system():
    assert not any(map(contents.wanted, ("libstdc++.so.6", "libgcc_s.so.1", "libX11.so.6", "libz.so.1")))
    assert all(map(contents.wanted, ("pygame_ce.libs/libxmp-71.so.4", "zlib.dll", "pygame/pygame_icon.bmp")))


def test_each_kept_licence_is_used_and_a_library_without_one_is_reported(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(notices, "_of_wheel", lambda name, real=notices._of_wheel: name == "numpy" and real(name))
    monkeypatch.setattr(notices.metadata, "version", lambda name: "1")
    monkeypatch.setattr(notices, "_of_python", lambda: contents.ROOT / "LICENSE")
    names = (
        *("SDL2.dll", "SDL2_image.dll", "SDL2_mixer.dll", "SDL2_ttf.dll", "portmidi.dll", "VCRUNTIME140.dll"),
        *(f"lib{name}-0.so" for name in ("brotlidec", "jpeg", "png16", "tiff", "webp", "ogg", "opus", "opusfile")),
        *(
            f"lib{name}-0.so"
            for name in ("FLAC", "wavpack", "xmp", "sndfile", "asound", "ffi", "expat", "crypto", "mystery")
        ),
    )
    notices.write(tmp_path / "out", ["numpy.linalg", "pygame", "serial.tools", "json"], names)
    assert {file.name for file in notices.KEPT.iterdir()} <= {file.name for file in (tmp_path / "out").iterdir()}
    assert "NumPy Developers" in (tmp_path / "out" / "numpy.txt").read_text("utf-8")
    assert "libmystery-0.so" in (tmp_path / "out" / "README.txt").read_text("utf-8").splitlines()[-1]
    assert "libmystery-0.so" in capsys.readouterr().err


def test_the_icon_has_every_size_that_windows_shows(tmp_path):
    pictures.icons(tmp_path)
    with Image.open(tmp_path / "icon.ico") as icon:
        assert {(size, size) for size in (16, 32, 48, 256)} <= icon.info["sizes"]


def test_the_pictures_have_the_sizes_of_a_steam_library(tmp_path):
    pictures.steam(tmp_path)
    sizes = {}
    for file in tmp_path.iterdir():
        with Image.open(file) as picture:
            sizes[file.stem] = picture.size
    assert sizes == {
        "cover": (600, 900),
        "wide": (920, 430),
        "background": (3840, 1240),
        "logo": (1280, 330),
        "icon": (256, 256),
    }


@pytest.mark.parametrize(("system", "suffix"), [("windows", "zip"), ("macos", "tar.gz")])
def test_the_archive_is_named_with_version_and_system_and_holds_one_folder(tmp_path, monkeypatch, system, suffix):
    monkeypatch.setattr(pictures, "steam", lambda folder: None)
    (tmp_path / "plutocracy").mkdir()
    (tmp_path / "plutocracy" / "program").touch()
    file = archive.pack(tmp_path / "plutocracy", system, "arm64", tmp_path / "dist")
    assert [*file.parent.iterdir()] == [tmp_path / "dist" / f"plutocracy-{__version__}-{system}-arm64.{suffix}"]
    with zipfile.ZipFile(file) if suffix == "zip" else tarfile.open(file) as packed:
        names = packed.namelist() if suffix == "zip" else packed.getnames()
    assert set(names) - {"plutocracy"} == {"plutocracy/program", "plutocracy/README.txt"}


def test_a_library_that_is_also_at_the_top_goes_in_once():
    found = {"SDL2.dll", "pygame/SDL2.dll", "numpy.libs/blas.dll"}
    assert {place for place in found if contents.wanted(place, found)} == {"SDL2.dll", "numpy.libs/blas.dll"}
