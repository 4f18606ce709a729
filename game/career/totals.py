"""Everybody's totals, worked out from the book's entries in their order, and from nothing else."""

import contextlib
from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date
from typing import Final

from game.career import achievements, rating
from game.career.rating import Rating
from game.match.new_games import daily_day, scenario_of
from game.match.placings import COMPUTER_PLAYED
from game.records.book import rows as r
from game.records.book.legacy import OpeningBalance
from game.records.book.log import Entry
from game.records.book.rows import Note, Participant, Result
from game.records.person import GUEST, Duel, Person, Streak, Tally
from game.records.portraits import PORTRAITS

METHOD: Final = 4
"""Raise it with any change to what is worked out here, so that everything is counted again."""
DAILY_PUZZLE: Final = "puzzle"
"""The key of the daily puzzle's streak among a person's dailies."""
OLD_GUEST: Final = "(opening)"
"""Under this id the guest's opening balance waits to be taken over. All else of the guest's goes by claims."""


@dataclass
class Totals:
    people: dict[str, Person] = field(default_factory=dict)
    """By id, the guest's too. Their names are not filled in."""

    def of(self, person: str) -> Person:
        if person not in self.people:
            self.people[person] = Person(person)
        return self.people[person]

    def keep_only(self, people: Collection[str]) -> None:
        self.people = {key: person for key, person in self.people.items() if key in people or key in (GUEST, OLD_GUEST)}

    def open_with(self, person_id: str, opening: OpeningBalance) -> None:
        if person_id == GUEST:
            self.open_with(OLD_GUEST, deepcopy(opening))
        same = {key: value for key, value in vars(opening).items() if key not in ("id", "dailies")}
        person = self.people[person_id] = Person(person_id, **same)
        for game, old in opening.dailies.items():
            streak = person.dailies[game] = Streak(best=old.best)
            if old.days > 0 and (last := _day(old.last)):
                streak.finish(last, old.days)

    def count(self, entry: Entry) -> None:
        if entry.note:
            self._note(entry.note, entry.result)
        elif entry.result:
            self._result(entry.result)

    def _result(self, result: Result) -> None:
        seats = _seats_that_count(result)
        for index in seats:
            self._credit(result, result.seats[index])
        self._compare(result, [index for index in seats if result.seats[index].person])
        for index in seats:
            self._award(result, result.seats[index])

    def _note(self, note: Note, claimed: Result | None) -> None:
        person, guest = self.of(note.person), self.of(GUEST)
        if note.kind == r.TRIED and (day := _day(note.date)):
            person.dailies.setdefault(note.game, Streak()).begin(day)
        elif note.kind == r.SHOWN and note.subject not in person.shown:
            person.shown.append(note.subject)
        elif note.kind == r.PORTRAIT and note.person and note.subject in PORTRAITS:
            person.portrait = note.subject
        elif note.kind == r.CLAIM and claimed and (index := claimed.lone_guest) is not None:
            # It is not rated, or people would play as guests and claim only their wins.
            seat = claimed.seats[index]._replace(person=note.person)
            self._credit(claimed, seat)
            self._award(claimed, seat)
            if _is_a_game(claimed):
                guest.tallies.setdefault(claimed.game, Tally()).games -= 1
        elif note.kind == r.TAKEOVER:
            _take_over(person, guest, self.people.pop(OLD_GUEST, Person()))
            achievements.award(person, [], note.date)
            tries = {game: Streak(tried=streak.tried) for game, streak in guest.dailies.items()}
            self.people[GUEST] = Person(dailies=tries, shown=guest.shown)
        elif note.kind == r.NEW_GUEST:
            self.people[GUEST] = Person()
            self.people.pop(OLD_GUEST, None)

    def _credit(self, result: Result, seat: Participant) -> None:
        """All that does not depend on the others."""
        person, day = self.of(seat.person), daily_day(result.board)
        if result.kind == r.CHALLENGE and result.stars:
            person.stars[result.task] = sorted({*person.stars.get(result.task, ()), *result.stars})
        elif result.kind == r.PUZZLE and seat.won and not seat.helped:
            person.puzzles = sorted({*person.puzzles, result.task})
            if day:
                person.dailies.setdefault(DAILY_PUZZLE, Streak()).finish(day)
        elif _is_a_game(result):
            own_points = seat.points * (not seat.left and result.task != r.QUICK)
            person.tallies.setdefault(result.game, Tally()).add(seat.won, own_points, bool(seat.helped))
            scenario = scenario_of(result.board)
            if scenario and seat.won and not seat.helped and scenario not in person.scenarios:
                person.scenarios.append(scenario)
            if day and not (seat.left or result.conceded):
                person.dailies.setdefault(result.game, Streak()).finish(day)

    def _award(self, result: Result, seat: Participant) -> None:
        if seat.person:
            achievements.award(self.of(seat.person), seat.feats, result.date)

    def _compare(self, result: Result, named: Sequence[int]) -> None:
        """Duels and ratings."""
        seats, rated = result.seats, {}
        for index in named if _is_a_game(result) else ():
            own, person = seats[index], self.of(seats[index].person)
            for other in () if own.helped else _opponents(result, index):
                for key in (
                    [other.person] if other.person else filter(None, (other.level.partition(":")[0], other.rival))
                ):
                    duel = person.duels.setdefault(key, Duel())
                    duel.ahead += own.is_ahead_of(other)
                    duel.behind += other.is_ahead_of(own)
            if others := rated_against(result, index):
                beaten = [self._rating(other) for other in others if own.is_ahead_of(other)]
                victors = [self._rating(other) for other in others if other.is_ahead_of(own)]
                rated[person.id] = rating.rate(self._rating(own), beaten, victors, result.task == r.QUICK)
        for key, new in rated.items():
            self.of(key).rating, self.of(key).doubt = new
            self.of(key).rated_games += 1

    def _rating(self, seat: Participant) -> Rating:
        person = self.people.get(seat.person) if seat.person else None
        return Rating(person.rating, person.doubt) if person else rating.mark(rating.strength_of(seat.level))


