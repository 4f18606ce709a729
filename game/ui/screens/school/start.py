"""Starting a lesson, for one person or for those who sit down at a table."""

from collections.abc import Sequence

from game.career.challenge import Challenge
from game.career.school import LESSONS
from game.match.seats import Seat
from game.text import _
from game.ui.app.app import App
from game.ui.play.challenge.onward import record_for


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
