"""Scenes of the review: a note's better line, as it is watched."""

from functools import partial

from controllers.intents import Action
from tests.support import game_scenes, solo_scenes


def watching(scene, turn, driver):
    scene(driver)
    driver.key(Action.CONFIRM)
    driver.top.playback.go_to(turn)
    driver.step()


_NOTES = {
    "couch": game_scenes.SCENES["review-turning-point-couch"],
    "short": game_scenes.SCENES["review-turning-point-short"],
    "solo": solo_scenes.SCENES["solo-review-slip"],
}
SCENES = {
    f"better-line-{moment}-{where}": partial(watching, note, turn)
    for where, note in _NOTES.items()
    for moment, turn in (("begins", 0), ("arrives", 99))
}
