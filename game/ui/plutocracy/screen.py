"""Playing Plutocracy."""

from functools import partial

from game.match.flow import GameFlow
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.ui.app import App
from game.ui.i18n import _
from game.ui.names import name
from game.ui.play.gate import Gate
from game.ui.play.parts import Part
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tip, Tips
from game.ui.plutocracy.about import TIPS
from game.ui.plutocracy.box_lights import BoxLights
from game.ui.plutocracy.look import LOOK
from game.ui.plutocracy.menu import MENU
from game.ui.plutocracy.results import Results
from game.ui.plutocracy.time_pressure import TimePressure
from game.ui.rivals.talk import rival_parts
from game.ui.voyage.board import VoyageBoard
from game.ui.voyage.inputs import VoyageInputs


def plutocracy_screen(app: App, flow: GameFlow[Plutocracy]) -> PlayScreen[Plutocracy]:
    match = flow.match
    board = VoyageBoard(app, LOOK, match.state, match.history, match.seats)
    gate = Gate(app, flow, board.director)
    parts = plutocracy_parts(gate, board)
    return PlayScreen(gate, board, VoyageInputs(gate, board, MENU), partial(Results, app, match), parts)


def plutocracy_parts(gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy]) -> list[Part]:
    """What goes along with any game of Plutocracy."""
    advice = Tips(gate.app, partial(_tips, gate))
    return [advice, *rival_parts(gate, board), BoxLights(gate), TimePressure(gate, board)]


def _tips(gate: Gate[Plutocracy]) -> list[Tip]:
    flow = gate.flow
    due = {
        Plutocracy.NAME: lambda: flow.state.phase != t.BIDDING and not gate.director.busy,
        t.INITIAL_AUCTION: lambda: flow.state.phase == t.BIDDING and not gate.director.busy,
        t.TIME_PRESSURE: lambda: gate.acting and flow.match.clock_applies,
        t.PASSENGERS: lambda: gate.acting and flow.state.now > 0,
    }
    return [Tip(key, name(key), _(TIPS[key]), due[key]) for key in (Plutocracy.NAME, *flow.state.variants)]
