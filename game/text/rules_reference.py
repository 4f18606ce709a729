"""The words of the rules reference."""

from typing import Final, NamedTuple

from controllers.intents import Action
from game.rules.empire import Empire
from game.rules.empire.cards import TECHNOLOGIES
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.variants import VARIANTS
from game.rules.solo import Solo
from game.text.message import Words, _, join
from game.text.names import name
from game.text.variants import variant_text


class HelpEntry(NamedTuple):
    icon: str
    title: Words
    text: Words


class HelpSection(NamedTuple):
    heading: Words
    entries: list[HelpEntry]


class HelpChapter(NamedTuple):
    tab: Words
    sections: list[HelpSection]


_Sections = dict[Words, dict[tuple[str, Words], Words]]
"""Under each heading, the entries' texts by their icon and title. An empty title stands for the icon's name."""


def _chapter(tab: Words, sections: _Sections) -> HelpChapter:
    def entries(heading: Words) -> list[HelpEntry]:
        return [HelpEntry(icon, title or name(icon), text) for (icon, title), text in sections[heading].items()]

    return HelpChapter(tab, [HelpSection(heading, entries(heading)) for heading in sections])


def _variant(key: str) -> tuple[tuple[str, Words], Words]:
    """A variant without rules of its own here is explained by its tip."""
    text = variant_text(key)
    return (text.icon, text.name), _VARIANT_RULES.get(key) or text.tip or text.summary


FAVOR_TEXTS: Final[dict[str, Words]] = {
    "alchemy": _("Swap any three units in your hold for three others."),
    "lobbyism": _("Take the cheapest free seat on this planet without paying."),
    "quantum-physics": _("One position before or after a planet or Earth, act as if you were on it."),
    "astro-jump": _("Instead of flying, jump to any hex of the Asteroid’s path in no time."),
    "subsidy": _("Take 8 S€."),
    "election-fraud": _("Send one Councilor to the Council at once."),
    "speculation": _("Sell for a roll of the twelve-sided die for each unit, leaving the price as it is."),
    "hyper-drive": _("Shorten one flight by up to the number rolled when you took this favor."),
}
_HOW_TO_USE: Final = {"alchemy": _("Choose a resource’s tab, give with − and take with +, then confirm “Exchange”.")}
_VARIANT_RULES: Final = {
    t.TIME_PRESSURE: _(
        "You have 90 seconds for a turn. Each time they run out, your own THE END moves back one field and "
        "the clock starts again. If it reaches your disk, you are out."
    ),
    t.INITIAL_AUCTION: _(
        "Bid time units for your place in the order of choosing a starting planet. "
        "If you are outbid, you bid again. Your final bid moves your own THE END back that far."
    ),
}
_RIM: Final = _(
    "The orrery’s rim is the time track. Its hand moves clockwise, and the disk or event that it reaches acts next."
)
_PORTS: Final = _(
    "On your turn the view comes down to your port, and it rises when you plan a flight. "
    "At a table, or with “Always show the map”, it stays up."
)

