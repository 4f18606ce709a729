"""Playing Plutocracy."""

from functools import partial

from game.match.flow import GameFlow
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.seat.plutocracy.about import FIRST_TIP
from game.text import name
from game.text.variants import variant_text
from game.ui.app.app import App
from game.ui.board.plutocracy.look import LOOK
from game.ui.board.voyage.board import VoyageBoard
from game.ui.play.component import Component
from game.ui.play.ending.screen import ending_of
from game.ui.play.gate import Gate
from game.ui.play.plutocracy.box_lights import BoxLights
from game.ui.play.plutocracy.time_pressure import TimePressure
from game.ui.play.plutocracy.welcome import Welcome
from game.ui.play.rivals.talk import rival_parts
from game.ui.play.screen import PlayScreen
from game.ui.play.tips import Tip, Tips, people_among
from game.ui.play.voyage.inputs import VoyageInputs


def plutocracy_screen(app: App, flow: GameFlow[Plutocracy]) -> PlayScreen[Plutocracy]:
    match = flow.match
    board = VoyageBoard(app, LOOK, match.state, match.history, match.seats)
    gate = Gate(app, flow, board.director)
    welcome = Welcome(gate)
    gate.brief = lambda: welcome.brief(people_among(match.seats))
    parts = [welcome, *plutocracy_parts(gate, board, briefed=True)]
    return PlayScreen(gate, board, VoyageInputs(gate, board), partial(ending_of, app, match), parts)


def plutocracy_parts(gate: Gate[Plutocracy], board: VoyageBoard[Plutocracy], briefed: bool = False) -> list[Component]:
    """What goes along with any game of Plutocracy. Where people are `briefed`, that takes the first tip's place."""
    advice = Tips(gate.app, _tips(gate)[briefed:], gate.flow.match.seats)
    return [advice, *rival_parts(gate, board), BoxLights(gate), TimePressure(gate, board)]


def _tips(gate: Gate[Plutocracy]) -> list[Tip]:
    flow = gate.flow
    due = {
        t.INITIAL_AUCTION: lambda: flow.state.phase == t.BIDDING and not gate.director.busy,
        t.TIME_PRESSURE: lambda: gate.acting and flow.match.clock_applies,
        t.PASSENGERS: lambda: gate.acting and flow.state.now > 0,
    }
    first = Tip(
        Plutocracy.NAME,
        name(Plutocracy.NAME),
        FIRST_TIP,
        lambda: flow.state.phase != t.BIDDING and not gate.director.busy,
    )
    tips = ((key, variant_text(key).tip) for key in flow.state.variants)
    return [first, *(Tip(key, name(key), words, due.get(key, lambda: gate.acting)) for key, words in tips if words)]
