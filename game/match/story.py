"""What a finished game of Plutocracy comes to: the Councilors over time, the deciding moment, and an award for each."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import Final, NamedTuple

from game.match.match import Beat, Match
from game.match.quick_starts import opening_length
from game.match.replay import Replay
from game.rules.core import Event
from game.rules.plutocracy import Plutocracy, events, politics
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import Departed

AWARDS: Final = {
    "sun": 3.0,
    "societies": 1.3,
    "coups": 1.25,
    "passengers": 1.2,
    "sale": 1.15,
    "sales": 1.1,
    "seats": 1.05,
    "overruns": 1.0,
    "flights": 0.9,
    "money": 0.8,
}
"""What can be rewarded, and how well each tells a player's game."""
IDLE: Final = "idle"


class CouncilorChange(NamedTuple):
    """A change in somebody's Councilors."""

    time: int
    councilors: tuple[int, ...]
    event: Event


class StoryMoment(NamedTuple):
    time: int
    event: Event
    steps_before: int
    move: int
    """How many moves had been made before the one that led to it."""


class Award(NamedTuple):
    kind: str
    figure: int


class Prologue(NamedTuple):
    """The part of a quick game that the computer has played."""

    time: int = 0
    steps: int = 0


class Story(NamedTuple):
    steps: list[CouncilorChange]
    deciding: StoryMoment | None
    """From then on the winner was always alone ahead, counting the next election's forecast. None after a tie."""
    awards: list[Award]
    """For each player."""
    prologue: Prologue = Prologue()
    """Its Councilors count. The deciding moment and the awards come after it."""
    led_throughout: bool = False
    """The winner was ahead at the end of the prologue and ever after, so that no moment decided."""


def story_of(match: Match[Plutocracy]) -> Story:
    replay, opening = Replay(match), opening_length(match.record)
    replay.go_to(0)
    earlier = replay.go_to(opening)
    taken_over = replay.state.copy()
    numbered = [(move, beat) for move in range(opening, len(replay.moves)) for beat in replay.go_to(move + 1)]
    beats = [beat for _move, beat in numbered]
    winner = next(iter(politics.ranking(match.state)), None)
    steps: list[CouncilorChange] = []

    def note_change(event: Event, state: Plutocracy) -> None:
        if tuple(state.councilors) != (steps[-1].councilors if steps else tuple(match.start.councilors)):
            steps.append(CouncilorChange(state.now, tuple(state.councilors), event))

    for beat in earlier:
        note_change(*beat)
    prologue = Prologue(taken_over.now, len(steps)) if opening else Prologue()
    deciding, ahead = None, forecast_leaders(taken_over) == [winner]
    for index, (move, (event, state)) in enumerate(numbered):
        note_change(event, state)
        if winner is None or _being_counted(beats, index):
            continue
        if forecast_leaders(state) != [winner]:
            deciding, ahead = None, False
        elif not ahead:
            deciding, ahead = StoryMoment(state.now, event, len(steps), move), True
    awards = _awards(_figures([*earlier[-1:], *beats], match.state))
    return Story(steps, deciding, awards, prologue, ahead and deciding is None)


def _being_counted(beats: Sequence[Beat[Plutocracy]], index: int) -> bool:
    """Until an election's last Councilor is in, the standing means nothing."""
    following = beats[index + 1].event if index + 1 < len(beats) else None
    return isinstance(following, events.CouncilorsGained) and following.source not in t.FAVORS


def forecast_totals(state: Plutocracy) -> list[int]:
    return [held + politics.coming_councilors(state, player) for player, held in enumerate(state.councilors)]


def forecast_leaders(state: Plutocracy) -> list[int]:
    """Who would have the most Councilors after the next election, as things stand. Nobody, if all are level."""
    totals = forecast_totals(state)
    return [player for player, total in enumerate(totals) if total == max(totals) > min(totals)]


def ousted(before: Plutocracy, after: Plutocracy, planet: int) -> int | None:
    """Whoever led a parliament before, and no longer does."""
    old = politics.leader(before, planet)
    return None if old == politics.leader(after, planet) else old


def _figures(beats: Sequence[Beat[Plutocracy]], end: Plutocracy) -> list[Counter[str]]:
    figures = [Counter({"money": money}) for money in end.money]
    for (_event, before), (event, state) in pairwise(beats):
        own = figures[event.who]
        match event:
            case events.Sold():
                own["sales"] += event.total
                own["sale"] = max(own["sale"], event.total)
            case events.SeatTaken():
                own.update(seats=1, coups=int(ousted(before, state, state.here) is not None))
            case events.Joined():
                own["societies"] += 1
            case events.Delivered():
                own["passengers"] += 1
            case events.Overrun():
                own["overruns"] += 1
            case events.Removed(cause="sun"):
                own["sun"] = state.now
            case Departed():
                own["flights"] += 1
    return figures


def _awards(figures: Sequence[Counter[str]]) -> list[Award]:
    """No two alike, and each as far as possible for something in which its player was best."""
    best = {kind: max(own[kind] for own in figures) or 1 for kind in AWARDS}
    fits = [{kind: weight * (own[kind] / best[kind]) ** 3 for kind, weight in AWARDS.items()} for own in figures]
    likely = {kind for fit in fits for kind in sorted(fit, key=fit.__getitem__)[-len(figures) :]}
    choices = permutations([kind for kind in AWARDS if kind in likely], len(figures))
    kinds = max(choices, key=lambda kinds: sum(fit[kind] for fit, kind in zip(fits, kinds, strict=True)))
    return [Award(kind if own[kind] else IDLE, own[kind]) for kind, own in zip(kinds, figures, strict=True)]
