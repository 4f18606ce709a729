"""Photograph every page that a phone or a wall can show: `python -m tools.phone_pages FOLDER [--language de]`."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser

from game.match import new_games
from game.match.seats import Holder, Seat
from game.opponents import suggest
from game.rules.board import PLANETS
from game.rules.plutocracy import tables as t
from game.text import LANGUAGES
from game.ui.app.options import PlayOptions
from game.web.address import LOOPBACK, Listen
from tools.browser import PHONE, WALL, Visitor, chromium, until
from tools.driver import Driver, HastyThinker

Sights = Iterator[tuple[str, Visitor]]

_IN_THE_DOCS = ("join", "planner", "exchange")
_LAPTOP = (1366, 768)
_SIDEWAYS = (640, 360)


def _play_until(driver: Driver, condition: Callable[[], object]) -> None:
    while not condition():
        gate = driver.game.gate
        if gate.acting:
            gate.play(suggest(driver.state.copy(), "normal", 0.0, 0)[0])
        else:
            assert driver.top is driver.game, "the game has ended too soon"
            driver.step(0.05)


def _joining(browser: Browser, driver: Driver, language: str, ada: Visitor, wall: Visitor) -> Sights:
    ada.wait_for("#door")
    yield "nothing-open", ada
    driver.app.routes.lobby()
    lobby = driver.top.state
    lobby.change(variants=[t.TIME_PRESSURE, t.INITIAL_AUCTION, t.PASSENGERS], basic=False, hints=True)
    for corporation in t.CORPORATIONS[2:]:
        lobby.hand_over(corporation, Holder("normal" if corporation == "horizon" else None))
    ada.wait_for("#form")
    yield "join", ada
    ada.sit_down(" ")
    ada.wait_for("#complaint:not(:empty)")
    yield "complaint", ada
    ada.sit_down("Maximiliane Wolf", "imperial")
    ada.wait_for(".certificate")
    yield "seated", ada
    yield "wall-lobby", wall
    driver.app.settings.tips = True
    driver.top.settle()
    driver.tap("start")
    driver.until(lambda: driver.top is not driver.game)
    ada.wait_for("[data-verb=read]")
    yield "tip", ada
    driver.app.settings.tips = False
    driver.app.launch(driver.game.match.record, driver.game.match.save_id)
    late = Visitor(browser, driver, driver.app.phones.link("join"), language)
    late.wait_for("#form")
    yield "under-way", late
    late.sit_down("Bo", "1")
    late.wait_for("[data-verb=leave]")
    yield "asked", late
    driver.top.choose(driver.top.wording()[2][-1])
    until(driver, lambda: not late.has("#veil"))
    yield "dead-link", late


def _playing(driver: Driver, ada: Visitor, wall: Visitor) -> Sights:
    player = driver.state.players.index("imperial")
    gate, seat = driver.game.gate, driver.turns[player]

    def at(condition: Callable[[], object]) -> None:
        _play_until(driver, lambda: gate.acting and seat.moving and condition())
        ada.catch_up()

    at(lambda: True)
    yield "bid", ada
    at(lambda: driver.state.phase == t.STARTING)
    yield "start", ada
    _play_until(driver, lambda: len(driver.director.foretold) > 2)
    yield "election", ada
    yield "wall-election", wall
    at(lambda: driver.state.here in PLANETS)
    yield "turn", ada
    yield "wall", wall
    for name, selector in (
        ("planner", "#steps [data-key=fly]"),
        ("explanation", "#about summary"),
        ("", "#about summary"),
        ("any-hex", "#steps [data-key=hex]"),
        ("", "#keys [data-verb=back]"),
        *((pane, f"[data-pane={pane}]") for pane in ("exchange", "players", "log", "more")),
        ("concede", "[data-verb=concede]"),
        ("", "#keys [data-key=no]"),
        ("rules", ".rules summary"),
        ("", ".rules summary"),
        ("", "[data-verb=hint]"),
        ("hint", "[data-pane=map]"),
    ):
        ada.tap(selector)
        if name:
            yield name, ada
    for name, (width, height) in (("laptop", _LAPTOP), ("sideways", _SIDEWAYS), ("", ada.size)):
        ada.page.set_viewport_size({"width": width, "height": height})
        if name:
            yield name, ada
    _play_until(driver, lambda: gate.acting and not seat.moving)
    ada.catch_up()
    yield "waiting", ada
    for selector in ("[data-verb=other]", *["[data-verb=confirm]", "#steps [data-key=fly]"] * 2):
        ada.tap(selector)
    yield "sketch", ada
    seat.close_sketch()
    at(lambda: True)
    gate.context.ask_ready(player, lambda: None)
    ada.catch_up()
    yield "ready", ada
    ada.tap("[data-key=ready]")
    driver.game.pause()
    ada.catch_up()
    yield "paused", ada
    yield "wall-paused", wall
    driver.top.back()
    _play_until(driver, lambda: driver.top is not driver.game)
    driver.settle()
    yield "results", ada
    yield "wall-results", wall


def _questions(driver: Driver, ada: Visitor) -> Sights:
    """In a position that is made up for them."""
    phone = next(iter(driver.app.phones.phones))
    driver.app.launch(
        new_games.plutocracy(Random(1), {"imperial": Seat(), "cosmos": Seat(device=phone)}, True, [t.PASSENGERS])
    )
    driver.settle()
    state, seat = driver.state, driver.mover
    state.passengers[seat.player], state.cargo[seat.player] = state.here, (2, 1, 0, 3, 0)
    seat.start_over()
    for name, selectors in (
        ("favors", ["[data-key=deliver]", "[data-verb=confirm]", "[data-key=alchemy]"]),
        ("many-steps", ["[data-verb=confirm]"]),
        ("alchemy", ["[data-key=favor]", "[data-verb=confirm]", "[data-amount='-1']"]),
    ):
        for selector in selectors:
            driver.settle()
            ada.catch_up()
            ada.tap(f"#dock {selector}")
        driver.settle()
        ada.catch_up()
        yield name, ada


def _alone(driver: Driver, ada: Visitor, wall: Visitor) -> Sights:
    phone = next(iter(driver.app.phones.phones))
    for name, record in (
        ("solo", new_games.solo(Random(1), "pegasus", 120, Seat(device=phone))),
        ("empire", new_games.empire(Random(1), Seat(device=phone))),
    ):
        driver.app.launch(record)
        driver.settle()
        for _move in range(3):
            ada.catch_up()
            ada.tap("[data-verb=confirm]")
            driver.settle()
        ada.catch_up()
        yield name, ada
        yield f"wall-{name}", wall
    driver.app.phones.close()
    until(driver, lambda: not ada.has(".online"))
    yield "offline", ada


def every_page(browser: Browser, home: Path, language: str, scale: float = 1, settling: float = 0.8) -> Sights:
    """Each comes after so many seconds, in which its pictures load."""
    with Driver(home, options=PlayOptions(layout="couch"), thinker=HastyThinker(0.0), speed=4.0) as driver:
        phones = driver.app.phones
        phones.start(Listen(LOOPBACK, 0))
        ada = Visitor(browser, driver, phones.link("join"), language, scale=scale)
        wall = Visitor(browser, driver, phones.link("watch"), language, WALL)
        for sights in (
            _joining(browser, driver, language, ada, wall),
            _playing(driver, ada, wall),
            _questions(driver, ada),
            _alone(driver, ada, wall),
        ):
            for sight in sights:
                settled = time.monotonic() + settling
                until(driver, lambda settled=settled: time.monotonic() > settled)
                yield sight


def _side_by_side(files: Sequence[Path]) -> Image.Image:
    (width, height), gap = (round(1.25 * side) for side in PHONE), 16
    sheet = Image.new("RGB", ((width + gap) * len(files) - gap, height), "white")
    for at, file in enumerate(files):
        with Image.open(file) as picture:
            sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (at * (width + gap), 0))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    sheet = []
    with chromium() as browser, tempfile.TemporaryDirectory() as home:
        for number, (name, visitor) in enumerate(every_page(browser, Path(home), options.language, scale=2)):
            visitor.page.screenshot(path=(file := options.folder / f"{options.language}-{number:02}-{name}.png"))
            sheet += [file] * (name in _IN_THE_DOCS)
    _side_by_side(sheet).save(options.folder / "phones.jpg", quality=85)


if __name__ == "__main__":
    main()
