"""Each scene takes a fresh Driver to a screen of a kiosk. Nothing is locked, so that text can still be enlarged."""

from functools import partial

from game.match import new_games
from game.match.seats import Seat
from game.ui.kiosk.attract import Attract
from game.ui.kiosk.interlude import Interlude
from game.ui.kiosk.operator_menu import OperatorMenu, ask_for_code
from game.ui.kiosk.pick_up import PickUp
from game.ui.kiosk.session import KioskSession
from game.ui.kiosk.still_there import StillThere
from tests.support.book import add_score
from tests.support.menu_scenes import opened
from tests.support.people_scenes import populate


def _lay(driver, side):
    if side is not None:
        driver.app.preferences.change(layout="table")
        driver.app.face(side)


def _title(side, control, driver):
    _lay(driver, side)
    driver.app.screens.close_all()
    KioskSession(driver.app).open_title()
    driver.top.settle()
    if control:
        driver.tap(control)
        driver.top.settle()


def _attract(side, slide, count, driver):
    _lay(driver, side)
    for index, person in enumerate(populate(driver, count)):
        for game in ("passengers-solo", "micro-space-empire"):
            add_score(driver.app.store, f"{game}{index}", game, "", True, 24 - index, "2026-12-24", person.id)
    opened(driver, Attract).slide = next(each for each in range(slide, 12, 3) if each % 4 == (side or 0))


def _demo(driver):
    opened(driver, Attract)
    driver.until(lambda: driver.top.demo)
    driver.wait(1)


def _start(driver, *people):
    seats = [Seat(name=person.name, person=person.id) for person in people] or [Seat(), Seat()]
    table = dict(zip(("imperial", "cosmos"), seats, strict=True))
    driver.app.launch(new_games.plutocracy(driver.app.rng, table, basic=True))
    driver.step()


def _still_there(side, driver):
    _lay(driver, side)
    _start(driver)
    opened(driver, StillThere, 20, driver.app.screens.home).left = 14


def _keypad(tries, driver):
    session = KioskSession(driver.app)
    if tries is not None:
        session.code.set("271828")
        for _ in range(tries):
            session.code.accepts("1", driver.app.now)
    ask_for_code(driver.app, session.code, driver.app.screens.home)
    driver.top.digits = "2718"
    driver.top.settle()


def _operator(driver):
    opened(driver, OperatorMenu, KioskSession(driver.app).code, driver.app.screens.home)


def _pick_up(count, chosen, driver):
    people = populate(driver, count)
    for pair in [*zip(people[::2], people[1::2], strict=True), ()] if count else ():
        _start(driver, *pair)
    driver.app.screens.home()
    opened(driver, PickUp)
    if chosen:
        driver.tap(f"name/{chosen}")
        driver.top.settle()


def _interlude(side, driver):
    _lay(driver, side)
    opened(driver, Interlude, lambda: None)


SCENES = {
    "kiosk-title": partial(_title, None, ""),
    "kiosk-title-short": partial(_title, 1, ""),
    "kiosk-languages": partial(_title, None, "language"),
    "kiosk-leaving": partial(_title, None, "leave"),
    "attract-nobody": partial(_attract, None, 0, 0),
    "attract-ladder": partial(_attract, 2, 0, 6),
    "attract-ladder-short": partial(_attract, 3, 0, 6),
    "attract-solo": partial(_attract, 1, 1, 9),
    "attract-empire": partial(_attract, None, 2, 3),
    "attract-demo": _demo,
    "still-there-couch": partial(_still_there, None),
    "still-there-table": partial(_still_there, 0),
    "keypad": partial(_keypad, 0),
    "keypad-waiting": partial(_keypad, 3),
    "keypad-no-code": partial(_keypad, None),
    "operator": _operator,
    "pick-up": partial(_pick_up, 12, ""),
    "pick-up-nothing": partial(_pick_up, 0, ""),
    "pick-up-games": partial(_pick_up, 2, "Ada"),
    "interlude": partial(_interlude, 0),
}
SCREENS = {
    "Attract": "attract-solo",
    "StillThere": "still-there-table",
    "Keypad": "keypad",
    "OperatorMenu": "operator",
    "PickUp": "pick-up",
    "Interlude": "interlude",
}
