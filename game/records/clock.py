"""What the clock for the cardboard game has counted, and the file that keeps it."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field, fields
from itertools import chain, count
from pathlib import Path
from typing import Any, Final

from game.records import shapes
from game.records.disk import Disk
from game.records.document import FORMAT, parse_document, tidy
from game.records.lock import locked
from game.records.plain import excerpt
from game.rules.plutocracy import tables as t
from game.rules.words import N_, Problem

_LONGEST_PERIOD: Final = 3600
_NAME: Final = re.compile(r"clock(-[0-9]+)?\.json")


@dataclass
class Player:
    corporation: str = ""
    period: int = 90
    side: int = 0
    """Of a screen that lies flat, clockwise from the bottom."""
    person: str = ""
    """Empty for a guest."""


@dataclass
class ClockTurn:
    corporation: str = ""
    period: int = 90
    seconds: float = 0.0

    @property
    def overruns(self) -> int:
        return int(self.seconds // self.period)


@dataclass
class ClockSheet:
    players: list[Player] = field(default_factory=list)
    turns: list[ClockTurn] = field(default_factory=list)
    flat: bool = False
    finished: bool = False
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def under_way(self) -> bool:
        return bool(self.turns) and not self.finished


def _require(key: str, value: object, valid: bool) -> None:
    if not valid:
        raise Problem(N_('"{key}" cannot be {value}.'), key=key, value=excerpt(str(value)))


def _parse(data: bytes) -> ClockSheet:
    document = parse_document(data, [each.name for each in fields(ClockSheet)])
    document.pop("format", None)
    sheet = shapes.from_json(ClockSheet, document)
    timed: list[Player | ClockTurn] = [*sheet.players, *sheet.turns]
    for each in timed:
        each.corporation = tidy(each.corporation)
        _require("period", each.period, 1 <= each.period <= _LONGEST_PERIOD)
    keys, sides = [player.corporation for player in sheet.players], [player.side for player in sheet.players]
    _require(
        "players",
        ", ".join(keys) or "[]",
        len(keys) == len(set(keys) & set(t.CORPORATIONS)) and len(keys) in t.THE_ENDS,
    )
    _require("side", sides, len(set(sides) & {0, 1, 2, 3}) == len(sides))
    for turn in sheet.turns:
        _require("corporation", turn.corporation, turn.corporation in keys)
        _require("seconds", turn.seconds, turn.seconds >= 0)
    return sheet


class ClockFile:
    """Each running copy holds a file of its own: clock.json, clock-2.json and so on."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._held: Path | None = None
        self._lock = ExitStack()
        self._sheet: ClockSheet | None = None
        self.unsaved = False

    def load(self) -> ClockSheet | None:
        """The game in this copy's file. If it holds none yet, it takes one, and prefers one with a game under way."""
        return self._sheet if self.unsaved else self._disk.load(self._path(), _parse)

    def others_under_way(self) -> list[Path]:
        """The files of further unfinished games that no copy holds, in turn from this one's."""
        files = sorted(self._disk.folder.glob("clock*.json"))
        after = files.index(self._held) + 1 if self._held in files else 0
        return [file for file in files[after:] + files[:after] if file != self._held and self._is_waiting(file)]

    def change_to(self, file: Path) -> bool:
        """Hold another file instead. Not while the disk refuses this one, nor if another copy has that one."""
        lock = None if self.unsaved else self._try_to_lock(file)
        if lock:
            self._lock.close()
            self._held, self._lock = file, lock
        return lock is not None

    def release(self) -> None:
        """Leave the game to any copy, unless only this one knows how it stands."""
        if not self.unsaved:
            self._lock.close()
            self._held = None

    def keep(self, sheet: ClockSheet) -> None:
        self._sheet = sheet
        self.save()

    def save(self) -> None:
        document = {"format": FORMAT, **shapes.to_json(self._sheet)}
        self.unsaved = not self._disk.update(self._path(), _parse, lambda _earlier: document)

    def _path(self) -> Path:
        if self._held:
            return self._held
        names = (f"clock-{number}.json" if number > 1 else "clock.json" for number in count(1))
        files = chain(self.others_under_way(), map(self._disk.folder.joinpath, names))
        return next(file for file in files if self.change_to(file))

    def _is_waiting(self, file: Path) -> bool:
        if not (_NAME.fullmatch(file.name) and (lock := self._try_to_lock(file))):
            return False
        with lock:
            sheet = self._disk.load(file, _parse)
        return sheet is not None and sheet.under_way

    def _try_to_lock(self, file: Path) -> ExitStack | None:
        lock = ExitStack()
        try:
            lock.enter_context(locked(self._disk.folder / "locks" / f"{file.stem}.held", 0))
        except TimeoutError:
            return None
        except OSError:
            pass  # A folder that takes no lock takes no clock either, and writing will say so.
        return lock
