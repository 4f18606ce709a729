"""Telling first-time players each thing once, when it starts to matter."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from controllers.intents import Action, Device, Intent
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import INITIAL_AUCTION, PASSENGERS, TIME_PRESSURE
from game.rules.solo import Solo
from game.text import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.play.component import Component
from game.ui.toolkit import Panel, Viewer, holders_of
from game.ui.toolkit.widgets import Child, cards, centred, picture, seal
from sprites import theme

_PICTURES: Final = {
    Plutocracy.NAME: ("buy", "fly", "sell", "seat", "councilor"),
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
    def __init__(self, app: App, tips: Sequence[Tip]) -> None:
        self._app = app
        self._tips = [tip for tip in tips if app.settings.tips and tip.key not in app.settings.seen_tips]

    def update(self) -> None:
        app = self._app
        tip = next((tip for tip in self._tips if tip.due()), None)
        if tip is None or app.screens.top.overlay:
            return
        self._tips.remove(tip)
        app.preferences.change(seen_tips=[*app.settings.seen_tips, tip.key])
        app.screens.open(TipCard(app, tip))


class TipCard(Dialog):
    """The game goes on when everybody has read it."""

    finish, crest = cards.TELEGRAM, "hint"

    def __init__(self, app: App, tip: Tip) -> None:
        super().__init__(app, tip.title, tip.words, [Option("ok", _("Got it"))], app.viewers)
        self._unread = {viewer.key for viewer in self.viewers}
        self._icons = _PICTURES.get(tip.key, ())

    def illustration(self, viewer: Viewer) -> Child:
        arrow = picture("arrow", 30, cards.ink(theme.GOLD))
        steps = [each for icon in self._icons for each in (arrow, seal(icon, 104))][1:]
        return centred(*steps) if steps and not self.at_edges else None

    def compose(self, viewer: Viewer) -> list[Panel]:
        return super().compose(viewer) if viewer.key in self._unread else []

    def choose(self, option: Option) -> None:
        self._read({self.app.viewer.key})

    def awaits(self, device: Device) -> bool:
        return bool(self._unread_by(device))

    def _unread_by(self, device: Device) -> set[str]:
        return self._unread & {viewer.key for viewer in holders_of(device, self.viewers)}

    def read_on(self, phone: Device) -> None:
        self._read(self._unread_by(phone))

    def _read(self, keys: set[str]) -> None:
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
        self._read(own if own or intent.action is Action.CONFIRM else set(self._unread))
