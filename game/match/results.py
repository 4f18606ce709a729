"""What a finished solo game adds to the score tables."""

import zlib
from datetime import date
from typing import Any

from game.match.match import Match
from game.match.new_games import board_of
from game.records.scores import Score
from game.rules.empire import Empire
from game.rules.solo import Solo


def score_of(match: Match[Any], day: date) -> Score | None:
    """None for a game that is not over or has no table. Opening the same finished game twice gives the same id."""
    state = match.state
    if not state.over or not isinstance(state, Solo | Empire):
        return None
    won, points = (
        (state.result == "won", state.delivered)
        if isinstance(state, Solo)
        else (state.score is not None, state.score or 0)
    )
    moves = zlib.crc32(" ".join(map(str, match.record.moves)).encode())
    return Score(
        f"{state.NAME}-{len(match.record.moves)}-{moves:08x}",
        state.NAME,
        board_of(match.record),
        won,
        points,
        day.isoformat(),
    )
