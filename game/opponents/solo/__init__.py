"""The Passengers Solo autopilot: beam searches for the best route, over guesses at the coming deals."""

from game.opponents.solo.autopilot import advise, choose

__all__ = ["advise", "choose"]
