"""Saying what a record seems to mean but does not. It goes to standard error, so JSON output stays as it is."""

import sys

from game.records.plain import plain
from game.records.reader import setup_warnings
from game.records.record import Record


def warn(file: str, record: Record) -> None:
    for warning in setup_warnings(record):
        print(end="", flush=True)
        print(plain(f"{file}: {warning}"), file=sys.stderr)
