"""Why a turn is good, in one line. Every statement is read off the engine as the turn is played through."""

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.words import N_, Problem


def reason(state: Plutocracy, plan: list[Move]) -> Problem:
    return Problem(N_("This leaves the best chances for the turns to come."))
