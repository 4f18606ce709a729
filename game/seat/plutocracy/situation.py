"""A line for whoever takes over a corporation in the middle of a game: how it stands, and what to aim for."""

from game.rules.plutocracy import Plutocracy
from game.text import Words, ngettext


def where_you_stand(state: Plutocracy, player: int) -> Words:
    return ngettext("{count} Councilor", "{count} Councilors", state.councilors[player])
