"""Scenes of the career: its map, a briefing, the goals over a game, and the last screen."""

from functools import partial

from game.career.catalog import CHALLENGES, SCHOOL
from game.ui.play.challenge.ending import ChallengeSummary
from game.ui.screens.career.screen import CareerMap
from tests.support.book import give
from tests.support.company import launch_as_begun_here
from tests.support.endings import ended_on
from tests.support.menu_scenes import opened
from tools import career_proofs

BEYOND_SCHOOL = [key for key in CHALLENGES if key not in SCHOOL]
SIDES = {"couch": 0, "top": 2, "short": 1}


def sit(driver, where="couch", stars=None, name="Ada"):
    """A person with these stars faces the menus."""
    app = driver.app
    app.preferences.change(layout="couch" if where == "couch" else "table")
    app.face(SIDES[where])
    person = app.store.people.add(name)
    give(app.store, person.id, stars=stars or {})
    app.preferences.change(person=person.id)


def some_stars(count):
    return {key: [[0, 1, 2], [0], [0, 2]][index % 3] for index, key in enumerate(list(CHALLENGES)[:count])}


def career_map(driver, where="couch", passed=0, key=None):
    sit(driver, where, some_stars(passed))
    screen = opened(driver, CareerMap)
    if key:
        screen.focus = f"stop/{key}"


def begin(driver, key, moves=()):
    record = CHALLENGES[key].record(driver.app.own_seat())
    record.moves += moves
    launch_as_begun_here(driver, record)
    driver.step()


def briefing(driver, key, where="couch"):
    sit(driver, where)
    begin(driver, key)
    driver.top.settle()


def playing(driver, key, where="couch", **settings):
    briefing(driver, key, where)
    driver.app.preferences.change(**settings)
    driver.top.begin()
    driver.settle()


def make(driver, moves):
    game = driver.game
    for move in moves:
        driver.until(lambda: game.board.director.skip() or game.gate.acting)
        assert game.gate.play(move)


def play_line(driver, moves):
    """The person's moves, and on to the last screen."""
    make(driver, moves)
    driver.until(lambda: driver.director.skip() or ended_on(driver, ChallengeSummary))


def best_line(key):
    challenge = CHALLENGES[key]
    return career_proofs.own_moves(challenge, career_proofs.load(challenge)[0])


def ending(driver, key, where="couch", hinted=False):
    """Only for an Easy rival, whose answers do not depend on the time that it gets."""
    playing(driver, key, where)
    driver.game.match.extras.hinted = hinted
    play_line(driver, best_line(key))
    driver.top.settle()


def given_up(driver, key):
    playing(driver, key)
    driver.game.flow.concede(CHALLENGES[key].player)
    play_line(driver, [])
    driver.top.settle()


SCENES = {
    "career-map": career_map,
    "career-map-far": partial(career_map, passed=len(SCHOOL) + 4),
    "career-map-short": partial(career_map, where="short", passed=len(SCHOOL) + 1, key="rule-the-system"),
    "career-briefing": partial(briefing, key="price-war"),
    "career-briefing-short": partial(briefing, key="borrowed-time", where="short"),
    "career-goals": partial(playing, key="rush-hour"),
    "career-goals-short": partial(playing, key="price-war", where="short"),
    "career-goals-top": partial(playing, key="hostile-bid", where="top"),
    "career-ending": partial(ending, key="cheap-votes"),
    "career-ending-short": partial(ending, key="full-hold", where="short", hinted=True),
    "career-given-up": partial(given_up, key="war-chest"),
}
SCREENS = {
    "CareerMap": "career-map-far",
    "Briefing": "career-briefing",
    "ChallengeScreen": "career-goals",
    "EndingScreen ChallengeSummary": "career-ending",
}
