"""Entering a finished game in the book. Its row follows from its save alone, so it can also be entered later."""

import contextlib
from collections.abc import Callable, Generator
from datetime import date, datetime
from functools import partial
from itertools import islice
from typing import Any, Final

from game.career import achievements, admission, catalog, puzzles, rating
from game.career.achievements import Played
from game.career.attempt import help_in, stars_earned
from game.career.judge import Verdict, judge
from game.career.store import Store
from game.match.flow import Finished, GameFlow, News
from game.match.match import Gain, Match
from game.match.modes import MODES
from game.match.new_games import daily_board, daily_day
from game.match.placings import Placing, placings
from game.match.seats import Seat
from game.records.book import entries, log, origins
from game.records.book import rows as r
from game.records.book.rows import Participant, Result
from game.records.crash import write_crash_log
from game.records.person import GUEST
from game.records.plain import excerpt, plain
from game.records.reader import RecordError, read_game
from game.rules.catalog import new_game
from game.rules.words import N_, Problem

_SAVES_TO_A_STEP: Final = 50
_FAULT: Final = N_("The result of {file} could not be counted ({cause}). It will be tried again at the next start.")


def bare_result(match: Match[Any]) -> Result:
    """Who sat where, and how it ended for each."""
    extras, seats = match.extras, tuple(map(_participant, match.state.players, match.seats, placings(match)))
    kind = r.DAILY if daily_day(extras.board) else r.GAME
    board, task = extras.board or (extras.season and r.SEASON_BOARD + extras.season), r.QUICK * match.quick
    return Result(extras.id, kind, match.record.game, "", board=board, task=task, conceded=extras.conceded, seats=seats)


def result_of(match: Match[Any], store: Store, when: datetime, verdict: Verdict | None = None) -> Result | None:
    """None if it is not over, or is no more than an exercise from a review. A `verdict` spares judging a challenge."""
    extras = match.extras
    challenge, terms = catalog.CHALLENGES.get(extras.challenge), puzzles.terms_of(match.record)
    if challenge:
        verdict = verdict or judge(challenge, match.record.moves[len(challenge.opening) :])
    if not (match.over or (verdict and verdict.over)) or (terms and not terms.puzzle.key):
        return None
    result = bare_result(match)._replace(
        date=when.date().isoformat(),
        time=f"{when:%H:%M}",
        uncounted=admission.why_uncounted(match, store),
        save=plain(match.save_id),
        checksum=admission.checksum(match),
    )
    if challenge and verdict:
        stars, own = tuple(stars_earned(challenge, match, verdict)), result.seats[challenge.player]
        placing = Placing(int(bool(stars)), own.points, own.left, help_in(challenge, match))
        seats = [seat._replace(place=0) for seat in result.seats]
        seats[challenge.player] = _participant(own.corporation, match.seats[challenge.player], placing)
        seats += (_participant(own.corporation, seat, placing) for seat in extras.company)
        return result._replace(kind=r.CHALLENGE, board="", task=challenge.key, stars=stars, seats=tuple(seats))
    if terms:
        board = daily_board(terms.begun) if terms.puzzle is puzzles.daily(terms.begun) else ""
        return result._replace(kind=r.PUZZLE, board=board, task=terms.puzzle.key)
    return _with_feats_and_score(result, match)


def _participant(corporation: str, seat: Seat, placing: Placing) -> Participant:
    own = (seat.human or seat.left) and not seat.rival
    person, name = (plain(seat.person), seat.name) if own else (GUEST, "")
    return Participant(corporation, person, name, rating.level_of(seat), seat.rival, *placing)


def _with_feats_and_score(result: Result, match: Match[Any]) -> Result:
    """Only those who stayed to the end by the rules have any. Most of a quick game is the computer's work."""
    seats, score = list(result.seats), None
    for player, seat in enumerate(seats):
        if seat.is_person and not seat.left and match.state.over and not match.quick:
            score = seat.points if MODES[result.game].has_score_table or result.kind == r.DAILY else None
            if not seat.helped:
                seats[player] = seat._replace(feats=tuple(achievements.feats_of(Played(match, player, seat.won))))
    return result._replace(seats=tuple(seats), score=score)


