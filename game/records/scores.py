"""The results of finished games, for the score tables."""

from dataclasses import asdict, dataclass, fields

from game.records.disk import Disk
from game.records.document import FORMAT, MEGABYTE, Document, parse_document, tidy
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
        scores = list(map(_score, document["scores"] if document else ()))
        if None in scores:
            template = N_("Entry {number} in {file} is not a score. It has been left as it is.")
            self._disk.notify(Problem(template, number=scores.index(None) + 1, file=self._path.name))
        stored = {score.id: score for score in scores if score}
        self._scores.update(stored)
        return set(stored)

    def _merge(self, document: Document | None) -> Document:
        stored = self._learn(document)
        merged: Document = {"format": FORMAT, "scores": [], **(document or {})}
        merged["scores"] += [asdict(score) for score in self._scores.values() if score.id not in stored]
        return merged


def _parse(data: bytes) -> Document:
    document = parse_document(data, ["scores"], _MAX_BYTES)
    entries = document.get("scores")
    if not isinstance(entries, list) or (entries and not any(map(_score, entries))):
        raise Problem(N_("This is not a list of scores."))
    return document


def _score(entry: object) -> Score | None:
    given = spelt(entry, [part.name for part in fields(Score)])
    given.update(points=as_number(given.get("points")), won=as_switch(given.get("won")))
    if not all(type(given.get(part.name)) is part.type for part in fields(Score)[:6]):
        return None
    game, board = tidy(given["game"]), plain(tidy(given["board"]))
    return Score(
        given["id"],
        game,
        board,
        given["won"],
        given["points"],
        plain(given["date"]),
        as_name(given.get("name")),
        str(given.get("person", "")),
        as_switch(given.get("helped")) is True,
    )
