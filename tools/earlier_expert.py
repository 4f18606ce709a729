"""The Expert of another release, with all of that release's code, in a process of its own."""

import io
import pickle
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Self

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy

RELEASE = "023d5f2"
"""1.0.0"""
_ROOT = Path(__file__).resolve().parents[1]
_SERVE = """
import pickle, random, sys, time
from game.opponents import plutocracy
while sys.stdin.buffer.peek():
    state, seconds = pickle.load(sys.stdin.buffer)
    print(*plutocracy.choose(state, "expert", seconds, random.Random(0), time.process_time), sep=";", flush=True)
"""


class EarlierExpert:
    def __init__(self, release: str) -> None:
        """A folder that holds a checkout, or a commit. Raises LookupError."""
        self._scratch = tempfile.TemporaryDirectory()
        folder = release if Path(release, "game").is_dir() else self._unpacked(release)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen([sys.executable, "-c", _SERVE], cwd=folder, **pipes)

    def _unpacked(self, commit: str) -> str:
        try:
            archive = subprocess.run(["git", "archive", commit, "game"], cwd=_ROOT, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            self._scratch.cleanup()
            raise LookupError(f"{commit} is neither a checkout nor a commit that git finds in this one") from None
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
            tar.extractall(self._scratch.name, filter="data")
        return self._scratch.name

    def choose(self, state: Plutocracy, seconds: float) -> list[Move]:
        pickle.dump((state, seconds), self._process.stdin)
        self._process.stdin.flush()
        return [Move.parse(text) for text in self._process.stdout.readline().decode().strip().split(";")]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._process.communicate()
        self._scratch.cleanup()
