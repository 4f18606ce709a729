"""The score tables, as queries on the book."""

from sqlite3 import Connection
from typing import Final, NamedTuple

from game.records.book import log
from game.records.book.rows import Participant, Result

ROWS: Final = 12


class HighScore(NamedTuple):
    id: str
    game: str
    board: str
    won: bool
    points: int
    date: str
    person: str
    name: str
    """Of somebody who is not among the people."""
    helped: bool


class ScoreTable(NamedTuple):
    top: list[HighScore]
    """Best first: wins, then points. Of equal scores the one that was entered first leads."""
    attempts: int
    wins: int
    marked: tuple[int, HighScore] | None
    """The rank of a score that is to be shown however low it stands, and the score."""

    @property
    def best(self) -> HighScore | None:
        return self.top[0] if self.top else None

    @property
    def marked_is_a_record(self) -> bool:
        if self.marked is None or self.marked[0] > 1 or len(self.top) < 2:
            return False
        first, second = self.top[:2]
        return first.won and not first.helped and (not second.won or first.points > second.points)

    def without_marked(self) -> "ScoreTable":
        top = [score for score in self.top if not self.marked or score.id != self.marked[1].id]
        return self._replace(top=top, marked=None)


def table(db: Connection, game: str, board: str | None = None, marked: str = "", rows: int = ROWS + 1) -> ScoreTable:
    """Of one of a game's boards, or of all. `marked` is a result's id. With `rows` below zero, all are on top."""
    where = "score IS NOT NULL AND game = ?" + " AND board = ?" * (board is not None)
    values = (game,) if board is None else (game, board)

    def count(condition: str, *more: object) -> int:
        query = f"SELECT count(*) FROM results WHERE {where} AND {condition}"
        return int(db.execute(query, (*values, *more)).fetchone()[0])

    best = f"number IN (SELECT number FROM results WHERE {where} ORDER BY won DESC, score DESC, number LIMIT ?)"
    top = sorted(map(_score, log.with_owners(db, best, (*values, rows)).values()), key=lambda s: (not s.won, -s.points))
    wins, own = count("won = 1"), None
    for number, result in log.with_owners(db, f"id = ? AND {where}", (marked, *values)).items():
        score = _score(result)
        better = count("won = ? AND score > ?", score.won, score.points)
        earlier = count("won = ? AND score = ? AND number < ?", score.won, score.points, number)
        own = 1 + (0 if score.won else wins) + better + earlier, score
    return ScoreTable(top, wins + count("won = 0"), wins, own)


def of_person(db: Connection, game: str, board: str, person: str) -> HighScore | None:
    """Their latest on a small board, such as a day's."""
    found = log.with_owners(db, "score IS NOT NULL AND game = ? AND board = ?", (game, board)).values()
    return next((score for score in map(_score, reversed(found)) if score.person == person), None)


def _score(result: Result) -> HighScore:
    seat = next((seat for seat in result.seats if seat.is_person), Participant())
    points, helped = result.score or 0, bool(seat.helped)
    return HighScore(
        result.id, result.game, result.board, seat.won, points, result.date, seat.person, seat.name, helped
    )
