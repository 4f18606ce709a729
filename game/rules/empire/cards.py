"""What is printed on the cards and the player's sheet, keyed by the names that records use."""

from typing import Final, NamedTuple

from game.rules.words import N_

DIE: Final = range(1, 7)
YEAR_ONE_ROUNDS: Final = 7
ROUNDS: Final = 13
LIMIT: Final = 3
"""The most metal, wealth or military strength without the technology that raises it."""
RAISED_LIMIT: Final = 5
TRADE_PRICE: Final = 2
EXPLORATION_BONUS: Final = 1
SCIENCE_BONUS: Final = 1
WARLORD_BONUS: Final = 3

METAL, WEALTH = RESOURCES = ("metal", "wealth")
NEAR, DISTANT = PILES = ("near", "distant")


class System(NamedTuple):
    title: str
    pile: str
    resistance: int
    metal: int
    wealth: int
    points: int


HOME: Final = "home-world"
HOME_WORLD: Final = System(N_("Home World"), "", 0, 1, 1, 0)
SYSTEMS: Final = {
    "tau-ceti": System(N_("Tau Ceti"), NEAR, 4, 0, 0, 1),
    "cygnus": System(N_("Cygnus"), NEAR, 5, 0, 1, 1),
    "wolf-359": System(N_("Wolf 359"), NEAR, 5, 1, 0, 1),
    "proxima": System(N_("Proxima"), NEAR, 6, 1, 0, 1),
    "sirius": System(N_("Sirius"), NEAR, 6, 0, 0, 1),
    "procyon": System(N_("Procyon"), NEAR, 7, 0, 1, 1),
    "epsilon-eridani": System(N_("Epsilon Eridani"), NEAR, 8, 0, 0, 1),
    "canopus": System(N_("Canopus"), DISTANT, 9, 0, 1, 2),
    "polaris": System(N_("Polaris"), DISTANT, 9, 1, 0, 2),
    "galaxys-edge": System(N_("Galaxy’s Edge"), DISTANT, 10, 0, 0, 3),
}

STRIKE, PEACE, REVOLT, INVASION = "strike", "peace", "revolt", "invasion"


class EventCard(NamedTuple):
    title: str
    kind: str
    """METAL or WEALTH for a windfall of one, else STRIKE, PEACE, REVOLT or INVASION."""
    forces: tuple[int, int] = (0, 0)
    """In year 1 and in year 2."""


EVENTS: Final = {
    "asteroid": EventCard(N_("Asteroid"), WEALTH),
    "derelict-ship": EventCard(N_("Derelict Ship"), METAL),
    "strike": EventCard(N_("Strike"), STRIKE),
    "peace-and-quiet": EventCard(N_("Peace and Quiet"), PEACE),
    "small-revolt": EventCard(N_("Small Revolt"), REVOLT, (1, 2)),
    "large-revolt": EventCard(N_("Large Revolt"), REVOLT, (1, 3)),
    "small-invasion": EventCard(N_("Small Invasion"), INVASION, (1, 2)),
    "large-invasion": EventCard(N_("Large Invasion"), INVASION, (2, 3)),
}

CAPITAL_SHIPS, STARBASES = "capital-ships", "forward-starbases"
ROBOTS, DEFENSES = "robot-workers", "planetary-defenses"
TELEVISION, DIPLOMACY = "hyper-television", "interstellar-diplomacy"
COMMERCE, BANKING = "interspecies-commerce", "interstellar-banking"


class Technology(NamedTuple):
    title: str
    cost: int
    needs: str
    """The technology that must come first, or ""."""
    effect: str


TECHNOLOGIES: Final = {
    CAPITAL_SHIPS: Technology(N_("Capital Ships"), 3, "", N_("Military strength can rise to 5.")),
    STARBASES: Technology(N_("Forward Starbases"), 4, CAPITAL_SHIPS, N_("Distant systems can be explored.")),
    ROBOTS: Technology(N_("Robot Workers"), 2, "", N_("A strike leaves you half your production, rounded up.")),
    DEFENSES: Technology(N_("Planetary Defenses"), 4, ROBOTS, N_("+1 resistance against invasions.")),
    TELEVISION: Technology(N_("Hyper Television"), 3, "", N_("+1 resistance against revolts.")),
    DIPLOMACY: Technology(N_("Interstellar Diplomacy"), 5, TELEVISION, N_("Next round’s attack wins without a roll.")),
    COMMERCE: Technology(
        N_("Interspecies Commerce"), 2, "", N_("Once a round, trade 2 of a resource for 1 of the other.")
    ),
    BANKING: Technology(N_("Interstellar Banking"), 3, COMMERCE, N_("Each store holds up to 5.")),
}

TITLES: Final = {HOME: HOME_WORLD.title} | {
    name: card.title for cards in (SYSTEMS, EVENTS, TECHNOLOGIES) for name, card in cards.items()
}
"""The translatable title of every system, event and technology."""
