"""Where a quick game begins: late in a game that the computer has played so far, with even chances for all."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final, NamedTuple

from game.records.record import Record
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy.setups import rolled_setup
from game.rules.plutocracy.tables import CORPORATIONS, PASSENGERS, THE_ENDS, TIME_PRESSURE

FILE: Final = Path(__file__).with_name("quick_starts.txt")
"""Set-up codes name a start by its place in its list, so lines may only be added, and only at the end."""

_move = cache(Move.parse)


class QuickStart(NamedTuple):
    """Shared by all callers: copy the set-up to change it."""

    setup: dict[str, Any]
    moves: tuple[Move, ...]

    @classmethod
    def parse(cls, line: str) -> "QuickStart":
        """From a line of the file."""
        players, supplies, rolls, favors, moves = line.split("|")
        setup = rolled_setup(
            CORPORATIONS[: int(players)],
            supplies.split(),
            [int(roll) for roll in rolls.split()],
            [PASSENGERS] if favors else [],
            favors.split(),
        )
        return cls(setup, tuple(_move(move) for move in moves.split(";") if move))

    def position(self) -> Plutocracy:
        state = Plutocracy.from_setup(self.setup)
        for move in self.moves:
            state.play(move)
        return state


def starts_in(text: str, players: int, passengers: bool) -> tuple[QuickStart, ...]:
    lines = (line for line in text.splitlines() if line.startswith(f"{players}|"))
    return tuple(QuickStart.parse(line) for line in lines if bool(line.split("|")[3]) == passengers)


@cache
def quick_starts(players: int, passengers: bool) -> Sequence[QuickStart]:
    return starts_in(FILE.read_text("ascii"), players, passengers)


def opening_length(record: Record) -> int:
    """How many of a record's first moves are a shipped start, or 0.

    The corporations' names, Time Pressure and head starts make no difference.
    """
    setup = record.setup
    players, variants = setup.get("players"), setup.get("variants", [])
    if record.game != Plutocracy.NAME or not isinstance(players, list) or not isinstance(variants, list):
        return 0
    if len(players) not in THE_ENDS or any(variant not in (PASSENGERS, TIME_PRESSURE) for variant in variants):
        return 0
    for start in quick_starts(len(players), PASSENGERS in variants):
        laid_out = (setup.get(key) == value for key, value in start.setup.items() if key not in ("players", "variants"))
        if all(laid_out) and tuple(record.moves[: len(start.moves)]) == start.moves:
            return len(start.moves)
    return 0
