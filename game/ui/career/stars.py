"""Keeping the stars of a challenge for the person who played it."""

from game.career.attempt import Attempt
from game.career.catalog import Stars
from game.career.results import enter_stars
from game.match.seats import Seat
from game.ui.app import App
from game.ui.people.announce import announce


def stars_of(app: App, attempt: Attempt) -> Stars:
    """Those of the person in the seat, who need not be the one that the menus are set to."""
    return app.store.people.get(attempt.own_seat.person).stars


class Award:
    """Enters the stars the moment that a challenge ends, and keeps the news for its last screen."""

    def __init__(self, app: App, attempt: Attempt) -> None:
        self._app = app
        self._attempt = attempt
        self.before = {key: list(stars) for key, stars in stars_of(app, attempt).items()}
        self._to_honour: list[tuple[Seat, list[str]]] = []
        attempt.on_end.append(self._enter)

    def _enter(self) -> None:
        app, attempt = self._app, self._attempt
        people, seats = app.store.people, (attempt.own_seat, *attempt.match.extras.company)
        had = {seat.person: set(people.get(seat.person).achievements) for seat in seats}
        new = enter_stars(app.store, attempt.match, attempt.earned, app.today())
        for seat in seats:
            gained = people.get(seat.person).achievements.keys() - had[seat.person]
            self._to_honour.append((seat, [key for key in new if key in gained]))

    def announce(self) -> None:
        """Each person's own achievements, once."""
        while self._to_honour:
            seat, earned = self._to_honour.pop()
            announce(self._app, earned, seat.name, seat.language if self._app.preferences.table else "")
