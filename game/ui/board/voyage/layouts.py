"""The layout of a voyage's board, and its two forms for a couch: the stage, or the ledger round a smaller map."""

from functools import lru_cache
from math import acos
from typing import Final, NamedTuple

from game.ui.board.voyage.chart import AT_SPOT, WORLD
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.toolkit import Box, Place, prompts
from sprites.theme import GAP

TRACK: Final = 82
NAME_TAB: Final = (230, 40)
"""The size of the tab on the dock that says whose the dock is."""
_DOCK_HEIGHT: Final = 156
_EDGE: Final = 12
_PLATE_WIDTHS: Final = (350, 372)
_ROOM_FOR_WIDE_PLATES: Final = 1700
_DOCK: Final = (940, 146)
_CLOCK: Final = 118
_LARGEST_CLOCK: Final = 1.08
_CLOCK_ACROSS: Final = 0.73
"""Where on the map, above the dock, there is a gap between the paths' hexes."""
_DISPLAY: Final = (84, 262)
_FLATTEST: Final = 0.62
_STEEPEST: Final = 0.8
"""The map's height as a share of what it would be from above."""
_BESIDE_THE_OUTERMOST: Final = (100, 46)
_CLEAR_OF_A_PLATE: Final = 33
_OVERVIEW_WIDTH: Final = 1000


class PanelSizes(NamedTuple):
    """The room that a game asks for. `plate` is a height on the stage; `player` and `earth` are in the ledger."""

    plate: float
    player: float
    extra: float
    earth: float = 0
    """0 makes Earth's card like the others."""
    track: float = TRACK
    notice: float = 0
    """The height of a notice on the stage. Only a game for one has room for it."""
    tray: tuple[float, float] = (0, 0)
    """The width and height of the game's own panel at a table."""


class TrackPlace(NamedTuple):
    place: Place
    sides: tuple[int, ...]
    """The sides that read this track. Each has a row of figures that faces it."""


class Layout(NamedTuple):
    map: Box
    track: Box
    players: tuple[Place, ...]
    docks: tuple[Place | None, ...]
    """On the couch all share one. At a table the computer has none."""
    extra: Box
    """Room that the game asked for: favors, or the pile."""
    clock: Place
    sky: Box
    """Where ships and tags may be."""
    over_the_sky: tuple[Box, ...] = ()
    table: bool = False
    worlds: tuple[Box, ...] = ()
    """In the ledger, a card for each world, from Earth outwards."""
    log: Box | None = None
    aside: Box | None = None
    notice: Box = Box(0, 0, 0, 0)
    """Room for a game's warning. In the ledger it takes the log's place."""
    slant: float = 0.0
    scale: float = 1.0
    stations: tuple[SeatArea, ...] = ()
    """At a table, one for each player and then for each onlooker."""
    sides: tuple[int, ...] = (0,)
    """The sides at which people sit, in rising order."""
    tracks: tuple[TrackPlace, ...] = ()
    """With people on several sides: the time track, at one end of the table or at both."""
    lanes: tuple[Place | None, ...] = ()
    """At a table, for each person: the sky in front of them, from its edge across, facing them."""

    @property
    def facing(self) -> int:
        """The side for whatever has only one way up. It never changes with the mover."""
        return self.sides[0]

    @property
    def all_round(self) -> bool:
        return len(self.sides) > 1

    @property
    def staged(self) -> bool:
        """Whether there is no ledger, so that the tags hold the worlds' facts."""
        return not self.worlds

    @property
    def tray_place(self) -> Place:
        """For people on several sides the tray has no way up, and lies along the table."""
        return Place(self.extra, 0 if self.all_round else self.facing, self.scale)

    def lane_of(self, player: int) -> Place | None:
        return self.lanes[player] if 0 <= player < len(self.lanes) else None

    def notice_place(self, facing: int) -> Place:
        return Place(self.notice, facing, self.scale)

    def strip_place(self, facing: int) -> Place:
        return Place(self.track, facing, self.scale)


