"""What all screens share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from math import inf
from pathlib import Path
from random import Random

from controllers.bindings import Bindings
from controllers.box.boxes import TimerBoxes
from controllers.devices import Devices
from controllers.intents import KEYBOARD, TOUCH, Device, Intent
from game.career.results import enter_missing
from game.career.store import Store
from game.match.seats import Seat
from game.match.thinker import Thinker
from game.records.person import Person
from game.records.record import Record
from game.rules.words import Problem
from game.text import Words
from game.ui.app.access import Access
from game.ui.app.box_owners import Owners
from game.ui.app.options import PlayOptions
from game.ui.app.preferences import Preferences
from game.ui.app.routes import ScreenRoutes
from game.ui.app.stack import ScreenStack
from game.ui.display.window import Window
from game.ui.toolkit import Viewer, tasks
from game.ui.toolkit.budget import FrameBudget
from game.ui.toolkit.presses import PressGuard
from game.ui.toolkit.stage import Stage
from game.ui.toolkit.tasks import IncrementalTask
from game.ui.toolkit.toasts import Toasts
from game.web.host import PhoneHost
from game.web.venue import Venue
from sounds.audio import Audio
from sprites import theme
from sprites.theme import Colour


class App:
    def __init__(
        self,
        store: Store,
        options: PlayOptions,
        router: Callable[["App"], ScreenRoutes],
        audio: Audio,
        thinker: Thinker,
        window: Window | None = None,
    ) -> None:
        self.store = store
        self.options = options
        self.access = Access(kiosk=bool(options.kiosk))
        self.preferences = Preferences(store, options, audio, self.access)
        self.settings = self.preferences.settings
        self.audio = audio
        self.thinker = thinker
        self.window = window
        self.devices = Devices(Bindings.from_json(self.settings.bindings))
        self.boxes = TimerBoxes(options.timer_boxes)
        self.owners = Owners(self.boxes)
        self.phones = PhoneHost(store.phones, store.people, lambda: self.language, remembers=not options.kiosk)
        self._nowhere = Venue()
        self.screens = ScreenStack()
        self.routes = router(self)
        self.viewer = Viewer()
        """Whoever pressed last. A screen that is opened, or a refusal, is for them."""
        self.toasts = Toasts(self)
        self.rng = Random()
        self.today: Callable[[], date] = date.today
        self.running = True
        self.now = 0.0
        self.elapsed = 0.0
        """The real time since the last frame; none if the computer slept."""
        self.size = window.pixels if window else (1920, 1080)
        self.glance: int | None = None
        """While the loop draws a frame: a number that changes with every event, and ten times a second."""
        self.budget = FrameBudget()
        self.in_front = True
        """False while the window is minimised, or another program has the focus."""
        self.presses = PressGuard()
        self.warnings: list[Problem] = []
        """Each is shown as soon as there is room."""
        self.played: set[str] = set()
        """The saves of this sitting, or of this visit to a kiosk. In any other, the pads may have had other numbers."""
        self.seated_devices: set[Device] = set()
        """Those that had seats apart as the lobby last closed. In another sitting, pads have other numbers."""
        self.source = TOUCH if self.expects_touch else KEYBOARD
        """The device that was used last. Until one is, a kiosk and a table expect a finger."""
        self.offered: set[str] = set()
        """The people who have been offered the guest's results in this sitting."""
        self.chores: list[IncrementalTask[None]] = [
            IncrementalTask(enter_missing(store)),
            IncrementalTask(store.erase_names()),
        ]
        """Work on the data folder that goes on behind whatever is on screen."""
        self.do_chores(tasks.EACH_FRAME)

    def do_chores(self, seconds: float = inf) -> None:
        while self.chores:
            self.chores[0].work(seconds)
            if not self.chores[0].done:
                return
            del self.chores[0]

    def remove_person(self, person: Person) -> None:
        self.store.remove_people([person.id])
        self.phones.offer(None)
        self.chores.insert(0, IncrementalTask(self.store.erase_names()))
        self.do_chores(tasks.AT_FIRST)

    @property
    def expects_touch(self) -> bool:
        return self.access.kiosk or self.preferences.table

    @property
    def stage(self) -> Stage:
        return Stage.on(self.size, self.settings.safe_margin)

    @property
    def language(self) -> str:
        return self.preferences.spoken

    @property
    def magnify(self) -> float:
        return self.preferences.magnify

    @property
    def viewers(self) -> list[Viewer]:
        """Everybody before the screen that fills the window."""
        return self.screens.visible()[0].viewers if self.screens else [self.viewer]

    @property
    def venue(self) -> Venue:
        """Where the phones are: in the lobby or the game, whatever lies over it."""
        return next((screen.venue for screen in reversed([*self.screens]) if screen.venue), self._nowhere)

    @property
    def person(self) -> Person:
        """The person who plays the solo games and the career."""
        person = self.store.people.get(self.settings.person)
        return person if person.id else replace(person, portrait=self.settings.guest_portrait)

    def own_seat(self) -> Seat:
        person = self.person
        return Seat(side=self.viewer.side, name=person.name, person=person.id, portrait=person.portrait)

    def side_of(self, source: Device, default: int) -> int:
        """Where a device's holder sits. Of several who share it, it is with whoever pressed last."""
        sides = [viewer.side for viewer in self.viewers if viewer.holds(source) and len(self.viewers) > 1]
        return sides[0] if sides and default not in sides else default if sides or self.preferences.table else 0

    def face(self, side: int) -> None:
        """Turn every open menu to a side."""
        self.viewer = replace(self.viewer, side=side)
        for screen in self.screens:
            if len(screen.viewers) == 1:
                screen.viewers[0].side = side

    def deliver(self, intent: Intent) -> None:
        screen = self.screens.hearer_of(intent)
        if intent.position is None or len(screen.viewers) == 1:
            self.viewer = replace(screen.viewer_for(intent.source))
        screen.handle(intent)

    def launch(self, record: Record, save_id: str | None = None) -> None:
        """Play a record from its last move, under a save's id if it goes on from there, or else as a new game."""
        self.screens.home()
        self.routes.game(record, save_id)

    def open_record(self, record: Record, file: Path | None) -> None:
        """One of our own saves goes on under its name, and any other record as a new save."""
        saves = self.store.saves
        self.launch(record, (file and saves.id_of(file)) or saves.new_id())

    def notify(
        self,
        words: Words,
        colour: Colour = theme.GOLD,
        icon: str = "help",
        cue: str = "notice",
        to: Sequence[Viewer] = (),
    ) -> None:
        """To these viewers, or else to all."""
        for viewer in to or (self.screens.top.viewers if self.screens and self.screens.top.at_edges else self.viewers):
            self.toasts.add(words, colour, icon, replace(viewer))
        self.audio.play(cue)

    def refuse(self, reason: Words) -> None:
        self.notify(reason, theme.WARNING, "warning", "refuse", [self.viewer])

    def quit(self) -> None:
        if self.access.may_quit:
            self.running = False

    def shut_down(self) -> None:
        """Save what is open and let go of everything."""
        self.screens.close_all()
        self.phones.close()
        for chore in self.chores:
            chore.drop()
        IncrementalTask(self.store.erase_names()).work()
        if self.access.may_set_up:
            self.store.save_settings()
        for part in (self.store, self.thinker, self.boxes, self.audio):
            part.close()
