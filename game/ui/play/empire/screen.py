"""Playing Micro Space Empire."""

from functools import partial

from game.match.flow import GameFlow
from game.rules.empire import Empire
from game.text import _
from game.ui.app.app import App
from game.ui.board.empire.board import EmpireBoard
from game.ui.board.empire.par import Par
from game.ui.play.empire.inputs import EmpireInput
from game.ui.play.ending.screen import ending_of
from game.ui.play.gate import Gate
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tip, Tips


def empire_screen(app: App, flow: GameFlow[Empire]) -> PlayScreen[Empire]:
    match = flow.match
    yardstick = Par(app.thinker, match.extras)
    board = EmpireBoard(
        app, match.state, match.history, match.seats[0], match.seed, yardstick.same_deal, yardstick=yardstick
    )
    gate = Gate(app, flow, board.director)
    return PlayScreen(
        gate, board, EmpireInput(gate, board), partial(ending_of, app, match, yardstick), [Tips(app, tips())]
    )


def tips() -> list[Tip]:
    return [
        Tip(
            "empire-conquer",
            _("Thirteen rounds to build an empire"),
            _(
                "Each round, send your fleet to one star. It is yours if the die plus your strength reaches its "
                "resistance, the number by the shield. Then spend your metal and wealth on strength and "
                "technologies. Systems and technologies score points."
            ),
        ),
        Tip(
            "empire-events",
            _("Hold on to it"),
            _(
                "Every round ends with an event. The list shows which can still come, and what each would hit. "
                "Hold at least one system in year 2: if the Home World stands alone, a revolt or an invasion ends "
                "the game."
            ),
        ),
    ]
