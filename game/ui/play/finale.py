"""What the last screen of every game has: a fanfare, confetti, and the ways on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, Generic

from controllers.intents import Action
from game.match import new_games
from game.match.match import G, Match
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import Sheet
from sprites import theme
from sprites.theme import Colour

if TYPE_CHECKING:
    from game.ui.app import App

_GRACE: Final = 0.5
"""Presses that were meant to hurry the last round must not start a new game."""

Way = tuple[str, str, str, Callable[[], object]]
"""A button's id, label, icon and what it does."""


class Finale(Screen, Generic[G]):
    def __init__(self, app: App, match: Match[G], won: bool, colour: Colour, confetti: bool = True) -> None:
        super().__init__(app)
        self.match = match
        self.colour = colour
        self.effects = Effects()
        app.audio.play("victory" if won else "defeat")
        if won and confetti:
            self.effects.particles.confetti(app.stage.box.w, app.stage.box.h, (colour, theme.GOLD, theme.TEXT))

    @property
    def shown_age(self) -> float:
        """How far the screen's own animations have got."""
        return 60.0 if self.app.settings.reduced_motion else self.age

    def update(self, dt: float) -> None:
        super().update(dt)
        self.effects.update(dt, self.app.settings.reduced_motion)
        self.app.audio.set_music("results")

    def settle(self) -> None:
        super().settle()
        self.effects.particles.clear()

    def back(self) -> None:
        self.app.home()

    def again(self) -> None:
        if self.age > _GRACE:
            self.app.launch(new_games.again(self.app.rng, self.match))

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:2], Prompt(Action.BACK, _("Title screen"))]

    def buttons(self, sheet: Sheet, box: Box, again: str, more: Sequence[Way] = ()) -> Box:
        """Put the buttons at the bottom of a box, and return the room above them."""
        ways = [("again", again, "play", self.again), *more, ("title", _("Back to the title"), "home", self.back)]
        column, rest = box.cut_bottom(len(ways) * (widgets.ROW + theme.GAP) - theme.GAP, theme.GAP)
        for (key, label, icon, act), row in zip(ways, column.rows(len(ways)), strict=True):
            widgets.button(sheet, key, row, label, act, icon, align=0)
        return rest

    def confetti(self) -> Sheet:
        sheet = self.live_sheet("confetti")
        sheet.mark(self.effects.draw)
        return sheet
