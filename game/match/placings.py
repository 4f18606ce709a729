"""How a game has ended for each seat. The results screen, the book of results and the commands all ask here."""

from typing import Any, Final, NamedTuple

from game.match.match import Match
from game.match.seats import PERSON
from game.records.book.rows import HEAD_START
from game.rules.plutocracy import Plutocracy, politics

# How a result may have been helped.
TAKE_BACK: Final = "take-back"
HINT: Final = "hint"
RIVAL_CHANGED: Final = "rival-changed"
COMPUTER_PLAYED: Final = "computer-played"
"""For this seat, until its person took it back."""


class Placing(NamedTuple):
    place: int
    """From 1, which is the win. 0 for a seat that has none."""
    points: int
    left: bool
    """Its person has given it up, and so has lost. The place and the points are the computer's."""
    helped: str


def placings(match: Match[Any]) -> list[Placing]:
    outcome, order = match.state.outcome(), ranking(match)
    return [
        Placing(
            order.index(player) + 1 if player in order else 0,
            outcome.points[player] if outcome else 0,
            seat.left,
            help_for(match, player),
        )
        for player, seat in enumerate(match.seats)
    ]


def ranking(match: Match[Any]) -> list[int]:
    """The seats that have a place, the winner first. If all others have given up, the last one has won."""
    if outcome := match.state.outcome():
        if isinstance(match.state, Plutocracy):
            return politics.ranking(match.state)
        return [] if outcome.winner is None else [outcome.winner]
    staying = [player for player, seat in enumerate(match.seats) if not seat.left]
    return staying if match.extras.conceded and len(staying) == 1 < len(match.seats) else []


def help_for(match: Match[Any], player: int) -> str:
    """That somebody has left is no help to the others."""
    seat = match.seats[player]
    if seat.head_start:
        return HEAD_START
    if not (seat.human or seat.left):
        return ""
    computer_played = not seat.left and match.holders(player) - {PERSON}
    own = TAKE_BACK if seat.took_back else HINT if seat.hinted else COMPUTER_PLAYED if computer_played else ""
    return help_for_all(match) or own


def help_for_all(match: Match[Any]) -> str:
    """What marks the result of everybody at the table, if anything."""
    if match.extras.helped:
        return TAKE_BACK
    if match.extras.hinted:
        return HINT
    return RIVAL_CHANGED if a_rival_has_changed(match) else ""


def a_rival_has_changed(match: Match[Any]) -> bool:
    seats = match.seats
    if match.extras.reseated and not any(seat.spells[1:] or (seat.left and not seat.conceded) for seat in seats):
        return True  # A save from release 1.1.0 says only that some seat has changed hands.
    computers = (player for player, seat in enumerate(seats) if seat.spells[0].by != PERSON and not seat.left)
    return any(len({seats[player].spells[0].by, *match.holders(player)}) > 1 for player in computers)
