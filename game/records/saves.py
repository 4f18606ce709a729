"""Saved games: one record to a file, rewritten after every move."""

from __future__ import annotations

import contextlib
import errno
import os
import re
import time
from collections.abc import Collection, Generator, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Final, NamedTuple

from game.records.disk import Disk
from game.records.document import NewerFormat, encode_document, parse_document, read_bytes
from game.records.erasure import erase_in_file, erase_in_record
from game.records.folder import FileHeld, unique_name
from game.records.plain import excerpt
from game.records.play_order import PlayOrder
from game.records.reader import MAX_BYTES, MAX_MOVES, RecordError, parse_game
from game.records.record import KEYS, Record
from game.records.shelf import FinishedList, Shelf, Stamp
from game.records.spelling import as_switch, spelt
from game.rules.catalog import GAMES
from game.rules.core import Game
from game.rules.moves import Move
from game.rules.words import N_, Problem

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
        self.shelf = Shelf(self.folder)
        self._order = PlayOrder(disk)
        self._cache: dict[str, tuple[Stamp, SaveInfo]] = {}
        # What this copy last wrote, or else first read. Anything else in the file is someone else's work.
        self._mine: dict[str, bytes] = {}
        self._my_moves: dict[str, Sequence[Move]] = {}
        # Games that the disk refused. They can still be continued in this sitting, and are tried again.
        self._unsaved: dict[str, tuple[Stamp, Record]] = {}
        self._disk_refuses_all = False
        """The last refusal was not about one file."""

    def new_id(self) -> str:
        return unique_name()

    def path(self, save_id: str) -> Path:
        return self.shelf.path(save_id)

    def id_of(self, file: Path) -> str | None:
        """If a file is one of the saves, by whatever path."""
        for save_id in self.shelf.ids():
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
            self._disk_refuses_all = error.errno != errno.EFBIG and not isinstance(error, FileHeld)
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
            if save_id in self._unsaved and self._disk_refuses_all:
                return

    def delete(self, save_id: str) -> None:
        for known in (self._cache, self._mine, self._my_moves, self._unsaved):
            known.pop(save_id, None)
        self._disk.delete(self.path(save_id))

    def ids(self) -> Sequence[str]:
        """Newest first."""
        return [save[0] for save in self._newest_first() if save]

    def played(self) -> Sequence[str]:
        """The latest first, as far as that is known. Some may have been deleted since."""
        return [*filter(_is_a_name, self._order.latest_first())]

    def erase_names(self, people: Collection[str]) -> Generator[None, None, bool]:
        """In short steps. Returns whether the disk has taken every change."""
        done = True
        for _stamp, record in self._unsaved.values():
            erase_in_record(record.extra, people)
        for save_id in self.shelf.ids():
            try:
                erase_in_file(self._disk, self.path(save_id), people)
            except OSError:
                done = False
            yield
        return done

    def may_be_pruned(self, save_id: str) -> bool:
        """Not a file that is promised to be left as it is: one that cannot be read, or is of a newer format."""
        try:
            parse_document(read_bytes(self.path(save_id), MAX_BYTES), (), MAX_BYTES)
        except (OSError, Problem) as error:
            return isinstance(error, FileNotFoundError) or not isinstance(error, OSError | NewerFormat)
        return True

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
        """Every save, newest first, with None between short steps. A list spares replaying the finished ones."""
        finished, all_were_met = FinishedList(self.folder), False
        yield from finished.read()
        try:
            for save in self._newest_first():
                known = save is not None and finished.has(*save)
                info = None if save is None or known else self._info(*save)
                over = known or bool(info and info.finished)
                if save and over:
                    finished.note(*save)
                    self._cache.pop(save[0], None)
                yield Listed(save[0], over) if save and (known or info) else None
            all_were_met = True
        finally:
            finished.write(all_were_met)

    def info(self, save_id: str) -> SaveInfo | None:
        """As it is now. None if it is gone or cannot be read."""
        return self._info(save_id, stamp) if (stamp := self._stamp(save_id)) else None

    def _stamp(self, save_id: str) -> Stamp | None:
        return self._unsaved[save_id][0] if save_id in self._unsaved else self.shelf.stamp(save_id)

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

    def _newest_first(self) -> Iterator[tuple[str, Stamp] | None]:
        """As they were played here, and then the others by their files' dates. None comes between short steps."""
        played = dict.fromkeys((*reversed(self._unsaved), *self.played()))
        others = (save_id for save_id in self.shelf.latest_changed() if save_id not in played)
        for save_id in chain(played, others):
            yield (save_id, stamp) if save_id and (stamp := self._stamp(save_id)) else None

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
        return (info for save in self._newest_first() if save and (info := self._info(*save)))

    def list(self) -> list[SaveInfo]:
        return [*self.each()]


def _is_a_name(save_id: str) -> bool:
    """Of a file in the folder, and no path that leads out of it."""
    return not save_id.startswith(".") and not re.search(r"[/\\:\0\ud800-\udfff]", save_id)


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
