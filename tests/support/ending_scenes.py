"""Scenes of the last screen at a table: during the count, and after a lesson that a company has taken."""

from functools import partial

from game.career.catalog import SCHOOL
from tests.support.book import give
from tests.support.company import last_move_of
from tests.support.school_scenes import CROWD, NAMES, SQUARE, group, play
from tests.support.show_scenes import CROWDED, seats_at

LAST = "endgame"


def group_ending(driver, places=SQUARE, languages=("",) * 4, devices=(None,) * 4):
    """Four people pass the last lesson together. The second and the fourth thereby finish the school."""
    group(driver, LAST, places, languages, devices)
    store = driver.app.store
    for name in NAMES[1::2]:
        give(store, store.people.named(name).id, stars={key: [0] for key in SCHOOL if key != LAST})
    driver.top.begin()
    play(driver, "fly U2; seat; retire")


def counting(driver):
    last_move_of(driver, *seats_at(driver, CROWDED))
    driver.wait(2.3)
    assert driver.top.counting


SCENES = {
    "group-ending": group_ending,
    "group-ending-crowded": partial(group_ending, places=CROWD),
    "round-results-counting": counting,
}
