"""What a finished solo game adds to the score tables."""

import zlib
from collections.abc import Callable
from datetime import date
from typing import Any

from game.match.flow import Finished, GameFlow, News
from game.match.match import Match
from game.match.modes import MODES
from game.records.scores import Score, Scores


def score_of(match: Match[Any], day: date) -> Score | None:
    """None for a game that is not over or has no table. Opening the same finished game twice gives the same id."""
    game, moves = match.record.game, match.record.moves
    outcome = match.state.outcome()
    if outcome is None or not MODES[game].has_score_table:
        return None
    checksum = zlib.crc32(" ".join(map(str, moves)).encode())
    won = outcome.winner is not None
    return Score(
        f"{game}-{len(moves)}-{checksum:08x}", game, match.extras.board, won, outcome.points[0], day.isoformat()
    )


def keep_score(flow: GameFlow[Any], scores: Scores, today: Callable[[], date]) -> None:
    """Enter the game's score when it ends. One that is only opened to be looked at enters nothing."""

    def observe(news: News[Any]) -> None:
        if isinstance(news, Finished) and (score := score_of(flow.match, today())):
            scores.add(score)

    flow.observers.append(observe)
