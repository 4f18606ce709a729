"""Phones without a network: a stand-in for the server's process, and handsets that speak through it."""

import json
import pickle
from collections import Counter, deque
from itertools import count
from unittest import mock

from controllers.intents import Device
from game.match.seats import Seat
from game.text import Translator
from game.web import host, publisher
from game.web.address import Adapter, Site
from game.web.html import document
from game.web.messages import Attendance, Audience, Doors, ShowClock, ShowPage, Tap, Tapped, digest
from tests.support.hands import new_record

_NUMBERS = count()


class LocalServer:
    failed = False

    def __init__(self, _listener, doors):
        self.doors, self.clock = doors, None
        self.handsets, self.shown, self.inbox = [], {}, deque()

    def send(self, message):
        message = pickle.loads(pickle.dumps(message))
        if isinstance(message, Doors):
            self.doors = message
            self.handsets = [each for each in self.handsets if digest(each.link) in message.doors]
            self.report()
        elif isinstance(message, ShowPage):
            self.shown[message.audience] = message
        elif isinstance(message, ShowClock):
            self.clock = message.reading
        else:
            handset = next(each for each in self.handsets if each.number == message.page)
            handset.link, handset.complaint = message.link or handset.link, Translator()(message.complaint)
            self.report()

    def report(self):
        self.inbox.append(Attendance(Counter(each.audience for each in self.handsets)))

    def receive(self):
        while self.inbox:
            yield self.inbox.popleft()

    def close(self):
        self.handsets = []


def without_a_network(driver):
    """From now on this game's server listens nowhere, and its computer has a home address."""
    phones, start = driver.app.phones, driver.app.phones.start

    def listen(wish, found, outside):
        address = wish.host or found[0].address
        return None, Site(address, wish.port or 8642, (address,), address, outside)

    def start_locally(*arguments):
        with mock.patch.object(host, "ServerProcess", LocalServer), mock.patch.object(host.address, "listen", listen):
            start(*arguments)

    phones.adapters = lambda: [Adapter("192.168.178.120", "wlp0s20f3"), Adapter("100.64.0.7", "tailscale0")]
    phones.start = start_locally
    return phones


def switched_on(driver):
    without_a_network(driver).start()
    return driver.app.phones


class Handset:
    def __init__(self, driver, role="join", language="en"):
        self.driver, self.language, self.number = driver, language, next(_NUMBERS)
        self.link, self.complaint = driver.app.phones.link(role).rpartition("/")[2], ""
        self.connect()

    @property
    def server(self):
        return self.driver.app.phones.server

    @property
    def audience(self):
        return Audience(self.server.doors.doors[digest(self.link)], self.language)

    @property
    def device(self):
        return Device(self.audience.door.phone)

    @property
    def is_let_in(self):
        return digest(self.link) in self.server.doors.doors

    def connect(self):
        self.server.handsets.append(self)
        self.server.report()
        self.driver.step(0)

    def drop(self):
        self.server.handsets.remove(self)
        self.server.report()

    @property
    def shown(self):
        """After every page has been brought up to date."""
        with mock.patch.multiple(publisher, _CALM_SECONDS=0, _LOOK_SECONDS=0):
            self.driver.app.phones.publisher._next_look = 0
            for _page in self.server.handsets:
                self.driver.app.phones.publish(self.driver.app.venue)
        return self.server.shown[self.audience]

    @property
    def page(self):
        return self.shown.page

    @property
    def choices(self):
        return self.page.view.choices

    @property
    def html(self):
        shown = self.shown
        parts = document.whole(
            document.render(shown.page, shown.audience, shown.view, shown.offered),
            shown.audience.language,
            self.server.clock,
            "",
        )
        return "".join(parts[f"#{key}"] for key in parts["order"])

    def post(self, verb, view=None, **fields):
        tap = Tap.parse(json.dumps({"view": self.shown.view if view is None else view, "verb": verb, **fields}))
        self.server.inbox.append(Tapped(self.number, self.audience, tap))

    def tap(self, verb, view=None, **fields):
        self.post(verb, view, **fields)
        self.driver.step(0)

    def sit(self, name, key=""):
        self.tap("sit", name=name, key=key)
        self.driver.step(0)
        return self


def join(driver, *names):
    """They get their links in a lobby, which is then left."""
    phones = driver.app.phones if driver.app.phones.on else switched_on(driver)
    driver.app.routes.lobby()
    driver.top.state.choices.seats.clear()
    driver.top.state.players.clear()
    handsets = [Handset(driver).sit(name) for name in names]
    assert len(phones.phones) >= len(names)
    driver.app.screens.home()
    return handsets


def game_with(driver, *holders, **options):
    """A handset, a level, a device or None for each seat. The last has the first turn."""

    def seat(holder):
        if isinstance(holder, Handset):
            return Seat(device=holder.device, name=driver.app.phones.phones[holder.device].name)
        return Seat(device=holder) if isinstance(holder, Device) else Seat(holder)

    driver.app.launch(new_record(*map(seat, holders), **options))
    driver.step(0)
    driver.settle()
