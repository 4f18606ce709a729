"""What the tutorial teaches, step by step."""

from typing import Final, NamedTuple

from game.rules.moves import Move
from game.rules.words import N_

OPENING: Final = tuple(map(Move.parse, ("start saturn", "start saturn", "seat", "seat", "fly S2 +13")))
"""The rival spends on seats at once and is then away until after the election."""


class Lesson(NamedTuple):
    title: str
    words: str
    task: str
    move: Move
    """For a flight, the name is the body to reach and the number the latest arrival."""
    spotlight: str
    """A world whose tag is framed, "track", or a corporation."""


LESSONS: Final = (
    Lesson(
        N_("Councilors win"),
        N_(
            "Trade brings money, money buys seats, and seats elect Councilors. You are on Saturn, "
            "where Oxygen costs 3 S€. Mars pays 5."
        ),
        N_("Buy 4 Oxygen."),
        Move("buy", number=4),
        "saturn",
    ),
    Lesson(
        N_("Time is the price"),
        N_("Every flight moves your disk along the time track. Whoever is furthest behind acts next."),
        N_("Plan a flight: go left or right to Mars, and confirm."),
        Move("fly", "mars", 8),
        "track",
    ),
    Lesson(
        N_("Sell dearly"),
        N_("Each planet demands one resource. Its tag shows which, and the price: framed in green if you carry it."),
        N_("Sell all 4 Oxygen."),
        Move("sell", number=4),
        "mars",
    ),
    Lesson(
        N_("Not too early"),
        N_("Galactica bought seats at once, and has only 5 S€ left to trade with. Let your money work first."),
        N_("Buy 5 Uranium for Saturn."),
        Move("buy", number=5),
        "galactica",
    ),
    Lesson(
        N_("Planets move"),
        N_(
            "At time 10 every planet moves on, to the place with its arrowhead. A ship that is bound for a planet’s "
            "hex rides along with it."
        ),
        N_("Pick Saturn, and fly."),
        Move("fly", "saturn", 18),
        "track",
    ),
    Lesson(
        N_("Profit"),
        N_("With this sale you have more than twice the money that you began with. Galactica has earned nothing."),
        N_("Sell all 5 Uranium."),
        Move("sell", number=5),
        "imperial",
    ),
    Lesson(
        N_("Money is power"),
        N_(
            "The election at time 25 is near, so now buy seats. The tag shows the next one’s price; Galactica "
            "holds the first two."
        ),
        N_("Buy a seat."),
        Move("seat"),
        "saturn",
    ),
    Lesson(
        N_("Take the lead"),
        N_("In a tie, the dearer seat wins. One more seat puts you ahead."),
        N_("Buy a second seat."),
        Move("seat"),
        "saturn",
    ),
)
FREE_PLAY: Final = Lesson(
    N_("To the election"),
    N_(
        "You lead on Saturn: the green +1 is the Councilor to come. Earth’s Societies give more, "
        "to those who meet their terms."
    ),
    N_("Play as you like until the election at time 25."),
    Move("retire"),
    "earth",
)
