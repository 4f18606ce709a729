"""A rival's portrait with a speech bubble, and a place for it on the map that hides nothing."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

import numpy as np

from game.rules.board import SPOTS_OF
from game.text import Words
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.board.voyage.crowding import Footprint, Obstacles, WideView, boxes_in_circles, edges_of, rows_of
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Place, Point, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget, picture
from sprites import theme
from sprites.marks import Polygon
from sprites.text import DISPLAY

_TAIL: Final = 14
_WIDTHS: Final = (540, 420, 780, 340)
"""The handsomest first. The others fit where it does not."""
_NARROWING: Final = 10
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


def sky_obstacles(view: WideView, orbits: Sequence[int]) -> list[Footprint]:
    """The Sun, the bodies, and the markers of where they go next."""
    bodies = view.bodies(orbits)
    coming = (SPOTS_OF[body][(orbits[body] + 1) % len(SPOTS_OF[body])] for body in bodies)
    return [view.sun, *bodies.values(), *(view.around(AT_SPOT[spot], _MARKER_RADIUS) for spot in coming)]


def speech_bubble(speech: Speech, from_the_right: bool = False) -> Widget:
    key = speech.corporation
    heading = Spans([Icon(key, share=0.8), Word(speech.name, theme.CORPORATIONS[key], DISPLAY)])
    words = Column(heading, Text(speech.words, theme.SMALL), gap=0, align=CENTRE).padded(theme.PAD, 10)
    parts = picture(f"rival-{speech.rival}", 112), words.over(partial(_draw_ground, from_the_right)).growing()
    return Row(*parts[:: -1 if from_the_right else 1], gap=_TAIL)


def _draw_ground(from_the_right: bool, panel: Panel, box: Box) -> None:
    panel.plate(box, theme.RAISED, theme.GOLD, 14, 2)
    (edge, outward), y = (box.right, 1) if from_the_right else (box.x, -1), box.centre[1]
    tail = [(edge - outward, y - _TAIL), (edge + outward * (_TAIL - 2), y + _TAIL / 2), (edge - outward, y + _TAIL / 2)]
    panel.add(Polygon([*tail, (edge - 4 * outward, y + _TAIL / 2), (edge - 4 * outward, y - _TAIL)], theme.RAISED))
    panel.lines(tail, theme.GOLD, 2)


def shapes_of(panel: Panel, speech: Speech) -> list[Point]:
    """The sizes that a bubble may have. Each is as narrow as takes no more lines, so that the last is no lone word."""
    widget, shapes = speech_bubble(speech), []
    least, wanted = widget.width(panel)
    for widest in _WIDTHS:
        width = min(wanted, max(least, widest))
        height = widget.height(panel, width).wanted
        narrowest = max(least, widest * 0.65)
        while width - _NARROWING > narrowest and widget.height(panel, width - _NARROWING).wanted <= height:
            width -= _NARROWING
        shapes.append((width, height))
    return shapes


def find_place(shapes: Sequence[Point], view: WideView, frame: Place, panel: Box, obstacles: Obstacles) -> Place | None:
    """In a frame: as near to a player's panel as is free, and if it can be, off the hexes and the middle."""
    hexes = rows_of([view.around(at, _HEX_RADIUS) for at in AT_SPOT])
    best, least = None, np.inf
    for shape, size in enumerate(shapes):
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
