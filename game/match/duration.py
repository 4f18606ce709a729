"""How long a game of Plutocracy takes. The turns are counted; a person's pace is assumed, as nobody has been timed."""

from typing import Final

_TURNS: Final = {
    False: {2: 22, 3: 33, 4: 35},
    True: {2: 13, 3: 14, 4: 15},
}
"""The mean of a full and of a quick game, by the number of players. `tools/quick_starts.py` counts them."""
PERSON_SECONDS: Final = 60
PASSENGERS_SECONDS: Final = 10
"""What a passenger and a favor add to a person's turn."""
_COMPUTER_SECONDS: Final = 3
"""A rival's turn on the screen, from `tools/rival_pace.py`."""
_ROUNDING: Final = 5


def minutes(players: int, people: int, passengers: bool, quick: bool) -> int:
    """To the nearest five, and at least five. The computer plays the seats that people do not."""
    person = PERSON_SECONDS + PASSENGERS_SECONDS * passengers
    seconds = _TURNS[quick][players] / players * (people * person + (players - people) * _COMPUTER_SECONDS)
    return _ROUNDING * max(1, round(seconds / 60 / _ROUNDING))
