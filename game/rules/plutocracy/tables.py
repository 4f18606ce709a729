"""The printed names and numbers."""

from typing import Final

from game.rules.track import ELECT, PRICES, ROTATE
from game.rules.voyage import ROTATION_PERIOD

CORPORATIONS: Final = ("imperial", "galactica", "cosmos", "horizon")
TIME_PRESSURE: Final = "time-pressure"
INITIAL_AUCTION: Final = "initial-auction"
PASSENGERS: Final = "passengers"
VARIANTS: Final = (TIME_PRESSURE, INITIAL_AUCTION, PASSENGERS)
"""Those of the printed game. `variants.VARIANTS` has all that can be played."""

RESOURCES: Final = ("oxygen", "carbon", "uranium", "plants", "water")
DEMANDS: Final = (-1, 0, 1, 2, 3, 4)
"""The resource that each world demands. Earth has no market."""
HOLD: Final = 5
LOWEST_PRICE: Final = 1
HIGHEST_PRICE: Final = 7
STARTING_MONEY: Final = 12
MOST_HEAD_START: Final = 99

SEAT_PRICES: Final = (3, 4, 6, 9, 13, 18, 24, 31)
FREE: Final = -1
ELECTION_AWARDS: Final = ((1,), (1,), (2, 1))
"""The Councilors for each parliament's first and second, election by election."""

SOCIETIES: Final = ("high", "scientists", "influencers", "merchants")
SOCIETY_NEEDS: Final = (25, 1, 4, 3)
"""Money, aliens, parliaments with a Member, and different resources."""
SOCIETY_AWARDS: Final = (3, 2)

FAVORS: Final = (
    "alchemy",
    "lobbyism",
    "quantum-physics",
    "astro-jump",
    "subsidy",
    "election-fraud",
    "speculation",
    "hyper-drive",
)
FAVORS_IN_PLAY: Final = 5
SUBSIDY: Final = 8
ALCHEMY_UNITS: Final = 3
DIE: Final = 12

THE_ENDS: Final = {2: 75, 3: 75, 4: 60}
PERIODS: Final = {
    2: {ROTATE: ROTATION_PERIOD, PRICES: 20, ELECT: 25},
    3: {ROTATE: ROTATION_PERIOD, PRICES: 15, ELECT: 25},
    4: {ROTATE: ROTATION_PERIOD, PRICES: 12, ELECT: 20},
}

ACTIVE: Final = "active"
RETIRED: Final = "retired"
REMOVED: Final = "removed"

# What the game is waiting for.
DRAWING: Final = "drawing"
BIDDING: Final = "bidding"
STARTING: Final = "starting"
ACTING: Final = "acting"
ROLLING: Final = "rolling"

# How far a turn has got. A later step closes the earlier ones.
FRESH: Final = 0
SOLD: Final = 1
BOUGHT: Final = 2
SEATED: Final = 3
