"""A rival's speech bubble, and a place for it that hides nothing: beside their plate, or else on the map."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import Final, NamedTuple

import numpy as np

from game.match.faces import rival_icon
from game.text import Words
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.board.voyage.crowding import Obstacles, WideView, boxes_in_circles, edges_of, rows_of
from game.ui.toolkit import CENTRE, Box, Icon, Panel, Place, Point, Word
from game.ui.toolkit.widgets import Column, Row, Spans, Text, Widget, picture
from sprites import theme
from sprites.marks import Polygon
from sprites.text import DISPLAY

WIDTHS: Final = (540, 420, 780, 340)
"""The handsomest first. The others fit where it does not."""
WIDTHS_BESIDE: Final = (380, 290, 520, 220)
_TAIL: Final = 20
_TAIL_FROM_A_CORNER: Final = 30
_PORTRAIT_LEVEL: Final = 42
_NARROWING: Final = 10
_STEPS: Final = 24
"""How many places are tried, across and down."""
_CLEARANCE: Final = 8
_HEX_RADIUS: Final = 4
_HEX_COST: Final = 220
_SHAPE_COST: Final = 60
_OUTWARD_GAIN: Final = 0.6
"""For each unit further from the Sun. Each unit further from the panel costs 1."""


class Speech(NamedTuple):
    rival: str
    corporation: str
    name: Words
    words: Words


def speech_bubble(speech: Speech, from_the_right: bool = False) -> Widget:
    """With the speaker's portrait."""
    parts = picture(rival_icon(speech.rival), 112), _balloon(speech, from_the_right).growing()
    return Row(*parts[:: -1 if from_the_right else 1], gap=0)


def plate_bubble(speech: Speech, tail: float | None = None) -> Widget:
    """For the right of the speaker's plate, which has the portrait. Its `tail` is so far from its top."""
    return _balloon(speech, False, tail)


def _balloon(speech: Speech, from_the_right: bool, tail: float | None = None) -> Widget:
    heading = Spans([Icon(speech.corporation, theme.INK, share=0.8), Word(speech.name, theme.INK, DISPLAY)])
    words = Column(heading, Text(speech.words, theme.SMALL, theme.INK), gap=0, align=CENTRE).padded(theme.PAD, 10)
    parts = Widget().sized(_TAIL), words.over(partial(_draw_ground, from_the_right, tail)).growing()
    return Row(*parts[:: -1 if from_the_right else 1], gap=0)


def _draw_ground(from_the_right: bool, tail: float | None, panel: Panel, box: Box) -> None:
    panel.plate(box, theme.IVORY, theme.BRASS, 14, 1.5)
    edge, outward = (box.right, 1) if from_the_right else (box.x, -1)
    y = box.centre[1] if tail is None else box.y + tail
    for colour, root, tip, half in ((theme.BRASS, 0, _TAIL, 15), (theme.IVORY, 5, _TAIL - 7, 13)):
        base = edge - outward * root
        panel.add(Polygon(((base, y - half), (edge + outward * tip, y), (base, y + half)), colour))


def shapes_of(panel: Panel, widget: Widget, widths: Sequence[float]) -> list[Point]:
    """The sizes that a bubble may have. Each is as narrow as takes no more lines, so that the last is no lone word."""
    shapes = []
    least, wanted = widget.width(panel)
    for widest in widths:
        width = min(wanted, max(least, widest))
        height = widget.height(panel, width).wanted
        narrowest = max(least, widest * 0.65)
        while width - _NARROWING > narrowest and widget.height(panel, width - _NARROWING).wanted <= height:
            width -= _NARROWING
        shapes.append((width, height))
    return shapes


def place_beside(shapes: Sequence[Point], plate: Place, bounds: Box, obstacles: Obstacles) -> Place | None:
    """At the right of a plate, as level with its portrait as is free, and so that a tail can point at the plate."""
    reach = 2 * _TAIL_FROM_A_CORNER * plate.scale
    for size in shapes:
        place = Place.around((0, 0), *size, 0, plate.scale)
        width, height = place.box.w, place.box.h
        highest, lowest = (
            max(bounds.y, plate.box.y + reach - height),
            min(bounds.bottom - height, plate.box.bottom - reach),
        )
        tops = sorted(range(ceil(highest), floor(lowest) + 1, _NARROWING), key=lambda top: abs(top - plate.box.y))
        boxes = [Box(plate.box.right + 1, top, width, height) for top in tops]
        for box, depth in zip(boxes, obstacles.depths(edges_of(boxes)), strict=True):
            if not depth:
                return place._replace(box=box)
    return None


def tail_toward(plate: Place, bubble: Place) -> float:
    """How far from the bubble's top its tail is nearest to the portrait on the plate."""
    level = bubble.from_stage(plate.to_stage((0, _PORTRAIT_LEVEL)))[1]
    return round(min(max(level, _TAIL_FROM_A_CORNER), bubble.inside.h - _TAIL_FROM_A_CORNER))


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
