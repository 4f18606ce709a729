"""Which moves were a person's own choice. It follows from the record, so it holds for a reopened game too."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import Any, Final

from game.career.catalog import CHALLENGES
from game.match.match import Match
from game.match.new_games import dealt_opening
from game.match.replay import seat_histories
from game.match.seats import PERSON, UNKNOWN, Seat
from game.opponents import nearest_level
from game.rules.moves import Move
from game.text import Words, _

_SET_UP: Final = _("It is part of the set-up.")
_BY_THE_COMPUTER: Final = _("The computer was playing for this corporation.")
_UNKNOWN: Final = _("The save does not say who was playing for this corporation.")


def levels_of(played: Match[Any]) -> list[str | None]:
    """None for a seat that a person has held at some time."""
    return [
        None if seat.conceded or any(spell.by == PERSON for spell in seat.history) else _level_of(seat)
        for seat in played.seats
    ]


def _level_of(seat: Seat) -> str | None:
    return nearest_level(seat.strength) if seat.level else None


def _given(played: Match[Any]) -> int:
    """How many of the first moves set the game up. One that was played on from among them has only the earlier."""

    def shared(opening: Sequence[Move]) -> int:
        return sum(takewhile(bool, map(eq, opening, played.record.moves)))

    record = played.record
    openings = [
        challenge.opening
        for challenge in CHALLENGES.values()
        if (challenge.game, challenge.setup, challenge.seed) == (record.game, record.setup, played.seed)
    ]
    return max(played.given, shared(dealt_opening(played)), *map(shared, openings))


def unchosen_moves(played: Match[Any]) -> dict[int, Words]:
    """The moves that set the game up, and those in a person's seat that may not be theirs: each index, and why."""
    found, state = {}, played.start.copy()
    histories, levels = seat_histories(played), levels_of(played)
    for index, move in enumerate(played.record.moves):
        if state.turn >= 0 and levels[state.turn] is None:
            spell = next(spell for spell in reversed(histories[state.turn]) if spell.since <= index)
            if spell.by != PERSON:
                found[index] = _UNKNOWN if spell.by == UNKNOWN else _BY_THE_COMPUTER
        state.apply(move)
    return found | dict.fromkeys(range(_given(played)), _BY_THE_COMPUTER if played.quick else _SET_UP)
