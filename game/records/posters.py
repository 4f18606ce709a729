"""The posters and films that have been made of games, in a folder for each game."""

import contextlib
import hashlib
import json
import shutil
from collections.abc import Collection, Iterator
from datetime import date
from pathlib import Path
from typing import Any, Final, NamedTuple

from game.records.document import MEGABYTE, read_bytes
from game.records.folder import remove_abandoned, write_atomically

KIOSK_KEEPS: Final = 10
_LABEL: Final = "about.json"
_KEY_LENGTH: Final = 12


class SharedFiles(NamedTuple):
    """Where a game's poster and film belong. Each is either whole or missing."""

    poster: Path
    film: Path

    @classmethod
    def within(cls, folder: Path) -> "SharedFiles":
        """Their names still tell the game once they have been sent on."""
        return cls(folder / f"plutocracy-{folder.name}.png", folder / f"plutocracy-{folder.name}.gif")

    @property
    def folder(self) -> Path:
        return self.poster.parent


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


class Posters:
    def __init__(self, home: Path, kiosk: bool = False) -> None:
        self.folder = home / "shared"
        self._kiosk = kiosk

    def _folders(self, game_id: str | None = None) -> Iterator[Path]:
        """A game's id is a save's own text, so only its digest goes into a path."""
        key = "?" * _KEY_LENGTH if game_id is None else _digest(game_id)[:_KEY_LENGTH]
        with contextlib.suppress(OSError):
            yield from sorted(self.folder.glob(f"????-??-??-{key}"))

    def find(self, game_id: str) -> SharedFiles | None:
        """If both have been made."""
        found = map(SharedFiles.within, self._folders(game_id))
        return next((files for files in found if all(map(_is_there, files))), None)

    def prepare(self, game_id: str, day: date, people: Collection[str], contents: str) -> SharedFiles:
        """Files that were made for other `contents`, such as another name or language, are deleted. Raises OSError."""
        folder = next(self._folders(game_id), self.folder / f"{day.isoformat()}-{_digest(game_id)[:_KEY_LENGTH]}")
        files, label = SharedFiles.within(folder), {"format": 1, "people": sorted(people), "of": _digest(contents)}
        if _label_in(folder) != label:
            for file in files:
                file.unlink(missing_ok=True)
            self._make_room(folder)
            write_atomically(folder / _LABEL, json.dumps(label).encode(), durable=True)
        remove_abandoned(folder)
        return files

    def _make_room(self, new: Path) -> None:
        others = [folder for folder in self._folders() if folder != new] if self._kiosk else []
        for folder in sorted(others, key=lambda folder: folder.stat().st_mtime)[: 1 - KIOSK_KEEPS]:
            shutil.rmtree(folder)

    def erase(self, people: Collection[str]) -> bool:
        """Delete whatever shows one of these people. Returns whether the disk has let all of it go."""
        erased = True
        for folder in self._folders():
            shown = _label_in(folder).get("people")
            if isinstance(shown, list) and any(person in shown for person in people):
                try:
                    for file in (*SharedFiles.within(folder), *folder.glob(".*.tmp"), folder / _LABEL):
                        file.unlink(missing_ok=True)
                except OSError:
                    erased = False
                with contextlib.suppress(OSError):  # What the user has put there stays.
                    folder.rmdir()
        return erased


def _is_there(file: Path) -> bool:
    with contextlib.suppress(OSError):
        return file.is_file()
    return False


def _label_in(folder: Path) -> dict[str, Any]:
    with contextlib.suppress(OSError, ValueError, RecursionError):
        if isinstance(label := json.loads(read_bytes(folder / _LABEL, MEGABYTE)), dict):
            return label
    return {}