_PLUTOCRACY: Final[_Sections] = {
    _("The goal"): {
        ("councilor", _("Councilors win")): _(
            "Whoever has the most Councilors in the Plutocratic Council at the end wins. "
            "Money and cargo count for nothing then."
        ),
        ("coin", _("Trade for money")): _(
            "You start with 12 S€. Each planet sells one resource and buys another: "
            "load up cheaply and sell where it is wanted."
        ),
        ("seat", _("Win elections")): _(
            "Money buys seats in the five parliaments. Three elections turn majorities into Councilors."
        ),
        ("@earth", _("Join Societies")): _(
            "Each of four Societies on Earth gives Councilors to the first two players who come and join it."
        ),
        ("hint", _("Do not buy seats too early")): _(
            "Money spent on seats cannot buy cargo. Trade first, and buy seats shortly before an election."
        ),
    },
    _("The board"): {
        ("prices", _("The exchange")): _(
            "Every world has its card in one row: what you can sell and buy there, who leads, and when you would "
            "arrive. You choose your destination on it."
        ),
        ("member", _("The players’ plates")): _(
            "Each tells when a player acts, where they land, what they own and what they last did. On the couch "
            "they stand in acting order."
        ),
        ("time", _("The rim")): _RIM,
        ("end", _("Flags")): _(
            "A planet flies the flag of whoever leads its parliament. At a table it has their ring and badge instead."
        ),
        ("@mars", _("Ports")): _PORTS,
    },
    _("The time track"): {
        ("time", _("Whoever is furthest behind acts")): _(
            "There are no rounds. Flying moves your disk along the track, and the disk or event on the lowest "
            "field is next. Short flights can give you several turns in a row."
        ),
        ("up", _("Last come, first served")): _(
            "On a shared field, whatever arrived last acts first. Land on an event’s field and you act just before it."
        ),
        ("end", ""): _(
            "The game ends at time 75, or at 60 with four players. "
            "You may arrive exactly then and take a last turn, but never fly past it."
        ),
        ("trophy", _("Ties")): _(
            "Between players with equally many Councilors, the one who has used less time ranks higher."
        ),
    },
    _("A turn"): {
        ("sell", _("First sell")): _(
            "On a planet, sell any amount of what it demands at the price shown. That price then falls by 1."
        ),
        ("buy", _("Then buy")): _(
            "Buy what the planet supplies, and that price rises by 1. Your hold takes 5 units of each resource."
        ),
        ("seat", _("Then buy seats")): _(
            "Buy any number, always the cheapest that are free. In S€ they cost 3, 4, 6, 9, 13, 18, 24 and 31."
        ),
        ("alien", _("Away from the planets")): _(
            "On the Asteroid you can save one alien. On Earth you can join Societies."
        ),
        ("fly", _("Last, fly or retire")): _(
            "Only this step is a must. If you retire you take no more turns, but your seats still count in elections."
        ),
    },
    _("Flying"): {
        ("fly", _("Distance plus 2")): _(
            "Fly to any other hex on an orbit or on the Asteroid’s path. "
            "That takes one time unit for each hex, around the Sun, and 2 for take-off and landing."
        ),
        ("rotate", _("Aim ahead")): _(
            "Your ship takes its hex at once. "
            "A planet that is on that hex, or comes to it, carries the ship along from then on."
        ),
        ("time", _("Waiting")): _(
            "You may add time to any flight: to let a planet come to you, or to arrive after prices have changed."
        ),
        ("@asteroid", _("The Asteroid is doomed")): _(
            "At the sixth rotation it falls into the Sun. "
            "Anyone whose ship is on it is out of the game, and their seats become free."
        ),
    },
    _("Events and elections"): {
        ("rotate", ""): _(
            "Every 10 time units, the planets and Earth move one position clockwise and the Asteroid one toward "
            "the Sun."
        ),
        ("prices", ""): _(
            "Every planet pays 1 more and charges 1 less, within 1 to 7. "
            "This comes every 20, 15 or 12 time units with two, three or four players."
        ),
        ("elect", ""): _(
            "Elections are at 25, 50 and 75, or with four players at 20, 40 and 60. "
            "In the first two, the leader of each parliament gains 1 Councilor."
        ),
        ("councilor", _("The third election")): _(
            "Each parliament gives 2 Councilors to its leader and 1 to the runner-up."
        ),
        ("seat", _("A tied parliament")): _(
            "Of two players with equally many seats, the one with the dearest seat leads."
        ),
    },
    _("Societies"): {
        ("@earth", _("Two places in each")): _(
            "The first player to join a Society gains 3 Councilors and the second 2. You must be on Earth. "
            "You pay nothing, and may join several at once."
        ),
        ("high", ""): _("Have at least 25 S€."),
        ("scientists", ""): _("Have an alien from the Asteroid on board."),
        ("influencers", ""): _("Have a seat in at least four parliaments."),
        ("merchants", ""): _("Have at least three different resources in your hold."),
    },
    _("Variants"): {
        **dict(_variant(key) for key in VARIANTS if key != t.PASSENGERS),
        ("end", _("Your own THE END")): _(
            "In both variants you cannot fly past your own THE END. "
            "A tie goes first to the player who stopped furthest from theirs."
        ),
    },
}

