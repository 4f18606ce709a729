"""What the players have in hand, for the board to show."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.rules.board import NOWHERE
from game.rules.moves import Move
from game.seat.voyage.destinations import Destinations
from game.ui.board.voyage.caption import Caption
from game.ui.board.voyage.courses import Course
from game.ui.board.voyage.exchange import Choose
from game.ui.board.voyage.itinerary import Itinerary
from game.ui.toolkit import Box, Item


def _choose_nothing(player: int, world: str) -> None:
    pass


class Highlights(NamedTuple):
    courses: Sequence[Course] = ()
    move: Move | None = None
    """The mover's."""
    arrival: int | None = None
    """Where the mover's flight would put their disk."""
    body: int = NOWHERE
    """The body that they are choosing."""
    notes: Mapping[int, Sequence[Item]] = {}
    """For a player's panel."""
    any_hex: bool = False
    """Somebody is choosing a hex rather than a body."""
    caption: Caption | None = None
    drawers: Collection[int] = ()
    """The players whose drawer, or a card that asks them, lies over their facts."""
    unfolded: Collection[int] = ()
    """The players at a table whose dock or drawer is open."""
    itineraries: Sequence[Itinerary] = ()
    dock_rows: Sequence[Box] = ()
    """Where docks reach onto the map."""
    destinations: Mapping[int, Destinations] = {}
    """For each person. An exchange serves the first of its readers who is here."""
    choose: Choose = _choose_nothing
    """What a touch on an exchange does."""
