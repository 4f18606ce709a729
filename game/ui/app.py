"""What all screens share."""

from collections.abc import Callable, Sequence
from datetime import date
from math import inf
from pathlib import Path
from random import Random

from controllers.bindings import Bindings
from controllers.box.boxes import TimerBoxes
from controllers.devices import Devices
from controllers.intents import KEYBOARD, Device
from game.career.results import enter_missing
from game.career.store import Store
from game.match.seats import Seat
from game.match.thinker import Thinker
from game.records.person import Person
from game.records.record import Record
from game.rules.words import Problem
from game.ui.access import Access
from game.ui.box.owners import Owners
from game.ui.kit import errand
from game.ui.kit.audience import Audience, Reader
from game.ui.kit.errand import Errand
from game.ui.kit.presses import Presses
from game.ui.kit.stack import Page, ScreenStack
from game.ui.kit.stage import Stage
from game.ui.kit.toasts import Toasts
from game.ui.options import PlayOptions
from game.ui.preferences import Preferences
from game.ui.window import Window
from sounds.audio import Audio
from sprites import theme
from sprites.theme import Colour

Launcher = Callable[["App", Record, str | None], Page]


class App:
    def __init__(
        self,
        store: Store,
        options: PlayOptions,
        launcher: Launcher,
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
        self.screens = ScreenStack()
        self.audience = Audience()
        self.toasts = Toasts()
        self.rng = Random()
        self.today: Callable[[], date] = date.today
        self.running = True
        self.now = 0.0
        self.elapsed = 0.0
        """The real time since the last frame; none if the computer slept."""
        self.size = window.pixels if window else (1920, 1080)
        self.in_front = True
        """False while the window is minimised, or another program has the focus."""
        self.presses = Presses()
        self.warnings: list[Problem] = []
        """Each is shown as soon as there is room."""
        self.played: set[str] = set()
        """The saves of this sitting, or of this visit to a kiosk. In any other, the pads may have had other numbers."""
        self.source = KEYBOARD
        """The device that was used last."""
        self.sides: dict[Device, int] = {}
        """Where each device's holder sits at a table."""
        self._launcher = launcher
        self.offered: set[str] = set()
        """The people who have been offered the guest's results in this sitting."""
        self.chores: list[Errand[None]] = [Errand(enter_missing(store)), Errand(store.erase_names())]
        """Work on the data folder that goes on behind whatever is on screen."""
        self.do_chores(errand.EACH_FRAME)

    def do_chores(self, seconds: float = inf) -> None:
        while self.chores:
            self.chores[0].work(seconds)
            if not self.chores[0].done:
                return
            del self.chores[0]

    def remove_person(self, person: Person) -> None:
        self.store.remove_people([person.id])
        self.chores.insert(0, Errand(self.store.erase_names()))
        self.do_chores(errand.AT_FIRST)

    @property
    def stage(self) -> Stage:
        return Stage.on(self.size, self.settings.safe_margin)

    @property
    def person(self) -> Person:
        """Whoever plays alone."""
        return self.store.people.get(self.settings.person)

    def own_seat(self) -> Seat:
        return Seat(side=self.screens.facing, name=self.person.name, person=self.person.id)

    def side_of(self, source: Device, default: int) -> int:
        return self.sides.get(source, default) if self.preferences.table else 0

    def launch(self, record: Record, save_id: str | None = None) -> None:
        """Play a record from its last move, under a save's id if it goes on from there, or else as a new game."""
        self.screens.home()
        with self.audience.addressing(None):
            self.screens.open(self._launcher(self, record, save_id))

    def open_record(self, record: Record, file: Path | None) -> None:
        """One of our own saves goes on under its name, and any other record as a new save."""
        saves = self.store.saves
        self.launch(record, (file and saves.id_of(file)) or saves.new_id())

    def notify(
        self,
        message: str | Callable[[], str],
        colour: Colour = theme.GOLD,
        icon: str = "help",
        cue: str = "notice",
        to: Sequence[Reader] = (),
    ) -> None:
        """At a table it goes to these readers, or to the one addressed, or to all. A function is asked for each."""
        audience = self.audience
        readers = to or ([audience.addressed] if audience.addressed else [*audience.readers.values()])
        everybody: Sequence[Reader | None] = readers or [None]
        for reader in everybody:
            with audience.addressing(reader):
                self.toasts.add(message if isinstance(message, str) else message(), colour, icon, reader)
        self.audio.play(cue)

    def refuse(self, reason: str) -> None:
        self.notify(reason, theme.WARNING, "warning", "refuse")

    def quit(self) -> None:
        if self.access.may_quit:
            self.running = False

    def shut_down(self) -> None:
        """Save what is open and let go of everything."""
        self.screens.close_all()
        for chore in self.chores:
            chore.drop()
        Errand(self.store.erase_names()).work()
        if self.access.may_set_up:
            self.store.save_settings()
        for part in (self.store, self.thinker, self.boxes, self.audio):
            part.close()
