"""Each scene takes a fresh Driver to something that the big screen shows of phones."""

from functools import partial

from game.rules.plutocracy import tables as t
from game.ui.components import phones
from game.web import limits
from game.web.address import LOOPBACK, Listen
from tests.support.people_scenes import LONG_NAMES
from tests.support.phones import Handset, game_with, join, switched_on, without_a_network

OUTSIDE = "https://seasonal-orrery-fourteen-widget.tunnel.example.org"


def _lobby(driver, layout="couch", guests=2):
    driver.app.preferences.change(layout=layout, lobby={"variants": list(t.VARIANTS)})
    switched_on(driver)
    driver.app.routes.lobby()
    for name in LONG_NAMES[:guests]:
        Handset(driver).sit(name)
    driver.top.settle()


def _card(tab, guests, driver, side=0):
    driver.app.preferences.change(layout="table" if side else "couch")
    host = switched_on(driver)
    host.set_outside(OUTSIDE * bool(guests))
    for number in range(guests):
        join(driver, f"{LONG_NAMES[number % len(LONG_NAMES)]} {number}")
    driver.app.face(side)
    phones.open_phones(driver.app)
    driver.top.tab = tab
    driver.top.settle()


def _outside(driver):
    _card(0, 1, driver)
    driver.tap("outside")


def _no_network(driver):
    without_a_network(driver).start(Listen(LOOPBACK))
    phones.open_phones(driver.app)
    driver.top.settle()


def _takeover(layout, driver):
    driver.app.preferences.change(layout=layout)
    switched_on(driver)
    game_with(driver, "easy", None, None)
    Handset(driver).sit(LONG_NAMES[0], "0")
    driver.top.settle()


def _lost(layout, removed, driver):
    driver.app.preferences.change(layout=layout)
    (ada,) = join(driver, LONG_NAMES[0])
    game_with(driver, None, ada, variants=[t.TIME_PRESSURE])
    driver.app.phones.remove(ada.device) if removed else ada.drop()
    driver.wait(2)
    driver.top.settle()


SCENES = {
    "phones-lobby": partial(_lobby, guests=1),
    "phones-lobby-table": partial(_lobby, layout="table"),
    "phones-lobby-empty-table": partial(_lobby, layout="table", guests=0),
    "phones-nobody": partial(_card, 0, 0),
    "phones-join": partial(_card, 0, limits.PHONES),
    "phones-outside": _outside,
    "phones-no-network": _no_network,
    "phones-watch": partial(_card, 1, 1),
    "phones-here": partial(_card, 2, limits.PHONES),
    "phones-network": partial(_card, 3, 1),
    "phones-short-side": partial(_card, 0, 2, side=1),
    **{f"phones-takeover-{layout}": partial(_takeover, layout) for layout in ("couch", "table")},
    **{f"phones-lost-{layout}": partial(_lost, layout, False) for layout in ("couch", "table")},
    "phones-removed": partial(_lost, "couch", True),
}
SCREENS = {"PhonesCard": "phones-watch", "TakeoverCard": "phones-takeover-couch"}
