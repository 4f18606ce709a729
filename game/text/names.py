"""The players' words for the names in records."""

from typing import Final

from controllers.intents import KEYBOARD, MOUSE, TOUCH, Device
from game.rules.core import Game
from game.rules.empire.cards import TITLES
from game.rules.plutocracy.tables import CORPORATIONS
from game.rules.words import Problem
from game.text.message import PlayerName, Words, _
from game.text.variants import variant_text

_NAMES: Final = {
    **{key: _(title) for key, title in TITLES.items()},
    "plutocracy": _("Plutocracy"),
    "passengers-solo": _("Passengers Solo"),
    "micro-space-empire": _("Micro Space Empire"),
    "imperial": _("Imperial"),
    "galactica": _("Galactica"),
    "cosmos": _("Cosmos"),
    "horizon": _("Horizon"),
    "player": _("You"),
    "earth": _("Earth"),
    "mars": _("Mars"),
    "jupiter": _("Jupiter"),
    "saturn": _("Saturn"),
    "uranus": _("Uranus"),
    "neptune": _("Neptune"),
    "asteroid": _("Asteroid"),
    "oxygen": _("Oxygen"),
    "carbon": _("Carbon"),
    "uranium": _("Uranium"),
    "plants": _("Plants"),
    "water": _("Water"),
    "metal": _("Metal"),
    "wealth": _("Wealth"),
    "high": _("High Society"),
    "scientists": _("Scientists"),
    "influencers": _("Influencers"),
    "merchants": _("Merchants"),
    "alchemy": _("Alchemy"),
    "lobbyism": _("Lobbyism"),
    "quantum-physics": _("Quantum Physics"),
    "astro-jump": _("Astro Jump"),
    "subsidy": _("Subsidy"),
    "election-fraud": _("Election Fraud"),
    "speculation": _("Speculation"),
    "hyper-drive": _("Hyper Drive"),
    "rotate": _("ROTATE"),
    "prices": _("PRICES"),
    "elect": _("ELECT"),
    "deal": _("NEW PASSENGERS"),
    "end": _("THE END"),
    "first": _("First class"),
    "second": _("Second class"),
    "easy": _("Easy"),
    "normal": _("Normal"),
    "hard": _("Hard"),
    "expert": _("Expert"),
    "match-me": _("Match me"),
}
_PLAYERS: Final = (*CORPORATIONS, "player")


def name(key: str) -> Words:
    """A corporation goes by the name of whoever plays it."""
    return PlayerName(key, printed_name(key)) if key in _PLAYERS else printed_name(key)


def printed_name(key: str) -> Words:
    """As in the rulebook, whoever plays."""
    return _NAMES.get(key) or variant_text(key).name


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
    if source and source.is_phone:
        return _("Phone")
    kinds: dict[Device | None, Words] = {KEYBOARD: _("Keyboard"), MOUSE: _("Mouse"), TOUCH: _("Touch")}
    return kinds.get(source, _("Any device"))


def side_name(side: int) -> Words:
    return (_("Bottom"), _("Left"), _("Top"), _("Right"))[side]


def livery(state: Game, player: int) -> str:
    """The corporation whose ship, emblem and colour a player has. The solo player flies for Horizon."""
    return state.players[player] if state.players[player] in CORPORATIONS else "horizon"
