"""Each game's trophy, and the enamel that goes with it."""

from typing import Final, NamedTuple

from game.ui.toolkit import Box, Panel
from game.ui.toolkit.widgets import Drawing, Widget, cards
from sprites import skin
from sprites.baked import Baked
from sprites.space import Rays

_ASPECT: Final = 1.25


class Trophy(NamedTuple):
    picture: str
    finish: cards.CardFinish

    def draw(self, panel: Panel, box: Box) -> None:
        """As large as the box allows."""
        height = min(box.h, box.w / _ASPECT)
        panel.add(Baked(self.picture, Box.around(box.centre, height * _ASPECT, height)))

    def on_show(self, least_height: float) -> Widget:
        """Before a sunburst. It takes its column's spare room."""

        def draw(panel: Panel, box: Box) -> None:
            panel.add(Rays(box.centre, min(box.w, 1.2 * box.h)))
            self.draw(panel, box)

        return Drawing(draw, height=least_height).growing()


PLUTOCRACY: Final = Trophy("salon/plutocracy.webp", cards.CardFinish(skin.GRAND, (44, 14, 24), (210, 84, 96)))
SOLO: Final = Trophy("salon/solo.webp", cards.PETROL)
EMPIRE: Final = Trophy("salon/empire.webp", cards.VELVET)
