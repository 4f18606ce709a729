"""Playing Micro Space Empire."""

from functools import partial

from game.match.flow import GameFlow
from game.rules.empire import Empire
from game.text import empire as words
from game.ui.app.app import App
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.par import Par
from game.ui.play.empire.turn_input import EmpireInput
from game.ui.play.ending.empire import EmpireResults
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tips


def empire_screen(app: App, flow: GameFlow[Empire]) -> PlayScreen[Empire]:
    match = flow.match
    yardstick = Par(app.thinker, match.extras)
    board = EmpireBoard(
        app, match.state, match.history, match.seats[0], match.seed, yardstick.same_deal, yardstick=yardstick
    )
    gate = Gate(app, flow, board.director)
    return PlayScreen(
        gate, board, EmpireInput(gate, board), partial(EmpireResults, app, match, yardstick), [Tips(app, words.tips)]
    )
