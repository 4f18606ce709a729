"""Taking the names of people who have been removed out of stored seats."""

import contextlib
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from game.records.disk import Disk
from game.records.document import Document, encode_document, parse_document, read_bytes, tidy
from game.records.reader import MAX_BYTES
from game.rules.words import Problem

_LISTS_OF_SEATS = ("seats", "company")


def erase_in(seats: Iterable[Any], people: Collection[str]) -> bool:
    """Returns whether any seat had such a name. The id stays: it shows that a person began in the seat."""
    found = False
    for seat in (seat for seat in seats if isinstance(seat, dict)):
        if any(tidy(key) == "person" and isinstance(value, str) and value in people for key, value in seat.items()):
            names = [key for key, value in seat.items() if tidy(key) == "name" and value]
            seat.update(dict.fromkeys(names, ""))
            found |= bool(names)
    return found


def erase_in_record(document: Document, people: Collection[str]) -> bool:
    lists = (document.get(key) for key in _LISTS_OF_SEATS)
    return erase_in((seat for seats in lists if isinstance(seats, list) for seat in seats), people)


def erase_in_file(disk: Disk, path: Path, people: Collection[str]) -> None:
    """The file keeps its date. One that is damaged or of a newer format is left as it is. Raises OSError."""
    with contextlib.suppress(FileNotFoundError, IsADirectoryError, Problem):
        letters = read_bytes(path, MAX_BYTES).replace(b"\0", b"")
        if not any(person.encode() in letters or not person.isascii() for person in people):
            return
        with disk.lock(path):
            status, document = path.stat(), parse_document(read_bytes(path, MAX_BYTES), _LISTS_OF_SEATS, MAX_BYTES)
            if erase_in_record(document, people):
                disk.write(path, encode_document(document, MAX_BYTES))
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
