"""Numbers in the review."""

from collections.abc import Callable

from game.ui.i18n import _


def percent(share: float) -> str:
    return _("{percent}%", percent=round(100 * share))


def signed(number: float, written: Callable[[float], str]) -> str:
    """With its sign, unless it is written as 0."""
    size = written(abs(number))
    if size == written(0):
        return size
    return f"+{size}" if number > 0 else f"\N{MINUS SIGN}{size}"
