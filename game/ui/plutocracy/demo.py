"""Four computers play while the title screen is left alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from controllers.intents import Action, Intent
from game.match import new_games
from game.match.match import Match
from game.match.seats import Seat
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.tables import CORPORATIONS
from game.ui.i18n import _
from game.ui.kit import prompts
from game.ui.kit.sheet import CENTRE, Sheet
from game.ui.plutocracy.screen import PlutocracyScreen
from sprites import theme

if TYPE_CHECKING:
    from game.ui.app import App


class Demo(PlutocracyScreen):
    def __init__(self, app: App) -> None:
        record = new_games.plutocracy(app.rng, {name: Seat("normal") for name in CORPORATIONS}, basic=False)
        super().__init__(app, Match(record, Plutocracy.from_setup(record.setup)))

    @property
    def at_table(self) -> bool:
        return False

    def tips(self) -> Sequence[tuple[str, str, str]]:
        return ()

    def conclude(self) -> None:
        self.back()

    def handle(self, intent: Intent) -> None:
        if intent.action not in (Action.HOVER, Action.PRESS, Action.DRAG, Action.CANCEL):
            self.back()

    def prompt_sheets(self) -> list[Sheet]:
        sheet = self.sheet("prompts", self.frame.part(self.frame.inside.cut_bottom(prompts.HEIGHT)[0]))
        sheet.text(_("Demonstration. Press any button to play."), sheet.area, theme.BODY, theme.GOLD, CENTRE)
        return [sheet]
