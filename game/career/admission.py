"""Opening a game: who sits there, what it really is, and the id under which its result will be entered.

The id of a game that is begun here starts with the book's origin. So a game from elsewhere never counts, and since a
result is entered under its id, no copy of a game counts a second time.
"""

import contextlib
import secrets
import zlib
from collections.abc import Iterable
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Any, Final

from game.career import catalog, puzzles
from game.career.people import People
from game.career.store import Store
from game.match.extras import Extras
from game.match.genuine import has_rivals_of
from game.match.match import Match
from game.match.new_games import daily_day, true_board
from game.match.seats import PERSON, Seat
from game.records.book import entries, log, roster
from game.records.book import rows as r
from game.records.book.rows import Note
from game.records.plain import plain
from game.rules.words import Problem

NO_BOOK: Final = "here"
"""The origin of a game that was begun while the disk refused the book. Any book takes it for its own."""
_ELSEWHERE: Final = "elsewhere"
_SETTING_UP: Final = ("draw", "start")


def introduce(seats: Iterable[Seat], people: People) -> None:
    """Give the seats today's names. Whoever has been removed is a guest."""
    for seat in seats:
        if seat.person:
            seat.name = people.name_of(seat.person, seat.name)
            seat.person = seat.person if seat.name else ""


def vet(match: Match[Any]) -> None:
    """Keep a game's table and challenge only if it really is one for them. Its save goes on saying what it said."""
    extras = match.extras
    extras.board = true_board(match)
    extras.challenge = challenge.key if (challenge := catalog.true_challenge(match)) else ""
    for seat in match.seats:
        # In a rematch, release 1.1.0 left a person's name on a seat that the computer had taken over.
        if seat.person and seat.level and not (seat.conceded or extras.reseated or seat.spells[0].by == PERSON):
            seat.name = seat.person = ""


def own_origins(db: Connection) -> set[str]:
    return {log.origin(db), NO_BOOK}


def is_from_here(db: Connection, game_id: str) -> bool:
    return game_id.partition("-")[0] in own_origins(db) or log.is_noted(db, r.UNDER_WAY, game_id)


def why_uncounted(match: Match[Any], store: Store) -> str:
    """As far as the game itself tells. The book has the last word on tries and on solutions."""
    extras = match.extras
    if _is_altered(match):
        return r.ALTERED
    if not store.book.read(lambda db: is_from_here(db, extras.id)):
        return r.ELSEWHERE
    return (r.LATER_TRY if daily_day(extras.board) else r.PRACTICE) if extras.unscored else ""


def _is_altered(match: Match[Any]) -> bool:
    said = Extras.from_json(match.record.extra)
    if said.challenge:
        challenge = catalog.true_challenge(match)
        return challenge is None or not has_rivals_of(match, challenge.record(Seat()))
    if said.puzzle:
        terms = puzzles.terms_of(match.record)
        return terms is None or not has_rivals_of(match, terms.record(Seat()))
    return said.board.startswith(r.DAILY_BOARD) and not true_board(match)


def admit(match: Match[Any], store: Store, today: date) -> None:
    """Before a game is played on, or looked at."""
    vet(match)
    extras, seats = match.extras, (*match.seats, *match.extras.company)
    introduce(seats, store.people)
    if match.over:
        match.uncounted = _verdict_on_finished(match, store)
        return
    is_own = bool(extras.id) and store.book.read(lambda db: is_from_here(db, extras.id))
    if not is_own and _is_at_its_start(match):
        extras.game_id, is_own = f"{_origin(store)}-{secrets.token_hex(8)}", True
    elif not extras.id:
        is_own = extras.unscored or _is_an_older_save(match, store)
        extras.game_id = f"{_origin(store) if is_own else _ELSEWHERE}-{_derived_id(match)}"
    if is_own and not extras.unscored:
        _enrol(seats, store)
        _note_the_try(match, store)
    match.uncounted = why_uncounted(match, store) or _solution_seen(match, store, today)


def _verdict_on_finished(match: Match[Any], store: Store) -> str:
    """Of a save that an older release has finished here, nothing more is known than it says."""
    if result := store.book.read(lambda db: log.result(db, match.extras.id)):
        return result.uncounted if result.checksum == checksum(match) else r.COPY
    if match.extras.game_id or not _is_in_the_folder(match, store):
        return why_uncounted(match, store)
    return r.PRACTICE if match.extras.unscored else ""


def checksum(match: Match[Any]) -> str:
    return f"{zlib.crc32(' '.join(map(str, match.record.moves)).encode()):08x}"


def _origin(store: Store) -> str:
    if store.book.is_new and not store.book.unsaved:
        store.people.record(lambda db: None)
    return NO_BOOK if store.book.is_new else store.book.read(log.origin)


def _is_at_its_start(match: Match[Any]) -> bool:
    terms = puzzles.terms_of(match.record)
    task = catalog.CHALLENGES.get(match.extras.challenge) or (terms.puzzle if terms else None)
    return all(move.verb in _SETTING_UP for move in match.record.moves[len(task.opening) if task else 0 :])


def _is_in_the_folder(match: Match[Any], store: Store) -> bool:
    return store.saves.path(match.save_id).exists()


def _is_an_older_save(match: Match[Any], store: Store) -> bool:
    """Earlier releases gave no id to a challenge, a puzzle or a game among guests."""
    extras = match.extras
    needed_none = extras.challenge or extras.puzzle or not any(seat.person for seat in match.seats)
    return bool(needed_none) and _is_in_the_folder(match, store)


def _derived_id(match: Match[Any]) -> str:
    """The same for each copy of a record that has none, and wherever a game has a seed of its own, at each move."""
    said = Extras.from_json(match.record.extra)
    if said.unscored or said.challenge or said.puzzle:
        return secrets.token_hex(8)
    moves = checksum(match) if said.seed is None else ""
    return f"{zlib.crc32(f'{match.record.game} {match.record.setup!a}'.encode()):08x}{said.seed or ''}{moves}"


def _enrol(seats: Iterable[Seat], store: Store) -> None:
    """A record names its players. Those who are not known here yet are added."""
    people, own = store.people, [seat for seat in seats if seat.human and not seat.rival]
    for seat in own:
        if seat.name and not people.get(seat.person).id:
            name = store.book.read(partial(roster.whole_name, name=seat.name)) if seat.person else seat.name
            with contextlib.suppress(Problem):
                seat.give_to(people.named(name) or people.add(name))
    people.bring_forward([seat.person for seat in own])


def person_in(match: Match[Any]) -> str:
    """Of a game for one."""
    return plain(next((seat.person for seat in match.seats if seat.human and not seat.rival), r.GUEST))


def _note_the_try(match: Match[Any], store: Store) -> None:
    """A daily challenge counts from the moment that it begins. Any later try is practice."""
    if day := daily_day(match.extras.board):
        attempt = Note(r.TRIED, person_in(match), match.extras.id, match.record.game, day.isoformat())
        match.extras.unscored = not store.people.record(lambda db: entries.note_try(db, attempt))


def _solution_seen(match: Match[Any], store: Store, today: date) -> str:
    terms, person = puzzles.terms_of(match.record), person_in(match)
    key = terms.puzzle.key if terms else ""
    seen = key and store.book.read(lambda db: entries.has_seen_solution(db, person, key, today.isoformat()))
    return r.SOLUTION_SEEN if seen else ""
