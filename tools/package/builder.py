"""The Python that goes into a package, in an environment that holds only the game's libraries and PyInstaller."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import wine
from tools.launcher import ROOT, requirements, say
from tools.needs import Stopped, conda_python, require

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_NAMES = {"linux": "Linux", "windows": "Windows", "macos": "macOS"}
_RECIPE = Path(__file__).with_name("plutocracy.spec")
_NO_FREEZE = (
    "PyInstaller has failed; its reason is above. If it misses Python's shared library, install that (on Debian or "
    "Ubuntu, libpython3-dev), or on Linux put micromamba on the PATH."
)
Command = Sequence[str | Path]


@dataclass
class Builder:
    system: str
    machine: str
    base: Path
    """The Python from which the environment is made."""
    work: Path
    call: Callable[[Command], int]

    @property
    def _python(self) -> Path:
        return self.work / "venv" / ("Scripts/python.exe" if self.system == "windows" else "bin/python")

    def install(self) -> None:
        wanted = sorted(requirements(("freeze",)))
        stamp, state = self.work / "venv" / "installed.txt", "\n".join([str(self.base), *wanted])
        if stamp.exists() and stamp.read_text("utf-8") == state and self._python.exists():
            return
        say("Installing the libraries and PyInstaller ...")
        shutil.rmtree(stamp.parent, ignore_errors=True)
        self._run([self.base, "-m", "venv", stamp.parent], f"{self.base} cannot make a virtual environment.")
        pip = [self._python, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
        failure = "pip could not install the libraries. It needs the internet, and a wheel of each for this machine."
        self._run([*pip, "--only-binary", ":all:", *wanted], failure)
        stamp.write_text(state, "utf-8")

    def freeze(self) -> Path:
        """Returns the folder with the program and the licences."""
        places = ["--workpath", self.work / "scratch", "--distpath", self.work / "out"]
        self._run([self._python, "-m", "PyInstaller", "--clean", *places, _RECIPE], _NO_FREEZE)
        return self.work / "out" / "plutocracy"

    def _run(self, command: Command, failure: str) -> None:
        if self.call(command):
            raise Stopped(failure)


def _call_here(command: Command) -> int:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.call(command, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=sys.stderr)


@contextlib.contextmanager
def builder_for(system: str, work: Path) -> Iterator[Builder]:
    if system not in _NAMES:
        raise Stopped(f"There are packages for Linux, Windows and macOS, but none for {system}.")
    purpose = f"The package for {_NAMES[system]}"
    if system == "windows" != SYSTEM:
        with wine.windows_python(purpose) as environment:
            yield Builder(system, "x86_64", wine.PYTHON, work, lambda command: wine.call(command, environment))
        return
    if system != SYSTEM:
        raise Stopped(f"{purpose} can only be built on {_NAMES[system]}.")
    require(purpose, *{"linux": ["objdump", "strip"], "macos": ["lipo"]}.get(system, []))
    base = Path(getattr(sys, "_base_executable", sys.executable))
    if system == "linux" and shutil.which("micromamba"):
        # A distribution's Python runs on no older system than its own. That of conda-forge does.
        conda_python(work / "python")
        base = work / "python" / "bin" / "python"
    elif system == "linux":
        say("Without micromamba the package gets this machine's Python, and may not run on older systems.")
    yield Builder(system, platform.machine().lower().replace("amd64", "x86_64"), base, work, _call_here)
