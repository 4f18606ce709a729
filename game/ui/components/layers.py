"""The parts of a card that move or fade. They get panels of their own, so that the card is not painted again."""

from collections.abc import Callable
from functools import partial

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
    """Collects those panels while the cards are described."""

    def __init__(self, screen: Screen, viewer: Viewer) -> None:
        self.maker = screen.maker.of(viewer)
        self._screen = screen
        self._beneath: list[Panel] = []
        self._over: list[Panel] = []
        self._moving: list[Callable[[], object]] = []

    @property
    def seconds(self) -> float:
        """For whatever moves all the time."""
        return 0.0 if self._screen.app.settings.reduced_motion else self._screen.age

    def moving(self, draw: Callable[[Panel, Box], object]) -> Callable[[Panel, Box], None]:
        """A drawing on live panels, which `around` draws anew each time, so that the cards can be kept."""
        return lambda card, box: self._moving.append(partial(draw, card, box))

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

    def over(self, panel: Panel) -> None:
        self._over.append(panel)

    def around(self, *cards: Panel) -> list[Panel]:
        """Everything, from the bottom up, once the cards are drawn."""
        beneath, over = [*self._beneath], [*self._over]
        for draw in self._moving:
            draw()
        panels = [*self._beneath, *cards, *self._over]
        self._beneath, self._over = beneath, over
        return panels
