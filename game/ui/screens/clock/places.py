"""Where the clock's panels lie: round a screen that is flat, or in a column on one that stands."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.records.clock import Player
from game.ui.toolkit import prompts
from game.ui.toolkit.geometry import Box, Place
from sprites import theme

_PLATE: Final = (980, 244)
_AT_A_SHORT_EDGE: Final = 920
_ONLOOKERS: Final = (420, 200)
_DIAL: Final = 440
_BUTTONS: Final = (330, 4 * 76 + 3 * theme.GAP)


class Places(NamedTuple):
    players: list[Place]
    onlookers: list[Place]
    dial: Place
    buttons: list[Place]
    """The first takes the focus."""


def _at_edge(room: Box, side: int, size: tuple[float, float]) -> Place:
    edge = Place(room, side)
    strip = edge.inside.cut_bottom(theme.PAD if side else 0)[1].cut_bottom(size[1])[0]
    return edge.part(Box.around(strip.centre, min(size[0], _AT_A_SHORT_EDGE) if side % 2 else size[0], strip.h))


def flat(stage: Box, players: Sequence[Player]) -> Places:
    room = stage.cut_bottom(prompts.HEIGHT)[1]
    (x, y), away = room.centre, (_DIAL + _BUTTONS[0]) / 2 + 3 * theme.PAD
    return Places(
        [_at_edge(room, player.side, _PLATE) for player in players],
        [_at_edge(room, side, _ONLOOKERS) for side in range(4) if all(player.side != side for player in players)],
        Place.around((x, y + theme.GAP), _DIAL, _DIAL, 0),
        [Place.around((x + away, y), *_BUTTONS, 0), Place.around((x - away, y), *_BUTTONS, 2)],
    )


def upright(stage: Box, players: Sequence[Player]) -> Places:
    room = Box.around(stage.cut_bottom(prompts.HEIGHT)[1].centre, 1840, 960)
    plates, left = room.cut_right(_PLATE[0], 2 * theme.PAD)
    buttons, dial = left.cut_bottom(2 * 76 + theme.GAP, theme.PAD)
    column = Box.around(plates.centre, plates.w, min(plates.h, 330 * len(players)))
    square = Box.around(dial.centre, dial.h, dial.h)
    return Places([*map(Place, column.rows(len(players), 12))], [], Place(square), [Place(buttons)])
