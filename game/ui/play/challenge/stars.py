"""The stars of a challenge, for the person who played it."""

from game.career import results
from game.career.attempt import Attempt
from game.career.catalog import Stars
from game.match.placings import COMPUTER_PLAYED
from game.records.book.rows import ALTERED
from game.records.saves import CONCEDED
from game.text import Words, _
from game.ui.app.app import App
from game.ui.play.ending.caveats import uncounted_words


def stars_of(app: App, attempt: Attempt) -> Stars:
    """Those of the person in the seat, who need not be the one that the menus are set to."""
    return app.store.people.get(attempt.own_seat.person).stars


def enter_at_the_end(app: App, attempt: Attempt) -> Stars:
    """Enter a challenge the moment that it ends. Returns the stars that its person has had until then."""
    attempt.on_end.append(lambda: results.enter(attempt.match, app.store, app.today(), attempt.verdict))
    return {key: list(stars) for key, stars in stars_of(app, attempt).items()}


def why_no_stars(attempt: Attempt) -> Words:
    reason = attempt.why_no_stars()
    if reason in (ALTERED, COMPUTER_PLAYED):
        return _("No stars: a seat was handed over, or a rival was changed.")
    return _("No stars: you conceded.") if reason == CONCEDED else uncounted_words(reason) if reason else ""
