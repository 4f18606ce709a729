"""The time track: who or what acts next."""

from typing import Final

ROTATE: Final = 4
PRICES: Final = 5
ELECT: Final = 6
THE_END: Final = 7
"""Pieces 0 to 3 are the players' disks; these four are the event tokens."""

TOKEN_NAMES: Final = {ROTATE: "rotate", PRICES: "prices", ELECT: "elect", THE_END: "end"}


class Track:
    """The lowest field acts first, and on one field whatever was placed last."""

    __slots__ = ("fields", "order")

    def __init__(self) -> None:
        self.fields = [0] * 8
        """Each piece's field. A lifted piece keeps its last one."""
        self.order: list[int] = []
        """The pieces on the track, the next to act first."""

    def copy(self) -> "Track":
        twin = Track.__new__(Track)
        twin.fields = self.fields[:]
        twin.order = self.order[:]
        return twin

    def place(self, piece: int, field: int) -> None:
        """Move a piece to the top of a field."""
        order, fields = self.order, self.fields
        if piece in order:
            order.remove(piece)
        fields[piece] = field
        index = 0
        for other in order:
            if fields[other] >= field:
                break
            index += 1
        order.insert(index, piece)

    def lift(self, piece: int) -> None:
        if piece in self.order:
            self.order.remove(piece)
