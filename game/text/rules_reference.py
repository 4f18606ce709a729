"""The words of the rules reference."""

from typing import Final, NamedTuple

from controllers.intents import Action
from game.rules.empire import Empire
from game.rules.empire.cards import TECHNOLOGIES
from game.rules.plutocracy import Plutocracy
from game.rules.solo import Solo
from game.rules.words import N_


class Entry(NamedTuple):
    icon: str
    title: str
    """Empty where the icon has a name in records, which is then the title."""
    text: str


class Section(NamedTuple):
    heading: str
    entries: tuple[Entry, ...]


class Chapter(NamedTuple):
    tab: str
    sections: tuple[Section, ...]


def _section(heading: str, *entries: tuple[str, str, str]) -> Section:
    return Section(heading, tuple(Entry(*entry) for entry in entries))


FAVOR_TEXTS: Final[dict[str, str]] = {
    "alchemy": N_("Swap any three units in your hold for three others."),
    "lobbyism": N_("Take the cheapest free seat on this planet without paying."),
    "quantum-physics": N_("One position before or after a planet or Earth, act as if you were on it."),
    "astro-jump": N_("Instead of flying, jump to any hex of the Asteroid’s path in no time."),
    "subsidy": N_("Take 8 S€."),
    "election-fraud": N_("Send one Councilor to the Council at once."),
    "speculation": N_("Sell for a roll of the twelve-sided die for each unit, leaving the price as it is."),
    "hyper-drive": N_("Shorten one flight by up to the number rolled when you took this favor."),
}

_PLUTOCRACY: Final = (
    _section(
        N_("The goal"),
        (
            "councilor",
            N_("Councilors win"),
            N_(
                "Whoever has the most Councilors in the Plutocratic Council at the end wins. "
                "Money and cargo count for nothing then."
            ),
        ),
        (
            "coin",
            N_("Trade for money"),
            N_(
                "You start with 12 S€. Each planet sells one resource and buys another: "
                "load up cheaply and sell where it is wanted."
            ),
        ),
        (
            "seat",
            N_("Win elections"),
            N_("Money buys seats in the five parliaments. Three elections turn majorities into Councilors."),
        ),
        (
            "@earth",
            N_("Join Societies"),
            N_("Each of four Societies on Earth gives Councilors to the first two players who come and join it."),
        ),
        (
            "hint",
            N_("Do not buy seats too early"),
            N_("Money spent on seats cannot buy cargo. Trade first, and buy seats shortly before an election."),
        ),
    ),
    _section(
        N_("The time track"),
        (
            "time",
            N_("Whoever is furthest behind acts"),
            N_(
                "There are no rounds. Flying moves your disk along the track, and the disk or event on the lowest "
                "field is next. Short flights can give you several turns in a row."
            ),
        ),
        (
            "up",
            N_("Last come, first served"),
            N_(
                "On a shared field, whatever arrived last acts first. "
                "Land on an event’s field and you act just before it."
            ),
        ),
        (
            "end",
            "",
            N_(
                "The game ends at time 75, or at 60 with four players. "
                "You may arrive exactly then and take a last turn, but never fly past it."
            ),
        ),
        (
            "trophy",
            N_("Ties"),
            N_("Between players with equally many Councilors, the one who has used less time ranks higher."),
        ),
    ),
    _section(
        N_("A turn"),
        (
            "sell",
            N_("First sell"),
            N_("On a planet, sell any amount of what it demands at the price shown. That price then falls by 1."),
        ),
        (
            "buy",
            N_("Then buy"),
            N_("Buy what the planet supplies, and that price rises by 1. Your hold takes 5 units of each resource."),
        ),
        (
            "seat",
            N_("Then buy seats"),
            N_("Buy any number, always the cheapest that are free. In S€ they cost 3, 4, 6, 9, 13, 18, 24 and 31."),
        ),
        (
            "alien",
            N_("Away from the planets"),
            N_("On the Asteroid you can save one alien. On Earth you can join Societies."),
        ),
        (
            "fly",
            N_("Last, fly or retire"),
            N_(
                "Only this step is a must. "
                "If you retire you take no more turns, but your seats still count in elections."
            ),
        ),
    ),
    _section(
        N_("Flying"),
        (
            "fly",
            N_("Distance plus 2"),
            N_(
                "Fly to any other hex on an orbit or on the Asteroid’s path. "
                "That takes one time unit for each hex, around the Sun, and 2 for take-off and landing."
            ),
        ),
        (
            "rotate",
            N_("Aim ahead"),
            N_(
                "Your ship takes its hex at once. "
                "A planet that is on that hex, or comes to it, carries the ship along from then on."
            ),
        ),
        (
            "time",
            N_("Waiting"),
            N_("You may add time to any flight: to let a planet come to you, or to arrive after prices have changed."),
        ),
        (
            "@asteroid",
            N_("The Asteroid is doomed"),
            N_(
                "At the sixth rotation it falls into the Sun. "
                "Anyone whose ship is on it is out of the game, and their seats become free."
            ),
        ),
    ),
    _section(
        N_("Events and elections"),
        (
            "rotate",
            "",
            N_(
                "Every 10 time units, the planets and Earth move one position clockwise and the Asteroid one toward "
                "the Sun."
            ),
        ),
        (
            "prices",
            "",
            N_(
                "Every planet pays 1 more and charges 1 less, within 1 to 7. "
                "This comes every 20, 15 or 12 time units with two, three or four players."
            ),
        ),
        (
            "elect",
            "",
            N_(
                "Elections are at 25, 50 and 75, or with four players at 20, 40 and 60. "
                "In the first two, the leader of each parliament gains 1 Councilor."
            ),
        ),
        (
            "councilor",
            N_("The third election"),
            N_("Each parliament gives 2 Councilors to its leader and 1 to the runner-up."),
        ),
        (
            "seat",
            N_("A tied parliament"),
            N_("Of two players with equally many seats, the one with the dearest seat leads."),
        ),
    ),
    _section(
        N_("Societies"),
        (
            "@earth",
            N_("Two places in each"),
            N_(
                "The first player to join a Society gains 3 Councilors and the second 2. You must be on Earth. "
                "You pay nothing, and may join several at once."
            ),
        ),
        ("high", "", N_("Have at least 25 S€.")),
        ("scientists", "", N_("Have an alien from the Asteroid on board.")),
        ("influencers", "", N_("Have a seat in at least four parliaments.")),
        ("merchants", "", N_("Have at least three different resources in your hold.")),
    ),
    _section(
        N_("Variants"),
        (
            "time",
            N_("Time Pressure"),
            N_(
                "You have 90 seconds for a turn. Each time they run out, your own THE END moves back one field and "
                "the clock starts again. If it reaches your disk, you are out."
            ),
        ),
        (
            "bid",
            N_("Initial Auction"),
            N_(
                "Bid time units for your place in the order of choosing a starting planet. "
                "If you are outbid, you bid again. Your final bid moves your own THE END back that far."
            ),
        ),
        (
            "end",
            N_("Your own THE END"),
            N_(
                "In both variants you cannot fly past your own THE END. "
                "A tie goes first to the player who stopped furthest from theirs."
            ),
        ),
    ),
)

