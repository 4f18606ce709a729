"""A cache of pictures that is bounded in bytes, since one picture at 4K can outweigh a thousand small ones."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, Protocol

from pygame import Surface

Arguments = ParamSpec("Arguments")
OVERHEAD = 600
"""About what a surface and its key weigh without any pixels."""


_FULL_AT = 3840 * 2160
_share = 1.0


class HasBytes(Protocol):
    @property
    def nbytes(self) -> int: ...


def fit_to(size: tuple[int, int]) -> None:
    """The budgets are meant for 4K. A smaller display has smaller pictures and gets its share of each."""
    global _share
    _share = max(0.25, size[0] * size[1] / _FULL_AT)


def budget(megabytes: float) -> float:
    """In bytes, on this display."""
    return megabytes * 1e6 * _share


def cached(megabytes: float) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keep the most recently used results up to this weight. They are shared, so callers must not draw on them."""

    def decorate(draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        kept: OrderedDict[Hashable, Surface] = OrderedDict()
        weight = 0

        @wraps(draw)
        def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
            nonlocal weight
            key = (args, *kwargs.items()) if kwargs else args
            if (picture := kept.get(key)) is not None:
                kept.move_to_end(key)
                return picture
            picture = kept[key] = draw(*args, **kwargs)
            weight += weigh(picture)
            while weight > budget(megabytes) and len(kept) > 1:
                weight -= weigh(kept.popitem(last=False)[1])
            return picture

        return fetch

    return decorate


def weigh(art: Surface | HasBytes) -> int:
    return art.width * art.height * 4 + OVERHEAD if isinstance(art, Surface) else art.nbytes
