"""What the screens need to know of each game."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, Final, NamedTuple

from game.career import catalog, puzzles
from game.career.admission import admit
from game.career.challenge import Challenge
from game.career.results import keep_results
from game.match.extras import Extras, warnings_for
from game.match.flow import GameFlow
from game.match.match import Match
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.ui.app import App
from game.ui.career.screen import challenge_screen
from game.ui.empire import words as empire_words
from game.ui.empire.screen import empire_screen
from game.ui.i18n import _
from game.ui.names import name, seat_players
from game.ui.play.ready import Standing
from game.ui.play.screen import PlayScreen
from game.ui.plutocracy import words as plutocracy_words
from game.ui.plutocracy.screen import plutocracy_screen
from game.ui.puzzles import words as puzzle_words
from game.ui.puzzles.screen import PuzzleScreen
from game.ui.school.screen import lesson_screen
from game.ui.solo import results as solo_results
from game.ui.solo.screen import solo_screen


class Presentation(NamedTuple):
    icon: str
    screen: Callable[[App, GameFlow[Any]], PlayScreen[Any]]
    standing: Callable[[Any], str]
    """How far a game has got, or how it ended."""
    points: Callable[[Any], tuple[str, Sequence[int]]]
    """An icon, and how many of it each player has so far."""


GAMES: Final = {
    Plutocracy.NAME: Presentation(
        "councilor", plutocracy_screen, plutocracy_words.standing, lambda state: ("councilor", state.councilors)
    ),
    Solo.NAME: Presentation(
        "passenger", solo_screen, solo_results.standing, lambda state: ("passenger", [state.delivered])
    ),
    Empire.NAME: Presentation(
        "military", empire_screen, empire_words.standing, lambda state: ("points", [state.breakdown().total])
    ),
}


def _challenge_screen(app: App, flow: GameFlow[Any], challenge: Challenge) -> PlayScreen[Any]:
    return (lesson_screen if challenge.key in catalog.SCHOOL else challenge_screen)(app, flow, challenge)


def task_title(record: Record) -> str:
    """Of the challenge or the puzzle that a record is a try at, if any."""
    if challenge := catalog.CHALLENGES.get(Extras.from_json(record.extra).challenge):
        return _(challenge.title)
    return puzzle_words.title(terms.puzzle) if (terms := puzzles.terms_of(record)) else ""


def game_screen(app: App, record: Record, save_id: str | None) -> PlayScreen[Any]:
    record = record if save_id else catalog.with_its_opening(record)
    match: Match[Any] = Match(record, new_game(record.game, record.setup), app.store.saves, save_id)
    admit(match, app.store, app.today())
    challenge = catalog.CHALLENGES.get(match.extras.challenge)
    terms = None if challenge else puzzles.terms_of(record)
    seat_players(match.state.players, match.seats)
    app.warnings += warnings_for(record)
    # Looking at a finished game changes nothing.
    if not (save_id and match.over):
        match.save()
    game = GAMES[record.game]
    screen: PlayScreen[Any]
    if terms:
        screen = PuzzleScreen(app, terms, match)
    else:
        flow = GameFlow(match, app.thinker)
        keep_results(flow, app.store, app.today)
        screen = _challenge_screen(app, flow, challenge) if challenge else game.screen(app, flow)
    if save_id:
        words = f"{task_title(match.record) or name(record.game)} · {game.standing(match.state)}"
        screen.ready.standing = Standing(words, *game.points(match.state), [*islice(screen.board.log(), 3)])
    if save_id and save_id not in app.played:
        screen.lost_pads.doubt_all()
    return screen
