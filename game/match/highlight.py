"""The part of a game that is worth watching again: its deciding moment, its best, or any one turn."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.match.match import Beat, Match
from game.match.placings import ranking
from game.match.replay import Replay
from game.match.story import Story, story_of
from game.opponents.decisions import decision_starts
from game.opponents.review import turn_starts
from game.rules import solo_events
from game.rules.core import CHANCE, Event
from game.rules.empire import events as empire
from game.rules.empire.cards import SYSTEMS
from game.rules.moves import DEPARTURES
from game.rules.plutocracy import Plutocracy, events
from game.rules.voyage import Voyage


class Highlight(NamedTuple):
    first: int
    last: int
    """It lies between the positions after so many moves."""
    turn: int
    """Counted from 1, as the review does. 0 in a game that has had none."""
    event: Event | None = None
    """What it was chosen for, if anything."""
    story: Story | None = None
    """If this is its deciding moment."""


def turns_of(match: Match[Any]) -> list[int]:
    """How many moves had been made before each turn, and at the end."""
    start, moves = match.start.copy(), match.record.moves
    starts = turn_starts(start, moves) if isinstance(start, Plutocracy) else decision_starts(start, moves)
    return sorted({*(count for count, _state in starts), len(moves)})


def highlight_of_turn(match: Match[Any], turn: int) -> Highlight:
    starts = turns_of(match)
    return Highlight(starts[turn - 1], starts[turn], turn)


def best_highlight(match: Match[Any]) -> Highlight:
    """The deciding moment, if the game has one. Or else the greatest deed, or the last turn."""
    starts, opening = turns_of(match), match.given
    if len(starts) < 2:
        return Highlight(starts[0], starts[0], 0)
    story = story_of(match) if isinstance(match.state, Plutocracy) and match.state.over else None
    event: Event | None
    if story and story.deciding:
        move, event = story.deciding.move, story.deciding.event
    else:
        story, winners = None, ranking(match)[:1]
        deeds = [(move, beat.event) for move, beat in _beats(match, max(opening, starts[0])) if _merit(beat.event)]
        move, event = max(
            reversed(deeds), key=lambda deed: (deed[1].who in winners, _merit(deed[1])), default=(starts[-2], None)
        )
    turn = bisect_right(starts, move)
    first, last = starts[turn - 1 : turn + 1]
    if event and isinstance(match.state, Voyage):
        first, last = _leading_up_to(match, first, move)
    return Highlight(max(first, opening if opening < last else 0), last, turn, event, story)


def _beats(match: Match[Any], first: int, last: int | None = None) -> Iterator[tuple[int, Beat[Any]]]:
    """Each with the number of moves before its own."""
    replay = Replay(match)
    replay.go_to(first)
    for move in range(first, len(replay.moves) if last is None else last):
        yield from ((move, beat) for beat in replay.go_to(move + 1))


def _merit(event: Event) -> tuple[int, ...]:
    """Empty for what makes no highlight."""
    match event:
        case events.Joined():
            return 3, event.councilors
        case events.SeatTaken():
            return 2, event.price
        case events.Sold():
            return 1, event.total
        case solo_events.SoloDelivered():
            return 1, event.passengers
        case empire.Conquered():
            return 2, not event.by_diplomacy, SYSTEMS[event.system].points, SYSTEMS[event.system].resistance
        case empire.Held():
            return (1,)
    return ()


def _leading_up_to(match: Match[Any], first: int, key: int) -> tuple[int, int]:
    """From the flight before a turn to its `key` move. An election or a deal is shown only for its own sake."""
    moves = match.record.moves
    own = [move for move, mover in enumerate(match.movers) if mover != CHANCE]
    before = max((move for move in own if move < first), default=first)
    deed, last = [*own, len(moves)][bisect_right(own, key) - 1 :][:2]

    def has_a_long_scene(first: int, last: int) -> bool:
        scenes = events.ElectionBegan | solo_events.DealBegan
        return any(isinstance(beat.event, scenes) for _move, beat in _beats(match, first, last))

    if has_a_long_scene(deed, last):
        return deed, last
    return before if moves[before].verb in DEPARTURES and not has_a_long_scene(before, first) else first, last
