"""Choosing the five favors for a game with Passengers."""

from functools import partial

from game.rules.plutocracy import tables as t
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from game.ui.menus.lobby_choices import Choices
from game.ui.names import name
from game.ui.rules_text import FAVOR_TEXTS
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

    def compose(self) -> list[Sheet]:
        sheet = self.middle(940, 940)
        *rows, about, buttons = widgets.card(sheet, _("Favors")).rows(10, 6)
        for favor, row in zip(t.FAVORS, rows, strict=True):
            widgets.toggle(sheet, favor, row, name(favor), favor in self.picked, partial(self._pick, favor), favor)
        why_not = (
            None
            if len(self.picked) == t.FAVORS_IN_PLAY
            else _("Choose five. You have {count}.", count=len(self.picked))
        )
        sheet.text(
            _(FAVOR_TEXTS[self.focus]) if self.focus in FAVOR_TEXTS else why_not or "",
            about,
            colour=theme.MUTED,
            align=CENTRE,
        )
        left, right = buttons.columns(2)
        picked: list[str] = [favor for favor in t.FAVORS if favor in self.picked]
        widgets.button(sheet, "keep", left, _("Play with these"), partial(self._keep, picked), why_not=why_not)
        widgets.button(sheet, "random", right, _("Draw five at random"), partial(self._keep, []))
        return [sheet]
