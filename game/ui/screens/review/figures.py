"""Numbers and times in the review."""

from collections.abc import Callable

from game.rules.board import BODIES, NOWHERE
from game.rules.voyage import Voyage
from game.text import Words, _, name


def percent(share: float) -> Words:
    return _("{percent}%", percent=round(100 * share))


def signed(number: float, written: Callable[[float], Words]) -> Words:
    """With its sign, unless it is written as 0."""
    size = written(abs(number))
    return size if size == written(0) else ("+" if number > 0 else "\N{MINUS SIGN}") + size


def arrival(future: Voyage) -> Words:
    """A flight by its end, for two to the same world may differ in nothing else. `future` is from `foresee`."""
    body = future.body_on(future.ships[future.turn])
    place = _("Empty space") if body == NOWHERE else name(BODIES[body])
    return _("{place} at time {time}", place=place, time=future.now)
