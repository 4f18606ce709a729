"""A rival's portrait with a speech bubble, and a place for it on the map that hides nothing."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import SPOTS_OF
from game.text.message import Words
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.board.voyage.crowding import Circle, Floats, View, boxes_in_boxes, boxes_in_circles, edges_of, rows_of
from game.ui.toolkit.geometry import Box, Place, Point
from game.ui.toolkit.panel import Icon, Panel, Word, english_row_width
from sprites import text, theme
from sprites.marks import Polygon

_PORTRAIT: Final = 112
_TAIL: Final = 14
_MARGIN: Final = (16, 9)
_HEADING: Final = 32
_LINE: Final = theme.SMALL * text.LEADING
_TEXT_WIDTHS: Final = (380, 260, 620)
"""The handsomest first. The others fit where it does not."""
_NARROWING: Final = 30
_MOST_LINES: Final = 6
_STEPS: Final = 24
"""How many places are tried, across and down."""
_CLEARANCE: Final = 8
_HEX_RADIUS: Final = 4
_MARKER_RADIUS: Final = 26
_HEX_COST: Final = 220
_SHAPE_COST: Final = 60
_OUTWARD_GAIN: Final = 0.6
"""For each unit further from the Sun. Each unit further from the panel costs 1."""


class Speech(NamedTuple):
    rival: str
    corporation: str
    name: Words
    words: Words

    @property
    def heading(self) -> list[Icon | Word]:
        return [Icon(self.corporation, share=0.8), Word(self.name, theme.CORPORATIONS[self.corporation], text.DISPLAY)]


class Obstacles(NamedTuple):
    boxes: Sequence[Box]
    circles: Sequence[Circle]

    def depths(self, edges: Floats) -> Floats:
        """How deep each of some boxes lies in them."""
        depths: Floats = boxes_in_boxes(edges, edges_of(self.boxes)).sum(axis=1)
        depths += boxes_in_circles(edges, rows_of(self.circles)).sum(axis=1)
        return depths

    def leave_free(self, place: Place) -> bool:
        return not self.depths(edges_of([place.box])).any()


def sky_of(view: View, orbits: Sequence[int]) -> list[Circle]:
    """The Sun, the bodies, and the markers of where they go next."""
    bodies = view.bodies(orbits)
    coming = (SPOTS_OF[body][(orbits[body] + 1) % len(SPOTS_OF[body])] for body in bodies)
    return [view.sun, *bodies.values(), *(view.around(AT_SPOT[spot], _MARKER_RADIUS) for spot in coming)]


def _balanced(words: Words, widest: int) -> text.Fit:
    """Wrapped as narrowly as takes no more lines, so that the last is no lone word."""
    fit = text.fit(words, text.PLAIN, theme.SMALL, widest, _MOST_LINES * _LINE)
    for width in range(widest - _NARROWING, widest // 2, -_NARROWING):
        narrower = text.fit(words, text.PLAIN, theme.SMALL, width, _MOST_LINES * _LINE)
        if len(narrower.lines) > len(fit.lines) or not narrower.whole:
            break
        fit = narrower
    return fit


@lru_cache(maxsize=4)
def sizes_of(speech: Speech) -> list[Point]:
    sizes = []
    for widest in _TEXT_WIDTHS:
        _size, lines, whole = _balanced(speech.words, widest)
        width = max(english_row_width(speech.heading), *(text.width(line, text.PLAIN, theme.SMALL) for line in lines))
        height = _HEADING + len(lines) * _LINE + 2 * _MARGIN[1] + 2
        if whole:
            sizes.append((_PORTRAIT + _TAIL + width + 2 * _MARGIN[0] + 2, max(_PORTRAIT, height)))
    return sizes


def find_place(speech: Speech, view: View, frame: Place, panel: Box, obstacles: Obstacles) -> Place | None:
    """In a frame: as near to a player's panel as is free, and if it can be, off the hexes and the middle."""
    hexes = rows_of([view.around(at, _HEX_RADIUS) for at in AT_SPOT])
    best, least = None, np.inf
    for shape, size in enumerate(sizes_of(speech)):
        place = Place.around((0, 0), *size, frame.turns, frame.scale)
        room = frame.box.inset(place.box.w / 2 + _CLEARANCE, place.box.h / 2 + _CLEARANCE)
        if room.w < 0 or room.h < 0:
            continue
        grid = np.meshgrid(np.linspace(room.x, room.right, _STEPS), np.linspace(room.y, room.bottom, _STEPS))
        x, y = np.reshape(grid, (2, -1)).round()
        edges = edges_of([place.box.inset(-_CLEARANCE)]) + np.array([x, y, x, y], np.float32)
        costs = np.hypot(x - panel.centre[0], y - panel.centre[1]) + _SHAPE_COST * shape
        costs -= _OUTWARD_GAIN * np.hypot(x - view.sun.x, y - view.sun.y)
        costs += _HEX_COST * (boxes_in_circles(edges, hexes) > 0).sum(axis=1)
        costs[obstacles.depths(edges) > 0] = np.inf
        index = costs.argmin()
        if costs[index] < least:
            best, least = place._replace(box=place.box.moved((float(x[index]), float(y[index])))), costs[index]
    return best


def draw_bubble(panel: Panel, speech: Speech, from_the_right: bool) -> None:
    panel.magnify = 1.0
    cut = panel.area.cut_right if from_the_right else panel.area.cut_left
    portrait, bubble = cut(_PORTRAIT, _TAIL)
    panel.icon(f"rival-{speech.rival}", portrait.centre, _PORTRAIT)
    panel.plate(bubble, theme.RAISED, theme.GOLD, 14, 2)
    edge, outward = (bubble.right, 1) if from_the_right else (bubble.x, -1)
    y = bubble.centre[1]
    tail = [(edge - outward, y - _TAIL), (edge + outward * (_TAIL - 2), y + _TAIL / 2), (edge - outward, y + _TAIL / 2)]
    panel.add(Polygon([*tail, (edge - 4 * outward, y + _TAIL / 2), (edge - 4 * outward, y - _TAIL)], theme.RAISED))
    panel.lines(tail, theme.GOLD, 2)
    heading, rest = bubble.inset(*_MARGIN).cut_top(_HEADING)
    panel.row(speech.heading, heading)
    panel.text(speech.words, rest)
