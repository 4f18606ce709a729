"""Telling first-time players each thing once, when it starts to matter."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Final, NamedTuple

from controllers.intents import Action, Device, Intent
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import INITIAL_AUCTION, PASSENGERS, TIME_PRESSURE
from game.rules.solo import Solo
from game.text import Words, _, join
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.play.component import Component
from game.ui.toolkit import Panel, Viewer, holders_of
from game.ui.toolkit.widgets import Child, cards, centred, picture, seal
from sprites import theme

_PICTURES: Final = {
    Plutocracy.NAME: ("buy", "fly", "sell", "seat", "councilor"),
    "elections": ("seat", "elect", "councilor"),
    "time": ("fly", "time", "rotate"),
    TIME_PRESSURE: ("time", "end"),
    INITIAL_AUCTION: ("bid", "@jupiter", "end"),
    PASSENGERS: ("passenger", "fly", "star"),
    Solo.NAME: ("passenger", "seat", "fly", "check"),
    "empire-conquer": ("die", "military", "metal", "points"),
    "empire-events": ("revolt", "invasion", "shield"),
}
"""What a tip tells, as a row of medallions."""


class Tip(NamedTuple):
    key: str
    title: Words
    words: Words
    due: Callable[[], bool] = lambda: True


class Tips(Component):
    def __init__(self, app: App, tips: Sequence[Tip], seats: Sequence[Seat] = ()) -> None:
        self._app = app
        self._seats = seats
        self._tips = [tip for tip in tips if app.settings.tips and tip.key not in app.settings.seen_tips]

    def update(self) -> None:
        app = self._app
        tip = next((tip for tip in self._tips if tip.due()), None)
        if tip is None or app.screens.top.overlay:
            return
        self._tips.remove(tip)
        note_seen(app, [tip.key])
        app.screens.open(TipCard(app, tip, people_among(self._seats)))


def note_seen(app: App, keys: Sequence[str]) -> None:
    app.preferences.change(seen_tips=[*dict.fromkeys((*app.settings.seen_tips, *keys))])


def people_among(seats: Sequence[Seat]) -> dict[int, Seat]:
    return {player: seat for player, seat in enumerate(seats) if seat.human}


class TipCard(Dialog):
    """The game goes on when everybody has read it: at each edge, or else at the big screen and on each phone."""

    finish, crest = cards.TELEGRAM, "hint"

    def __init__(self, app: App, tip: Tip, readers: Mapping[int, Seat] | None = None) -> None:
        """It is for these players' seats, or else for all."""
        super().__init__(app, tip.title, tip.words, [Option("ok", _("Got it"))], app.viewers)
        self.readers = readers or {}
        self._icons = _PICTURES.get(tip.key, ())
        keys = {viewer.key for viewer in self.viewers if not self.at_edges or viewer.player in self.readers}
        self._unread: set[str | Device] = {*(keys or (viewer.key for viewer in self.viewers))}
        if self.readers and not self.at_edges:
            self._unread = {seat.phone or self.viewer.key for seat in self.readers.values()}

    def words_on(self, phone: Device | None) -> Words:
        return self.wording()[1]

    def wording(self) -> tuple[Words, Words, Sequence[Option]]:
        title, words, options = super().wording()
        if self._waits_for_phones:
            late = (seat.short_name or _("Phone") for seat in self.readers.values() if seat.phone in self._unread)
            options = [Option("ok", _("Go on without waiting for {who}", who=join(", ", late)), icon="phone")]
        return title, words, options

    @property
    def _waits_for_phones(self) -> bool:
        return not self.at_edges and self.viewer.key not in self._unread

    def illustration(self, viewer: Viewer) -> Child:
        arrow = picture("arrow", 30, cards.ink(theme.GOLD))
        steps = [each for icon in self._icons for each in (arrow, seal(icon, 104))][1:]
        return centred(*steps) if steps and not self.at_edges else None

    def compose(self, viewer: Viewer) -> list[Panel]:
        return super().compose(viewer) if viewer.key in self._unread or not self.at_edges else []

    def meaning(self) -> Hashable:
        return super().meaning(), self._waits_for_phones

    def choose(self, option: Option) -> None:
        self._read({*self._unread} if self._waits_for_phones else {self.app.viewer.key})

    def awaits(self, device: Device) -> bool:
        return bool(self._unread_by(device))

    def _unread_by(self, device: Device) -> set[str | Device]:
        if device.is_phone and self.readers and not self.at_edges:
            return self._unread & {device}
        return self._unread & {viewer.key for viewer in holders_of(device, self.viewers)}

    def read_on(self, phone: Device) -> None:
        self._read(self._unread_by(phone))

    def _read(self, keys: set[str | Device]) -> None:
        self._unread -= keys
        if not self._unread:
            self.back()

    def handle(self, intent: Intent) -> None:
        """A device answers for all who share it. Back, once they have read the tip, answers for the others too."""
        if intent.action not in (Action.CONFIRM, Action.BACK, Action.PAUSE):
            super().handle(intent)
            return
        self.app.audio.play("confirm")
        own = self._unread_by(intent.source)
        for_all = not own and (self._waits_for_phones or intent.action is not Action.CONFIRM)
        self._read({*self._unread} if for_all else own)
