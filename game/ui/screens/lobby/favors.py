"""Choosing the five favors for a game with Passengers."""

from functools import partial

from game.rules.plutocracy import tables as t
from game.text.message import _
from game.text.names import name
from game.text.rules_reference import FAVOR_TEXTS
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.screens.lobby.choices import Choices
from game.ui.toolkit import legacy_widgets
from game.ui.toolkit.panel import CENTRE, Panel
from game.ui.toolkit.viewer import Viewer
from sprites import theme


class FavorPicker(Screen):
    overlay = True

    def __init__(self, app: App, choices: Choices) -> None:
        super().__init__(app)
        self.choices = choices
        self.picked = set(choices.favors)

    def _keep(self, favors: list[str]) -> None:
        self.choices.favors = favors
        self.back()

    def _pick(self, favor: str, on: bool) -> None:
        self.picked ^= {favor}

    def compose(self, viewer: Viewer) -> list[Panel]:
        panel = self.middle(940, 940)
        *rows, about, buttons = legacy_widgets.card(panel, _("Favors")).rows(10, 6)
        for favor, row in zip(t.FAVORS, rows, strict=True):
            legacy_widgets.toggle(
                panel, favor, row, name(favor), favor in self.picked, partial(self._pick, favor), favor
            )
        why_not = (
            None
            if len(self.picked) == t.FAVORS_IN_PLAY
            else _("Choose five. You have {count}.", count=len(self.picked))
        )
        panel.text(
            _(FAVOR_TEXTS[self.focus]) if self.focus in FAVOR_TEXTS else why_not or "",
            about,
            colour=theme.MUTED,
            align=CENTRE,
        )
        left, right = buttons.columns(2)
        picked: list[str] = [favor for favor in t.FAVORS if favor in self.picked]
        legacy_widgets.button(panel, "keep", left, _("Play with these"), partial(self._keep, picked), why_not=why_not)
        legacy_widgets.button(panel, "random", right, _("Draw five at random"), partial(self._keep, []))
        return [panel]
