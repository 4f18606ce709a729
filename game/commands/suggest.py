"""`plutocracy suggest`: the moves that the computer would play."""

import json
from collections.abc import Sequence

from game import opponents
from game.commands.replay import error_line
from game.commands.warnings import warn
from game.records.plain import excerpt
from game.records.reader import RecordError, read_game
from game.rules.words import Problem


def suggest(files: Sequence[str], level: str, seconds: float) -> int:
    # Checked here and not with the other arguments, so that only this command pays for loading the opponents.
    if level not in opponents.LEVELS:
        raise Problem(
            '--level must be one of {levels}, not "{level}".', levels=", ".join(opponents.LEVELS), level=excerpt(level)
        )
    status = 0
    for file in files:
        try:
            record, state = read_game(file)
        except RecordError as error:
            status = 1
            print(error_line(error), flush=True)
        else:
            warn(file, record)
            moves = opponents.suggest(state, level, seconds, seed=len(record.moves))
            print(json.dumps([str(move) for move in moves]), flush=True)
    return status
