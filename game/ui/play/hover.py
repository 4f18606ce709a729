"""A mouse that rests on something gets it explained, without a card to close."""

from typing import Final

from controllers.intents import Action, Intent
from game.text import Words
from game.ui.app.app import App
from game.ui.play.inspector import topics_on
from game.ui.toolkit import Box, Panel, Place, Point, Topic, Viewer
from game.ui.toolkit.maker import PanelMaker
from game.ui.toolkit.widgets import Text, framed, hug
from sprites import text, theme

DELAY: Final = 0.45
_WIDTH: Final = 560
_TALLEST: Final = 800
_FROM_THE_POINTER: Final = 28


class Hover:
    def __init__(self, app: App) -> None:
        self._app = app
        self._maker = PanelMaker(app, "hover", Viewer())
        self._at: Point | None = None
        self._since = 0.0

    def follow(self, intent: Intent) -> None:
        self._at = intent.position if intent.action is Action.HOVER else None
        self._since = self._app.now

    def forget(self) -> None:
        self._at = None

    def over(self, panels: list[Panel], viewer: Viewer) -> list[Panel]:
        """These panels, and the explanation if one is due."""
        if self._at is None or self._app.now - self._since < DELAY:
            return panels
        topic = _topic_at(panels, self._at)
        return [*panels, self._tooltip(topic, self._at, viewer)] if topic else panels

    def _tooltip(self, topic: Topic, at: Point, viewer: Viewer) -> Panel:
        room = Place.around((0, 0), _WIDTH, _TALLEST, viewer.side, self._app.magnify)
        panel = self._maker.of(viewer).kept("tooltip", room, _draw, *topic.words())
        stage, box = self._app.stage.box.inset(theme.GAP), panel.place.box.moved(at)
        below = box._replace(y=max(at[1], min(topic.box.bottom, at[1] + 80)) + _FROM_THE_POINTER)
        above = box._replace(y=max(topic.box.y, at[1] - 160) - box.h - theme.GAP)
        return panel.moved((below if below.bottom <= stage.bottom else above).kept_in(stage).centre)


def _topic_at(panels: list[Panel], point: Point) -> Topic | None:
    """The smallest one on the topmost panel that has any there, or else on the map."""
    layers = [[panel] for panel in reversed(panels) if not panel.projection]
    for layer in (*layers, [panel for panel in panels if panel.projection]):
        if hits := [topic for topic in topics_on(layer, minor=True) if topic.box.holds(point)]:
            return min(hits, key=lambda topic: (topic.minor and bool(layer[0].projection), _area(topic.box)))
    return None


def _area(box: Box) -> float:
    return box.w * box.h


def _draw(panel: Panel, title: Words, words: Words) -> None:
    hug(panel, framed(Text(title, colour=theme.GOLD, face=text.BOLD), Text(words, theme.SMALL), thick=1), _WIDTH)
