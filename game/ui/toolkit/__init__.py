"""What every screen is made of: panels, widgets, viewers, focus, the timeline and the camera."""

from game.ui.toolkit.geometry import HEADINGS, Box, Place, Point, catch_up, ease, lerp, lob, nearest_toward, turned
from game.ui.toolkit.panel import (
    CENTRE,
    LEFT,
    RIGHT,
    Control,
    Explanation,
    Icon,
    Item,
    Panel,
    Phrase,
    Topic,
    Word,
    row_width,
    row_widths,
)
from game.ui.toolkit.viewer import Viewer, holders_of
