"""Plutocracy for two to four players, with both variants and Passengers."""

from game.rules.plutocracy.state import Plutocracy

__all__ = ["Plutocracy"]