@lru_cache(maxsize=4)
def stage(whole: Box, players: int, sizes: PanelSizes, scale: float, aside: float) -> Layout:
    """The Solar System fills the screen, with a player in each corner, clockwise from the top left."""
    room = whole.cut_bottom(prompts.HEIGHT)[1].inset(_EDGE, 0)
    track, room = room.cut_top(sizes.track * scale, 2)
    column, room = room.cut_right(aside * scale, _EDGE * bool(aside))
    width, height = _PLATE_WIDTHS[room.w > _ROOM_FOR_WIDE_PLATES * scale] * scale, sizes.plate * scale
    left, right, top, bottom = room.x, room.right - width, room.y, room.bottom - height
    corners = [Box(x, y, width, height) for x, y in ((left, top), (right, top), (right, bottom), (left, bottom))]
    dock_width = min(_DOCK[0] * scale, room.w - 2 * (width + GAP) * (players > 2))
    dock_box = Box(room.centre[0] - dock_width / 2, room.bottom - _DOCK[1] * scale, dock_width, _DOCK[1] * scale)
    notice = Box(right, room.bottom - sizes.notice * scale, width, sizes.notice * scale)
    if sizes.notice:
        dock_box = dock_box._replace(x=min(dock_box.x, notice.x - GAP - dock_width))
    tab = Box(dock_box.x, dock_box.y - NAME_TAB[1] * scale, (NAME_TAB[0] + 2 * _EDGE) * scale, NAME_TAB[1] * scale)
    # One player leaves a corner for the game's own panel. Beside more, it hangs beneath the second plate.
    display = Box(room.right - _DISPLAY[0] * scale, corners[1].bottom + GAP, *(side * scale for side in _DISPLAY))
    extra = corners[1] if players == 1 else display
    own_panels = [*[extra] * bool(sizes.extra), *[notice] * bool(sizes.notice)]
    map_box, slant = _slanted(room, corners[0].bottom + _CLEAR_OF_A_PLATE, dock_box.y)
    dial = _CLOCK * min(scale, _LARGEST_CLOCK)
    clock = Box.around((map_box.x + map_box.w * _CLOCK_ACROSS, dock_box.y - dial / 2 - 4), dial, dial)
    return Layout(
        map=map_box,
        track=track,
        players=tuple(Place(corner, 0, scale) for corner in corners[:players]),
        docks=(Place(dock_box, 0, scale),) * players,
        extra=extra,
        clock=Place(clock),
        sky=room,
        over_the_sky=(*corners[:players], dock_box, *[tab] * (players > 1), *own_panels),
        notice=notice,
        aside=column if aside else None,
        slant=slant,
        scale=scale,
    )


def _slanted(room: Box, beneath_a_plate: float, dock_top: float) -> tuple[Box, float]:
    """The largest map whose leftmost hex is clear of the first plate and whose lowest is clear of the dock."""
    left, high = min(AT_SPOT)
    low = max(y for _x, y in AT_SPOT)
    bottom = dock_top - _BESIDE_THE_OUTERMOST[1]
    down = (bottom - beneath_a_plate) / (low - high)
    across = min((room.w / 2 - _BESIDE_THE_OUTERMOST[0]) / -left, down / _FLATTEST)
    down = min(down, across * _STEEPEST)
    centre = room.centre[0], (bottom + beneath_a_plate - (low + high) * down) / 2
    return Box.around(centre, WORLD.w * across, WORLD.h * down), acos(down / across)


@lru_cache(maxsize=4)
def ledger(whole: Box, players: int, sizes: PanelSizes) -> Layout:
    room = whole.cut_bottom(prompts.HEIGHT)[1].inset(GAP, 0).cut_top(GAP / 2)[1]
    track, room = room.cut_top(sizes.track, GAP)
    needed = (room.h - _DOCK_HEIGHT - GAP) * WORLD.w / WORLD.h
    column = max(372.0, min(470.0, (room.w - needed) / 2 - 40))
    left, room = room.cut_left(column, GAP)
    right, room = room.cut_right(column, GAP)
    dock_box, map_box = room.cut_bottom(_DOCK_HEIGHT, GAP / 2)
    dock_box = Box.around(dock_box.centre, min(dock_box.w, 1400), dock_box.h)
    dial, grow = max(120.0, min(190.0, map_box.h * 0.22)), min(1.2, left.h / 908)
    cards = left.stack(players, sizes.player * grow, GAP - 2)
    extra, log = left.cut_top(cards[-1].bottom - left.y, GAP - 2)[1].cut_top(sizes.extra, (GAP - 2) * bool(sizes.extra))
    earth, planets = right.cut_bottom(sizes.earth * right.h / 908, GAP - 2)
    worlds = [earth, *planets.rows(5, GAP - 2)] if sizes.earth else right.rows(6, GAP - 2)
    return Layout(
        map=map_box,
        track=track,
        worlds=tuple(worlds),
        players=tuple(map(Place, cards)),
        docks=(Place(dock_box),) * players,
        extra=extra,
        clock=Place(Box(map_box.right - dial, map_box.y + 2, dial, dial)),
        sky=map_box,
        log=log if log.h > 70 and not sizes.notice else None,
        notice=log,
    )


def ledger_over(whole: Box, players: int, sizes: PanelSizes) -> Layout:
    """The ledger's two columns, close on both sides of the overview."""
    frame = Box.around(whole.centre, _OVERVIEW_WIDTH + 2 * 420, 1080)
    return ledger(frame.moved((0, -TRACK / 2)), players, sizes._replace(track=TRACK - 2 * GAP))
