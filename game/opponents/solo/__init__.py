"""The Passengers Solo autopilot: beam searches for the best route, over guesses at the coming deals."""

from game.opponents.solo.autopilot import advise, choose
from game.opponents.threads import use_one_thread

__all__ = ["advise", "choose"]

use_one_thread()
