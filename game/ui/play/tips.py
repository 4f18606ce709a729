"""Telling first-time players each thing once, when it starts to matter."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.text.message import Words, _
from game.ui.app.app import App
from game.ui.app.dialog import Dialog, Option
from game.ui.play.component import Component

_CARD: Final = 212
"""Its depth at a table, where it is no deeper than a station on a short side."""
_BUTTON: Final = 190


class Tip(NamedTuple):
    key: str
    title: Words
    words: Words
    due: Callable[[], bool] = lambda: True


class Tips(Component):
    def __init__(self, app: App, tips: Callable[[], Sequence[Tip]]) -> None:
        """`tips` is asked again for each reader's language."""
        self._app = app
        self._worded = tips
        self._tips = [tip for tip in tips() if app.settings.tips and tip.key not in app.settings.seen_tips]

    def update(self) -> None:
        app = self._app
        tip = next((tip for tip in self._tips if tip.due()), None)
        if tip is None or app.screens.top.overlay:
            return
        self._tips.remove(tip)
        app.preferences.change(seen_tips=[*app.settings.seen_tips, tip.key])
        app.screens.open(Dialog(app, tip.title, tip.words, [Option("ok", _("Got it"))], app.viewers))
