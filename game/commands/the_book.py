"""What the commands that print from the book of results share."""

import contextlib
import sys
from collections.abc import Iterator

from game.career.results import enter_missing
from game.career.store import Store
from game.records.folder import data_folder
from game.records.plain import plain


@contextlib.contextmanager
def the_book(kiosk: bool) -> Iterator[Store]:
    """With every finished game entered, as at the start of the game itself."""
    store = Store(data_folder(), kiosk)
    try:
        for _step in enter_missing(store):
            pass
        yield store
    finally:
        store.close_book()


def report(store: Store, empty: bool, nothing: str) -> int:
    """Print the warnings, or else the words for `nothing` if it is empty. Returns the exit status."""
    notices = store.take_notices()
    print(end="", flush=True)
    for words in [*map(str, notices)] or [nothing] * (empty and bool(nothing)):
        print(plain(words), file=sys.stderr)
    return int(bool(notices) and empty)
