"""What phones cost, and how soon they are answered, on loopback: `python -m tools.phone_speed`.

Four people play in a real window. The mover taps four times a second, and a waiting player twice. Every half second
the same game changes between three conditions, so that all meet the same moods of the machine: the taps are made
directly; they come from phones, with 30 watchers; and as well a nuisance stalls and floods.
"""

import argparse
import contextlib
import multiprocessing
import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from game.match import new_games
from game.match.seats import Seat
from game.rules.plutocracy import tables as t
from game.ui.app.options import PlayOptions
from game.web.address import LOOPBACK, Listen
from game.web.messages import Tap
from game.web.venue import Phone
from tools import phone_crowd
from tools.browser import Visitor, chromium, until
from tools.display import real_screen
from tools.driver import FRAME, Driver
from tools.frames import figures
from tools.relay import Relay

ALONE, PHONES, FLOODED = CONDITIONS = "no phones", "4 phones, 30 watchers", "and a nuisance"
_SIZE = (1920, 1080)
_BLOCK = 30
_TAPS_AT = {2: True, 9: False, 17: True}
"""The frames of a block that have a tap, and whether it is the mover's."""


def next_tap(rng: Random, seat: Any) -> dict[str, str]:
    """A player who trades what is offered, and looks around in the planner before flying."""
    offer = seat.offer()
    if offer is None:
        return {"verb": "other"}
    if seat.planning and (not seat.moving or offer.chosen.why_not or rng.random() < 0.7):
        return {"verb": "select", "key": rng.choice([step.key for step in offer.steps if step is not offer.chosen])}
    return {"verb": "select", "key": "yes"} if seat.question and seat.question.key != "favor" else {"verb": "confirm"}


class Bench:
    def __init__(self, driver: Driver, crowd: Connection) -> None:
        self.driver = driver
        self._crowd = crowd
        self._rng = Random(1)
        self._phones = sorted(driver.app.phones.phones.values(), key=lambda phone: phone.name)
        self._sent: dict[int, float] = {}
        self._obeyed: list[int] = []
        self.condition = ALONE
        self.frames, self.on_screen, self.on_phone = (defaultdict[str, list[float]](list) for _each in range(3))

    def new_game(self) -> None:
        seats = {key: Seat(device=phone.device) for key, phone in zip(t.CORPORATIONS, self._phones, strict=True)}
        self.driver.app.launch(new_games.plutocracy(self._rng, seats, False, [t.TIME_PRESSURE, t.PASSENGERS]))
        venue = self.driver.game.venue
        self._obey: Callable[[Phone, Tap], None] = venue.obey

        def obey(phone: Phone, tap: Tap) -> None:
            if venue.holds(phone) and self.driver.mover.seat.phone == phone.device:
                self._obeyed.append(self._phones.index(phone))
            self._obey(phone, tap)

        venue.obey = obey
        for _frame in range(_BLOCK):
            self.driver.loop.frame()

    def _tap(self, by_the_mover: bool) -> None:
        driver = self.driver
        seats = [seat for seat in driver.turns if seat.moving == by_the_mover and (seat.moving or seat.can_plan)]
        if not seats or driver.top is not driver.game:
            return
        seat = self._rng.choice(seats)
        phone, command = driver.app.phones.phones[seat.seat.phone], next_tap(self._rng, seat)
        if self.condition == ALONE:
            self._obey(phone, Tap("", **command))
            driver.loop.note_event()
        else:
            self._crowd.send((self._phones.index(phone), command, self._rng.uniform(0, FRAME)))

    def _frame(self, number: int) -> None:
        driver, loop, began = self.driver, self.driver.loop, time.perf_counter()
        if number in _TAPS_AT:
            self._tap(_TAPS_AT[number])
        driver.time += FRAME
        loop.advance()
        loop.show()
        shown = time.monotonic()
        if self.condition != ALONE:
            loop.update_phones()
        spent = time.perf_counter() - began
        self._hear_the_crowd()
        # The answer is on the screen once the dock has not been put off to a later frame.
        if self._obeyed and not any("dock" in name for name in loop.outdated):
            self.on_screen[self.condition] += [shown - self._sent[phone] for phone in self._obeyed]
            self._obeyed.clear()
        self.frames[self.condition].append(spent + loop.wait())

    def _hear_the_crowd(self) -> None:
        while self._crowd.poll():
            kind, phone, *told = self._crowd.recv()
            if kind == "sent":
                self._sent[phone] = told[0]
            elif told[1] is not None:
                self.on_phone[self.condition].append(told[1])

    def block(self, condition: str) -> None:
        if self.driver.game.match.over:
            self.new_game()
        # The pages have stood still, and catch up before the clock starts.
        for _page in range(8 * (self.condition == ALONE)):
            self.driver.app.phones.publish(self.driver.app.venue)
            time.sleep(FRAME)
        self.condition = condition
        self.driver.loop.pacer.begin_frame()
        for number in range(_BLOCK):
            self._frame(number)


