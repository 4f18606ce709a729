"""What the last screen of every game has: a fanfare, confetti, and the ways on."""

from collections.abc import Sequence
from typing import Generic

from controllers.intents import Action
from game.match.match import G, Match
from game.match.modes import MODES
from game.ui.app import App
from game.ui.i18n import _
from game.ui.kit import widgets
from game.ui.kit.dialogs import Option
from game.ui.kit.effects import Effects
from game.ui.kit.geometry import Box
from game.ui.kit.prompts import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.sheet import CENTRE, Sheet
from sprites import theme
from sprites.theme import Colour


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
        self.effects.update(dt)
        self.app.audio.set_music("results")

    def settle(self) -> None:
        super().settle()
        self.effects.particles.clear()

    def back(self) -> None:
        self.app.screens.home()

    def again(self) -> None:
        self.app.launch(MODES[self.match.record.game].again(self.app.rng, self.match, self.app.today()))

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:2], Prompt(Action.BACK, _("Title screen"))]

    def buttons(self, sheet: Sheet, box: Box, again: str, more: Sequence[Option] = ()) -> Box:
        """Put the buttons at the bottom of a box, and return the room above them."""
        ways = [
            Option("again", again, self.again, "play"),
            *more,
            Option("title", _("Back to the title"), self.back, "home"),
        ]
        if self.match.extras.helped:
            note, box = box.cut_bottom(40, theme.GAP)
            sheet.text(_("Helped: a flight was taken back."), note, colour=theme.WARNING, align=CENTRE)
        column, rest = box.cut_bottom(len(ways) * (widgets.ROW + theme.GAP) - theme.GAP, theme.GAP)
        for way, row in zip(ways, column.rows(len(ways)), strict=True):
            widgets.button(sheet, way.key, row, way.label, way.act, way.icon, align=0)
        return rest

    def confetti(self) -> Sheet:
        sheet = self.maker.live("confetti")
        sheet.add(*self.effects.marks(self.app.settings.reduced_motion))
        return sheet