_PASSENGERS: Final = (
    _section(
        N_("Passengers"),
        (
            "passenger",
            N_("Pick up"),
            N_(
                "One passenger waits on each planet and on Earth. "
                "From your second turn on, you may take one aboard at any point before you fly. There is room for one."
            ),
        ),
        (
            "check",
            N_("Deliver"),
            N_(
                "Drop the passenger off where they are bound. "
                "If you hold no favor, you may then take one of those on display, along with its coins."
            ),
        ),
        (
            "coin",
            N_("Pay the other favors"),
            N_(
                "To take a favor you must put 1 S€ on each one left on display. "
                "The coins that come with it count toward that."
            ),
        ),
        (
            "star",
            N_("Use or return"),
            N_(
                "A favor works once and goes back on display. You may also return it unused. "
                "You cannot take a favor in the turn in which you used it."
            ),
        ),
    ),
    _section(N_("The favors"), *((favor, "", words) for favor, words in FAVOR_TEXTS.items())),
)

_SOLO: Final = (
    _section(
        "Passengers Solo",
        (
            "trophy",
            N_("Last until THE END"),
            N_(
                "You run a shuttle between the five planets and Earth, with no trade and no elections. "
                "Get through the last deal, at time 100, 120 or 140, and you win."
            ),
        ),
        (
            "passenger",
            N_("NEW PASSENGERS"),
            N_("At the start and every 20 time units, one more passenger joins the queue on each world."),
        ),
        (
            "warning",
            N_("Two ways to lose"),
            N_(
                "You lose if a world would get a fourth passenger, or if pile and discard are both empty when a card "
                "is due. Delivering puts cards back."
            ),
        ),
        (
            "rotate",
            "",
            N_("The worlds move on every 10 time units, and flights work as in Plutocracy. There is no Asteroid."),
        ),
    ),
    _section(
        N_("A turn"),
        ("check", N_("First deliver"), N_("Everybody on board who is bound for this world gets off.")),
        (
            "seat",
            N_("Then board"),
            N_("You have two first-class and two second-class seats. Once seated, nobody changes places."),
        ),
        (
            "first-class",
            N_("First class"),
            N_("First-class passengers accept only a first-class seat. The others sit anywhere."),
        ),
        ("fly", N_("Last, fly"), N_("Every turn ends with a flight. Here it may take you past THE END.")),
    ),
)

