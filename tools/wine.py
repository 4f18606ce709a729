"""Windows Python under Wine, all within build/wine. As a program it is `python3 run.py test --wine`."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.display import fake_screen
from tools.launcher import ROOT, say
from tools.needs import Stopped, conda_python, require

FOLDER = ROOT / "build" / "wine"
PYTHON = FOLDER / "python" / "python.exe"
_OVERRIDES = "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d"
"""Wine 8's own C runtime lacks a function that numpy calls. The others would open dialogs, or add to the menus."""
_NOT_PROJECT = shutil.ignore_patterns(".git", ".venv", "build", "dist", "__pycache__", ".*_cache")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def boot(prefix: Path, screen: dict[str, str], **variables: str) -> dict[str, str]:
    """The environment of a Windows 10 in this folder, which is made if it is not there."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SDL_", "WINE"))}
    wine = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES, "LC_ALL": "C.UTF-8"}
    environment = {**inherited, **wine, "DISPLAY": screen["DISPLAY"], **variables}
    if not (prefix / "booted").exists():
        say(f"Setting up Wine in {prefix} ...")
        prefix.mkdir(parents=True, exist_ok=True)
        command = ["wine", "winecfg", "-v", "win10"]
        done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode:
            raise Stopped(f"Wine does not start:\n{done.stderr.decode(errors='replace')}")
        (prefix / "booted").touch()
    return environment


def shut_down(environment: dict[str, str]) -> None:
    """End all that runs in this prefix, before its screen goes."""
    subprocess.run(["wine", "wineboot", "--end-session", "--force", "--kill"], env=environment, capture_output=True)
    if shutil.which("wineserver"):
        subprocess.run(["wineserver", "--kill"], env=environment, capture_output=True)


@contextlib.contextmanager
def windows_python(purpose: str) -> Iterator[dict[str, str]]:
    """Yields the environment in which Wine runs PYTHON."""
    if sys.platform != "linux" or platform.machine() != "x86_64":
        raise Stopped(f"{purpose} needs Windows itself, or Linux on x86-64 with Wine.")
    require(purpose, "wine", "micromamba", "Xvfb")
    conda_python(PYTHON.parent, "win-64")
    with fake_screen((1920, 1080)) as screen:
        environment = boot(FOLDER / "prefix", screen, WINEPATH=windows_path(PYTHON.parent / "Library" / "bin"))
        try:
            yield environment
        finally:
            shut_down(environment)


def call(command: Sequence[str | Path], environment: dict[str, str], cwd: Path = ROOT) -> int:
    """Under Wine, Python takes a terminal or a file for a bad handle. So its output comes through a pipe."""
    words = [windows_path(word) if isinstance(word, Path) else word for word in command]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *words], cwd=cwd, env=environment, bufsize=0, **streams) as process:
        while chunk := process.stdout.read(4096):
            print(chunk.decode("cp1252", "replace").replace("\r", ""), end="", flush=True)
    return process.returncode


def _copy_of_checkout() -> Path:
    """Windows needs a .venv of its own, and keeps it from run to run."""
    copy = FOLDER / "checkout"
    for entry in copy.glob("*"):
        if entry.name != ".venv":
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    return shutil.copytree(ROOT, copy, ignore=_NOT_PROJECT, dirs_exist_ok=True)


def main() -> int:
    try:
        with windows_python("Testing under Wine") as environment:
            environment.pop("CI", None)  # Tests that need Linux are to skip.
            return call([PYTHON, "run.py", "test", *sys.argv[1:]], environment, _copy_of_checkout())
    except Stopped as reason:
        say(str(reason))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
