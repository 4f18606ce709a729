"""The parts of a card that move or fade. They get panels of their own, so that the card is not painted again."""

from game.ui.app.screen import Screen
from game.ui.toolkit import Box, Panel, Viewer
from game.ui.toolkit.widgets import Inset, Widget
from sprites.projection import FLAT, Projection


class _Placeholder(Inset):
    """It takes its child's room, but draws only its ground."""

    def draw(self, panel: Panel, box: Box) -> None:
        if self.ground:
            self.ground(panel, box)


class Layers:
    """Collects those panels while one frame is described."""

    def __init__(self, screen: Screen, viewer: Viewer) -> None:
        self.maker = screen.maker.of(viewer)
        self.seconds = 0.0 if screen.app.settings.reduced_motion else screen.age
        """For whatever moves all the time."""
        self._beneath: list[Panel] = []
        self._over: list[Panel] = []

    def apart(self, name: str, widget: Widget, alpha: float = 1.0) -> Widget:
        """The widget, on a panel of its own. Without any alpha, only its room is kept."""

        def draw(card: Panel, box: Box) -> None:
            panel = self.maker.panel(name, card.place.part(box))
            panel.magnify, panel.alpha = card.magnify, card.alpha * alpha
            self._over.append(panel)
            widget.draw(panel, panel.area)

        return _Placeholder(widget, ground=draw if alpha > 0 else None)

    def live(self, name: str, projection: Projection = FLAT, beneath: bool = False) -> Panel:
        """A panel that is drawn straight onto the stage."""
        panel = self.maker.live(name, projection)
        (self._beneath if beneath else self._over).append(panel)
        return panel

    def around(self, *cards: Panel) -> list[Panel]:
        """Everything, from the bottom up, once the cards are drawn."""
        return [*self._beneath, *cards, *self._over]
