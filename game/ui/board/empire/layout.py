"""Where the panels and the stars lie, in the upright frame."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.empire.cards import DISTANT, EVENTS, HOME, NEAR, TECHNOLOGIES
from game.rules.empire.events import Explored
from game.text.empire import STORES
from game.ui.toolkit import Box, Point
from sprites import baked
from sprites.theme import GAP, PAD, TARGET

_DOCK_HEIGHT: Final = 156
_HEADING: Final = 44
_IN_A_REVIEW: Final = (132, 80)
_BENEATH_A_STAR: Final = 108
"""The room that a star's label needs."""
INDENT: Final = 28

_LARGEST: Final = (2360, 1260)
TABLE: Final = "empire/table-0.jpg"
"""The first tile of the war table, whose anchors are shares of the whole."""


class EmpireLayout(NamedTuple):
    calendar: Box
    score: Box
    stores: Box
    events: Box
    tree: Box
    caption: Box
    map: Box
    dock: Box

    def store(self, name: str) -> Box:
        return self.stores.rows(len(STORES))[STORES.index(name)]

    def event(self, card: str) -> Box:
        return self.events.inset(6).cut_top(_HEADING)[1].rows(len(EVENTS), 0)[list(EVENTS).index(card)]

    def technology(self, name: str) -> Box:
        """Four branches, each a technology over the one that it leads to."""
        branch, twig = divmod(list(TECHNOLOGIES).index(name), 2)
        box = self.tree.inset(6).cut_top(_HEADING)[1].rows(len(TECHNOLOGIES) // 2, GAP)[branch].rows(2, 4)[twig]
        return box.cut_left(INDENT * twig)[1]

    def on_map(self, share: Point) -> Point:
        return self.map.x + share[0] * self.map.w, self.map.y + share[1] * self.map.h

    @property
    def table(self) -> Box:
        """It reaches under the caption, and ends early where its lowest star's label would not fit on the map."""
        top, lowest = self.map.y - TARGET, max(y for _x, y in baked.anchors(TABLE)[NEAR])
        height = min(self.map.bottom - top, (self.map.bottom - _BENEATH_A_STAR - top) / lowest)
        return Box(self.map.x, top, self.map.w, height)

    def on_table(self, share: Point) -> Point:
        table = self.table
        return table.x + share[0] * table.w, table.y + share[1] * table.h

    @property
    def home(self) -> Point:
        return self.on_table(baked.anchors(TABLE)["home"])

    @property
    def gate(self) -> Point:
        """The way to the distant systems, clear of the near ones."""
        return self.on_table(baked.anchors(TABLE)["gate"])


@lru_cache(maxsize=4)
def lay_out(room: Box, reviewed: bool = False) -> EmpireLayout:
    """The map between two columns, or beneath them when the player sits at a short edge.

    A review needs more room in the places of the calendar and the caption.
    """
    top, beneath = _IN_A_REVIEW if reviewed else (76, TARGET)
    if room.w > room.h:
        area = Box.around(room.centre, min(room.w, _LARGEST[0]), min(room.h, _LARGEST[1])).inset(PAD, GAP)
        side = 400 + (area.w - 1888) * 0.12
        left, area = area.cut_left(side, PAD)
        right, middle = area.cut_right(side, PAD)
        score, tree = right.cut_top(76, GAP)
        calendar, middle = middle.cut_top(top, GAP)
    else:
        area = Box.around(room.centre, min(room.w, _LARGEST[1]), min(room.h, _LARGEST[0])).inset(GAP, GAP)
        calendar, area = area.cut_top(top, GAP)
        panels, middle = area.cut_top(816 + max(0, area.h - 1756) * 0.25, GAP)
        left, right = panels.columns(2, PAD)
        score, tree = right.cut_top(76, GAP)
    stores, events = left.cut_top(left.h * 0.3, GAP)
    caption, middle = middle.cut_top(beneath)
    steps, chart = middle.cut_bottom(_DOCK_HEIGHT + GAP, GAP)
    return EmpireLayout(calendar, score, stores, events, tree, caption, chart, steps)


class MapStar(NamedTuple):
    at: Point
    pile: str
    system: str
    """Empty until it has been explored."""


def chart(layout: EmpireLayout, seed: int, history: Iterable[Event]) -> list[MapStar]:
    """Every star, each pile in the order in which it is explored. A saved game thus comes back with the same sky."""
    near, distant = ([layout.on_table(share) for share in baked.anchors(TABLE)[pile]] for pile in (NEAR, DISTANT))
    first = Random(seed).randrange(len(near))
    places = {NEAR: near[first:] + near[:first], DISTANT: distant}
    explored = [event for event in history if isinstance(event, Explored)]
    stars = [MapStar(layout.home, "", HOME)]
    for pile, points in places.items():
        found = [event.system for event in explored if event.pile == pile]
        stars += [MapStar(at, pile, found[index] if index < len(found) else "") for index, at in enumerate(points)]
    return stars
