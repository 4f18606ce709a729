"""The layout of a voyage's board, and its form for a couch."""

from functools import lru_cache
from typing import Final, NamedTuple

from game.ui.board.voyage import exchange, plates
from game.ui.board.voyage.placing import fit
from game.ui.board.voyage.seat_areas import SeatArea
from game.ui.toolkit import Box, Place, prompts
from sprites.theme import GAP

DOCK_HEIGHT: Final = 144
_EDGE: Final = 10
_COLUMNS: Final = (372, 430)
"""The width of the plates: with large text or a lesson's cards, and else."""
_LEAST_ROOM: Final = (1536, 864)
"""What the panels need. Large text enlarges them only as far as the stage then still has this."""
_DOCK_OVER_THE_SKIRT: Final = 34
"""So much of the dock lies over the orrery's side, beneath its rim."""
_DOCK_OVER_A_REVIEW: Final = 14
_PLATE_IN_A_LESSON: Final = 162
"""Its stars lie beneath the plates."""
_WARNING: Final = 320
"""The room that a cabin must leave beneath it."""
_DISPLAY: Final = 40
_CALENDAR: Final = (236, 78)
_TIE_BREAK: Final = (250, 66)
_CLOCK: Final = 100


class PanelSizes(NamedTuple):
    """The room that a game asks for."""

    worlds: int
    display: bool
    """Whether it has favors or a pile."""
    notice: float = 0
    """The height of a warning. Only a game for one has room for it."""
    strip: float = 0
    """The height of a review's graph."""
    cabin: bool = False
    """Whether a ship's plate shows its seats, where there is room."""


class ExchangePlace(NamedTuple):
    place: Place
    readers: tuple[int, ...]
    """The players, or onlookers, whom it may serve."""


class Layout(NamedTuple):
    sky: Box
    """The room for the orrery or a port."""
    map: Box
    """Where in that room the world lies."""
    slant: float
    players: tuple[Place, ...]
    """On the couch, the plates' places from the top: ask `Scene.plate_of`. At a table, each player's own facts."""
    docks: tuple[Place | None, ...]
    """On the couch all share one. At a table the computer has none."""
    exchanges: tuple[ExchangePlace, ...]
    clock: Place
    over_the_sky: tuple[Box, ...] = ()
    display: Place | None = None
    calendar: Place | None = None
    tie_break: Place | None = None
    strip: Box = Box(0, 0, 0, 0)
    notice: Box = Box(0, 0, 0, 0)
    aside: Box | None = None
    scale: float = 1.0
    table: bool = False
    stations: tuple[SeatArea, ...] = ()
    """At a table, one for each player and then for each onlooker."""
    sides: tuple[int, ...] = (0,)
    """The sides at which people sit, in rising order."""
    lanes: tuple[Place | None, ...] = ()
    """At a table, for each person: the sky in front of them, from its edge across, facing them."""

    @property
    def facing(self) -> int:
        """The side for whatever has only one way up. It never changes with the mover."""
        return self.sides[0]

    @property
    def all_round(self) -> bool:
        return len(self.sides) > 1

    def lane_of(self, player: int) -> Place | None:
        return self.lanes[player] if 0 <= player < len(self.lanes) else None

    @property
    def notice_place(self) -> Place:
        return Place(self.notice, self.facing, self.scale)

    @property
    def strip_place(self) -> Place:
        return Place(self.strip, self.facing, self.scale)


@lru_cache(maxsize=4)
def couch(
    whole: Box, players: int, readers: tuple[int, ...], sizes: PanelSizes, magnify: float, aside: float
) -> Layout:
    """The plates in a column at the left, the exchange along the bottom, and the dock between it and the orrery."""
    scale = max(1.0, min(magnify, whole.w / _LEAST_ROOM[0], whole.h / _LEAST_ROOM[1]))
    frame = Place(whole.cut_bottom(prompts.HEIGHT)[1], 0, scale)
    room = frame.inside.inset(_EDGE, 0).cut_top(6)[1]
    row, room = room.cut_bottom(exchange.height_of(sizes.worlds, room.w), 6)
    cards, room = room.cut_right(aside, _EDGE * bool(aside))
    column, room = room.cut_left(_COLUMNS[room.w > 1700], GAP)
    cabin = sizes.cabin and column.h - plates.WITH_A_CABIN > _WARNING
    height = _PLATE_IN_A_LESSON if aside else plates.WITH_A_CABIN if cabin else plates.HEIGHT
    slots = column.stack(players, min(height, (column.h - 5 * (players - 1)) / players), 5)
    notice = column.cut_top(slots[-1].bottom - column.y, GAP)[1]
    dock = room.cut_bottom(DOCK_HEIGHT)[0]
    strip, room = room.cut_top(sizes.strip, GAP * bool(sizes.strip))
    calendar = Box(room.x, room.y, *_CALENDAR)
    display, room = room.cut_top(_DISPLAY * sizes.display, 2 * sizes.display)
    display = display.cut_left(calendar.w, GAP)[1]
    if aside:
        display, cards = display._replace(w=cards.right - display.x), cards.cut_top(room.y - cards.y)[1]
    sky = room.cut_bottom(DOCK_HEIGHT - (_DOCK_OVER_A_REVIEW if sizes.strip else _DOCK_OVER_THE_SKIRT))[1]
    tie_break = Box(sky.right - _TIE_BREAK[0], sky.y, *_TIE_BREAK)
    dial = _CLOCK / scale
    world, slant = fit(frame.part(sky).box, table=False)
    return Layout(
        sky=frame.part(sky).box,
        map=world,
        slant=slant,
        players=tuple(map(frame.part, slots)),
        docks=(frame.part(dock),) * players,
        exchanges=(ExchangePlace(frame.part(row), readers),),
        clock=Place(frame.part(Box(sky.right - dial, dock.y - dial - 2, dial, dial)).box),
        over_the_sky=tuple(frame.part(box).box for box in (calendar, tie_break, dock)),
        display=frame.part(display) if sizes.display else None,
        calendar=frame.part(calendar),
        tie_break=frame.part(tie_break),
        strip=frame.part(strip).box,
        notice=frame.part(notice).box,
        aside=frame.part(cards).box if aside else None,
        scale=scale,
    )
