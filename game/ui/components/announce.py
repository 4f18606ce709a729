"""The card that awards achievements."""

from collections.abc import Sequence
from typing import Final

from game.career.achievements import ACHIEVEMENTS
from game.text import _, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.layers import Layers
from game.ui.components.medals import medal_widget
from game.ui.toolkit import CENTRE, Panel, Viewer, ease
from game.ui.toolkit.widgets import Column, Row, Text, Widget, button, card, cards
from sprites import theme
from sprites.text import DISPLAY

_AT_ONCE: Final = 4
_STAGGER: Final = 0.25


def announce(app: App, earned: Sequence[str], name: str, viewer: Viewer | None = None) -> None:
    """To a viewer, or else to whoever pressed last."""
    for first in reversed(range(0, len(earned), _AT_ONCE)):
        app.screens.open(Honours(app, name, earned[first:][:_AT_ONCE], viewer or app.viewer))


class Honours(Screen):
    overlay = True
    shade = 0.8

    def __init__(self, app: App, name: str, earned: Sequence[str], viewer: Viewer) -> None:
        super().__init__(app, [viewer])
        self._name, self._earned = name, earned
        self.focus = "ok"

    def update(self, dt: float) -> None:
        if not self.age:
            self.app.audio.play("society")
        super().update(dt)

    def compose(self, viewer: Viewer) -> list[Panel]:
        layers, count, name = Layers(self, viewer), len(self._earned), self._name
        title = ngettext("{name} earns {count} achievement", "{name} earns {count} achievements", count, name=name)
        steps = count if self.app.settings.reduced_motion else self.age / _STAGGER
        rows = [layers.apart(key, _achievement(key), ease(steps - index)) for index, key in enumerate(self._earned)]
        whole = card(
            title, *rows, button("ok", _("Splendid"), self.back), gap=theme.PAD, finish=cards.HONOURS, crest="trophy"
        )
        return layers.around(self.card(viewer, whole))


def _achievement(key: str) -> Widget:
    achievement = ACHIEVEMENTS[key]
    words = Column(Text(_(achievement.title), 44, theme.GOLD, face=DISPLAY), Text(_(achievement.about)), align=CENTRE)
    return Row(medal_widget(achievement.icon, 132), words.growing(), gap=2 * theme.PAD)
