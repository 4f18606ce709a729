"""The base of the kiosk's screens that say one thing to every side of a table, or to the one side of a couch."""

from controllers.intents import Action
from game.ui.app.app import App
from game.ui.app.screen import Screen
from game.ui.toolkit import Viewer
from game.ui.toolkit.prompts import Prompt


def _viewers_at(app: App, side: int) -> list[Viewer]:
    """One for each language that is read at a side, or else one in the game's."""
    halves = {viewer.language: viewer.half for viewer in app.viewers if viewer.side == side} or {"": 0}
    return [Viewer(side, half, language) for language, half in halves.items()]


class EverySide(Screen):
    indoors = True
    also_hears = frozenset({Action.UNBOUND})

    def __init__(self, app: App) -> None:
        sides = range(4 if app.preferences.table else 1)
        super().__init__(app, [viewer for side in sides for viewer in _viewers_at(app, side)])

    def prompts(self) -> list[Prompt]:
        return []
