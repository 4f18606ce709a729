"""Where to go after a challenge, for whoever played it: one person, or a company at a table."""

from collections.abc import Sequence
from dataclasses import replace

from game.career.attempt import Attempt
from game.career.challenge import Challenge
from game.match.company import round_the_table
from game.match.extras import Extras
from game.match.seats import Seat
from game.records.record import Record
from game.ui.app.app import App


def in_company(app: App, attempt: Attempt) -> bool:
    """On the couch a company that was saved at a table only shares the stars."""
    return app.preferences.table and bool(attempt.match.extras.company)


def record_for(lesson: Challenge, people: Sequence[Seat]) -> Record:
    """A fresh try. The first of the people has the helm, and it goes on clockwise."""
    pilot, *company = (replace(seat, level=None, rival="") for seat in round_the_table(people))
    record = lesson.record(pilot)
    record.extra.update(Extras(company=company).to_json())
    return record


def carry_on(app: App, attempt: Attempt, challenge: Challenge) -> None:
    """The same people play a challenge. In a company, the next in line begins."""
    people = [*attempt.match.extras.company, attempt.own_seat]
    app.launch(record_for(challenge, people) if in_company(app, attempt) else challenge.record(attempt.own_seat))


def to_the_map(app: App, attempt: Attempt) -> None:
    """Open the career of whoever asked for it."""
    asker = app.viewer.player if in_company(app, attempt) else None
    seat = attempt.own_seat if asker is None else attempt.match.seats_and_company[asker]
    app.preferences.change(person=seat.person)
    app.screens.home()
    app.routes.career()
