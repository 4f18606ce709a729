"""Each scene takes a fresh Driver down into a port, on the couch."""

from functools import partial

from game.match.flow import GameFlow
from game.match.match import Match
from game.match.seats import Seat
from game.records.record import Record
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import TurnBegan
from game.ui.play.games import GAMES
from tests.support.positions import seat, solo_turn, turn_on


def sit_down(driver, state, seats=None):
    """Open a game's screen on a constructed position of either game."""
    extra = {"seats": [each.to_json() for each in seats or [Seat() for _ in state.players]], "seed": 1}
    match = Match(Record(state.NAME, {"variants": getattr(state, "variants", ())}, [], extra), state)
    match.history.append(TurnBegan(state.turn))
    driver.app.screens.home()
    driver.app.screens.open(GAMES[state.NAME].screen(driver.app, GameFlow(match, driver.app.thinker)))
    driver.step()


def come_down(driver, state):
    sit_down(driver, state)
    driver.wait(0.5)


def crowded(world, seats="GICHGCI"):
    state = turn_on(world, players=4, variants=[t.TIME_PRESSURE], favors=["subsidy"], money=30, oxygen=2, water=3)
    if world == "earth":
        state.societies = [(1, 2), (), (3,), (2,)]
    return state if world in ("earth", "asteroid") else seat(state, **{world: seats})


def _port(world, driver):
    come_down(driver, crowded(world))


def _solo(driver):
    come_down(driver, solo_turn("neptune", neptune="mars* earth saturn"))


SCENES = {**{f"port-{world}": partial(_port, world) for world in ("jupiter", "earth", "asteroid")}, "port-solo": _solo}
