"""Giving memory back between visits, when nobody minds a slow frame."""

import contextlib
import ctypes
import gc
import sys


def release() -> None:
    """Closed screens refer to themselves, and the collector seldom looks at old objects. See `spare_the_collector`."""
    gc.collect()
    if sys.platform == "linux":
        # glibc keeps the gaps between pictures to itself unless it is asked. Other C libraries lack the function.
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
