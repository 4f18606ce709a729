"""The last screen of a game."""

from typing import Any

from game.match.match import Match
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.board.empire.par import Par
from game.ui.play.ending.conceded import ConcededSummary
from game.ui.play.ending.empire import EmpireSummary
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.ending.plutocracy import PlutocracySummary
from game.ui.play.ending.solo import SoloSummary


def ending_of(app: App, match: Match[Any], par: Par | None = None) -> Screen:
    """Of any game that is no challenge and no puzzle, also if it was conceded. Micro Space Empire has a `par`."""
    if not match.state.over:
        return EndingScreen(ConcededSummary(app, match))
    if par:
        return EndingScreen(EmpireSummary(app, match, par))
    if len(match.seats) > 1:
        return EndingScreen(PlutocracySummary(app, match))
    return EndingScreen(SoloSummary(app, match))