def enter(match: Match[Any], store: Store, today: date, verdict: Verdict | None = None) -> None:
    """Enter a game that has just ended, and note in it what that has brought, or why it does not count."""
    if match.entered:
        return
    match.entered = True
    people, seats = store.people, match.seats_and_company
    people.refresh()
    before = {seat.person: (people.get(seat.person).rating, {*people.get(seat.person).achievements}) for seat in seats}
    if not _enter(match, store, datetime.combine(today, datetime.now().time()), verdict):
        return
    # Whoever holds several seats counts once.
    for index, person in {seat.person: (i, people.get(seat.person)) for i, seat in [*enumerate(seats)][::-1]}.values():
        if person.id and not match.uncounted:
            rating, had = before[person.id]
            match.gains[index] = Gain(rating, person.rating, [key for key in person.achievements if key not in had])


def _enter(match: Match[Any], store: Store, when: datetime, verdict: Verdict | None = None) -> bool:
    try:
        result = result_of(match, store, when, verdict)
        if result is None:
            return False
        entered = store.people.record(lambda db: entries.enter(db, result))
    except Exception as error:  # The game is saved, and the results screen must still come.
        write_crash_log(store.folder, error, match.record, elsewhere=False)
        store.book.notify(Problem(_FAULT, file=plain(store.saves.path(match.save_id).name), cause=excerpt(repr(error))))
        match.uncounted = r.FAULT
        return False
    match.uncounted = entered.uncounted if entered.checksum == result.checksum else r.COPY
    if store.book.unsaved:
        store.hold(match.save_id)
    return True


def can_be_signed(match: Match[Any], store: Store) -> bool:
    """Whether it stands in a score table as the present guest's."""
    result = store.book.read(partial(entries.claimable, result_id=match.extras.id))
    return result is not None and result.score is not None and not match.uncounted


def keep_results(flow: GameFlow[Any], store: Store, today: Callable[[], date]) -> None:
    """Enter a game when it ends. One that is only opened to be looked at enters nothing."""

    def observe(news: News[Any]) -> None:
        if isinstance(news, Finished):
            enter(flow.match, store, today())

    flow.observers.append(observe)


def enter_missing(store: Store) -> Generator[None, None, None]:
    """Enter each game that was begun here and is finished in its save, but not in the book. It takes short steps.

    That is so after a kill or a full disk, in a restored book, and if an older release has made the last move.
    """
    own = store.book.read(origins.own)
    shelf, missing = store.saves.shelf, []
    ids = shelf.ids()
    while some := {plain(save_id): save_id for save_id in islice(ids, _SAVES_TO_A_STEP)}:
        for entered in store.book.read(partial(log.saves_entered, saves=some)):
            del some[entered]
        for save_id in some.values():
            if (stamp := shelf.stamp(save_id)) and _may_be_missing(store, save_id, own):
                missing.append((stamp, save_id))
            yield
        yield
    order = {save_id: rank for rank, save_id in enumerate(store.saves.played())}
    for stamp, save_id in sorted(missing, key=lambda save: (-order.get(save[1], len(order)), save[0])):
        _enter_save(store, save_id, stamp[0] / 1e9)
        yield


def _may_be_missing(store: Store, save_id: str, own: set[str]) -> bool:
    """It spares replaying the saves of older releases, and the copies of those that have been entered."""
    for game_id in origins.ids_in(store.saves.path(save_id)):
        if origins.origin_of(game_id) in own:
            entered = store.book.read(partial(log.result, result_id=game_id))
            return entered is None or entered.kind == r.OLD_SCORE
    return False


def _enter_save(store: Store, save_id: str, modified: float) -> None:
    with contextlib.suppress(RecordError):
        record, _state = read_game(store.saves.path(save_id))
        match: Match[Any] = Match(record, new_game(record.game, record.setup), save_id=save_id)
        admission.vet(match)
        _enter(match, store, datetime.fromtimestamp(min(max(modified, 0), 2**34)))
