"""The players' words for the names in records."""

from typing import Final

from controllers.intents import KEYBOARD, MOUSE, TOUCH, Device
from game.rules.core import Game
from game.rules.empire.cards import TITLES
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.words import N_, Problem
from game.text.message import PlayerName, Words, _
from game.text.variants import variant_text

_NAMES: Final = {
    **TITLES,
    "plutocracy": N_("Plutocracy"),
    "passengers-solo": N_("Passengers Solo"),
    "micro-space-empire": N_("Micro Space Empire"),
    "imperial": N_("Imperial"),
    "galactica": N_("Galactica"),
    "cosmos": N_("Cosmos"),
    "horizon": N_("Horizon"),
    "player": N_("You"),
    "earth": N_("Earth"),
    "mars": N_("Mars"),
    "jupiter": N_("Jupiter"),
    "saturn": N_("Saturn"),
    "uranus": N_("Uranus"),
    "neptune": N_("Neptune"),
    "asteroid": N_("Asteroid"),
    "oxygen": N_("Oxygen"),
    "carbon": N_("Carbon"),
    "uranium": N_("Uranium"),
    "plants": N_("Plants"),
    "water": N_("Water"),
    "metal": N_("Metal"),
    "wealth": N_("Wealth"),
    "high": N_("High Society"),
    "scientists": N_("Scientists"),
    "influencers": N_("Influencers"),
    "merchants": N_("Merchants"),
    "alchemy": N_("Alchemy"),
    "lobbyism": N_("Lobbyism"),
    "quantum-physics": N_("Quantum Physics"),
    "astro-jump": N_("Astro Jump"),
    "subsidy": N_("Subsidy"),
    "election-fraud": N_("Election Fraud"),
    "speculation": N_("Speculation"),
    "hyper-drive": N_("Hyper Drive"),
    "rotate": N_("ROTATE"),
    "prices": N_("PRICES"),
    "elect": N_("ELECT"),
    "deal": N_("NEW PASSENGERS"),
    "end": N_("THE END"),
    "first": N_("First class"),
    "second": N_("Second class"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
_PLAYERS: Final = (*CORPORATIONS, "player")


def name(key: str) -> Words:
    """A corporation goes by the name of whoever plays it."""
    return PlayerName(key, printed_name(key)) if key in _PLAYERS else printed_name(key)


def printed_name(key: str) -> Words:
    """As in the rulebook, whoever plays."""
    return _(_NAMES[key]) if key in _NAMES else variant_text(key).name


def who(state: Game, player: int) -> Words:
    return name(state.players[player])


def say(problem: Problem) -> Words:
    """A message from below the screens, translated along with the names and messages inside it."""
    values = {
        key: say(value) if isinstance(value, Problem) else name(value) if isinstance(value, str) else value
        for key, value in problem.values.items()
    }
    return _(problem.template, **values)


def money(amount: int) -> str:
    return f"{amount}\N{NO-BREAK SPACE}S€"


def device_name(source: Device | None) -> Words:
    if source and source.is_pad:
        return _("Pad {number}", number=source.pad_number)
    if source and source.is_box:
        return _("Timer box {number}", number=source.box_number)
    kinds: dict[Device | None, str] = {KEYBOARD: N_("Keyboard"), MOUSE: N_("Mouse"), TOUCH: N_("Touch")}
    return _(kinds.get(source, N_("Any device")))


def side_name(side: int) -> Words:
    return _((N_("Bottom"), N_("Left"), N_("Top"), N_("Right"))[side])


def livery(state: Game, player: int) -> str:
    """The corporation whose ship, emblem and colour a player has. The solo player flies for Horizon."""
    return state.players[player] if state.players[player] in CORPORATIONS else "horizon"
