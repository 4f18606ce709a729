"""The last screen of a game."""

from typing import Any

from game.match.match import Match
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.empire.par import Par
from game.ui.play.ending.conceded import Conceded
from game.ui.play.ending.empire import EmpireResults
from game.ui.play.ending.plutocracy import Results
from game.ui.play.ending.solo import SoloResults


def ending_of(app: App, match: Match[Any], par: Par | None = None) -> Screen:
    """Of any game that is no challenge and no puzzle, also if it was conceded."""
    if not match.state.over:
        return Conceded(app, match)
    if par:
        return EmpireResults(app, match, par)
    return Results(app, match) if len(match.seats) > 1 else SoloResults(app, match)
