"""The results of finished games, for the score tables."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, encode_document, parse_document
from game.records.plain import plain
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


class Scores:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "scores.json"
        self._scores: dict[str, Score] = {}
        self.unsaved = False
        self._learn(disk.load(self._path, _parse, _MAX_BYTES))

    def add(self, score: Score) -> None:
        """Keep a score, unless one with its id is there already."""
        if score.id not in self._scores:
            self._scores[score.id] = score
            self.save()

    def of(self, game: str, board: str | None = None) -> list[Score]:
        """A game's scores, on one board or on all, best first. Of equal scores the earlier leads."""
        scores = (score for score in self._scores.values() if score.game == game and board in (None, score.board))
        return sorted(scores, key=lambda score: (not score.won, -score.points, score.date))

    def save(self) -> None:
        self.unsaved = not self._disk.update(self._path, _parse, self._merge, _MAX_BYTES)

    def _learn(self, document: Document | None) -> set[str]:
        """Take in a file's scores, and return their ids."""
        stored = {score.id: score for score in map(_score, document["scores"] if document else ())}
        self._scores.update(stored)
        return set(stored)

    def _merge(self, document: Document | None) -> bytes:
        stored = self._learn(document)
        merged: Document = {"format": FORMAT, "scores": [], **(document or {})}
        merged["scores"] += [asdict(score) for score in self._scores.values() if score.id not in stored]
        return encode_document(merged)


def _parse(data: bytes) -> Document:
    document = parse_document(data, ["scores"], _MAX_BYTES)
    entries = document.get("scores")
    if not isinstance(entries, list) or not all(map(_is_score, entries)):
        raise Problem(N_("This is not a list of scores."))
    return document


def _is_score(entry: Any) -> bool:
    return isinstance(entry, dict) and all(type(entry.get(part.name)) is part.type for part in fields(Score))


def _score(entry: Document) -> Score:
    return Score(entry["id"], entry["game"], plain(entry["board"]), entry["won"], entry["points"], plain(entry["date"]))
