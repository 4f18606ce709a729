"""A note over the map."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from game.text.message import Words
from game.ui.board.voyage.crowding import Circle, boxes_in_boxes, boxes_in_circles, edges_of, rows_of
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import Panel
from sprites import text, theme

_WIDEST: Final = 760
_HEADLINE: Final = 56
_MARGIN: Final = (12, 6)
_MOST_LINES: Final = 3
_LINE: Final = 32
_ICON: Final = 48
_ACROSS: Final = (0.5, 0.35, 0.65, 0.2, 0.8, 0.0, 1.0)
_DOWN: Final = (0.0, 1.0, 0.12, 0.76, 0.25, 0.64)
"""Where on the map it may lie, the likeliest first."""


class Caption(NamedTuple):
    icon: str
    headline: Words
    words: Words = ""
    colour: theme.Colour = theme.GOLD


def _headline_height(caption: Caption, width: float) -> float:
    return _HEADLINE if text.width(caption.headline, text.BOLD, theme.SMALL) * 0.9 < width else 2 * _LINE + theme.GAP


def caption_place(
    scene: Scene[Any], caption: Caption, busy: Sequence[Circle], lane: Place | None, notes: Sequence[Box]
) -> Place:
    """Wherever it covers least of the bodies, ships and routes. In a person's lane, it keeps to their edge."""
    frame = lane or Place(scene.system.view.bounds, scene.facing, scene.layout.scale)
    width = min(_WIDEST, frame.inside.w)
    if lane:
        longest = max(
            text.width(caption.headline, text.BOLD, theme.BODY), text.width(caption.words, text.PLAIN, theme.SMALL)
        )
        width = min(width, round(longest) + 2 * (_MARGIN[0] + theme.GAP) + _ICON)
    inside = width - 2 * _MARGIN[0] - _ICON - theme.GAP
    lines = text.fit(caption.words, text.PLAIN, theme.SMALL, inside, _MOST_LINES * _LINE).lines if caption.words else ()
    height = _headline_height(caption, inside) + theme.PAD + _LINE * len(lines)
    spare = frame.inside.w - width, frame.inside.h - height
    tops = [spare[1] * y for y in _DOWN]
    if lane:
        # Or just beyond a note that has the edge already.
        tops = [spare[1], *(spare[1] - Place(note, lane.turns).inside.h - theme.GAP for note in notes)]
    places = [frame.part(Box(spare[0] * x, y, width, height)) for y in tops for x in _ACROSS]
    return least_in_the_way(scene, places, busy, notes)


def least_in_the_way(scene: Scene[Any], places: Sequence[Place], busy: Sequence[Circle], notes: Sequence[Box]) -> Place:
    """Of those that are equally good, the first."""
    view = scene.system.view
    edges = edges_of([place.box for place in places])
    solid = rows_of([*view.bodies(scene.state.orbits).values(), view.sun, *busy])
    covered = boxes_in_boxes(edges, edges_of([*view.panels, *notes])).sum(axis=1)
    costs = boxes_in_circles(edges, solid).sum(axis=1) + 20 * covered
    return places[int(costs.argmin())]


def draw_caption(panel: Panel, caption: Caption) -> None:
    frames.deco(panel, panel.area, caption.colour, 2)
    spot, rest = panel.area.inset(*_MARGIN).cut_left(_ICON, theme.GAP)
    panel.icon(caption.icon, spot.centre, _ICON - 4)
    upper, lower = rest.cut_top(min(_headline_height(caption, rest.w), rest.h - _LINE) if caption.words else rest.h)
    panel.text(caption.headline, upper, theme.BODY, caption.colour, face=text.BOLD)
    panel.text(caption.words, lower)
