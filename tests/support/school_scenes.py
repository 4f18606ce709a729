"""Scenes of the school: the coach's card on each board, a slip, and a dead end."""

from functools import partial

from game.career.challenge import moves
from game.ui.school.coach import Coach
from tests.support.career_scenes import playing


def coach_of(driver):
    return next(part for part in driver.game.parts if isinstance(part, Coach))


def lesson(driver, key, made="", where="couch"):
    playing(driver, key, where)
    game = driver.game
    for move in moves(made):
        driver.until(lambda: game.board.director.skip() or game.gate.acting)
        assert game.gate.play(move)
    driver.until(lambda: game.board.director.skip() or game.gate.acting)
    game.board.staging.clear()
    game.board.staging.hush()
    driver.step()
    driver.top.settle()


SCENES = {
    "school-first-card": partial(lesson, key="trade"),
    "school-slip": partial(lesson, key="societies", made="sell 5"),
    "school-dead-end": partial(lesson, key="asteroid", made="sell 4; buy 5; fly S1"),
    "school-auction": partial(lesson, key="auction"),
    "school-solo": partial(lesson, key="solo"),
    "school-empire": partial(lesson, key="empire", made="explore near"),
    "school-seats-top": partial(lesson, key="seats", where="top"),
}
