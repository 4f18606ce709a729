"""What a sitting needs to know of each game beyond its rules."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import Any, Final, NamedTuple

from game.match import new_games
from game.match.match import Match
from game.records.record import Record
from game.rules.empire import Empire
from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo


class Mode(NamedTuple):
    again: Callable[[Random, Match[Any], date], Record]
    """The record that "play again" starts on a day."""
    restart: Callable[[Random, Match[Any], date], Record]
    has_score_table: bool = False
    has_flights: bool = False
    forced_move: Callable[[Any], Move | None] = lambda state: None


def _only_move(state: Empire) -> Move | None:
    # After a purchase the player still has a choice: to take it back.
    if state.traded or state.built or state.researched:
        return None
    legal = state.legal_moves()
    return legal[0] if len(legal) == 1 else None


MODES: Final = {
    Plutocracy.NAME: Mode(new_games.rematch, new_games.restart, has_flights=True),
    Solo.NAME: Mode(new_games.retry, new_games.retry, has_score_table=True, has_flights=True),
    Empire.NAME: Mode(new_games.retry, new_games.retry, has_score_table=True, forced_move=_only_move),
}
