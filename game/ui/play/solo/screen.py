"""Playing Passengers Solo."""

from functools import partial

from game.match.flow import GameFlow
from game.rules.solo import Solo
from game.text import _, join, name
from game.ui.app.app import App
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.ending.screen import ending_of
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.play.solo.logbook import Logbook
from game.ui.play.solo.warning import WARNED_LOOK, LossWarning
from game.ui.play.tips import Tip, Tips
from game.ui.play.voyage.inputs import VoyageInputs


def solo_screen(app: App, flow: GameFlow[Solo]) -> PlayScreen[Solo]:
    match = flow.match
    board = VoyageBoard(app, WARNED_LOOK, match.state, match.history, match.seats)
    gate = Gate(app, flow, board.director)
    warning = LossWarning(app, flow, board)
    inputs = VoyageInputs(gate, board, warning.menu())
    parts = [warning, Logbook(board, warning), Tips(app, [_tip()])]
    return PlayScreen(gate, board, inputs, partial(ending_of, app, match), parts)


def _tip() -> Tip:
    aim = _(
        "Ferry passengers to the planets that they show. Every 20 time units each queue grows by one, and a "
        "fourth passenger anywhere loses the game. Hold out until the end of the time track to win."
    )
    classes = _(
        "Passengers with a star need one of your two first-class seats; the others may sit anywhere. "
        "New passengers come from the pile, so keep delivering, or it runs out."
    )
    return Tip(Solo.NAME, name(Solo.NAME), join("\n\n", (aim, classes)))
