"""The game's side of the phones: the server, its links, and who has been let in."""

import contextlib
import secrets
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Final

from controllers.intents import Device
from game.career.people import People, why_no_name
from game.records.names import finished_name
from game.records.phones import KnownPhone, PhoneList, PhonesFile
from game.rules.words import N_, Problem
from game.text import say
from game.web import address, limits
from game.web.address import LOOPBACK, Adapter, Listen, Site
from game.web.messages import (
    Attendance,
    Doors,
    Entrance,
    OfferedFile,
    Role,
    SeatingAnswer,
    Tapped,
    digest,
    is_link,
    new_link,
)
from game.web.process import ServerProcess
from game.web.publisher import Publisher
from game.web.venue import Phone, Venue

_REVIVALS: Final = 3


def _print(line: str) -> None:
    with contextlib.suppress(OSError):  # Nobody may be reading.
        print(line, flush=True)


class PhoneHost:
    def __init__(self, file: PhonesFile, people: People, language: Callable[[], str], remembers: bool = True) -> None:
        """Unless it `remembers`, as in a kiosk, no phone of an earlier sitting is let in."""
        self._remembers = remembers
        self._file = file
        self._people = people
        self._language = language
        self.adapters: Callable[[], Sequence[Adapter]] = address.adapters
        self.announce: Callable[[str], object] = _print
        self.server: ServerProcess | None = None
        self.site: Site | None = None
        """While the server runs."""
        self.phones: dict[Device, Phone] = {}
        """The newest last."""
        self.open_pages: Counter[Role] = Counter()
        self.reached = False
        """Whether any page has been open since the server was started."""
        self.notices: list[Problem] = []
        self._links: dict[Role, str] = {"join": new_link("join")}
        self.publisher = Publisher()
        self._revivals = 0
        self.offered: tuple[OfferedFile, ...] = ()

    @property
    def on(self) -> bool:
        return self.site is not None

    def link(self, role: Role, outside: bool = False) -> str:
        assert self.site
        return f"{self.site.outside if outside else self.site.home}/{self._links[role]}"

    @property
    def invitation(self) -> str:
        """The link for joining that a phone in the room can open."""
        return self.link("join", outside=bool(self.site and self.site.is_local and self.site.outside))

    def admits(self, device: Device) -> bool:
        """Whether its link works, be it here or away."""
        return self.on and device in self.phones

    def is_here(self, device: Device) -> bool:
        return device in self.phones and self.phones[device].here

    # The server.

    def start(self, wish: Listen | None = None, outside: str = "") -> None:
        """Or move to another address. Raises Problem, and is then off."""
        self.close()
        listener, self.site = address.listen(wish or Listen(), self.adapters(), outside)
        stored = self._file.load()
        self._links.setdefault("watch", stored.watch if is_link("watch", stored.watch) else new_link("watch"))
        for key, known in [*stored.phones.items()][-limits.PHONES :]:
            if (device := Device.parse(key)) and device.is_phone and len(self.phones) < limits.PHONES:
                self.phones.setdefault(device, Phone(device, known.digest, self._people.get(known.person).name))
        self.server, self.reached = ServerProcess(listener, self._doors()), False
        self._links_changed()

    def resume(self, devices: Collection[Device]) -> bool:
        """For a saved game with seats on these: listen where they last found us, if that is still our address."""
        stored = None if self.on or not devices else self._file.load()
        if not (stored and stored.port and stored.phones.keys() & devices):
            return False
        if stored.address not in (LOOPBACK, "::1", *(each.address for each in self.adapters())):
            return False
        try:
            self.start(Listen(stored.host, stored.port), stored.outside and address.parse_outside(stored.outside))
        except Problem as problem:
            self.notices.append(problem)
        return self.on

    def set_outside(self, outside: str) -> None:
        if self.site:
            self.site = self.site._replace(outside=outside)
            self._links_changed()

    def switch_off(self) -> None:
        """Until the host asks again. Not even a saved game resumes it."""
        self.close()
        self._file.change(lambda stored: setattr(stored, "port", 0))

    def close(self) -> None:
        if self.server:
            self.server.close()
        self.server = self.site = None
        self.publisher = Publisher()
        self._note(Attendance({}))

    def _revive(self) -> None:
        site, self._revivals = self.site, self._revivals + 1
        self.close()
        try:
            if not site or self._revivals > _REVIVALS:
                raise Problem(N_("The phones’ server has stopped. Choose Phones to start it again."))
            self.start(Listen(site.host, site.port), site.outside)
        except Problem as problem:
            self.notices.append(problem)

    # Who may come in.

    def _doors(self) -> Doors:
        assert self.site
        doors = {digest(link): Entrance(role) for role, link in self._links.items()}
        seats = {phone.digest: Entrance("seat", phone.device) for phone in self.phones.values()}
        return Doors(self.site, seats | doors, self._language(), self.offered)

    def _links_changed(self) -> None:
        self._keep()
        for outside in (False, True)[: 1 + bool(self.site.outside)] if self.site else ():
            self.announce(f"{'From outside, phones' if outside else 'Phones'} join at {self.link('join', outside)}")
            self.announce(f"{'From outside, watch' if outside else 'Watch'} at {self.link('watch', outside)}")

    def _keep(self, forgotten: Collection[Device] = (), newcomer: Device | None = None) -> None:
        """Tell the server, and the next sitting. A phone that another running copy has removed stays out of that."""

        def edit(stored: PhoneList) -> None:
            if self.site:
                stored.host, stored.port, stored.outside = self.site.host, self.site.port, self.site.outside
                stored.address = self.site.address
            stored.watch = self._links.get("watch", stored.watch)
            for device, phone in self.phones.items():
                if stored.phones.pop(device, None) or device == newcomer:
                    person = self._people.named(phone.name) if phone.name else None
                    stored.phones[device] = KnownPhone(phone.digest, person.id if person else "")
            kept = [(device, known) for device, known in stored.phones.items() if device not in forgotten]
            stored.phones = dict(kept[-limits.PHONES :]) if self._remembers else {}

        self._file.change(edit)
        if self.server:
            self.server.send(self._doors())

    def remember_people(self) -> None:
        """Those who have joined are entered as people only as a game begins."""
        if self.on:
            self._keep()

    def remove(self, *devices: Device) -> None:
        """The link for joining changes too, or they could walk back in."""
        for device in devices:
            self.phones.pop(device, None)
        self._links["join"] = new_link("join")
        self._keep(devices)
        self._links_changed()

    def renew_links(self) -> None:
        self._links["watch"] = new_link("watch")
        self.remove()

    def offer(self, files: Sequence[Path] | None) -> None:
        """Show a poster and a film on every page that has no game in progress. None takes them away."""
        keys = {file.path: file.key for file in self.offered}
        self.offered = tuple(OfferedFile(file, keys.get(file) or secrets.token_hex(8)) for file in files or ())
        if self.server and (keys or self.offered):
            self.server.send(self._doors())

    # Each frame.

    def receive(self, venue: Venue) -> bool:
        """Carry out what has come. Returns whether anybody has tapped."""
        tapped = False
        for message in self.server.receive() if self.server else ():
            if isinstance(message, Attendance):
                self._note(message)
            else:
                tapped |= self._obey(message, venue)
        if self.server and self.server.failed:
            self._revive()
        venue.update()
        return tapped

    def publish(self, venue: Venue) -> None:
        if self.server:
            for message in self.publisher.news(venue, self.phones, time.perf_counter(), self.offered):
                self.server.send(message)

    def _note(self, attendance: Attendance) -> None:
        self.publisher.follow(attendance.pages)
        self.open_pages = Counter()
        languages = {}
        for (door, language), count in attendance.pages.items():
            self.open_pages[door.role] += count
            languages[door.phone] = language
        for device, phone in self.phones.items():
            phone.here, phone.language = device in languages, languages.get(device, phone.language)
        self.reached |= bool(attendance.pages)

    def _obey(self, tapped: Tapped, venue: Venue) -> bool:
        phone = self.phones.get(Device(tapped.audience.door.phone))
        if tapped.tap.verb == "sit" and (phone or tapped.audience.door.role == "join"):
            try:
                answer = SeatingAnswer(tapped.page, self._seat(tapped, phone, venue))
            except Problem as problem:
                answer = SeatingAnswer(tapped.page, complaint=say(problem))
            assert self.server
            self.server.send(answer)
            return True
        if phone and self.publisher.accepts(venue, phone, tapped.tap.view):
            venue.obey(phone, tapped.tap)
            return True
        return False

    def _seat(self, tapped: Tapped, known: Phone | None, venue: Venue) -> str:
        """Returns a newcomer's link. Raises Problem."""
        name = finished_name(tapped.tap.name) or (known.name if known else "")
        if problem := why_no_name(name):
            raise problem
        if known:
            venue.sit(known, name, tapped.tap)
            known.name = name
            return ""
        idle = [each.device for each in self.phones.values() if not (each.here or venue.holds(each))]
        crowded = len(self.phones) >= limits.PHONES
        if crowded and not idle:
            raise Problem(N_("Too many phones are here. Ask the host to remove one."))
        link, device = new_link("seat"), Device(f"phone-{secrets.token_hex(4)}")
        phone = Phone(device, digest(link), name, tapped.audience.language, here=True)
        venue.sit(phone, name, tapped.tap)
        for oldest in idle[:crowded]:
            del self.phones[oldest]
        self.phones[phone.device] = phone
        self._keep(idle[:crowded], phone.device)
        return link