@contextlib.contextmanager
def _running(target: Callable[..., None], *arguments: object) -> Iterator[None]:
    process = multiprocessing.get_context("spawn").Process(target=target, args=arguments, daemon=True)
    process.start()
    try:
        yield
    finally:
        process.kill()


def _serve(driver: Driver, port: int = 0) -> None:
    driver.app.phones.start(Listen(LOOPBACK, port))
    driver.app.routes.lobby()


def measure_play(home: Path, layout: str, rounds: int) -> None:
    context = multiprocessing.get_context("spawn")
    (ours, theirs), flooding = context.Pipe(), context.Event()
    with real_screen(_SIZE), Driver(home, _SIZE, PlayOptions(layout=layout), graphics="software") as driver:
        driver.warm_up()
        _serve(driver)
        host = driver.app.phones
        join, watch = host.link("join"), host.link("watch")
        with _running(phone_crowd.crowd, join, watch, 4, 30, theirs), _running(phone_crowd.nuisance, watch, flooding):
            until(driver, lambda: host.open_pages["seat"] == 4 and host.open_pages["watch"] == 30)
            bench = Bench(driver, ours)
            bench.new_game()
            for _block, condition in zip(range(3 * rounds), cycle(CONDITIONS)):
                flooding.set() if condition == FLOODED else flooding.clear()
                bench.block(condition)
    _print_table(f"frames at a {layout}, ms", bench.frames, relative=True)
    _print_table("the mover's tap to the big screen, ms", bench.on_screen)
    _print_table("any tap to the phone's next view, ms", bench.on_phone)


def _print_table(title: str, samples: dict[str, list[float]], relative: bool = False) -> None:
    print(f"{title:40}{'count':>7}{'mean':>8}{'median':>8}{'99%':>8}")
    rows = {key: (1000 * statistics.mean(each), *figures(each)[:2]) for key in CONDITIONS if (each := samples.get(key))}
    for key, row in rows.items():
        shares = (f"{ours / base - 1:+.0%}" for ours, base in zip(row, rows[ALONE], strict=True)) if relative else ()
        print(f"  {key:38}{len(samples[key]):7}" + "".join(f"{each:8.1f}" for each in row), *shares)


def measure_returns(home: Path) -> None:
    """In Chromium: the seconds until the page has the present view again."""

    def back_after(what: str, visitor: Visitor, mishap: Callable[[], object]) -> None:
        began = time.monotonic()
        mishap()
        visitor.catch_up()
        print(f"  {what:52}{time.monotonic() - began:6.2f} s")

    print("back in the seat")
    with chromium() as browser, contextlib.ExitStack() as stack:
        with Driver(home, options=PlayOptions(layout="couch")) as driver:
            _serve(driver)
            relay = stack.enter_context(contextlib.closing(Relay(driver.app.phones.site.port)))
            driver.app.phones.start(Listen(LOOPBACK, driver.app.phones.site.port), f"http://home.test:{relay.port}")
            ada = Visitor(browser, driver, driver.app.phones.link("join", outside=True))
            ada.sit_down("Ada", "imperial")
            ada.wait_for(".certificate")
            driver.top.settle()
            driver.tap("start")
            driver.settle()
            ada.catch_up()
            ada.page.wait_for_load_state("networkidle")
            weight = relay.downloaded
            back_after("a reload", ada, ada.page.reload)
            ada.context.set_offline(True)
            relay.silence()
            until(driver, lambda: not any(phone.here for phone in driver.app.phones.phones.values()))
            back_after("the network's return, after a silent loss", ada, lambda: ada.context.set_offline(False))
        time.sleep(8)
        with Driver(home) as ada.driver:
            ada.driver.wait(1)
            back_after("Continue, after the host was gone for eight seconds", ada, lambda: ada.driver.tap("continue"))
    print(f"A first visit, from the code to the first turn, loads {weight / 1000:.0f} kB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--layout", choices=("couch", "table"), default="couch")
    parser.add_argument("--rounds", type=int, default=150, help="half seconds of each condition")
    parser.add_argument("--returns", action="store_true", help="time coming back instead, and weigh the page")
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        if options.returns:
            measure_returns(Path(home))
        else:
            measure_play(Path(home), options.layout, options.rounds)


if __name__ == "__main__":
    main()
