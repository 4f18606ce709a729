"""The ways into a lesson."""

from collections.abc import Sequence
from dataclasses import replace

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.career.school import LESSONS
from game.match.company import round_the_table
from game.match.extras import Extras
from game.match.seats import Seat
from game.records.record import Record
from game.text.message import _
from game.ui.app.app import App


def record_for(lesson: Challenge, people: Sequence[Seat]) -> Record:
    """A fresh try. The first of the people has the helm, and it goes on clockwise."""
    pilot, *company = (replace(seat, level=None, rival="") for seat in round_the_table(people))
    record = lesson.record(pilot)
    record.extra.update(Extras(company=company).to_json())
    return record


def _first_unpassed(app: App, people: Sequence[Seat]) -> Challenge:
    stars = [app.store.people.get(seat.person).stars for seat in people]
    return next((lesson for lesson in LESSONS if not all(each.get(lesson.key) for each in stars)), LESSONS[0])


def learn(app: App, lesson: Challenge | None = None) -> None:
    """At a table, people sit down first. Without a lesson, it is the first that somebody has not passed."""

    def begin(people: Sequence[Seat]) -> None:
        app.launch(record_for(lesson or _first_unpassed(app, people), people))

    if app.preferences.table:
        app.routes.sitting_down(_(lesson.title) if lesson else _("Learn to play"), begin)
    else:
        begin([app.own_seat()])


def carry_on(app: App, attempt: Attempt, lesson: Challenge) -> None:
    """The same people take a lesson, and the next in line begins."""
    app.launch(record_for(lesson, [*attempt.match.extras.company, attempt.own_seat]))
