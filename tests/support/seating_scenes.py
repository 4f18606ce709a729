"""Each scene takes a fresh Driver to the lobby, on a couch or at a table."""

from functools import partial

from controllers.intents import Action
from game.match.seats import Seat
from game.rules.plutocracy import tables as t
from game.ui.screens.lobby.screen import LobbyScreen
from tests.support.book import give
from tests.support.menu_scenes import opened
from tests.support.people_scenes import LONG_NAMES, populate

CROWD = ("at0a", "at0b", "at1a", "at2b")
"""Two on one edge, one round the corner and one across: the places that come closest to each other."""


def open_lobby(driver, *variants):
    driver.app.preferences.change(layout="table", lobby={"variants": list(variants)})
    return opened(driver, LobbyScreen)


def press(driver, pad, *actions):
    for action in actions:
        driver.step(0.3)
        pad.do(action)
        driver.step()


def touch(driver, spot, *controls):
    """One after another, each after a look at the panel."""
    for control in controls:
        driver.step(0.3)
        driver.tap(f"{spot}/{control}")


def _crowd(taps, people, driver):
    populate(driver, people)
    lobby = open_lobby(driver, *t.VARIANTS)
    for spot in CROWD:
        touch(driver, spot, "sit")
    for spot in CROWD:
        touch(driver, spot, *taps)
    lobby.settle()


def _named(driver):
    people = populate(driver)
    lobby = open_lobby(driver, *t.VARIANTS)
    for spot, person in zip(CROWD[:3], people, strict=False):
        touch(driver, spot, "sit", "name", f"person/{person.id}")
    touch(driver, "at0a", "places", "spot/at3a", "rival/tonnage", "done", "ready")
    lobby.settle()


def _places(driver):
    lobby = open_lobby(driver)
    touch(driver, "at0a", "sit", "places", "spot/at2a", "rival/talon")
    touch(driver, "at1a", "sit", "places", "spot/at2b")
    touch(driver, "at3a", "sit", "places", "spot/at1a")
    lobby.settle()


def _complaints(driver):
    _crowd(["name"], 0, driver)
    touch(driver, "at0a", "done")
    touch(driver, "at0b", *["key/22"] * 17)
    touch(driver, "at1a", "alphabet", *["key/7"] * 16)
    touch(driver, "at2b", "alphabet", "alphabet", "alphabet", "key/3")


def _alone(driver):
    lobby = open_lobby(driver)
    touch(driver, "at2a", "sit")
    lobby.settle()


def _for_school(spots, driver):
    driver.app.preferences.change(layout="table")
    driver.app.routes.lesson()
    driver.top.settle()
    for spot in spots:
        touch(driver, spot, "sit")
    driver.top.settle()


def _takeover(driver):
    give(driver.app.store, "", puzzles=["a"])
    people = [driver.app.store.people.add(name) for name in LONG_NAMES[:2]]
    lobby = open_lobby(driver)
    for spot, person in zip(CROWD[1:], people, strict=False):
        touch(driver, spot, "sit", "name", f"person/{person.id}")
    lobby.settle()


def _couch(players, focus, driver):
    seats = {name: Seat("expert" if name == "horizon" else None).to_json() for name in t.CORPORATIONS[:players]}
    driver.app.preferences.change(lobby={"seats": seats, "variants": list(t.VARIANTS) * (players == 4)})
    opened(driver, LobbyScreen).focus = focus


def _favors(driver):
    _couch(4, "favors", driver)
    driver.key(Action.CONFIRM)
    driver.top.focus = "quantum-physics"
    driver.top.settle()


def _portraits(driver):
    _couch(4, "portrait/imperial", driver)
    driver.key(Action.CONFIRM)
    driver.top.focus = "face/admiral"
    driver.key(Action.CONFIRM)
    driver.top.focus = "portrait/cosmos"
    driver.key(Action.CONFIRM)
    driver.top.focus = "face/prospector"
    driver.top.settle()


AT_A_TABLE = {
    "sitting-for-school": partial(_for_school, CROWD[:2]),
    "sitting-empty-school": partial(_for_school, ()),
    "sitting-empty": open_lobby,
    "sitting-alone": _alone,
    "sitting-named": _named,
    "sitting-names": partial(_crowd, ["name"], 12),
    "sitting-keyboards": _complaints,
    "sitting-options": partial(_crowd, ["game"], 0),
    "sitting-favors": partial(_crowd, ["game", "favors", "speculation"], 0),
    "sitting-plan": partial(_crowd, ["places"], 0),
    "sitting-places": _places,
    "sitting-portraits": partial(_crowd, ["portrait"], 0),
    "sitting-takeover": _takeover,
}
SCENES = {
    **AT_A_TABLE,
    "lobby-couch": partial(_couch, 4, "setup"),
    "lobby-alone-couch": partial(_couch, 1, "start"),
    "lobby-two-couch": partial(_couch, 2, "layout"),
    "favor-picker-couch": _favors,
    "portraits-couch": _portraits,
}
SCREENS = {"LobbyScreen": "lobby-couch"}
