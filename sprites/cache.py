"""A cache of pictures that is bounded in bytes, since one picture at 4K can outweigh a thousand small ones."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")
OVERHEAD = 600
"""About what a surface and its key weigh without any pixels."""


_FULL_AT = 3840 * 2160
_share = 1.0


def fit_to(size: tuple[int, int]) -> None:
    """The budgets are meant for 4K. A smaller display has smaller pictures and gets its share of each."""
    global _share
    _share = max(0.3, size[0] * size[1] / _FULL_AT)


def budget(megabytes: float) -> float:
    """In bytes, on this display."""
    return megabytes * 1e6 * _share


def cached(megabytes: float) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keep the most recently used results up to this weight. They are shared, so callers must not draw on them."""

    def decorate(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept: OrderedDict[Hashable, Surface] = OrderedDict()
        lock = threading.Lock()
        weight = 0

        @wraps(draw)
        def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            nonlocal weight
            key = (args, *kwargs.items()) if kwargs else args
            with lock:
                if (picture := kept.get(key)) is not None:
                    kept.move_to_end(key)
                    return picture
            picture = draw(*args, **kwargs)
            with lock:
                if key not in kept:
                    kept[key] = picture
                    weight += weigh(picture)
                while weight > budget(megabytes) and len(kept) > 1:
                    weight -= weigh(kept.popitem(last=False)[1])
            return picture

        return fetch

    return decorate


def weigh(art: object) -> int:
    """The bytes in a surface, an array, or a tuple of such."""
    if isinstance(art, Surface):
        return art.width * art.height * 4 + OVERHEAD
    return sum(map(weigh, art)) if isinstance(art, tuple) else int(getattr(art, "nbytes", 0))
