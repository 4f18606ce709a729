"""A points table over some games of Plutocracy: those of a season, or of one evening."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.records.book.rows import Participant, Result


def points_for(result: Result, seat: Participant) -> int:
    """One for staying to the end, one for each corporation that one is ahead of, and one more for the win."""
    return 0 if seat.left else 1 + sum(map(seat.is_ahead_of, result.seats)) + seat.won


def entrant(seat: Participant) -> str:
    """Who stands in the table for a seat. Nothing tells guests apart but the corporation that they play."""
    return seat.person or seat.rival or seat.corporation


def entrants(result: Result) -> Iterator[Participant]:
    """Whoever holds several seats counts once, with the first."""
    return iter({entrant(seat): seat for seat in reversed(result.seats)}.values())


@dataclass
class TableRow:
    seat: Participant
    """In their latest game."""
    points: int = 0
    wins: int = 0
    councilors: int = 0
    form: list[Participant] = field(default_factory=list)
    """Their seat in each of their games, the oldest first."""
    rank: int = 0
    """From 1. Those who are level on points, wins and Councilors share one."""

    @property
    def key(self) -> str:
        return entrant(self.seat)

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.wins, self.councilors


def points_table(results: Iterable[Result]) -> list[TableRow]:
    """The leader first."""
    rows: dict[str, TableRow] = {}
    for result in results:
        for seat in entrants(result):
            row = rows.setdefault(entrant(seat), TableRow(seat))
            row.seat = seat
            row.points += points_for(result, seat)
            row.wins += seat.won
            row.councilors += seat.points * (not seat.left)
            row.form.append(seat)
    table = sorted(sorted(rows.values(), key=lambda row: row.key), key=lambda row: row.merit, reverse=True)
    for place, row in enumerate(table, 1):
        row.rank = table[place - 2].rank if place > 1 and table[place - 2].merit == row.merit else place
    return table
