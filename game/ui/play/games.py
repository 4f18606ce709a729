"""What the screens need to know of each game."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, Final, NamedTuple

from game.career import catalog, puzzles
from game.match.extras import Extras
from game.match.flow import GameFlow
from game.match.match import Match
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.seat.controller import news_of
from game.seat.steps import Figure, figure
from game.text import Line, Words, _, name
from game.text import empire as empire_words
from game.text import plutocracy as plutocracy_words
from game.text import solo as solo_words
from game.ui.app.app import App
from game.ui.components import puzzle_words
from game.ui.play.empire.screen import empire_screen
from game.ui.play.plutocracy.screen import plutocracy_screen
from game.ui.play.screen import PlayScreen
from game.ui.play.solo.screen import solo_screen


class Presentation(NamedTuple):
    icon: str
    screen: Callable[[App, GameFlow[Any]], PlayScreen[Any]]
    standing: Callable[[Any], Words]
    """How far a game has got, or how it ended."""
    points: Callable[[Any], tuple[str, Sequence[int]]]
    """An icon, and how many of it each player has so far."""


GAMES: Final = {
    Plutocracy.NAME: Presentation(
        "councilor", plutocracy_screen, plutocracy_words.standing, lambda state: ("councilor", state.councilors)
    ),
    Solo.NAME: Presentation(
        "passenger", solo_screen, solo_words.standing, lambda state: ("passenger", [state.delivered])
    ),
    Empire.NAME: Presentation(
        "military", empire_screen, empire_words.standing, lambda state: ("points", [state.breakdown().total])
    ),
}


def task_title(record: Record) -> Words:
    """The title of the challenge or the puzzle that a record is a try at, if any."""
    if challenge := catalog.CHALLENGES.get(Extras.from_json(record.extra).challenge):
        return _(challenge.title)
    return puzzle_words.title(terms.puzzle) if (terms := puzzles.terms_of(record)) else ""


def standing_of(match: Match[Any], log: Iterable[Line]) -> list[Figure]:
    """Where a game that has just been opened stands: how far it has got, everybody's points, and the last news."""
    game, state = GAMES[match.record.game], match.state
    icon, points = game.points(state)
    scores = [
        (*figure(key, name(key), key), *figure(icon, str(each), "gold"))
        for key, each in zip(state.players, points, strict=True)
    ]
    title = (task_title(match.record) or name(match.record.game)) + " · " + game.standing(state)
    return [figure("", title), *scores * (len(scores) > 1), *reversed([*map(news_of, islice(log, 3))])]
