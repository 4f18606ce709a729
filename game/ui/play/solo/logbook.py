"""On the couch, beneath the cabin: the liner, and how many passengers it has brought to each world."""

from collections import Counter
from typing import Final

from game.rules.board import BODIES, WORLDS
from game.rules.solo import Solo
from game.rules.solo_events import SoloDelivered
from game.text import _, join, name
from game.text.names import livery
from game.ui.board.voyage.board import VoyageBoard
from game.ui.components.liner import liner
from game.ui.play.component import Component
from game.ui.play.solo.warning import LossWarning
from game.ui.toolkit import CENTRE, Box, Panel, Word
from sprites import theme
from sprites.text import DISPLAY

_HEADING: Final = 42
_TALLY: Final = 84
_MARGIN: Final = 10
_LEAST_LINER: Final = 64


class Logbook(Component):
    """It fills what the warning leaves of the column."""

    def __init__(self, board: VoyageBoard[Solo], warning: LossWarning) -> None:
        self._board = board
        self._warning = warning

    def panels(self) -> list[Panel]:
        board, director = self._board, self._board.director
        place = board.layout.notice_place
        room = place.inside.cut_top(sum(panel.area.h + theme.GAP for panel in self._warning.panels()))[1]
        if board.layout.table or room.h < _TALLY + 2 * _MARGIN:
            return []
        delivered: Counter[str] = Counter()
        for event in director.seen:
            if isinstance(event, SoloDelivered):
                delivered[event.world] += event.passengers
        facts = livery(director.shown, 0), tuple(delivered[BODIES[world]] for world in WORLDS)
        return board.behind_curtain([board.staging.maker.kept("logbook", place.part(room), _draw, *facts)])


def _draw(panel: Panel, corporation: str, counts: tuple[int, ...]) -> None:
    """Where it is low, the liner is left out, and then the heading."""
    panel.plate(panel.area, theme.PANEL, theme.BRONZE, 14)
    room, title = panel.area.inset(14, _MARGIN), _("Delivered: {count}", count=sum(counts))
    in_words = join(" · ", [name(BODIES[world]) + f" {count}" for world, count in zip(WORLDS, counts, strict=True)])
    panel.topic(panel.area, lambda: (title, in_words))
    if room.h >= _TALLY + _HEADING + _LEAST_LINER:
        room, berth = room.cut_bottom(_TALLY + _HEADING)
        panel.add(liner(corporation, berth.inset(6)))
    if room.h >= _TALLY + _HEADING:
        heading, room = room.cut_top(room.h * _HEADING / (_TALLY + _HEADING))
        panel.row([Word(title, theme.GOLD, DISPLAY)], heading, 32, CENTRE)
    tally = Box.around(room.centre, room.w, _TALLY)
    for world, count, cell in zip(WORLDS, counts, tally.columns(len(WORLDS), 0), strict=True):
        figure, globe = cell.cut_bottom(36)
        panel.icon(f"@{BODIES[world]}", globe.centre, 46, alpha=255 if count else 110)
        panel.row([Word(str(count), theme.TEXT if count else theme.MUTED)], figure, 30, CENTRE)
