"""The results of finished games, for the score tables."""

import contextlib
import json
from bisect import insort
from collections.abc import Collection
from typing import Final, NamedTuple, get_type_hints

from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, encode_document, parse_document, tidy
from game.records.names import as_name
from game.records.plain import plain
from game.records.spelling import as_number, as_switch, spelt
from game.rules.words import N_, Problem

DAILY: Final = "daily-"
"""Before its date, in the name of a daily challenge's board."""
_MAX_BYTES = 64 * MEGABYTE
_START, _END = encode_document({"format": FORMAT, "scores": [None]}).split(b"null")


class Score(NamedTuple):
    id: str
    game: str
    board: str
    """A scenario and length such as "orion-100", a day such as "daily-2026-12-25", or empty."""
    won: bool
    points: int
    date: str
    name: str = ""
    person: str = ""
    """An id among the people."""
    helped: bool = False


_KINDS: Final = get_type_hints(Score)
_TIDIERS: Final = {"game": tidy, "board": lambda board: plain(tidy(board)), "date": plain, "name": as_name}


class _File(NamedTuple):
    data: bytes
    ids: set[str]
    edited: Document | None = None
    """None if it is just as the game writes it. Then it can be added to without being read."""


class Scores:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "scores.json"
        self._scores: dict[str, Score] = {}
        self._tables: dict[tuple[str, str | None], list[Score]] = {}
        self.unsaved = False
        self._file: _File | None = None
        """As it was last read or written. It is only parsed again if somebody else has changed it."""
        disk.load(self._path, self._parse, _MAX_BYTES)

    def add(self, score: Score) -> None:
        """Keep a score, unless one with its id is there already."""
        if score.id in self._scores:
            return
        self._scores[score.id] = score
        for board in (None, score.board):
            insort(self._tables.get((score.game, board), []), score, key=_rank)
        self.unsaved = True
        self.save()

    def of(self, game: str, board: str | None = None) -> list[Score]:
        """A game's scores, on one board or on all, best first. Of equal scores the one that was entered first leads."""
        if (game, None) not in self._tables:
            self._tables[game, None] = sorted((s for s in self._scores.values() if s.game == game), key=_rank)
        if (game, board) not in self._tables:
            self._tables[game, board] = [score for score in self._tables[game, None] if score.board == board]
        return self._tables[game, board][:]

    def boards(self, game: str) -> list[str]:
        """The one with the latest entry first."""
        return [*dict.fromkeys(score.board for score in reversed(self._scores.values()) if score.game == game)]

    def save(self) -> None:
        if written := self._disk.update(self._path, self._parse, self._merge, _MAX_BYTES):
            self.unsaved = False
            if self._file and self._file.edited is None:
                self._file = _File(written, set(self._scores))

    def keep_only(self, ids: Collection[str]) -> None:
        """Drop the others, also if the disk refuses for now."""
        dropped = self._scores.keys() - ids

        def rewrite(file: _File | None) -> Document:
            return {"format": FORMAT, "scores": [s._asdict() for key, s in self._scores.items() if key not in dropped]}

        if dropped:
            self._disk.update(self._path, self._parse, rewrite, _MAX_BYTES)
            self._scores = {key: score for key, score in self._scores.items() if key not in dropped}
            self._tables.clear()
            self._file = None

    def _merge(self, file: _File | None) -> Document | bytes:
        stored = file.ids if file else set()
        new = [score._asdict() for key, score in self._scores.items() if key not in stored]
        if file is None or file.edited:
            self._file = None
            document = file.edited if file and file.edited else {"scores": []}
            return {"format": FORMAT, **document, "scores": [*document["scores"], *new]}
        return b", ".join([file.data.removesuffix(_END), *(json.dumps(entry).encode() for entry in new)]) + _END

    def _parse(self, data: bytes) -> _File:
        if self._file is None or self._file.data != data:
            document, scores = None, _as_written(data)
            if scores is None:
                document = parse_document(data, ["scores"], _MAX_BYTES)
                scores = self._as_edited(document.get("scores"))
            by_id = {score.id: score for score in scores}
            self._scores.update(by_id)
            self._tables.clear()
            self._file = _File(data, set(by_id), document)
        return self._file

    def _as_edited(self, entries: object) -> list[Score]:
        scores = list(map(_score, entries if isinstance(entries, list) else [None]))
        if scores and not any(scores):
            raise Problem(N_("This is not a list of scores."))
        if None in scores:
            template = N_("Entry {number} in {file} is not a score. It has been left as it is.")
            self._disk.notify(Problem(template, number=scores.index(None) + 1, file=self._path.name))
        return [score for score in scores if score]


def _rank(score: Score) -> tuple[bool, int]:
    return not score.won, -score.points


def _as_written(data: bytes) -> list[Score] | None:
    """The scores of a file that needs no tidying, checked column by column, which is many times as fast."""
    if not (data.startswith(_START) and data.endswith(_END) and len(data) <= _MAX_BYTES):
        return None
    with contextlib.suppress(ValueError, TypeError, RecursionError):
        entries = json.loads(data[len(_START) - 1 : 1 - len(_END)])
        scores = [Score(**entry) for entry in entries]
        no_key_twice = data.count(b'":') == 2 + sum(map(len, entries))
        columns = zip(Score._fields, zip(*scores, strict=True), strict=True)
        if no_key_twice and all(_is_tidy(key, column) for key, column in columns):
            return scores
    return None


def _is_tidy(key: str, column: tuple[str, ...]) -> bool:
    if set(map(type, column)) != {_KINDS[key]}:
        return False
    return key not in _TIDIERS or all(_TIDIERS[key](value) == value for value in set(column))


def _score(entry: object) -> Score | None:
    given = {**Score._field_defaults, **spelt(entry, _KINDS)}
    given.update({key: as_switch(as_number(given.get(key))) for key in ("points", "won", "helped")})
    if not all(type(given.get(key)) is kind for key, kind in _KINDS.items()):
        return None
    given.update({key: tidier(given[key]) for key, tidier in _TIDIERS.items()})
    return Score._make(given[key] for key in _KINDS)
