"""What a poster and a film are made of."""

import contextlib
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple, Self

from game.career.admission import introduce
from game.career.store import Store
from game.match.faces import faces
from game.match.match import Match
from game.records.book import log
from game.records.record import Record
from game.rules.catalog import new_game
from game.text import ENGLISH
from game.ui.play.share.words import marks_of


def match_of(record: Record) -> Match[Any]:
    """One that is never saved. Without a seed of its own it still looks the same each time."""
    return Match(replace(record, extra={"seed": 0, **record.extra}), new_game(record.game, record.setup))


class Subject(NamedTuple):
    """A game as plain data, with its people under today's names."""

    record: Record
    language: str
    day: date
    game_id: str
    people: frozenset[str]
    """The ids of those whose names are shown."""
    contents: str
    """All that the pictures depend on, but for the date."""

    @classmethod
    def of(cls, played: Match[Any], store: Store, language: str, today: date) -> Self:
        match = match_of(replace(played.record, extra=played.record.extra | played.extras.to_json()))
        record, seats = match.record, match.seats
        introduce(seats, store.people)
        record.extra.update(match.extras.to_json())
        named = (store.people.named(seat.name) for seat in seats if seat.name and not seat.rival)
        people = {seat.person for seat in seats if seat.person} | {person.id for person in named if person}
        course = repr((record.game, record.setup, [*map(str, record.moves)]))
        cast = [(seat.name, face, seat.left) for seat, face in zip(seats, faces(seats), strict=True)]
        contents = repr((course, cast, ENGLISH(marks_of(match)), match.extras.season, language))
        # An older release's game may have no id.
        return cls(
            record, language, _day(played, store) or today, match.extras.id or course, frozenset(people), contents
        )


def _day(match: Match[Any], store: Store) -> date | None:
    """When it ended: as the book of results says, or else its save."""
    with contextlib.suppress(ValueError, OverflowError, OSError):
        if result := store.book.read(lambda db: log.result(db, match.extras.id)):
            return date.fromisoformat(result.date)
        if match.save_id:
            return date.fromtimestamp(store.saves.path(match.save_id).stat().st_mtime)
    return None