_PASSENGERS: Final[_Sections] = {
    _("Passengers"): {
        ("passenger", _("Pick up")): _(
            "One passenger waits on each planet and on Earth. "
            "From your second turn on, you may take one aboard at any point before you fly. There is room for one."
        ),
        ("check", _("Deliver")): _(
            "Drop the passenger off where they are bound. "
            "If you hold no favor, you may then take one of those on display, along with its coins."
        ),
        ("coin", _("Pay the other favors")): _(
            "To take a favor you must put 1 S€ on each one left on display. "
            "The coins that come with it count toward that."
        ),
        ("star", _("Use or return")): _(
            "A favor works once and goes back on display. You may also return it unused. "
            "You cannot take a favor in the turn in which you used it."
        ),
    },
    _("The favors"): {(key, ""): join(" ", (words, _HOW_TO_USE.get(key, ""))) for key, words in FAVOR_TEXTS.items()},
}

_SOLO: Final[_Sections] = {
    "Passengers Solo": {
        ("trophy", _("Last until THE END")): _(
            "You run a shuttle between the five planets and Earth, with no trade and no elections. "
            "Get through the last deal, at time 100, 120 or 140, and you win."
        ),
        ("passenger", _("NEW PASSENGERS")): _(
            "At the start and every 20 time units, one more passenger joins the queue on each world."
        ),
        ("warning", _("Two ways to lose")): _(
            "You lose if a world would get a fourth passenger, or if pile and discard are both empty when a card "
            "is due. Delivering puts cards back."
        ),
        ("rotate", ""): _(
            "The worlds move on every 10 time units, and flights work as in Plutocracy. There is no Asteroid."
        ),
    },
    _("The board"): {
        ("passenger", _("The exchange")): _(
            "Every world has its card in one row: who waits there, where they are bound, and when you would "
            "arrive. You choose your destination on it."
        ),
        ("time", _("The rim")): _RIM,
        ("@mars", _("Ports")): _PORTS,
    },
    _("A turn"): {
        ("check", _("First deliver")): _("Everybody on board who is bound for this world gets off."),
        ("seat", _("Then board")): _(
            "You have two first-class and two second-class seats. Once seated, nobody changes places."
        ),
        ("first-class", _("First class")): _(
            "First-class passengers accept only a first-class seat. The others sit anywhere."
        ),
        ("fly", _("Last, fly")): _("Every turn ends with a flight. Here it may take you past THE END."),
    },
}

