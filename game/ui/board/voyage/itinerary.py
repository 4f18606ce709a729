"""A player's card over the map: their sketch stop by stop, and what the step in hand would lead to."""

from collections.abc import Sequence
from math import dist
from typing import Any, Final, NamedTuple

from game.ui.board.voyage.caption import least_in_the_way
from game.ui.board.voyage.crowding import Circle
from game.ui.board.voyage.layouts import NAME_TAB
from game.ui.board.voyage.scenes import Scene
from game.ui.toolkit import frames
from game.ui.toolkit.geometry import Box, Place
from game.ui.toolkit.panel import Item, Panel, Phrase, english_row_width
from sprites import theme

_WIDTH: Final = 700
_MARGIN: Final = (12, 4)
_LINE: Final = 31
_BETWEEN: Final = 16
_INDENT: Final = 34
_EMBLEM: Final = 30
_USUAL_LINES: Final = 2
"""It is placed as if it had at least so many, so that it stays where it is from step to step."""
_SHUNNING: Final = 0.8
"""How much it prefers the rim of the map, where least goes on."""
_STEPS: Final = 10
"""It may lie in so many places across the sky, and as many up."""


class Itinerary(NamedTuple):
    player: int
    livery: str
    colour: theme.Colour
    paragraphs: tuple[Sequence[Phrase], ...]
    docked: bool
    """The player has a dock in sight."""


def lines_of(card: Itinerary, width: float) -> tuple[tuple[Item, ...], ...]:
    lines: list[tuple[Item, ...]] = []
    for first, *others in filter(None, card.paragraphs):
        lines.append(first)
        for each in others:
            if english_row_width(longer := (*lines[-1], _BETWEEN, *each)) <= width - 2 * _MARGIN[0] - _EMBLEM:
                lines[-1] = longer
            else:
                lines.append((_INDENT, *each) if len(card.paragraphs) > 1 else each)
    return tuple(lines)


def _height(lines: int) -> float:
    return lines * _LINE + 2 * _MARGIN[1]


def width_in(scene: Scene[Any], lane: Place | None) -> float:
    return min(_WIDTH, lane.inside.w if lane else scene.layout.sky.w)


def room_for(
    scene: Scene[Any], lines: int, lane: Place | None, home: Place, ships: Sequence[Circle], taken: Sequence[Box]
) -> Place:
    """As near to the player's own panel as it can be without covering a body or a ship."""
    layout, width, height = scene.layout, width_in(scene, lane), _height(max(lines, _USUAL_LINES))
    frame = lane or Place(scene.system.view.bounds, scene.facing, layout.scale)
    spare = frame.inside.w - width, frame.inside.h - height
    shares = [step / _STEPS for step in range(_STEPS + 1)]
    tops = [spare[1] * share for share in shares[-3 if lane else 0 :]]
    places = [frame.part(Box(spare[0] * share, top, width, height)) for top in tops for share in shares]
    sun = layout.map.centre
    places.sort(key=lambda place: dist(place.box.centre, home.box.centre) - _SHUNNING * dist(place.box.centre, sun))
    if not lane and home in layout.docks:
        beside_the_name = NAME_TAB[0] + 3 * theme.GAP if layout.staged and len(scene.seats) > 1 else 0
        on_the_dock = (
            home.part(Box(x, -height - up, width, height)) for x, up in ((beside_the_name, 2), (0, NAME_TAB[1] + 4))
        )
        places[:0] = [place for place in on_the_dock if layout.sky.contains(place.box)]
    return least_in_the_way(scene, places, ships, taken)


def place_in(room: Place, lines: Sequence[Sequence[Item]]) -> Place:
    """No larger than its words."""
    width = min(room.inside.w, max(map(english_row_width, lines)) // 10 * 10 + 14 + 2 * _MARGIN[0] + _EMBLEM)
    return room.part(room.inside.cut_bottom(_height(len(lines)))[0].cut_left(width)[0])


def draw_itinerary(panel: Panel, lines: Sequence[Sequence[Item]], livery: str, colour: theme.Colour) -> None:
    panel.magnify = 1.0
    frames.deco(panel, panel.area, colour)
    emblem, room = panel.area.inset(*_MARGIN).cut_left(_EMBLEM)
    panel.icon(livery, (emblem.x + 12, emblem.y + _LINE / 2), 26)
    for line, box in zip(lines, room.rows(len(lines), 0), strict=True):
        panel.row(line, box)
