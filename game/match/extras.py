"""What a save holds beside its set-up and moves."""

from dataclasses import dataclass, field
from typing import Any, Self

from game.match.seats import LONGEST_TURN, Seat, number_between


@dataclass
class Extras:
    seats: list[Seat] = field(default_factory=list)
    seed: int | None = None
    """Decides every card and die."""
    clock: float | None = None
    """The seconds that the mover has left."""
    hints: bool = False
    """Whether hints are allowed under Time Pressure."""
    board: str = ""
    """The score table that a solo game counts for."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """People edit saves, and nothing here bears on the rules, so whatever is unusable takes its default."""
        seats, seed, board = data.get("seats"), data.get("seed"), data.get("board")
        return cls(
            seats=[Seat.from_json(seat) for seat in seats] if isinstance(seats, list) else [],
            seed=seed if type(seed) is int else None,
            clock=number_between(data.get("clock"), 0, LONGEST_TURN, None),
            hints=data.get("hints") is True,
            board=board if isinstance(board, str) else "",
        )

    def to_json(self) -> dict[str, Any]:
        """Without the keys that stand at their defaults."""
        data = {
            "seats": [seat.to_json() for seat in self.seats] or None,
            "seed": self.seed,
            "clock": self.clock,
            "hints": self.hints or None,
            "board": self.board or None,
        }
        return {key: value for key, value in data.items() if value is not None}