_EMPIRE: Final = (
    _section(
        "Micro Space Empire",
        (
            "points",
            N_("Thirteen rounds"),
            N_("Grow an empire from your Home World. Year 1 has seven rounds and year 2 has six."),
        ),
        (
            "star",
            N_("Points"),
            N_("At the end you score the points of the systems you hold, and 1 for each technology."),
        ),
        (
            "trophy",
            N_("Bonuses"),
            N_(
                "Gain 1 point for exploring every system, 1 for having every technology, and 3 for holding every "
                "system."
            ),
        ),
        (
            "warning",
            N_("Do not stand alone"),
            N_("In year 2, a revolt or invasion ends the game with no score if the Home World is all that you hold."),
        ),
    ),
    _section(
        N_("A round"),
        (
            "military",
            N_("Attack or pass"),
            N_(
                "Explore a new system or attack an unaligned one. "
                "It is yours if a die plus your military strength reaches its resistance. Failing costs 1 strength."
            ),
        ),
        (
            "metal",
            N_("Collect"),
            N_("Your systems produce metal and wealth. Each store holds 3, and the rest is lost."),
        ),
        (
            "capital-ships",
            N_("Build and research"),
            N_(
                "Once a round, 1 metal and 1 wealth buy 1 military strength, up to 3. "
                "You may also buy one technology with wealth."
            ),
        ),
        ("die", N_("Draw an event"), N_("It may bring a windfall, trouble or nothing at all.")),
        (
            "lock",
            N_("Distant systems"),
            N_("To explore these you need Forward Starbases, and no system may be unaligned."),
        ),
    ),
    _section(
        N_("Events"),
        (
            "revolt",
            N_("Revolt"),
            N_(
                "It hits the system with the lowest resistance. "
                "If a die plus the revolt’s force reaches that number, the system becomes unaligned."
            ),
        ),
        (
            "invasion",
            N_("Invasion"),
            N_(
                "It hits your newest system, and is rolled in the same way. "
                "Revolts and invasions are stronger in year 2."
            ),
        ),
        ("strike", "", N_("You collect nothing in the next round.")),
        (
            "derelict-ship",
            N_("Windfalls"),
            N_("The Derelict Ship brings 1 metal and the Asteroid 1 wealth, if your store has room."),
        ),
    ),
    _section(
        N_("Technologies"),
        (
            "lock",
            N_("Four pairs"),
            N_("They are listed in pairs. You need the first of a pair before you can research the second."),
        ),
        *((key, "", technology.effect) for key, technology in TECHNOLOGIES.items()),
    ),
)

_CREDITS: Final = _section(
    N_("Credits"),
    (
        "councilor",
        "Plutocracy",
        N_("Plutocracy is a board game by Claudio Bierig, developed by Doppeldenkspiele. Passengers is its expansion."),
    ),
    ("military", "Micro Space Empire", N_("Micro Space Empire is a print-and-play game by Robert Bartelli.")),
    (
        "help",
        N_("An unofficial adaptation"),
        N_("The designers and publishers have no part in this program. Its art, sound and texts are its own."),
    ),
    ("log", N_("Typefaces"), N_("Barlow, Federo and Noto are used under the SIL Open Font License.")),
    ("computer", N_("Translations"), N_("The translations are machine-made.")),
)

CHAPTERS: Final = {
    Plutocracy.NAME: Chapter("Plutocracy", _PLUTOCRACY),
    "passengers": Chapter(N_("Passengers"), _PASSENGERS),
    Solo.NAME: Chapter(N_("Solo"), _SOLO),
    Empire.NAME: Chapter(N_("Empire"), _EMPIRE),
    "controls": Chapter(N_("Controls"), (_section(N_("Controls")),)),
    "credits": Chapter(N_("Credits"), (_CREDITS,)),
}

ACTION_HELP: Final = {
    Action.UP: N_("Move the focus, or pick a planet."),
    Action.CONFIRM: N_("Do what has the focus."),
    Action.BACK: N_("Go back, or undo a step of your turn."),
    Action.PAUSE: N_("Open the pause menu."),
    Action.LESS: N_("Lower an amount, or wait less."),
    Action.MORE: N_("Raise an amount, or wait longer."),
    Action.OTHER: N_("Plan a flight, or see other flights."),
    Action.EXPLAIN: N_("Ask about anything, or get a hint."),
    Action.OVERVIEW: N_("See the standing and what has happened."),
}
_PROMPTS: Final = Entry(
    "pause", N_("The buttons at the edge"), N_("They undo, explain, show what has happened and pause.")
)
MOUSE_HELP: Final = (
    Entry("mouse", N_("Left button"), N_("Click a button to use it, or a planet to plan a flight there.")),
    Entry("undo", N_("Right button"), N_("Go back, or undo a step of your turn.")),
    Entry("plus", N_("Wheel"), N_("Change an amount, or how long you wait.")),
    Entry("help", N_("Middle button"), N_("Ask about anything, or get a hint.")),
    _PROMPTS,
)
TOUCH_HELP: Final = (
    Entry("touch", N_("Tap"), N_("Tap a button to use it, or a planet to plan a flight there.")),
    Entry("fly", N_("Drag"), N_("You can also drag your ship to where it should go.")),
    Entry("plus", N_("Amounts"), N_("Tap on either side of a number to change it.")),
    _PROMPTS,
)
