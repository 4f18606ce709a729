"""Saved games: one record to a file, rewritten after every move."""

from __future__ import annotations

import contextlib
import errno
import os
import time
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

from game.records.disk import Disk
from game.records.document import encode_document, read_bytes
from game.records.folder import FileHeld, unique_name
from game.records.plain import excerpt
from game.records.play_order import PlayOrder
from game.records.reader import MAX_BYTES, MAX_MOVES, RecordError, parse_game
from game.records.record import KEYS, Record
from game.records.shelf import Shelf, Stamp
from game.records.spelling import as_switch, spelt
from game.rules.catalog import GAMES
from game.rules.core import Game
from game.rules.moves import Move
from game.rules.words import N_, Problem

T = TypeVar("T")

CONCEDED: Final = "conceded"
"""The key of a save that was given up before its rules ended it."""
ENDED: Final = "ended"
"""The key of a challenge that has reached its own end."""


@dataclass(frozen=True)
class SaveInfo:
    id: str
    game: str
    modified: float
    finished: bool
    record: Record
    state: Game


class Listed(NamedTuple):
    id: str
    finished: bool


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.folder = disk.folder / "saves"
        self._shelf = Shelf(self.folder)
        self._order = PlayOrder(disk)
        self.found_finished: Callable[[SaveInfo], object] = lambda info: None
        """Told of each finished game that a survey meets for the first time."""
        self._cache: dict[str, tuple[Stamp, SaveInfo]] = {}
        # What this copy last wrote, or else first read. Anything else in the file is someone else's work.
        self._mine: dict[str, bytes] = {}
        self._my_moves: dict[str, Sequence[Move]] = {}
        # Games that the disk refused. They can still be continued in this sitting, and are tried again.
        self._unsaved: dict[str, tuple[Stamp, Record]] = {}

    def new_id(self) -> str:
        return unique_name()

    def path(self, save_id: str) -> Path:
        return self._shelf.path(save_id)

    def id_of(self, file: Path) -> str | None:
        """If a file is one of the saves, by whatever path."""
        for save_id in _result(self._shelf.stamps()):
            with contextlib.suppress(OSError):
                if file.samefile(self.path(save_id)):
                    return save_id
        return None

    def write(self, save_id: str, record: Record) -> str:
        """Save a game and return the id to use from now on: a new one if someone else has changed this save."""
        self._unsaved.pop(save_id, None)
        self._cache.pop(save_id, None)
        try:
            data = self._encode(record)
            if not self._overwrite(save_id, record, data):
                # A copy that has only looked on has nothing to add, and must not become the newest save.
                if record.moves == self._my_moves.get(save_id):
                    return save_id
                fork = self.new_id()
                self._disk.write(self.path(fork), data)
                save_id = fork
                self._disk.notify(Problem(N_("This save was changed elsewhere, so your game goes on as a new save.")))
            self._mine[save_id] = data
            self._my_moves[save_id] = record.moves.copy()
            self._order.put_first(save_id)
        except OSError as error:
            self._disk.failed(self.path(save_id), error)
            self._unsaved[save_id] = (time.time_ns(), 0), _copy(record)
        return save_id

    def _encode(self, record: Record) -> bytes:
        """Never more than can be read again. Rather than lose the game, it goes without its longest notes."""
        if len(record.moves) > MAX_MOVES:
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        setup = dict(record.setup)
        document = {**record.document(), "setup": setup}
        notes = [(document, key) for key in document if key not in KEYS]
        notes += [(setup, key) for key in setup if key not in GAMES[record.game].SETUP_KEYS]
        while notes:
            with contextlib.suppress(OSError):
                return encode_document(document, MAX_BYTES)
            notes.sort(key=lambda note: len(str(note[0][note[1]])))
            place, key = notes.pop()
            del place[key]
            self._disk.notify(Problem(N_('"{key}" is too long to be kept in the save.'), key=excerpt(key)))
        return encode_document(document, MAX_BYTES)

    def on_disk(self, save_id: str) -> bool:
        """False while the disk refuses this game's latest state."""
        return save_id not in self._unsaved

    def retry(self) -> None:
        """Try again to write the games that the disk refused."""
        for save_id, (_, record) in tuple(self._unsaved.items()):
            self.write(save_id, record)

    def delete(self, save_id: str) -> None:
        for known in (self._cache, self._mine, self._my_moves, self._unsaved):
            known.pop(save_id, None)
        self._disk.delete(self.path(save_id))

    def ids(self) -> Sequence[str]:
        """Newest first."""
        return [*_result(self._newest_first())]

    def mentioned(self, words: Collection[str]) -> set[str]:
        """Those that stand anywhere in any save. It reads the files, but replays nothing."""
        found: set[str] = set()
        for save_id in self.ids() if words else ():
            with contextlib.suppress(OSError):
                data = read_bytes(self.path(save_id), MAX_BYTES)
                found.update(word for word in words if word.encode(errors="replace") in data)
        return found

    def latest_unfinished(self, among: Collection[str] | None = None) -> SaveInfo | None:
        """The game for Continue."""
        with contextlib.closing(self.unfinished(among)) as steps:
            return next(filter(None, steps), None)

    def unfinished(self, among: Collection[str] | None = None) -> Generator[SaveInfo | None, None, None]:
        """Newest first, with None between short steps."""
        with contextlib.closing(self.survey()) as steps:
            for save in steps:
                wanted = save and not save.finished and (among is None or save.id in among)
                yield self.info(save.id) if save and wanted else None

    def survey(self) -> Generator[Listed | None, None, None]:
        """Every save, newest first, with None between short steps. An index spares replaying the finished ones."""
        stamps = yield from self._newest_first()
        known = self._shelf.finished()
        yield None
        finished = {save_id: stamp for save_id, stamp in stamps.items() if known.get(save_id) == [*stamp]}
        stale = len(finished) != len(known)
        try:
            for save_id, stamp in stamps.items():
                info = None if save_id in finished else self._info(save_id, stamp)
                if info and info.finished:
                    self.found_finished(info)
                    del self._cache[save_id]
                    finished[save_id], stale = stamp, True
                yield Listed(save_id, save_id in finished) if info or save_id in finished else None
        finally:
            if stale:
                self._shelf.note_finished(finished)

    def info(self, save_id: str) -> SaveInfo | None:
        """As it is now. None if it is gone or cannot be read."""
        stamp = self._unsaved[save_id][0] if save_id in self._unsaved else self._shelf.stamp(save_id)
        return self._info(save_id, stamp) if stamp else None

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
        except FileHeld:
            raise
        except (TimeoutError, PermissionError):  # Only this file may be out of reach; a new one will tell.
            if path.exists():
                return False
            raise
        return True

    def _newest_first(self) -> Generator[None, None, dict[str, Stamp]]:
        """As they were played here. Those of which that is not known follow, by their files' dates."""
        stamps = yield from self._shelf.stamps()
        stamps.update({save_id: stamp for save_id, (stamp, _) in self._unsaved.items()})
        yield
        by_date = sorted(sorted(stamps), key=stamps.__getitem__)
        yield
        order = (*reversed(self._unsaved), *self._order.latest_first(), *reversed(by_date))
        return {save_id: stamps[save_id] for save_id in order if save_id in stamps}

    def _info(self, save_id: str, stamp: Stamp) -> SaveInfo | None:
        if save_id not in self._cache or self._cache[save_id][0] != stamp:
            if (loaded := self._load(save_id)) is None:
                return None
            record, state = loaded
            finished = state.over or _is_marked_over(record)
            self._cache[save_id] = stamp, SaveInfo(save_id, record.game, stamp[0] / 1e9, finished, record, state)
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

    def each(self) -> Iterator[SaveInfo]:
        """Every saved game, finished or not, newest first. Each is replayed as it is asked for."""
        return (
            info for save_id, stamp in _result(self._newest_first()).items() if (info := self._info(save_id, stamp))
        )

    def list(self) -> list[SaveInfo]:
        return [*self.each()]


def _result(steps: Generator[None, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            value: T = end.value
            return value


def _is_marked_over(record: Record) -> bool:
    given = spelt(record.extra, (CONCEDED, ENDED))
    return any(as_switch(given.get(key)) is True for key in (CONCEDED, ENDED))


def _copy(record: Record) -> Record:
    return Record(record.game, deepcopy(record.setup), record.moves.copy(), deepcopy(record.extra))


def _continues(record: Record, data: bytes) -> bool:
    """Whether the record holds every move of the game in `data`."""
    try:
        other, _ = parse_game(data, "")
    except RecordError:
        return False
    return (other.game, other.setup, other.moves) == (record.game, record.setup, record.moves[: len(other.moves)])
