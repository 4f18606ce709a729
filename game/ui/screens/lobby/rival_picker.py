"""Choosing which tycoon the computer plays."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from game.match.rivals import RIVALS
from game.text.message import _
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import frames, legacy_widgets
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.panel import CENTRE, Control, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme
from sprites.text import DISPLAY

_COLUMNS: Final = 3
_PORTRAIT: Final = 220


class RivalPicker(Screen):
    overlay = True

    def __init__(self, app: App, choose: Callable[[str], object], current: str, taken: Collection[str] = ()) -> None:
        super().__init__(app)
        self.focus = current
        self._choose = choose
        self._taken = taken

    def _pick(self, key: str) -> None:
        self.app.screens.close(self)
        self._choose(key)

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(1040, 920)
        about, room = legacy_widgets.card(panel, _("Choose a rival")).cut_bottom(84, theme.GAP)
        cells = [cell for row in room.rows(len(RIVALS) // _COLUMNS) for cell in row.columns(_COLUMNS)]
        for key, cell in zip(RIVALS, cells, strict=True):
            self._tile(panel, cell, key)
        if self.focus in RIVALS:
            panel.text(_(RIVALS[self.focus].about), about, theme.BODY, align=CENTRE)
        return [panel]

    def _tile(self, panel: Panel, box: Box, key: str) -> None:
        why_not = _("This rival has a seat already.") if key in self._taken else None
        focused = panel.control(Control(key, box, partial(self._pick, key), why_not=why_not))
        frames.tile(panel, box, focused, usable=not why_not)
        picture, words = box.inset(theme.GAP, 12).cut_top(_PORTRAIT, theme.GAP)
        panel.icon(f"rival-{key}", picture.centre, _PORTRAIT, alpha=90 if why_not else 255)
        name, title = words.rows(2, 0)
        colour = theme.MUTED if why_not else theme.GOLD if focused else theme.TEXT
        panel.text(RIVALS[key].name, name, 34, colour, CENTRE, DISPLAY)
        panel.text(_(RIVALS[key].title), title, colour=theme.MUTED, align=CENTRE)
