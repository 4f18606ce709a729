"""Playing a lesson without a window, and the mistakes that the lessons are made to tempt."""

from functools import cache

from game.career.challenge import moves
from game.ui.screens.school import syllabus
from game.ui.screens.school.syllabus import SYLLABUS, position_after
from game.ui.screens.school.tracker import assess, last_own_move
from tools.career_players import Rivals, Sitting

stars_in_reach = cache(syllabus.stars_in_reach)

MISTAKES = [
    ("trade", "start mars", {1, 2}, "From Mars, each unit earns 2 S€. From Jupiter it would earn 4."),
    ("trade", "start jupiter; buy 2", {2}, "Each unit costs 2 S€ and sells for 6, and you took 2."),
    ("trade", "start jupiter; buy 5; fly U6", {0, 1, 2}, "Uranus demands Plants, and you have none."),
    ("trade", "start jupiter; buy 5; fly S5; sell 4", {2}, "That brought 24 S€, and 5 units would have brought 30."),
    ("meeting", "buy 4; fly J1 +3; sell 4; buy 5; fly M1", {2}, "At time 19, Mars pays 5 S€. At 21 it would pay 6"),
    ("meeting", "buy 4; fly J3", {0, 1, 2}, "At time 11 your ship is in empty space"),
    ("meeting", "buy 4; fly J1 +3; sell 4; seat", {2}, "A later step closes the earlier ones."),
    ("seats", "sell 4; buy 5; fly M0", {2}, "You have left Uranus a seat short."),
    ("seats", "sell 4; buy 5; seat; fly M0; sell 5; buy 5", {2}, "That has cost 20 S€ and leaves you 7"),
    ("seats", "sell 4; buy 5; seat; fly M0; sell 5; seat; seat; seat", {1, 2}, "You led here already"),
    ("societies", "sell 5", {2}, "That was the last of your Oxygen."),
    ("societies", "sell 4; fly J1; buy 5", {2}, "That leaves you 19 S€."),
    ("asteroid", "sell 4; buy 5; fly S1", {0, 1, 2}, "You land at time 56, and no flight from there"),
    ("asteroid", "sell 4; fly A5", {2}, "You have left Mars without buying."),
    ("endgame", "seat", set(), ""),
    ("endgame", "fly U2; seat; fly U3", {0, 1, 2}, "moves your disk on to time 75, which is too late"),
    ("passengers", "sell 3; board; buy 5", {0, 1, 2}, "That leaves you 0 S€, and the favor that you need"),
    ("passengers", "sell 3; board; fly E0", {0, 1, 2}, "Your passenger is bound for Uranus"),
    ("passengers", "sell 3; board; fly U4; deliver", {2}, "only at the moment of delivery"),
    ("auction", "bid 2 2; start mars", {0, 1, 2}, "Plants: a unit costs"),
    ("auction", "bid 1 0", {1}, "your rival will act first"),
    ("auction", "bid 2 5", {2}, "A bid of 5 moves your own THE END back to 70. A bid of 2 would have"),
    ("solo", "board jupiter* first", {1, 2}, "will still be in a first-class seat on Neptune"),
    ("solo", "board uranus first; fly U7; deliver; fly E1", {0, 1, 2}, "a full queue behind on Uranus"),
    ("empire", "explore near; build; end; explore near", {2}, "The die showed 5. With strength 1 that makes 6"),
]
"""A lesson, the learner's moves, the stars that the last of them costs, and what the coach says to it."""
FORKS = [("trade", "start saturn"), ("trade", "start neptune"), ("meeting", "buy 4; fly J0")]
"""Choices that the hints do not make, and that cost no star."""


@cache
def _rivals(key):
    return Rivals(SYLLABUS[key].challenge)


def sit(key, line=""):
    sitting = Sitting(_rivals(key))
    sitting.play(moves(line))
    return sitting


def card_of(sitting):
    return SYLLABUS[sitting.challenge.key].card(position_after(sitting.challenge, sitting.moves))


def assessment_of(sitting):
    challenge, made = sitting.challenge, tuple(sitting.moves)
    positions = (*(last_own_move(challenge, made) or (made, made)), made)
    return assess(challenge, positions, [stars_in_reach(challenge.key, each) for each in positions])


def along_the_hints(key):
    """The sitting before each of the moves that the hints give."""
    sitting = sit(key)
    while not sitting.over:
        yield sitting
        sitting.play(stars_in_reach(key, tuple(sitting.moves)).line[:1])
