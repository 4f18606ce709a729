"""`plutocracy replay`: check records and print where each game stands."""

import json
import sys
from collections.abc import Sequence

from game.commands.standing import leavers_in, names_in, standing
from game.commands.warnings import warn
from game.records.plain import plain
from game.records.reader import RecordError, read_game
from game.records.record import Record
from game.rules.core import Game


def replay(files: Sequence[str], as_json: bool) -> int:
    status = 0
    for file in files:
        try:
            record, state = read_game(file)
        except RecordError as error:
            status = 1
            if as_json:
                print(error_line(error))
            else:
                print(end="", flush=True)  # Keeps the files in order when both streams go to one place.
                print(error, file=sys.stderr)
        else:
            warn(file, record)
            print(_json_line(record, state) if as_json else f"{plain(file)}: {standing(record, state)}")
    return status


def _json_line(record: Record, state: Game) -> str:
    names = names_in(record, state)
    return json.dumps(state.summary() | ({"names": names} if names else {}) | leavers_in(record, state))


def error_line(error: RecordError) -> str:
    """A bad file as one line of JSON."""
    return json.dumps({"error": str(error)} | ({} if error.move is None else {"move": error.move}))
