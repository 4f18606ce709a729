"""Scenes of the school: the coach's card on each board, a slip, and a dead end."""

from functools import partial

from game.career.catalog import CHALLENGES
from game.career.challenge import moves
from game.match.seats import Seat
from game.ui.play.challenge.onward import record_for
from game.ui.screens.school.coach import LessonCoach
from game.ui.screens.school.syllabus import SOLUTIONS
from tests.support.career_scenes import playing


def coach_of(driver):
    return next(part for part in driver.game.parts if isinstance(part, LessonCoach))


def lesson(driver, key, made="", where="couch"):
    playing(driver, key, where)
    play(driver, made)


def play(driver, made):
    game = driver.game
    for move in moves(made):
        driver.until(lambda: game.board.director.skip() or game.gate.acting)
        driver.step()
        assert game.gate.play(move)
    driver.until(lambda: game.board.director.skip() or game.gate.acting or driver.top is not game)
    driver.app.toasts.update(60)
    game.board.staging.clear()
    game.board.staging.hush()
    driver.step()
    driver.top.settle()


SQUARE = ((0, 0), (1, 0), (2, 0), (3, 0))
CROWD = ((0, 0), (0, 1), (1, 0), (3, 0))
"""The narrowest places: two who share a long side, between two at the short ones."""
NAMES = ("Ada", "Bartholomew", "Chloé", "Dario")


def group(driver, key, places=SQUARE, languages=("",) * 4, devices=(None,) * 4):
    """Named people at these sides and halves, in front of a lesson's briefing."""
    app = driver.app
    app.preferences.change(layout="table")
    seats = []
    for (side, half), name, language, device in zip(places, NAMES, languages, devices, strict=False):
        seats.append(Seat(side=side, half=half, language=language, device=device))
        seats[-1].give_to(app.store.people.add(name))
    app.launch(record_for(CHALLENGES[key], seats))
    driver.step()
    driver.top.settle()


def group_lesson(driver, key, made="", places=SQUARE):
    group(driver, key, places)
    driver.tap(f"{driver.top.viewer.key}begin")
    play(driver, made)


def _group_on_the_stars(driver):
    group_lesson(driver, "societies", places=CROWD)
    driver.tap("look3/stars")
    driver.game.inputs.edge_of(driver.game.attempt.challenge.player).drawer.turn_to("stars")


def _debrief(driver, begin=lesson):
    """The longest: three stars, but with a hint."""
    begin(driver, "meeting")
    driver.game.flow.ask_hint()
    play(driver, SOLUTIONS["meeting"])
    driver.settle()


SCENES = {
    "school-first-card": partial(lesson, key="trade"),
    "school-two-ways": partial(lesson, key="meeting", made="buy 4"),
    "school-debrief": _debrief,
    "school-group-debrief": partial(_debrief, begin=partial(group_lesson, places=CROWD)),
    "school-slip": partial(lesson, key="societies", made="sell 5"),
    "school-dead-end": partial(lesson, key="asteroid", made="sell 4; buy 5; fly S1"),
    "school-auction": partial(lesson, key="auction"),
    "school-favor": partial(lesson, key="passengers", made="sell 3; board; fly U4"),
    "school-solo": partial(lesson, key="solo"),
    "school-empire": partial(lesson, key="empire", made="explore near"),
    "school-seats-top": partial(lesson, key="seats", where="top"),
    "school-empire-short": partial(lesson, key="empire", where="short"),
    "school-group-briefing": partial(group, key="societies", places=CROWD),
    "school-group": partial(group_lesson, key="seats", made="sell 4; buy 5; seat", places=CROWD),
    "school-group-stars": _group_on_the_stars,
    "school-group-dead-end": partial(group_lesson, key="asteroid", made="sell 4; buy 5; fly S1", places=CROWD),
    "school-group-ending": partial(group_lesson, key="endgame", made="fly U2; seat; retire"),
}
