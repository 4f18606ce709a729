"""The Micro Space Empire advisor: expectimax over a learned value."""

from game.opponents.empire.advisor import PAR, advise, choose

__all__ = ["PAR", "advise", "choose"]
