"""What the players of a game are called."""

from collections.abc import Sequence

from game.match.seats import Seat
from game.text import Names


def names_of(players: Sequence[str], seats: Sequence[Seat], in_company: bool = False) -> Names:
    """Not the name of one who has left. A corporation that a company plays together keeps its own."""
    named = zip(players, seats, strict=True)
    return tuple(
        (key, seat.short_name) for key, seat in named if seat.name and not (seat.left or (in_company and seat.human))
    )
