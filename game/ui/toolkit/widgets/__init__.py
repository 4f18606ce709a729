"""The one set of widgets. They measure themselves, and are put together in rows and columns."""

from game.ui.toolkit.widgets.buttons import (
    SEAM,
    Adjust,
    Press,
    Stepper,
    Tile,
    brass_button,
    button,
    choice,
    pager,
    tabs,
    toggle,
)
from game.ui.toolkit.widgets.cards import card, framed, seal, telegram
from game.ui.toolkit.widgets.layout import (
    Adaptive,
    Child,
    Column,
    Drawing,
    EvenRow,
    Extent,
    Inset,
    Row,
    Widget,
    centred,
    fill,
    grid,
    hug,
    spacer,
    wrap,
)
from game.ui.toolkit.widgets.text import Spans, Text, heading, note, picture, rule
