"""A lock between processes. The system drops it when its holder dies, so it is never stale.

No library does this here: run.py needs it before anything is installed, and a save needs it within a frame.
"""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

_POLL_SECONDS = 0.002


@contextlib.contextmanager
def locked(path: Path, timeout: float) -> Iterator[int]:
    """Hold a lock file and yield its descriptor. Raises OSError, and TimeoutError if its holder will not let go."""
    try:
        handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except FileNotFoundError:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        deadline = time.perf_counter() + timeout
        while not _try_to_lock(handle):
            if time.perf_counter() >= deadline:
                raise TimeoutError("another copy of the game is using it")
            time.sleep(_POLL_SECONDS)
        yield handle
    finally:
        os.close(handle)


def _try_to_lock(handle: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # These two mean that it is held. Any other means a file system without locks, where going on matters more.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True
