"""A caption: a hint or a warning that lies over the map, wherever it hides least."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from game.text import Words
from game.ui.board.voyage.crowding import Footprint, Obstacles, edges_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import CENTRE, Box, Panel, Place, frames
from game.ui.toolkit.widgets import Column, Row, Text, Widget, hug, picture
from sprites import theme
from sprites.text import BOLD

_ACROSS: Final = (0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0)
_DOWN: Final = (0.0, 1.0, 0.12, 0.76, 0.25, 0.64)
"""Where on the map it may lie, the likeliest first."""


class Caption(NamedTuple):
    icon: str
    headline: Words
    words: Words = ""
    colour: theme.Colour = theme.GOLD


def _widget(caption: Caption) -> Widget:
    headline = Text(caption.headline, theme.BODY, caption.colour, face=BOLD, lines=2)
    words = Column(headline, Text(caption.words, theme.SMALL), gap=0, align=CENTRE)
    content = Row(picture(caption.icon, 44), words.growing(), gap=12).padded(theme.PAD, 12)
    return content.over(lambda panel, box: frames.deco(panel, box, caption.colour, 2))


def caption_on_the_map(
    scene: Scene[Any], key: str, caption: Caption, reader: int, busy: Sequence[Footprint], notes: Sequence[Box]
) -> Panel:
    """Where it covers least of the bodies, ships, routes and other notes. At a table it keeps to the reader's edge."""
    frame, lane = scene.frame_for(reader), scene.layout.lane_of(reader)
    panel, widget = scene.staging.maker_for(reader).panel(key, frame), _widget(caption)
    _x, _y, width, height = hug(panel, widget, min(760, widget.width(panel).wanted)).area
    spare = frame.inside.w - width, frame.inside.h - height
    tops = [spare[1] * y for y in _DOWN]
    if lane:
        # Or just beyond a note that has the edge already.
        tops = [spare[1], *(spare[1] - Place(note, lane.turns).inside.h - theme.GAP for note in notes)]
    places = [frame.part(Box(spare[0] * x, y, width, height)) for y in tops for x in _ACROSS]
    panel.place = least_in_the_way(scene, places, busy, notes)
    return panel


def least_in_the_way(
    scene: Scene[Any], places: Sequence[Place], busy: Sequence[Footprint], notes: Sequence[Box]
) -> Place:
    """Of places that cover equally little, the first."""
    view = scene.system.view
    obstacles = Obstacles([*view.panels, *notes], [*view.bodies(scene.state.orbits).values(), view.sun, *busy])
    return places[int(obstacles.depths(edges_of([place.box for place in places]), box_weight=20).argmin())]
