"""The Plutocracy opponent: a search over whole turns, guided by a network that learned from self-play."""

from game.opponents.plutocracy.levels import advise, choose, choose_within

__all__ = ["advise", "choose", "choose_within"]