_EMPIRE: Final[_Sections] = {
    "Micro Space Empire": {
        ("points", _("Thirteen rounds")): _(
            "Grow an empire from your Home World. Year 1 has seven rounds and year 2 has six."
        ),
        ("star", _("Points")): _("At the end you score the points of the systems you hold, and 1 for each technology."),
        ("trophy", _("Bonuses")): _(
            "Gain 1 point for exploring every system, 1 for having every technology, and 3 for holding every system."
        ),
        ("warning", _("Do not stand alone")): _(
            "In year 2, a revolt or invasion ends the game with no score if the Home World is all that you hold."
        ),
    },
    _("A round"): {
        ("military", _("Attack or pass")): _(
            "Explore a new system or attack an unaligned one. "
            "It is yours if a die plus your military strength reaches its resistance. Failing costs 1 strength."
        ),
        ("metal", _("Collect")): _("Your systems produce metal and wealth. Each store holds 3, and the rest is lost."),
        ("capital-ships", _("Build and research")): _(
            "Once a round, 1 metal and 1 wealth buy 1 military strength, up to 3. "
            "You may also buy one technology with wealth."
        ),
        ("die", _("Draw an event")): _("It may bring a windfall, trouble or nothing at all."),
        ("lock", _("Distant systems")): _(
            "To explore these you need Forward Starbases, and no system may be unaligned."
        ),
    },
    _("Events"): {
        ("revolt", _("Revolt")): _(
            "It hits the system with the lowest resistance. "
            "If a die plus the revolt’s force reaches that number, the system becomes unaligned."
        ),
        ("invasion", _("Invasion")): _(
            "It hits your newest system, and is rolled in the same way. Revolts and invasions are stronger in year 2."
        ),
        ("strike", ""): _("You collect nothing in the next round."),
        ("derelict-ship", _("Windfalls")): _(
            "The Derelict Ship brings 1 metal and the Asteroid 1 wealth, if your store has room."
        ),
    },
    _("Technologies"): {
        ("lock", _("Four pairs")): _(
            "They are listed in pairs. You need the first of a pair before you can research the second."
        ),
        **{(key, ""): _(technology.effect) for key, technology in TECHNOLOGIES.items()},
    },
}

_CREDITS: Final[dict[tuple[str, Words], Words]] = {
    ("councilor", "Plutocracy"): _(
        "Plutocracy is a board game by Claudio Bierig, developed by Doppeldenkspiele. Passengers is its expansion."
    ),
    ("military", "Micro Space Empire"): _("Micro Space Empire is a print-and-play game by Robert Bartelli."),
    ("help", _("An unofficial adaptation")): _(
        "The designers and publishers have no part in this program. Its art, sound and texts are its own."
    ),
    ("log", _("Typefaces")): _("Barlow, Federo and Noto are used under the SIL Open Font License."),
    ("computer", _("Translations")): _("The translations are machine-made."),
}

CHAPTERS: Final = {
    Plutocracy.NAME: _chapter("Plutocracy", _PLUTOCRACY),
    "passengers": _chapter(_("Passengers"), _PASSENGERS),
    Solo.NAME: _chapter(_("Solo"), _SOLO),
    Empire.NAME: _chapter(_("Empire"), _EMPIRE),
    "controls": _chapter(_("Controls"), {_("Controls"): {}}),
    "credits": _chapter(_("Credits"), {_("Credits"): _CREDITS}),
}

ACTION_HELP: Final = {
    Action.UP: _("Move the focus, or pick a world on the exchange."),
    Action.CONFIRM: _("Do what has the focus."),
    Action.BACK: _("Go back, or undo a step of your turn."),
    Action.PAUSE: _("Open the pause menu."),
    Action.LESS: _("Lower an amount, or wait less."),
    Action.MORE: _("Raise an amount, or wait longer."),
    Action.OTHER: _("Plan a flight, or see other flights."),
    Action.EXPLAIN: _("Ask about anything, or get a hint."),
    Action.OVERVIEW: _("See the standing and what has happened."),
}
_EDGE: Final = HelpEntry(
    "pause", _("The buttons at the edge"), _("They undo, explain, show what has happened and pause.")
)
MOUSE_HELP: Final = (
    HelpEntry(
        "mouse", _("Left button"), _("Click a button to use it, or a world on the exchange to plan a flight there.")
    ),
    HelpEntry("undo", _("Right button"), _("Go back, or undo a step of your turn.")),
    HelpEntry("plus", _("Wheel"), _("Change an amount, or how long you wait.")),
    HelpEntry("help", _("Middle button"), _("Ask about anything, or get a hint.")),
    _EDGE,
)
TOUCH_HELP: Final = (
    HelpEntry("touch", _("Tap"), _("Tap a button to use it, or a world on the exchange to plan a flight there.")),
    HelpEntry("fly", _("Drag"), _("You can also drag your ship to where it should go.")),
    HelpEntry("plus", _("Amounts"), _("Tap − or + to change an amount.")),
    _EDGE,
)
