"""The page in a real Chromium, at the size of a small phone."""

import contextlib
import os
import re
import shutil
from collections import Counter
from http.client import HTTPConnection
from random import Random

import pytest

from controllers.intents import Action
from game.rules.plutocracy import tables as t
from game.text import LANGUAGES
from game.ui.play.lost_pads import LostPadCard
from game.web import files
from game.web.address import LOOPBACK, Listen
from tests.support.hands import Hand, sensible_turn, sitting
from tests.support.records import ROOT
from tests.support.waiting import wait_until
from tools.browser import WALL, Visitor, chromium, until
from tools.driver import HastyThinker
from tools.phone_pages import every_page
from tools.relay import Relay

pytestmark = pytest.mark.skipif(not shutil.which("chromium") and not os.environ.get("CI"), reason="needs Chromium")

PROOFREADER = (ROOT / "tests" / "support" / "page_faults.js").read_text("utf-8")
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


class Thumb(Hand):
    def __init__(self, driver, visitor):
        super().__init__(driver)
        self.visitor = visitor

    def tap(self, selector):
        self.visitor.catch_up()
        self.visitor.tap(selector)

    def confirm(self):
        self.tap("#keys [data-verb=confirm]")

    def adjust(self, change):
        self.tap(f"#keys [data-amount='{1 if change > 0 else -1}']")

    def select(self, key):
        if key != self.step.key or key in ("fly", "yes"):
            self.tap(f"#dock [data-verb=select][data-key='{key}']")

    def aim(self, move):
        if not self.turn.planning:
            self.select("fly")
        self.select("hex")
        if self.turn.plan.move.name != move.name:
            self.visitor.page.select_option("#hexes", move.name)
            until(self.driver, lambda: self.turn.plan.move.name == move.name)


def tunnel_to(stack, phones):
    relay = stack.enter_context(contextlib.closing(Relay(phones.site.port)))
    phones.set_outside(f"http://friend.test:{relay.port}")

    def is_known():
        with contextlib.closing(HTTPConnection(LOOPBACK, phones.site.port)) as server:
            server.request("GET", "/static/coin.svg", headers={"Host": f"friend.test:{relay.port}"})
            return server.getresponse().status == 200

    wait_until(is_known)
    return relay


def phone_of(driver, name):
    return next(phone for phone in driver.app.phones.phones.values() if phone.name == name)


def test_a_whole_game_of_two_phones_a_pad_and_the_computer(home, browser):
    with sitting(home, pads=["xbox"], thinker=HastyThinker(0.0)) as driver, contextlib.ExitStack() as stack:
        phones, (pad,) = driver.app.phones, driver.pads
        driver.app.routes.lobby()
        lobby = driver.top.state
        lobby.change(variants=[t.TIME_PRESSURE, t.PASSENGERS], basic=False)
        phones.start(Listen(LOOPBACK, 0))
        relay = tunnel_to(stack, phones)
        ada = Visitor(browser, driver, phones.link("join"), "de")
        ada.sit_down("Ada", "cosmos")
        ada.wait_for(".certificate")
        friend = Visitor(browser, driver, phones.link("join", outside=True), "fr")
        friend.sit_down(HOSTILE, "horizon")
        friend.wait_for(".certificate")
        wall = Visitor(browser, driver, phones.link("watch"), "it", WALL)
        pad.do(Action.CONFIRM)
        match = driver.game.match
        assert Counter(seat.level or seat.device.partition("-")[0] for seat in match.seats) == {
            "phone": 2,
            "pad": 1,
            "easy": 1,
        }
        hands = {"imperial": pad, "cosmos": Thumb(driver, ada), "horizon": Thumb(driver, friend)}

        def lose_the_friend():
            """Their clock runs when the connection falls silent. The page finds its own way back."""
            relay.silence()
            old = friend.page.evaluate_handle("socket")
            until(driver, lambda: friend.page.evaluate("old => socket && socket !== old", old))

        def put_ada_to_sleep():
            link = ada.page.url
            ada.page.close()
            until(driver, lambda: not phone_of(driver, "Ada").here)
            left = match.clock.left
            driver.wait(100)
            assert isinstance(driver.top, LostPadCard) and match.clock.left == left
            ada.open(phones.link("join"))  # She scans the code again.
            until(driver, lambda: driver.top is driver.game)
            ada.catch_up()
            assert ada.page.url == link

        mishaps = {
            "cosmos": [lambda: None, lambda: ada.page.reload(), put_ada_to_sleep, lambda: ada.page.reload()],
            "horizon": [lambda: None, relay.cut, lose_the_friend, lambda: friend.page.reload()],
        }
        while driver.settle() or not match.over:
            mover = driver.state.players[driver.state.turn]
            if mishaps.get(mover):
                mishaps[mover].pop(0)()
                until(driver, lambda: all(phone.here for phone in phones.phones.values()))
            for move in sensible_turn(driver.state):
                if mover != "imperial":
                    hands[mover].visitor.catch_up()
                hands[mover].make(move)
        assert not any(mishaps.values()) and match.state.over
        verbs = {
            move.verb for move, mover in zip(match.record.moves, match.movers, strict=True) if match.seats[mover].phone
        }
        assert verbs >= {"start", "buy", "sell", "seat", "fly", "board", "deliver", "retire"} and "timeout" not in verbs
        scores = sorted(map(str, match.state.councilors))
        for visitor in (ada, friend, wall):
            visitor.wait_for(".finisher")
            shown = visitor.page.locator(".finisher h3 .value").all_inner_texts()
            assert sorted(each.strip() for each in shown) == scores
            assert "<img" in visitor.page.inner_text("#results") and not visitor.has("img[src=x]")
            assert visitor.errors == []
        assert [person.games for person in driver.app.store.people.everybody] == [1, 1]


