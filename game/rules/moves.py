"""Moves as small values with a text form, in one notation for all three games."""

import re
from typing import NamedTuple

from game.rules.words import N_, MalformedMove

_WORD = r"[a-z][a-z0-9*,-]{0,39}"
_NAME = rf" (?P<name>{_WORD})"
_OTHER = rf" (?P<other>{_WORD})"
_NUMBER = r" (?P<number>[0-9]{1,4})"
_BARE = "seat rescue retire timeout return subsidy election-fraud lobbyism quantum-physics pass build end"
_FORMS = {
    **dict.fromkeys(_BARE.split(), ""),
    **dict.fromkeys(("start", "join", "draw", "astro-jump", "explore", "attack", "trade", "research"), _NAME),
    **dict.fromkeys(("sell", "buy", "speculation", "roll"), _NUMBER),
    "bid": r" (?P<name>[0-9])" + _NUMBER,
    "fly": _NAME + r"(?: (?P<number>[+-][0-9]{1,4}))?",
    "deliver": rf"(?:{_NAME})?",
    "board": rf"(?:{_NAME}{_OTHER})?",
    "alchemy": _NAME + _OTHER,
}
_PATTERNS = {verb: re.compile(form) for verb, form in _FORMS.items()}
FLIGHTS = ("fly", "astro-jump")
"""The verbs that take a ship to a hex."""
DEPARTURES = (*FLIGHTS, "retire")
"""The verbs that end a turn of a ship that is on the map."""
TURN_ENDERS = (*DEPARTURES, "start", "bid")
"""The verbs that end any turn of Plutocracy or Passengers Solo."""
CHANCE_VERBS = ("draw", "roll")


class Move(NamedTuple):
    """One move. A flight's number is the wait, or below zero what Hyper Drive cuts.

    >>> Move.parse(" Fly n1  +3")
    Move(verb='fly', name='N1', number=3, other='')
    >>> str(Move("bid", "2", 0))
    'bid 2 0'
    """

    verb: str
    name: str = ""
    number: int = 0
    other: str = ""

    def __str__(self) -> str:
        words = [self.verb, self.name, self.other]
        if self.verb == "fly":
            words.append(f"{self.number:+d}" if self.number else "")
        elif _NUMBER in _FORMS[self.verb]:
            words.append(str(self.number))
        return " ".join(filter(None, words))

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move, whatever its letter case and spacing."""
        tidy = " ".join(text.lower().split())
        for loose, tight in ((" ,", ","), (", ", ","), (" *", "*"), ("+ ", "+"), (" - ", " -")):
            tidy = tidy.replace(loose, tight)
        verb = tidy.partition(" ")[0]
        if verb not in _PATTERNS:
            raise MalformedMove(N_("There is no such move."))
        match = _PATTERNS[verb].fullmatch(tidy, len(verb))
        if match is None:
            raise MalformedMove(N_("That is not how this move is written."))
        parts = match.groupdict("")
        name, other = (",".join(sorted(parts.get(key, "").split(","))) for key in ("name", "other"))
        return cls(verb, name.upper() if verb in FLIGHTS else name, int(parts.get("number") or 0), other)
