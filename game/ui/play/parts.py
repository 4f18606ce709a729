"""What a play screen is put together from, beside its flow and its board."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from controllers.intents import Intent
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit.dialogs import Dialog, Option
from game.ui.kit.prompts import Prompt
from game.ui.kit.sheet import Control, Sheet

H = TypeVar("H", covariant=True)


class Inputs(Protocol[H]):
    """The people's side of a game: it turns intents into moves, and describes what they have in hand."""

    def handle(self, intent: Intent) -> bool:
        """Any intent, from any device at any time. Returns False for a tap that it has no use for."""

    def may_press(self, control: Control, intent: Intent) -> bool: ...

    def meaning(self) -> Hashable:
        """What the mover's confirming would do, or HURRY."""

    def update(self) -> None: ...

    def let_go(self) -> None:
        """Pointers may have come up unseen."""

    def highlights(self) -> H: ...

    def sheets(self, perform: Callable[[Intent], object]) -> list[Sheet]:
        """The docks. A button on one may stand for an intent."""

    def prompts(self) -> list[Prompt]:
        """Empty where the docks show the buttons."""


class Part:
    """Something that goes along with a game. By default it does nothing."""

    def update(self) -> None:
        """Called while time runs for the game. Opening a card that pauses it stops the frame there."""

    def sheets(self) -> list[Sheet]:
        return []

    def above_cards(self) -> list[Sheet]:
        return []

    def device_changed(self, intent: Intent) -> None:
        pass


class Tip(NamedTuple):
    key: str
    title: str
    words: str
    due: Callable[[], bool] = lambda: True


class Tips(Part):
    """Tells a first-time player each thing once, when it starts to matter."""

    def __init__(self, app: App, tips: Sequence[Tip]) -> None:
        self._app = app
        self._tips = [tip for tip in tips if app.settings.tips and tip.key not in app.settings.seen_tips]

    def update(self) -> None:
        app = self._app
        tip = next((tip for tip in self._tips if tip.due()), None)
        if tip and not app.screens.top.overlay:
            self._tips.remove(tip)
            app.preferences.change(seen_tips=[*app.settings.seen_tips, tip.key])
            app.screens.open(Dialog(app, tip.title, tip.words, [Option("ok", _("Got it"))]))
