"""The tycoons whom the computer plays. They are fiction."""

from typing import Final, NamedTuple

from game.rules.words import N_


class Rival(NamedTuple):
    name: str
    title: str
    about: str
    """How they play."""


RIVALS: Final = {
    "coffers": Rival("Vesper Coffers", N_("The Hoarder"), N_("Saves up for the last election.")),
    "soiree": Rival("Lucian Soirée", N_("The Socialite"), N_("Courts the Societies.")),
    "talon": Rival("Odile Talon", N_("The Raider"), N_("Takes your seats.")),
    "tonnage": Rival("Barnaby Tonnage", N_("The Trader"), N_("Flies with a full hold.")),
    "bastion": Rival("Augusta Bastion", N_("The Landlady"), N_("Digs into a few parliaments.")),
    "ballyhoo": Rival("Felix Ballyhoo", N_("The Campaigner"), N_("Buys cheap seats early, and everywhere.")),
}
"""The key also names the style of play and the portrait."""