def in_a_game(browser, driver, link=None):
    """Alone against the computer, and to move."""
    driver.app.routes.lobby()
    ada = Visitor(browser, driver, link or driver.app.phones.link("join"))
    ada.sit_down("Ada", "imperial")
    ada.wait_for(".certificate")
    driver.top.state.change(variants=[t.PASSENGERS])
    driver.top.settle()
    driver.tap("start")
    driver.settle()
    ada.catch_up()
    return ada


def test_the_page_comes_back_by_itself_after_the_host_has_restarted(home, browser):
    with sitting(home) as driver:
        driver.app.phones.start(Listen(LOOPBACK, 0))
        ada = in_a_game(browser, driver)
        before = [*driver.game.match.record.moves]
    ada.page.locator("#veil").wait_for()
    with sitting(home) as driver:
        ada.driver = driver
        driver.wait(1)
        driver.tap("continue")
        ada.catch_up()
        ada.tap("[data-verb=confirm]")
        assert len(driver.game.match.record.moves) > len(before)


def test_a_double_tap_or_a_finger_that_came_down_on_an_older_view_makes_one_move(driver, browser):
    driver.app.phones.start(Listen(LOOPBACK, 0))
    ada, moves = in_a_game(browser, driver), lambda: [*driver.game.match.record.moves]
    ada.tap("#steps [data-key=buy]")
    before = moves()
    ada.page.evaluate("performance.now = () => 0")
    ada.tap("[data-verb=confirm]")
    ada.catch_up()
    ada.page.locator("[data-verb=confirm]").tap()
    ada.page.evaluate("changed = -Infinity")
    ada.page.locator("[data-verb=back]").hover()
    ada.page.mouse.down()
    driver.mover.step = "retire"
    ada.catch_up()
    ada.page.mouse.up()
    ada.tap("#steps [data-key=seat]")
    assert len(moves()) == len(before) + 1 and driver.mover.mode == "turn"


def test_it_can_be_played_with_keys_and_keeps_the_focus(driver, browser):
    driver.app.phones.start(Listen(LOOPBACK, 0))
    ada = in_a_game(browser, driver)
    page, count = ada.page, len(driver.game.match.record.moves)
    assert page.title().startswith("Your turn") and page.get_by_role("heading", name="Your turn").count() == 1
    for name, done in (("Fly", "planner"), (re.compile("^Earth Time [0-9]+"), "earth")):
        page.get_by_role("group").get_by_role("button", name=name).press("Enter")
        until(driver, lambda done=done: done in (driver.mover.mode, driver.mover.offer().chosen.key))
        ada.catch_up()
    assert page.evaluate("document.activeElement.dataset.key") == "earth"
    assert "Earth at time" in page.locator("#detail[aria-live]").inner_text()
    page.evaluate("changed = -Infinity")
    page.locator("#keys").get_by_role("button", name="Fly").press("Enter")
    until(driver, lambda: len(driver.game.match.record.moves) > count)


def test_a_turn_rings_and_shakes_the_phone_unless_that_is_switched_off(driver, browser):
    driver.app.phones.start(Listen(LOOPBACK, 0))
    ada, rng = in_a_game(browser, driver), Random(1)
    ada.page.evaluate("window.shakes = 0; navigator.vibrate = () => ++window.shakes; 0")
    driver.game.pause()
    ada.catch_up()
    driver.top.back()
    ada.wait_for("#head.lit")
    assert ada.page.evaluate("shakes") == 0
    for expected in (1, 1):
        driver.game.gate.play(rng.choice([move for move in driver.state.legal_moves() if move.verb == "fly"]))
        until(driver, lambda: not ada.has("#head.lit"))
        driver.settle()
        ada.wait_for("#head.lit")
        assert ada.page.evaluate("shakes") == expected
        ada.tap("[data-pane=more]")
        ada.tap("#sound")


def test_all_that_a_first_visit_loads_is_under_300_kb_and_from_the_game(driver, browser):
    with contextlib.ExitStack() as stack:
        phones = driver.app.phones
        phones.start(Listen(LOOPBACK, 0))
        relay = tunnel_to(stack, phones)
        ada = in_a_game(browser, driver, phones.link("join", outside=True))
        ada.page.wait_for_load_state("networkidle")
        loaded = ada.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        assert any("orrery" in name for name in loaded) and all(name.startswith(phones.site.outside) for name in loaded)
        assert 100_000 < relay.downloaded < 300_000


def test_the_script_holds_no_sentence():
    script = re.sub(r"//.*", "", files.static_file("page.js").data.decode())
    texts = re.findall(r'"([^"\n]*)"', script)
    assert len(texts) > 40 and [text for text in texts if re.search(r"[A-Za-z] [A-Za-z]", text)] == ["use strict"]


def test_every_page_fits_in_every_language_and_names_all_that_can_be_tapped(home, browser):
    faults, looks = {}, 0
    for name, visitor in every_page(browser, home, "en", settling=0):
        page = visitor.page
        for language in [*LANGUAGES][::-1] if visitor.has(".online") else ["en"]:
            if visitor.has(".online"):
                page.evaluate("key => send({verb: 'language', key})", language)
            until(visitor.driver, lambda language=language, page=page: page.get_attribute("html", "lang") == language)
            faults |= dict.fromkeys((*page.evaluate(PROOFREADER), *visitor.errors), (name, language))
            looks += 1
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
    assert looks > 130
