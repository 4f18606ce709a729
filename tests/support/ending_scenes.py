"""Scenes of the last screen of a lesson that a company has taken at a table."""

from functools import partial

from game.career.catalog import SCHOOL
from tests.support.book import give
from tests.support.school_scenes import CROWD, NAMES, SQUARE, group, play

LAST = "endgame"


def group_ending(driver, places=SQUARE, languages=("",) * 4, devices=(None,) * 4):
    """Four people pass the last lesson together. The second and the fourth thereby finish the school."""
    group(driver, LAST, places, languages, devices)
    store = driver.app.store
    for name in NAMES[1::2]:
        give(store, store.people.named(name).id, stars={key: [0] for key in SCHOOL if key != LAST})
    driver.top.begin()
    play(driver, "fly U2; seat; retire")


SCENES = {"group-ending": group_ending, "group-ending-crowded": partial(group_ending, places=CROWD)}
