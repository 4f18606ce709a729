"""A package as a player has it: unpacked under an awkward name, on a screen, and known only from outside."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import numpy as np
from PIL import Image, ImageGrab

from tools import wine
from tools.package.contents import require

T = TypeVar("T")

USER = "Zoë Łoś 東"
_FOLDER = "Mes jeux à moi 遊"
_PATIENCE = 90
_BETWEEN_KEYS = 0.35
"""A button that has just appeared takes no press for a quarter of a second."""
_GOLD_IN_LOGO = 8000
_GOLD_ON_A_CARD = 300


def until(what: str, look: Callable[[], T], pause: float = 0.05) -> T:
    deadline = time.perf_counter() + _PATIENCE
    while not (seen := look()):
        require(time.perf_counter() < deadline, f"waited in vain for {what}")
        time.sleep(pause)
    return seen


def _gold_in(picture: Image.Image) -> int:
    red, green, blue = np.asarray(picture, int).T[:3]
    return int(((red > 190) & (green > 140) & (red - blue > 70)).sum())


class Unpacked:
    def __init__(self, archive: Path, scratch: Path, screen: dict[str, str]) -> None:
        self.windows = archive.suffix == ".zip"
        self.scratch, self._display = scratch, screen["DISPLAY"]
        shutil.unpack_archive(archive, scratch / _FOLDER)
        self.folder = scratch / _FOLDER / "plutocracy"
        self._started: list[subprocess.Popen[bytes]] = []
        home = scratch / USER
        home.mkdir()
        if self.windows:
            # Only for Wine 8: see `wine._OVERRIDES`.
            shutil.copy(wine.PYTHON.with_name("ucrtbase.dll"), self.folder)
            self.environment = wine.boot(home / "wine", screen, USER=USER, HOME=str(home))
            self.environment.pop("PLUTOCRACY_HOME", None)
            self.data = home / "wine" / "drive_c" / "users" / USER / "AppData" / "Local" / "plutocracy"
        else:
            # As under Steam, but with nothing on the path.
            self.environment = {"DISPLAY": self._display, "HOME": str(home), "PATH": str(home), "LC_ALL": "C"}
            self.data = home / ".local" / "share" / "plutocracy"
        self.environment["UNPACKED_IN"] = str(scratch)

    def _command(self, suffix: str) -> list[str]:
        program = self.folder / "plutocracy"
        return ["wine", wine.windows_path(program.with_suffix(suffix))] if self.windows else [str(program)]

    def run(self, *arguments: str, suffix: str = ".com") -> str:
        done = subprocess.run(
            [*self._command(suffix), *arguments], cwd=self.scratch, env=self.environment, input=b"", capture_output=True
        )
        said = (done.stdout + done.stderr * bool(done.returncode)).decode(errors="replace")
        require(done.returncode == 0, f"plutocracy {' '.join(arguments)}\n{said}")
        return said

    def start(self, *arguments: str, output: int = subprocess.DEVNULL, **variables: str) -> subprocess.Popen[bytes]:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": subprocess.DEVNULL}
        command = [*self._command(".exe"), *arguments]
        self._started.append(subprocess.Popen(command, cwd=self.scratch, env=self.environment | variables, **streams))
        return self._started[-1]

    def processes(self, word: bytes = b"") -> list[int]:
        """Those of this package whose command has the word."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (folder / "cmdline").read_bytes()
                ours = os.fsencode(f"UNPACKED_IN={self.scratch}") in (folder / "environ").read_bytes()
                found += [int(folder.name)] * (ours and b"plutocracy" in command and word in command)
        return found

    def close(self) -> None:
        for number in self.processes():
            with contextlib.suppress(ProcessLookupError):
                os.kill(number, signal.SIGKILL)
        for process in self._started:
            process.wait()
        if self.windows:
            wine.shut_down(self.environment)

    def xdotool(self, *words: str) -> str:
        environment = {**os.environ, "DISPLAY": self._display}
        return subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True).stdout

    def open_windows(self) -> set[str]:
        return set(self.xdotool("search", "--onlyvisible", "--name", "^Plutocracy$").split())

    def only_window(self) -> str:
        """Whatever is on an otherwise empty screen. SDL's message box cannot be found by its name."""
        if not (area := self.picture().getbbox()):
            return ""
        middle = str((area[0] + area[2]) // 2), str((area[1] + area[3]) // 2)
        self.xdotool("mousemove", *middle)
        return self.xdotool("getmouselocation").rpartition(":")[2].strip()

    def press(self, window: str, *keys: str) -> None:
        self.xdotool("windowraise", window, "windowfocus", window)
        for key in keys:
            time.sleep(_BETWEEN_KEYS)
            self.xdotool("key", key)

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self._display)

    def shows_title(self) -> bool:
        return _gold_in(self.picture().crop((40, 10, 540, 150))) > _GOLD_IN_LOGO

    def shows_a_card(self) -> bool:
        return _gold_in(self.picture().reduce(2)) > _GOLD_ON_A_CARD

    @contextlib.contextmanager
    def without(self, part: str) -> Iterator[None]:
        place = self.folder / "_internal" / part
        away = place.rename(self.scratch / "away")
        try:
            yield
        finally:
            away.rename(place)
