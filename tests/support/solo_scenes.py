"""The warnings of Passengers Solo, and the reviews, dailies and score tables of both solo games."""

from copy import deepcopy
from functools import cache, partial
from random import Random

from controllers.intents import Action
from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.match.thinker import Job
from game.opponents import empire, solo
from game.opponents.study import study
from game.rules.board import SPOT_NAMED
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.rescue import rescue
from game.rules.solo import Solo
from game.rules.track import PRICES
from game.ui.screens.empire_menu.screen import EmpireMenu
from game.ui.screens.solo_menu.screen import Scenarios
from tests.support.book import add_score
from tests.support.company import launch_as_begun_here
from tools.driver import HastyThinker

LONG_NAME = "Maximiliane Wolf"
ADVISORS = {Solo.NAME: solo, Empire.NAME: empire}


def play_out(match, level="easy"):
    """Returns each position at which a move was made, with the number of moves before it."""
    positions, rng = [], Random(0)
    while not match.over:
        for move in ADVISORS[match.record.game].choose(match.state, level, 9, rng):
            positions.append((len(match.record.moves), match.state.copy()))
            match.play(move)
    return positions


@cache
def played(game, seed):
    rng = Random(seed)
    record = new_games.solo(rng, "snake", 100, Seat()) if game == Solo.NAME else new_games.empire(rng, Seat())
    match = Match(record, new_game(game, record.setup))
    return match, play_out(match)


@cache
def studied(game, seed):
    match = played(game, seed)[0]
    return study(match.start, match.record.moves, 0.25)


def launch(driver, match, moves=None, side=None):
    """With a side, at a table."""
    if side is not None:
        driver.app.preferences.change(layout="table")
        driver.app.face(side)
    record = deepcopy(match.record)
    record.moves = record.moves[:moves]
    record.extra["seats"] = [Seat(side=side or 0).to_json()]
    launch_as_begun_here(driver, record)
    driver.settle()
    driver.step()


@cache
def threatened_position(wanted):
    for seed in range(40):
        match, positions = played(Solo.NAME, seed)
        for moves, state in positions:
            if (way := rescue(state)) and wanted(way):
                return match, moves
    raise LookupError("no game comes to such a threat")


def long_way(way):
    return way.chance == 1 and len(way.stops) > 2 and sum(len(stop.actions) for stop in way.stops) > 4


def lucky_way(way):
    return 0 < way.chance < 1 and way.stops


def no_way(way):
    return not way.chance


def _warning(wanted, driver, side=None, **settings):
    driver.app.preferences.change(**settings)
    launch(driver, *threatened_position(wanted), side)


def _risk(driver):
    _warning(long_way, driver)
    state = driver.state
    lands = state.now + state.flight_time(0, SPOT_NAMED["N0"])
    driver.mover.plan_flight(Move("fly", "N0", max(0, state.coming(PRICES)[0] + 1 - lands)))
    driver.key(Action.CONFIRM)
    driver.top.settle()


def open_review(driver, game, seed, side=None, ready=True):
    def ask(function, *arguments):
        if function is not study:
            return HastyThinker().ask(function, *arguments)
        job = Job(function, arguments)
        if ready:
            job.finish((True, studied(game, seed)))
        return job

    launch(driver, played(game, seed)[0], side=side)
    driver.top.settle()
    driver.app.thinker.ask = ask
    driver.tap("review")
    driver.step()
    return driver.top


REVIEWED = {Solo.NAME: 2, Empire.NAME: 1}
"""Games with turning points and a stroke of luck."""


def _review(game, tab, driver, side=None):
    open_review(driver, game, REVIEWED[game], side, ready=tab is not None)
    if tab:
        driver.tap(f"step0/{tab}")
        # Tags only start to give way once they have been described.
        driver.top.panels()
        driver.wait(1)


def _fill_table(driver, game, board):
    people = driver.app.store.people
    person = people.add(LONG_NAME)
    driver.app.preferences.change(person=person.id)
    entries = [(LONG_NAME, person.id), ("", ""), ("Ада", ""), ("Bo", "")] * 3
    for index, (name, who) in enumerate(entries):
        won = index not in (2, 8)
        add_score(
            driver.app.store, f"s{index}", game, board, won, (21 - index) * won, "2026-12-20", who, index % 3 == 0, name
        )


def finish(driver):
    """Play the open game to its results, through its flow."""
    flow, rng = driver.game.flow, Random(0)
    while not flow.match.over:
        for move in ADVISORS[flow.state.NAME].choose(flow.state, "easy", 9, rng):
            flow.play(move)
    driver.director.skip()
    driver.settle()
    driver.top.settle()


def start_daily(driver, game):
    app = driver.app
    app.screens.home()
    app.launch((new_games.daily_solo if game == Solo.NAME else new_games.daily_empire)(app.today(), app.own_seat()))
    driver.step()


def _daily(game, driver, tries=1, finished=True):
    _fill_table(driver, game, new_games.daily_board(driver.app.today()))
    for _try in range(tries):
        start_daily(driver, game)
    if finished:
        finish(driver)


def _menu_after_daily(game, driver):
    _daily(game, driver, finished=game == Empire.NAME)
    driver.app.screens.home()
    driver.app.screens.open((Scenarios if game == Solo.NAME else EmpireMenu)(driver.app))
    driver.top.focus = "scenario/daily" if game == Solo.NAME else "daily"
    driver.top.settle()


SCENES = {
    "solo-warning": partial(_warning, long_way),
    "solo-warning-table": partial(_warning, long_way, side=0),
    "solo-warning-side": partial(_warning, lucky_way, side=1),
    "solo-warning-luck": partial(_warning, lucky_way),
    "solo-warning-hopeless": partial(_warning, no_way),
    "solo-warning-risk": _risk,
    "solo-review": partial(_review, Solo.NAME, "replay"),
    "solo-review-slip": partial(_review, Solo.NAME, "point0"),
    "solo-review-luck-side": partial(_review, Solo.NAME, "luck", side=1),
    "solo-daily-results": partial(_daily, Solo.NAME),
    "solo-daily-menu": partial(_menu_after_daily, Solo.NAME),
    "empire-review-studying": partial(_review, Empire.NAME, None),
    "empire-review": partial(_review, Empire.NAME, "replay"),
    "empire-review-slip": partial(_review, Empire.NAME, "point0"),
    "empire-review-luck-side": partial(_review, Empire.NAME, "luck", side=3),
    "empire-daily": partial(_daily, Empire.NAME, finished=False),
    "empire-daily-results": partial(_daily, Empire.NAME),
    "empire-daily-practice": partial(_daily, Empire.NAME, tries=2),
    "empire-daily-menu": partial(_menu_after_daily, Empire.NAME),
}
