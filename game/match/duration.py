"""How long a game of Plutocracy takes. The turns are counted; a person's pace is assumed, as nobody has been timed."""

from typing import Final

_FULL_TURNS: Final = {2: (21.2, 23.1), 3: (31.4, 33.5), 4: (32.9, 35.4)}
_QUICK_TURNS: Final = {2: (12.8, 13.3), 3: (14.3, 14.4), 4: (15.1, 15.4)}
"""A game's mean by the number of players, without Passengers and with. `tools/quick_starts.py` counts them."""
_PERSON_SECONDS: Final = 60
_PASSENGERS_SECONDS: Final = 10
"""What a passenger and a favor add to a person's turn."""
_COMPUTER_SECONDS: Final = 3
"""A rival's turn on the screen, from `tools/rival_pace.py`."""
_ROUNDING: Final = 5


def minutes(players: int, people: int, passengers: bool, quick: bool) -> int:
    """To the nearest five, and at least five. The computer plays the seats that people do not."""
    person = _PERSON_SECONDS + _PASSENGERS_SECONDS * passengers
    turns = (_QUICK_TURNS if quick else _FULL_TURNS)[players][passengers]
    seconds = turns / players * (people * person + (players - people) * _COMPUTER_SECONDS)
    return _ROUNDING * max(1, round(seconds / 60 / _ROUNDING))
