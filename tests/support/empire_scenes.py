"""Each distinct state of the Micro Space Empire screens, reached from a fresh Driver."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from random import Random

from controllers.intents import Action
from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.opponents.empire import advise
from game.rules.empire import Empire, Phase, cards
from game.rules.moves import Move
from game.ui.board.empire.par import Par
from game.ui.play.ending.screen import ending_of
from game.ui.screens.empire_menu.screen import EmpireMenu
from tests.support.book import add_score
from tests.support.company import launch_as_begun_here
from tools.driver import Driver


def advised(state):
    return advise(state)[0][0]


def idle(state):
    """Never leaves home, and so loses in year 2."""
    return Move("pass" if state.phase is Phase.ATTACK else "end")


@cache
def played(seed, policy=advised):
    """A finished match, and for each choice in it: the moves before it, the position, the move and its events."""
    match, turns = Match(new_games.empire(Random(seed), Seat()), Empire()), []
    while not match.state.over:
        before, state, move = len(match.record.moves), match.state.copy(), policy(match.state)
        beats = match.play(move)
        turns.append((before, state, move, [beat.event for beat in beats]))
    return match, turns


def reach(driver, wanted, policy=advised):
    """Open the first game in which `wanted(position, events)` holds at a choice. Returns the move made there."""
    for seed in range(200):
        match, turns = played(seed, policy)
        for before, state, move, events in turns:
            if wanted(state, events):
                record = deepcopy(match.record)
                del record.moves[before:]
                record.extra["seats"] = [Seat(side=driver.app.viewer.side).to_json()]
                launch_as_begun_here(driver, record)
                driver.step()
                return move
    raise LookupError("no game reaches that position")


def _position(wanted, *keys, policy=advised):
    def scene(driver):
        reach(driver, lambda state, _events: wanted(state), policy)
        driver.key(*keys)
        driver.top.settle()

    return scene


def _event(kind, share=0.5, policy=advised, **fields):
    def matches(event):
        return event is not None and event.kind == kind and all(getattr(event, key) == fields[key] for key in fields)

    def scene(driver):
        move = reach(driver, lambda _state, events: any(map(matches, events)), policy)
        driver.game.gate.play(move)
        director = driver.director
        driver.until(lambda: matches(director.event) and director.progress(type(director.event)) >= share, 30)

    return scene


def _fill_scores(driver):
    for index, match in enumerate((*(played(seed)[0] for seed in range(12)), played(0, idle)[0])):
        score = match.state.score
        add_score(driver.app.store, f"s{index}", match.record.game, "", score is not None, score or 0)


def _menu(scores):
    def scene(driver):
        if scores:
            _fill_scores(driver)
        driver.app.screens.open(EmpireMenu(driver.app))
        driver.top.settle()

    return scene


def _results(policy):
    def scene(driver):
        _fill_scores(driver)
        driver.app.screens.open(ending_of(driver.app, played(0, policy)[0], Par()))
        driver.top.settle()

    return scene


def _tip(index):
    def scene(driver):
        driver.app.preferences.change(tips=True)
        reach(driver, _first)
        for _ in range(index):
            driver.key(Action.CONFIRM)
        driver.top.settle()

    return scene


def _hint(phase):
    def scene(driver):
        reach(driver, lambda state, _events: state.round > 5 and state.phase is phase and len(state.legal_moves()) > 3)
        driver.game.gate.ask_hint()
        driver.until(lambda: driver.game.flow.hint, 30)

    return scene


def _first(state, _events=()):
    return state.round == 1


def _crowded(state):
    return len(state.pile(cards.DISTANT)) < 3 and state.unaligned and state.phase is Phase.ATTACK


def _rich(state):
    return state.round > 8 and {"trade", "build", "research"} <= {move.verb for move in state.legal_moves()}


def _unaligned(state):
    return state.phase is Phase.ATTACK and len(state.unaligned) > 1 and state.military and not state.pile(cards.NEAR)


SCENES: dict[str, Callable[[Driver], None]] = {
    "empire-menu": _menu(scores=False),
    "empire-menu-scores": _menu(scores=True),
    "empire-tip-1": _tip(0),
    "empire-tip-2": _tip(1),
    "empire-start": _position(_first),
    "empire-distant-locked": _position(_first, Action.RIGHT),
    "empire-pass": _position(_first, Action.LEFT),
    "empire-attack": _position(_unaligned),
    "empire-crowded": _position(_crowded),
    "empire-diplomacy": _position(lambda state: state.diplomacy and state.phase is Phase.ATTACK),
    "empire-alone": _position(lambda state: state.year == 2, policy=idle),
    "empire-build": _position(_rich),
    "empire-trade": _position(_rich, Action.LEFT),
    "empire-research": _position(_rich, Action.RIGHT),
    "empire-end-round": _position(_rich, Action.RIGHT, Action.RIGHT),
    "empire-hint-attack": _hint(Phase.ATTACK),
    "empire-hint-build": _hint(Phase.BUILD),
    "empire-inspector": _position(_first, Action.EXPLAIN),
    "empire-overview": _position(_rich, Action.OVERVIEW),
    "empire-exploring": _event("exploring"),
    "empire-roll": _event("roll", 0.8, threat=None),
    "empire-conquered": _event("conquered"),
    "empire-repelled": _event("repelled", strength_lost=1),
    "empire-collected": _event("collected", resource=cards.WEALTH),
    "empire-strike": _event("event", effect=cards.STRIKE),
    "empire-revolt-card": _event("event", effect=cards.REVOLT),
    "empire-revolt": _event("target", 0.8, threat="large-revolt"),
    "empire-invasion": _event("roll", 0.8, threat="large-invasion"),
    "empire-year": _event("year"),
    "empire-home-falls": _event("lost", policy=idle),
    "empire-results": _results(advised),
    "empire-results-lost": _results(idle),
}
