"""Micro Space Empire: the cards, the position, and the forecasts that a screen shows."""

from game.rules.empire.position import Phase, Score
from game.rules.empire.state import Empire

__all__ = ["Empire", "Phase", "Score"]
