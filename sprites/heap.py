"""Gives freed memory back to the system. Left alone, glibc keeps the gaps between pictures: about 100 MB in a game.

With another C library nothing is done.
"""

import ctypes
import sys
from typing import Final

_C: Final = ctypes.CDLL(None) if sys.platform == "linux" else None
_GLIBC: Final = _C if hasattr(_C, "malloc_trim") else None
_M_TRIM_THRESHOLD: Final = -1
_M_MMAP_THRESHOLD: Final = -3
_M_ARENA_MAX: Final = -8
_LARGEST_THRESHOLD: Final = 32 << 20

if _GLIBC:
    # Before any thread starts, or each would keep a heap of its own, with its own gaps.
    _GLIBC.mallopt(_M_ARENA_MAX, 1)


def map_from(size: int) -> None:
    """Blocks of so many bytes get pages of their own. Fresh pages are slow, so frames should not make any so large."""
    if _GLIBC:
        for setting in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
            _GLIBC.mallopt(setting, min(size, _LARGEST_THRESHOLD))


def trim() -> None:
    """It takes a millisecond or two."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
