"""Saved games: one record to a file, rewritten after every move."""

from __future__ import annotations

import contextlib
import json
import time
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from game.records.disk import Disk
from game.records.document import read_bytes
from game.records.folder import unique_name, write_atomically
from game.records.reader import MAX_BYTES, RecordError, parse_game
from game.records.record import Record
from game.rules.core import Game
from game.rules.words import N_, Problem

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""


@dataclass(frozen=True)
class SaveInfo:
    id: str
    game: str
    modified: float
    finished: bool
    record: Record
    state: Game


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.folder = disk.folder / "saves"
        self._index = self.folder / "finished.index"
        self._cache: dict[str, tuple[Stamp, SaveInfo]] = {}
        # What this copy last wrote, or else first read. Anything else in the file is someone else's work.
        self._mine: dict[str, bytes] = {}
        # Games that the disk refused. They can still be continued in this sitting, and are tried again.
        self._unsaved: dict[str, tuple[Stamp, Record]] = {}

    def new_id(self) -> str:
        return unique_name()

    def path(self, save_id: str) -> Path:
        return self.folder / f"{save_id}.json"

    def write(self, save_id: str, record: Record) -> str:
        """Save a game and return the id to use from now on: a new one if someone else has changed this save."""
        data = record.to_json().encode("ascii")
        self._unsaved.pop(save_id, None)
        self._cache.pop(save_id, None)
        try:
            if not self._overwrite(save_id, record, data):
                fork = self.new_id()
                self._disk.write(self.path(fork), data)
                save_id = fork
                self._disk.notify(Problem(N_("This save was changed elsewhere, so your game goes on as a new save.")))
            self._mine[save_id] = data
        except OSError as error:
            self._disk.failed(self.path(save_id), error)
            self._unsaved[save_id] = (time.time_ns(), len(data)), _copy(record)
        return save_id

    def on_disk(self, save_id: str) -> bool:
        """False while the disk refuses this game's latest state."""
        return save_id not in self._unsaved

    def retry(self) -> None:
        """Try again to write the games that the disk refused."""
        for save_id, (_, record) in tuple(self._unsaved.items()):
            self.write(save_id, record)

    def delete(self, save_id: str) -> None:
        for known in (self._cache, self._mine, self._unsaved):
            known.pop(save_id, None)
        self._disk.delete(self.path(save_id))

    def latest_unfinished(self) -> SaveInfo | None:
        """The game for Continue. An index of finished games spares replaying them at every start."""
        known, finished = self._read_index(), {}
        found = None
        for save_id, stamp in self._newest_first().items():
            if known.get(save_id) == [*stamp]:
                finished[save_id] = [*stamp]
            elif found is None and (info := self._info(save_id, stamp)):
                if info.finished:
                    finished[save_id] = [*stamp]
                else:
                    found = info
        if finished != known:
            with contextlib.suppress(OSError):  # The index only saves time.
                write_atomically(self._index, json.dumps(finished).encode("ascii"))
        return found

    def _read_index(self) -> dict[str, object]:
        try:
            index = json.loads(self._index.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return index if isinstance(index, dict) else {}

    def _overwrite(self, save_id: str, record: Record, data: bytes) -> bool:
        """Write under the same name, unless that would lose something."""
        path = self.path(save_id)
        try:
            with self._disk.lock(path):
                with contextlib.suppress(FileNotFoundError):
                    current = read_bytes(path, MAX_BYTES)
                    if current != self._mine.get(save_id) and not _continues(record, current):
                        return False
                self._disk.write(path, data)
        except (TimeoutError, PermissionError):  # Only this file may be out of reach; a new one will tell.
            if path.exists():
                return False
            raise
        return True

    def _newest_first(self) -> dict[str, Stamp]:
        stamps = {}
        with contextlib.suppress(OSError):
            for path in self.folder.iterdir():
                # Names with a leading dot are the system's, such as the "._" files of macOS.
                if path.suffix == ".json" and not path.name.startswith("."):
                    with contextlib.suppress(OSError):
                        status = path.stat()
                        stamps[path.stem] = status.st_mtime_ns, status.st_size
        stamps.update({save_id: stamp for save_id, (stamp, _) in self._unsaved.items()})
        return dict(sorted(stamps.items(), key=lambda item: (item[1], item[0]), reverse=True))

    def _info(self, save_id: str, stamp: Stamp) -> SaveInfo | None:
        if save_id not in self._cache or self._cache[save_id][0] != stamp:
            if (loaded := self._load(save_id)) is None:
                return None
            record, state = loaded
            self._cache[save_id] = stamp, SaveInfo(save_id, record.game, stamp[0] / 1e9, state.over, record, state)
        info = self._cache[save_id][1]
        # The caller will play on with these, which must not change the cache.
        return replace(info, record=_copy(info.record), state=info.state.copy())

    def _load(self, save_id: str) -> tuple[Record, Game] | None:
        if save_id in self._unsaved:
            record = self._unsaved[save_id][1]
            return record, record.replay()

        def parse(data: bytes) -> tuple[Record, Game]:
            loaded = parse_game(data, save_id)
            self._mine.setdefault(save_id, data)
            return loaded

        return self._disk.load(self.path(save_id), parse, MAX_BYTES)

    def list(self) -> list[SaveInfo]:
        """Every saved game, finished or not, newest first."""
        return [info for save_id, stamp in self._newest_first().items() if (info := self._info(save_id, stamp))]


def _copy(record: Record) -> Record:
    return Record(record.game, deepcopy(record.setup), record.moves.copy(), deepcopy(record.extra))


def _continues(record: Record, data: bytes) -> bool:
    """Whether the record holds every move of the game in `data`."""
    try:
        other, _ = parse_game(data, "")
    except RecordError:
        return False
    return (other.game, other.setup, other.moves) == (record.game, record.setup, record.moves[: len(other.moves)])
