"""The card that awards achievements."""

from collections.abc import Sequence
from typing import Final

from game.career.achievements import ACHIEVEMENTS
from game.text.message import _, ngettext
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.components.medals import medal
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.geometry import ease
from game.ui.toolkit.panel import Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import DISPLAY

_ROW: Final = 140
_AT_ONCE: Final = 4
_STAGGER: Final = 0.25


def announce(app: App, earned: Sequence[str], name: str, language: str = "") -> None:
    for first in reversed(range(0, len(earned), _AT_ONCE)):
        app.screens.open(Honours(app, name, earned[first:][:_AT_ONCE], language))


class Honours(Screen):
    overlay = True
    shade = 0.8

    def __init__(self, app: App, name: str, earned: Sequence[str], language: str = "") -> None:
        super().__init__(app)
        self._name = name
        self._earned = earned
        self.language = language

    def update(self, dt: float) -> None:
        if not self.age:
            self.app.audio.play("society")
        super().update(dt)

    def compose(self, viewer: Viewer) -> list[Panel]:
        count = len(self._earned)
        panel = self.middle(
            960, legacy_widgets.HEADER + count * (_ROW + theme.GAP) + legacy_widgets.ROW + 3 * theme.PAD
        )
        title = ngettext(
            "{name} earns {count} achievement", "{name} earns {count} achievements", count, name=self._name
        )
        foot, room = legacy_widgets.card(panel, title).cut_bottom(legacy_widgets.ROW)
        legacy_widgets.button(panel, "ok", foot, _("Splendid"), self.back)
        rows = []
        for index, (key, row) in enumerate(zip(self._earned, room.stack(count, _ROW), strict=True)):
            shown = 1.0 if self.app.settings.reduced_motion else ease((self.age - index * _STAGGER) / _STAGGER)
            rows.append(self.maker.kept(key, panel.place.part(row), _draw_achievement, key).faded(shown))
        return [panel, *rows]


def _draw_achievement(panel: Panel, key: str) -> None:
    achievement = ACHIEVEMENTS[key]
    panel.plate(panel.area, theme.PANEL, None)
    spot, words = panel.area.cut_left(_ROW, 2 * theme.PAD)
    medal(panel, achievement.icon, spot.centre, _ROW - theme.GAP)
    title, about = words.inset(0, theme.GAP).cut_top(56)
    panel.text(_(achievement.title), title, 44, theme.GOLD, face=DISPLAY)
    panel.text(_(achievement.about), about, theme.BODY)
