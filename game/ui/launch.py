"""From a record to the screen that plays it."""

from typing import Any

from game.match.match import Match
from game.records.record import Record
from game.rules.catalog import new_game
from game.rules.empire import Empire
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.ui.app import App
from game.ui.empire.screen import EmpireScreen
from game.ui.play.screen import PlayScreen
from game.ui.plutocracy.screen import PlutocracyScreen
from game.ui.solo.screen import SoloScreen

SCREENS: dict[str, type[PlayScreen[Any]]] = {
    Plutocracy.NAME: PlutocracyScreen,
    Solo.NAME: SoloScreen,
    Empire.NAME: EmpireScreen,
}


def game_screen(app: App, record: Record, save_id: str | None) -> PlayScreen[Any]:
    match = Match(record, new_game(record.game, record.setup), app.store.saves, save_id)
    if not (save_id and match.state.over):
        match.save()
    return SCREENS[record.game](app, match)