def _is_a_game(result: Result) -> bool:
    return result.kind in (r.GAME, r.DAILY)


def _seats_that_count(result: Result) -> list[int]:
    """Whoever holds several seats counts once. The guest counts what they play alone, and any stars."""
    first = {seat.person: index for index, seat in reversed([*enumerate(result.seats)]) if seat.is_guest or seat.person}
    if result.lone_guest is None and result.kind != r.CHALLENGE:
        first.pop(GUEST, None)
    return sorted(first.values())


def _opponents(result: Result, index: int) -> list[Participant]:
    """Nothing is known of the strength of a guest, or of somebody who had help."""
    people = [seat for other in _seats_that_count(result) if other != index and (seat := result.seats[other]).person]
    computers = [seat for seat in result.seats if not seat.is_person and rating.strength_of(seat.level)]
    return [seat for seat in (*people, *computers) if not seat.helped]


def rated_against(result: Result, index: int) -> list[Participant]:
    """Whoever left has lost to all who stayed. Those are rated among themselves, unless one has won by being the last.

    Two who share a place are not compared, so neither can gain by a loss. Whoever let the computer move for
    them can only lose, or coming back for the last move would be a way out of any defeat.
    """
    own = result.seats[index]
    if result.has_head_start:
        return []
    if own.helped:
        return [
            other for other in _opponents(result, index) if own.helped == COMPUTER_PLAYED and other.is_ahead_of(own)
        ]
    decided = [other for other in _opponents(result, index) if own.is_ahead_of(other) or other.is_ahead_of(own)]
    return [other for other in decided if not other.left or (own.won and result.conceded)]


def _take_over(person: Person, guest: Person, opening: Person) -> None:
    """Besides the results that were claimed, the guest may have stars from a group."""
    for key, stars in guest.stars.items():
        person.stars[key] = sorted({*person.stars.get(key, ()), *stars})
    person.puzzles = sorted({*person.puzzles, *opening.puzzles})
    for game, streak in opening.dailies.items():
        own = person.dailies.setdefault(game, Streak())
        for first, last in streak.finished.runs:
            own.finish(date.fromordinal(last), last - first + 1)
        own.best = max(own.best, streak.best)


def _day(text: str) -> date | None:
    with contextlib.suppress(ValueError):
        return date.fromisoformat(text)
    return None
