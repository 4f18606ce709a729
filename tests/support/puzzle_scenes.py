"""Scenes of the puzzles, and of what the coach adds to a review."""

from functools import cache, partial

from controllers.intents import Action
from game.career import puzzles
from game.match.thinker import Job
from game.opponents.plutocracy.puzzles import after, defend, obvious_turns, winning_advice
from game.opponents.review import lesson
from game.records.record import Record
from game.rules.plutocracy import Plutocracy
from game.ui.screens.puzzles.ending import PuzzleSummary
from game.ui.screens.puzzles.menu import PuzzleMenu
from game.ui.screens.puzzles.screen import open_puzzle
from tests.support.book import solve
from tests.support.career_scenes import sit
from tests.support.endings import ended_on
from tests.support.menu_scenes import opened
from tests.support.thinking import ticking

FIRST = puzzles.shipped()[0]


@cache
def line(puzzle, right):
    """Everybody's moves to the end, after the solution or after the obvious turn."""
    start = puzzle.position()
    moves = list(puzzle.solution if right else obvious_turns(start)[0])
    while not (state := after(start, moves)).over:
        moves += winning_advice(state)[0] if state.turn == start.turn else defend(state, start.turn)
    return moves


def menu(driver, where="couch"):
    sit(driver, where)
    for puzzle in (*puzzles.shipped()[:9:2], puzzles.daily(driver.app.today())):
        solve(driver.app.store, driver.app.person.id, puzzle, driver.app.today())
    opened(driver, PuzzleMenu)


def playing(driver, where="couch", puzzle=FIRST, moves=()):
    sit(driver, where)
    open_puzzle(driver.app, puzzle)
    for move in moves:
        driver.game.flow.play(move)
        driver.director.skip()
    driver.step()


def gone_wrong(driver, where="couch"):
    playing(driver, where, moves=obvious_turns(FIRST.position())[0])


def paused(driver):
    playing(driver)
    driver.key(Action.PAUSE)
    driver.top.settle()


def ending(driver, right, where="couch"):
    daily = puzzles.daily(driver.app.today())
    playing(driver, where, daily, line(daily, right))
    driver.until(lambda: ended_on(driver, PuzzleSummary))
    driver.top.settle()


@cache
def _lesson(right):
    moves = [*FIRST.opening, *line(FIRST, right)]
    return lesson(Plutocracy.from_setup(FIRST.setup), moves, 500, (), ticking())


def reviewed(driver, right, tab, where="couch"):
    """The game that the first puzzle comes from."""

    def ask(function, *arguments):
        job = Job(function, arguments)
        job.finish((True, _lesson(right)))
        return job

    sit(driver, where)
    driver.app.launch(Record(Plutocracy.NAME, FIRST.setup, [*FIRST.opening, *line(FIRST, right)]))
    driver.settle()
    driver.top.settle()
    hasty, driver.app.thinker.ask = driver.app.thinker.ask, ask
    driver.tap("0/review" if driver.top.at_edges else "review")
    driver.app.thinker.ask = hasty
    driver.tap(f"step{driver.top.view.viewer}/{tab}")


SCENES = {
    "puzzles": menu,
    "puzzles-short": partial(menu, where="short"),
    "puzzle": playing,
    "puzzle-short": partial(playing, where="short"),
    "puzzle-gone-wrong": gone_wrong,
    "puzzle-gone-wrong-short": partial(gone_wrong, where="short"),
    "puzzle-paused": paused,
    "puzzle-solved": partial(ending, right=True),
    "puzzle-failed": partial(ending, right=False, where="short"),
    "review-praise": partial(reviewed, right=True, tab="feat0"),
    "review-missed-win": partial(reviewed, right=False, tab="puzzle0"),
}
SCREENS = {
    "PuzzleMenu": "puzzles",
    "PuzzleScreen": "puzzle",
    "PuzzlePause": "puzzle-paused",
    "EndingScreen PuzzleSummary": "puzzle-solved",
}
