"""The games that a table has played in one evening."""

import contextlib
from collections.abc import Container
from datetime import datetime, timedelta
from sqlite3 import Connection
from typing import Final

from game.career.league import entrant
from game.records.book import log
from game.records.book import rows as r
from game.records.book.rows import Result

_BREAK: Final = timedelta(hours=5)
"""So long between the ends of two games parts two evenings. Midnight does not."""
_MOST_ROWS: Final = 500


def evening_of(db: Connection, result_id: str, saves: Container[str] | None = None) -> list[Result]:
    """A game that counts, and those that any of its people played before it that evening. The oldest comes first.

    In a kiosk, only the `saves` of this visit belong to it.
    """
    within = (
        "number BETWEEN (SELECT number FROM results WHERE id = ?) - ? AND (SELECT number FROM results WHERE id = ?)"
    )
    counted = f"{within} AND kind = ? AND uncounted = ''"
    rows = log.with_owners(db, counted, (result_id, _MOST_ROWS, result_id, r.GAME))
    games = [game for game in rows.values() if len(game.seats) > 1 and (saves is None or game.save in saves)]
    if not games or games[-1].id != result_id:
        return []
    evening, company = [games[-1]], _people_in(games[-1])
    for game in reversed(games[:-1]):
        if company & _people_in(game):
            if not _follows(evening[-1], game):
                break
            evening.append(game)
    return evening[::-1]


def _people_in(game: Result) -> set[str]:
    return {entrant(seat) for seat in game.seats if seat.is_person}


def _follows(later: Result, earlier: Result) -> bool:
    """A clock that was put back by an hour makes no break either."""
    with contextlib.suppress(ValueError):
        end, earlier_end = (
            datetime.strptime(f"{game.date} {game.time}", "%Y-%m-%d %H:%M") for game in (later, earlier)
        )
        return abs(end - earlier_end) < _BREAK
    return False
