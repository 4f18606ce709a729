"""The results of finished games, for the score tables."""

import contextlib
import json
from bisect import insort
from dataclasses import dataclass, fields
from typing import Final, NamedTuple

from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, encode_document, parse_document, tidy
from game.records.names import as_name
from game.records.plain import plain
from game.records.spelling import as_number, as_switch, spelt
from game.rules.words import N_, Problem

_MAX_BYTES = 64 * MEGABYTE


@dataclass(frozen=True)
class Score:
    id: str
    game: str
    board: str
    """A scenario's key, a day such as "daily-2026-12-25", or empty."""
    won: bool
    points: int
    date: str
    name: str = ""
    person: str = ""
    """An id among the people."""
    helped: bool = False


_KINDS: Final = {part.name: part.type for part in fields(Score)}
_LATER_KEYS: Final = {"name": "", "person": "", "helped": False}


class _File(NamedTuple):
    document: Document
    scores: list[Score | None]
    """For each entry."""


class Scores:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "scores.json"
        self._scores: dict[str, Score] = {}
        self._tables: dict[tuple[str, str | None], list[Score]] = {}
        self._waiting: list[Score] = []
        """What the disk has not taken yet."""
        self._known: dict[bytes, _File] = {}
        """The file as it was last read or written. It is only read again if another copy has changed it."""
        disk.load(self._path, self._parse, _MAX_BYTES)

    @property
    def unsaved(self) -> bool:
        return bool(self._waiting)

    def add(self, score: Score) -> None:
        """Keep a score, unless one with its id is there already."""
        if score.id in self._scores:
            return
        self._scores[score.id] = score
        for board in (None, score.board):
            insort(self._tables.get((score.game, board), []), score, key=_rank)
        self._waiting.append(score)
        self.save()

    def of(self, game: str, board: str | None = None) -> list[Score]:
        """A game's scores, on one board or on all, best first. Of equal scores the earlier leads."""
        if (game, None) not in self._tables:
            self._tables[game, None] = sorted((s for s in self._scores.values() if s.game == game), key=_rank)
        if (game, board) not in self._tables:
            self._tables[game, board] = [score for score in self._tables[game, None] if score.board == board]
        return self._tables[game, board][:]

    def save(self) -> None:
        merged: list[_File] = []

        def merge(stored: _File | None) -> Document:
            merged.append(self._merged(stored))
            return merged[0].document

        if written := self._disk.update(self._path, self._parse, merge, _MAX_BYTES):
            self._known, self._waiting = {written: merged[0]}, []

    def _merged(self, stored: _File | None) -> _File:
        document, scores = stored or ({"scores": []}, [])
        ids = {score.id for score in scores if score}
        new = [score for score in self._scores.values() if score.id not in ids]
        return _File({"format": FORMAT, **document, "scores": [*document["scores"], *map(vars, new)]}, [*scores, *new])

    def _parse(self, data: bytes) -> _File:
        if data not in self._known:
            file = _read(data)
            self._known = {data: file}
            self._scores.update({score.id: score for score in file.scores if score})
            self._tables.clear()
            for number in [number for number, score in enumerate(file.scores, 1) if score is None][:1]:
                template = N_("Entry {number} in {file} is not a score. It has been left as it is.")
                self._disk.notify(Problem(template, number=number, file=self._path.name))
        return self._known[data]


def _rank(score: Score) -> tuple[bool, int, str]:
    return not score.won, -score.points, score.date


def _read(data: bytes) -> _File:
    document = _as_written(data) or parse_document(data, ["scores"], _MAX_BYTES)
    entries = document.get("scores")
    scores = list(map(_score, entries if isinstance(entries, list) else [None]))
    if scores and not any(scores):
        raise Problem(N_("This is not a list of scores."))
    return _File(document, scores)


def _as_written(data: bytes) -> Document | None:
    """A file that nobody has edited needs none of the careful reading, which takes several times as long."""
    with contextlib.suppress(ValueError, RecursionError):
        document = json.loads(data)
        ours = isinstance(document, dict) and list(document) == ["format", "scores"] and document["format"] == FORMAT
        if ours and len(data) <= _MAX_BYTES and encode_document(document) == data:
            return dict(document)
    return None


def _score(entry: object) -> Score | None:
    given = {**_LATER_KEYS, **entry} if isinstance(entry, dict) else {}
    if {key: type(value) for key, value in given.items()} != _KINDS:
        given = {**_LATER_KEYS, **spelt(entry, _KINDS)}
        given.update({key: as_switch(as_number(given.get(key))) for key in ("points", "won", "helped")})
        if not all(type(given.get(key)) is kind for key, kind in _KINDS.items()):
            return None
    game, board, day = tidy(given["game"]), plain(tidy(given["board"])), plain(given["date"])
    who = as_name(given["name"]), given["person"]
    return Score(given["id"], game, board, given["won"], given["points"], day, *who, given["helped"])
