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
from typing import Any, Final

from game.career import catalog, puzzles, rating
from game.career.people import People
from game.career.store import Store
from game.match.extras import Extras
from game.match.genuine import has_rivals_of
from game.match.match import Match
from game.match.new_games import daily_day, true_board
from game.match.placings import a_rival_has_changed
from game.match.seats import MATCH_ME, PERSON, UNKNOWN, Seat, Spell
from game.records.book import entries, log, origins, roster
from game.records.book import rows as r
from game.records.book.rows import Note
from game.records.person import GUEST
from game.records.plain import plain
from game.rules.empire import Empire
from game.rules.words import Problem

_EARLIER: Final = "-earlier-"
"""In the id that is given to a save which had none."""
_SETTING_UP: Final = ("draw", "start")


def introduce(seats: Iterable[Seat], people: People) -> None:
    """Give the seats today's names, and a portrait if they lack one. Whoever has been removed is a guest."""
    for seat in seats:
        if seat.person:
            seat.name = people.name_of(seat.person, seat.name)
            seat.person = seat.person if seat.name else ""
            seat.portrait = seat.portrait or people.get(seat.person).portrait


def vet(match: Match[Any]) -> None:
    """Keep a game's table and challenge only if it really is one for them. Its save goes on saying what it said."""
    extras = match.extras
    extras.board = true_board(match)
    extras.challenge = challenge.key if (challenge := catalog.true_challenge(match)) else ""
    if extras.board or extras.challenge or extras.puzzle or len(match.seats) < 2:
        extras.season = ""
    for seat in match.seats:
        # In a rematch, release 1.1.0 left a person's name on a seat that the computer had taken over.
        if seat.person and seat.level and not (seat.conceded or extras.reseated or seat.spells[0].by == PERSON):
            seat.name = seat.person = ""


def _is_from_here(match: Match[Any], store: Store) -> bool:
    return origins.origin_of(match.extras.id) in store.book.read(origins.own)


def why_uncounted(match: Match[Any], store: Store) -> str:
    """As far as the game itself tells. The book has the last word on tries and on solutions."""
    extras = match.extras
    if _is_altered(match):
        return r.ALTERED
    if not _is_from_here(match, store):
        return r.ELSEWHERE
    return (r.LATER_TRY if daily_day(extras.board) else r.PRACTICE) if extras.unscored else ""


def _is_altered(match: Match[Any]) -> bool:
    """Of a game that has been vetted."""
    said = Extras.from_json(match.record.extra)
    if said.challenge:
        challenge = catalog.CHALLENGES.get(match.extras.challenge)
        return challenge is None or not has_rivals_of(match, challenge.seats(Seat()))
    if said.puzzle:
        terms = puzzles.terms_of(match.record)
        return terms is None or not has_rivals_of(match, terms.seats(Seat()))
    # Only release 1.0.0 dealt the Empire's daily without a sequence for each pile.
    other_luck = match.record.game == Empire.NAME and not (said.pile_luck or _EARLIER in match.extras.id)
    return said.board.startswith(r.DAILY_BOARD) and (other_luck or not true_board(match))


def admit(match: Match[Any], store: Store, today: date) -> None:
    """Before a game is played on, or looked at."""
    vet(match)
    extras, seats = match.extras, match.seats_and_company
    introduce(seats, store.people)
    if match.over:
        match.uncounted = _verdict_on_finished(match, store)
        return
    _keep_an_old_mark(match)
    is_own = bool(extras.id) and _is_from_here(match, store)
    if not is_own and _is_at_its_start(match):
        extras.game_id, is_own = f"{_origin(store)}-{secrets.token_hex(8)}", True
        extras.season = store.seasons.running_as(extras.season)
    elif not extras.id:
        is_own = extras.unscored or _is_an_older_save(match, store)
        extras.game_id = f"{_origin(store) if is_own else origins.ELSEWHERE}{_EARLIER}{_derived_id(match)}"
    if is_own and not extras.unscored:
        _enrol(seats, store)
        _note_the_try(match, store)
    for seat in seats:
        # Then it follows them if their name is changed or removed.
        if seat.human and not (seat.rival or seat.person) and (known := store.people.named(seat.name)):
            seat.give_to(known)
    _match_the_people(match, store.people)
    match.uncounted = why_uncounted(match, store) or _solution_seen(match, store, today)


def _match_the_people(match: Match[Any], people: People) -> None:
    """Match me takes its rating as it first meets them. A guest counts as a newcomer."""
    ratings = [people.get(seat.person).rating for seat in match.seats if seat.human]
    for seat in match.seats:
        if seat.level == MATCH_ME and not seat.rating:
            seat.rating = rating.matching(ratings)


def _keep_an_old_mark(match: Match[Any]) -> None:
    """Release 1.1.0 said only that a seat had changed hands. A later change must not seem to explain that."""
    if match.extras.reseated and not any(seat.spells[1:] for seat in match.seats) and a_rival_has_changed(match):
        for seat in match.seats:
            seat.spells = [Spell(0, UNKNOWN), Spell(len(match.record.moves), seat.held_by)]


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
    return origins.NO_BOOK if store.book.is_new else store.book.read(origins.origin)


def _is_at_its_start(match: Match[Any]) -> bool:
    terms = puzzles.terms_of(match.record)
    task = catalog.CHALLENGES.get(match.extras.challenge) or (terms.puzzle if terms else None)
    return all(move.verb in _SETTING_UP for move in match.record.moves[len(task.opening) if task else match.given :])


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
                seat.give_to(people.find_or_add(name))
    people.bring_forward([seat.person for seat in own])


def person_in(match: Match[Any]) -> str:
    """Of a game for one."""
    return plain(next((seat.person for seat in match.seats if seat.human and not seat.rival), GUEST))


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
