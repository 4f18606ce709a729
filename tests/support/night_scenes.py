"""Scenes of a game night: the lobby's odds, codes and seasons, the cards before a game, the tally and the season."""

from functools import partial
from random import Random

from controllers.intents import Action
from game.career.results import enter
from game.match import new_games
from game.match.seats import MATCH_ME, Seat
from game.opponents import suggest
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.play.ending.finale import EndingScreen
from game.ui.play.tips import TipCard
from game.ui.screens.lobby.screen import LobbyScreen
from game.ui.screens.season.screen import SeasonScreen
from tests.support.company import TODAY, begin, seat_of
from tests.support.menu_scenes import opened
from tests.support.people_scenes import populate

SEASON = "Winter Cup"


def quick_record(seats, seed=1, season="", variants=()):
    record = new_games.quick(Random(seed), dict(zip(CORPORATIONS, seats, strict=False)), variants)
    return new_games.for_season(record, season)


def play_out(match, seed=0):
    while not match.over:
        for move in suggest(match.state, "easy", 1, seed + len(match.record.moves)):
            match.play(move)
    return match


def played(store, seats, seed=1, season="", leaver=None):
    """A quick game that has been played to its end, and entered."""
    match = begin(store, quick_record(seats, seed, season)).match
    if leaver is not None:
        match.concede(leaver)
    enter(play_out(match, seed), store, TODAY)
    return match


def _friends(driver, odds=False):
    seats = [seat_of(person) for person in populate(driver)[:4]]
    if odds:
        seats[3].head_start, seats[3].own_hints, seats[3].own_take_backs = 12, True, True
    return seats


def _lobby(driver, layout="couch", presses=(), odds=True, **choices):
    seats = _friends(driver, odds)
    seats[1] = Seat.of_rival("talon", MATCH_ME)
    driver.app.store.seasons.begin(SEASON, TODAY)
    lobby = {"seats": {key: seat.to_json() for key, seat in zip(CORPORATIONS, seats, strict=True)}, "season": SEASON}
    driver.app.preferences.change(lobby=lobby | choices)
    screen = opened(driver, LobbyScreen)
    if layout == "table":
        screen._set_layout("table")
        screen.arrange()
    for key in presses:
        for viewer in screen.viewers:
            control = next(each for panel in screen.compose(viewer) for each in panel.controls if each.key == key)
            control.press()
        screen.arrange()
    screen.settle()


def _season(driver, games=3, ended=False):
    store, seats = driver.app.store, _friends(driver)
    store.seasons.begin(SEASON, TODAY)
    for game in range(games):
        seats[3].head_start = 12 * (game == 1)
        played(
            store,
            seats if game < 3 else [*seats[:3], Seat.of_rival("talon", "easy")],
            game,
            SEASON,
            1 if game == 2 else None,
        )
    seats[3].head_start = 0
    if ended:
        store.seasons.end(store.seasons.named(SEASON), TODAY)
    return seats


def _table(games, ended, driver):
    _season(driver, games, ended)
    opened(driver, SeasonScreen)


def _ceremony(driver):
    _table(3, True, driver)
    driver.key(Action.CONFIRM)
    driver.top.settle()


def _results(layout, driver):
    seats = _season(driver, 2)
    seats[3].head_start = 12
    driver.app.preferences.change(layout=layout)
    match = played(driver.app.store, seats, 5, SEASON)
    driver.app.launch(match.record, match.save_id)
    driver.until(lambda: isinstance(driver.top, EndingScreen))
    driver.top.settle()


def _card(layout, number, driver):
    """The three of the briefing, for one of four people; and then where each stands."""
    seats = _friends(driver)
    seats[1] = seat_of(driver.app.store.people.named("Bo"))
    driver.app.preferences.change(layout=layout, tips=True)
    driver.app.launch(quick_record(seats))
    for _card in range(number + 1):
        driver.app.screens.close_above(driver.game)
        driver.until(lambda: isinstance(driver.top, TipCard))
    driver.top.settle()


_PAGES = {"odds": ["odds"], "season": ["season"], "code": ["code"]}
SCENES = {
    "night-lobby": partial(_lobby, quick=True),
    "night-lobby-full": partial(_lobby, odds=False, variants=["time-pressure", "initial-auction", "passengers"]),
    "night-lobby-table": partial(_lobby, layout="table", quick=True, variants=["time-pressure", "passengers"]),
    **{f"night-{page}": partial(_lobby, presses=presses) for page, presses in _PAGES.items()},
    "night-options-table": partial(_lobby, layout="table", presses=["game"]),
    "night-odds-table": partial(_lobby, layout="table", presses=["game", "odds"]),
    "night-more-table": partial(_lobby, layout="table", presses=["game", "more"]),
    **{
        f"night-{key}-table": partial(_lobby, layout="table", presses=["game", "more", key])
        for key in ("season", "code")
    },
    "no-season": lambda driver: opened(driver, SeasonScreen),
    "season-new": partial(_table, 0, False),
    "season": partial(_table, 3, False),
    "season-long": partial(_table, 7, True),
    "ceremony": _ceremony,
    **{f"night-results-{layout}": partial(_results, layout) for layout in ("couch", "table")},
    **{f"briefing-{number}": partial(_card, "couch", number) for number in range(3)},
    "briefing-table": partial(_card, "table", 2),
    **{f"taking-over-{layout}": partial(_card, layout, 3) for layout in ("couch", "table")},
}
SCREENS = {"SeasonScreen": "season", "Ceremony": "ceremony", "SituationCard": "taking-over-couch"}
