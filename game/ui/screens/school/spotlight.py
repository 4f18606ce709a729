"""Framing what the coach's card speaks of, and marking each star as it is earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sin
from typing import Any, Final

from game.rules.board import BODIES, PLANETS
from game.rules.track import ELECT, PRICES, ROTATE
from game.ui.board.view import BoardView
from game.ui.board.voyage import track_view
from game.ui.board.voyage.board import VoyageBoard
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.play.challenge.goal_strip import cheer_new_stars
from game.ui.play.component import Component
from game.ui.screens.school.coach import LessonCoach
from game.ui.toolkit import Box, Panel
from game.ui.toolkit.geometry import bounds
from sprites import theme
from sprites.lights import Beam, Halo

_TOKENS: Final = {"rotate": ROTATE, "prices": PRICES, "elect": ELECT}
_GLOWS: Final = 4
"""Each is a picture of its own."""

Boxes = Callable[[str], Sequence[Box]]
"""Where the things lie that a card names by this key. A square one is ringed, and any other framed."""


@dataclass
class VoyageTargets:
    """A world or "planets" on each exchange; "own", "rival", "order" and "display" among the panels; and on the rim
    the learner's "disk", all "disks", and the next "rotate", "prices" or "elect"."""

    board: VoyageBoard[Any]
    player: int

    def __call__(self, key: str) -> list[Box]:
        if key in ("disk", "disks", *_TOKENS):
            return self._on_the_rim(key)
        scene = self.board.scene
        if key == "planets":
            cards = zip(*(scene.listings_of(BODIES[planet]) for planet in PLANETS), strict=True)
            return [bounds([place.box for place in row]) for row in cards]
        if key in BODIES:
            return [place.box for place in scene.listings_of(key)]
        if self.board.layout.table:
            return [
                self._at_the_edge(key, who, area) for who, area in enumerate(self.board.layout.stations) if area.desk
            ]
        return [
            panel.place.box
            for panel in scene.own_panels()
            if panel.name.rpartition("/")[2].startswith(self._panels(key))
        ]

    def _at_the_edge(self, key: str, who: int, area: SeatArea) -> Box:
        """At a table every plate is the learners' own, and the favors are behind the tools."""
        desk, alone = area.desk, len(self.board.scene.seats) == 1
        assert desk
        rivals, tools = (at(who in self.board.unfolded) for at in (desk.rivals_at, desk.tools_at))
        places = {"own": area.facts, "calendar": desk.calendar, "display": rivals if alone else tools}
        return places.get(key, rivals).box

    def _panels(self, key: str) -> tuple[str, ...]:
        """How their names begin."""
        rivals = tuple(f"plate{who}" for who in range(len(self.board.scene.seats)) if who != self.player)
        return {"own": (f"plate{self.player}",), "rival": rivals, "order": ("plate",)}.get(key, (key,))

    def _on_the_rim(self, key: str) -> list[Box]:
        view = self.board.map_view
        if self.board.port.shown or not self.board.staging.camera.is_wide:
            return []
        if key in _TOKENS:
            riders = [rider for rider in view.track.riders if rider.entry.piece == _TOKENS[key]][:1]
        else:
            disks = (rider for rider in view.track.riders if rider.entry.piece < ROTATE)
            riders = [rider for rider in disks if key == "disks" or rider.entry.piece == self.player]
        return [track_view.box_of(view.dial, rider) for rider in riders]


class Spotlight(Component):
    def __init__(self, coach: LessonCoach, board: BoardView[Any, Any], boxes: Boxes, display: Component) -> None:
        """`display` is what shows the stars."""
        self._coach, self._boxes, self._display = coach, boxes, display
        self._director, self._staging = board.director, board.staging
        self._marked = coach.goals.progress

    def update(self) -> None:
        """Stars that come at the very end are for the last screen to tell."""
        if not self._coach.attempt.verdict_after(self._director.seen).over:
            before, self._marked = self._marked, self._coach.goals.progress
            cheer_new_stars(self._staging, self._display, before, self._marked)

    def panels(self) -> list[Panel]:
        card, panel = self._coach.card, self._staging.maker.live("spotlight")
        if card and not self._director.in_the_way:
            pulse = 0 if self._staging.reduced_motion else round(_GLOWS * sin(2 * self._staging.seconds) ** 2) / _GLOWS
            for box in (box for key in card.spotlight for box in self._boxes(key)):
                _mark(panel, box, pulse)
        return [panel]


def _mark(panel: Panel, box: Box, pulse: float) -> None:
    glow = theme.mix(theme.GOLD, theme.TEXT, pulse / 2)
    if box.w == box.h:
        panel.add(Halo(box.centre, box.w / 2 + 7, 6, glow))
        return
    frame = box.inset(1)
    corners = (frame.x, frame.y), (frame.right, frame.y), (frame.right, frame.bottom), (frame.x, frame.bottom)
    panel.add(Beam((*corners, corners[0]), 5, glow))
