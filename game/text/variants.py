"""What is said of each of Plutocracy's variants. One that is missing here goes by its key."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from game.rules.core import Event
from game.rules.plutocracy import tables as t
from game.text.message import Words, _


class VariantText(NamedTuple):
    name: Words
    icon: str = "star"
    summary: Words = ""
    """For the lobby."""
    tip: Words = ""
    """For the first game with it."""
    moves: Mapping[str, Words] = {}
    """What the moves that it adds are called, by their verbs."""
    deed: Callable[[Event], Words | None] = lambda event: None
    """The log’s line for an event that it adds."""


_VARIANTS: Final = {
    t.TIME_PRESSURE: VariantText(
        _("Time Pressure"),
        "time",
        _("Each turn has a clock. Whenever it runs out, your game ends one time unit sooner."),
        _(
            "Each turn has a clock. Whenever it runs out, your game ends one time unit sooner: your own THE END "
            "flag moves back along the time track. If it reaches your disk, you are out."
        ),
    ),
    t.INITIAL_AUCTION: VariantText(
        _("Initial Auction"),
        "bid",
        _("Bid time units for the order of choosing planets."),
        _(
            "You bid for the order of choosing a starting planet, and pay in time: bid 3, and your game ends "
            "3 time units sooner. A bid of nothing is allowed."
        ),
    ),
    t.PASSENGERS: VariantText(
        _("Passengers"),
        "passenger",
        _("The expansion: deliver passengers to earn favors."),
        _(
            "From your second turn on, take a passenger along and deliver them for a favor. "
            "The exchange shows where each is bound."
        ),
    ),
}


def variant_text(key: str) -> VariantText:
    return _VARIANTS.get(key) or VariantText(key)


def move_name(verb: str) -> Words:
    return next((text.moves[verb] for text in _VARIANTS.values() if verb in text.moves), verb)


def variant_deed(event: Event) -> Words | None:
    return next(filter(None, (text.deed(event) for text in _VARIANTS.values())), None)
