"""The tycoons whom the computer plays. They are fiction."""

from typing import Final, NamedTuple

from game.rules.words import N_


class Rival(NamedTuple):
    name: str
    title: str
    about: str
    """How they play."""


RIVALS: Final = {
    "coffers": Rival("Vesper Coffers", N_("The Hoarder"), N_("Sits on her money until the last election.")),
    "soiree": Rival("Lucian Soirée", N_("The Socialite"), N_("Courts the Societies, and likes to be first in.")),
    "talon": Rival("Odile Talon", N_("The Raider"), N_("Waits until you lead a parliament, then takes it.")),
    "tonnage": Rival("Barnaby Tonnage", N_("The Magnate"), N_("Fills his hold and follows the best price.")),
    "bastion": Rival("Augusta Bastion", N_("The Matriarch"), N_("Digs deep into a few parliaments.")),
    "ballyhoo": Rival("Felix Ballyhoo", N_("The Showman"), N_("Buys cheap seats early, and everywhere.")),
}
"""The key also names the style of play and the portrait."""
