"""Exact odds for a screen to show, from the thresholds and targets that settle the rolls."""

from fractions import Fraction
from typing import NamedTuple

from game.rules.empire.cards import DIE, EVENTS, HOME
from game.rules.empire.position import Phase
from game.rules.empire.state import Empire
from game.rules.moves import Move


class Outlook(NamedTuple):
    """An event that can come next, and what it would do to the empire as it stands."""

    event: str
    kind: str
    chance: Fraction
    force: int
    targets: dict[str, Fraction]
    """The systems it picks among, each with the chance that it falls once picked. HOME means the game is lost."""

    @property
    def danger(self) -> Fraction:
        """The chance that a system falls if this event is drawn."""
        return sum(self.targets.values(), Fraction(0)) / max(1, len(self.targets))


def _at_least(roll: int) -> Fraction:
    return Fraction(sum(face >= roll for face in DIE), len(DIE))


def attack_odds(state: Empire, system: str) -> Fraction:
    """The chance that the next attack, with today's strength, takes this system."""
    return Fraction(1) if state.diplomacy else _at_least(state.roll_to_conquer(system))


def explore_odds(state: Empire, pile: str) -> Fraction:
    """The chance of taking whatever the pile turns up; 0 if it is empty."""
    systems = state.pile(pile)
    return sum((attack_odds(state, name) for name in systems), Fraction(0)) / max(1, len(systems))


def move_odds(state: Empire, move: Move) -> Fraction:
    """The chance that an `explore` or `attack` move wins a system."""
    return explore_odds(state, move.name) if move.verb == "explore" else attack_odds(state, move.name)


def loss_odds(state: Empire, event: str, system: str) -> Fraction:
    """The chance that this revolt or invasion takes the system, once it has picked it."""
    return Fraction(1) if system == HOME else _at_least(state.roll_to_lose(event, system))


def outlook(state: Empire) -> list[Outlook]:
    """The events not seen this year, each with its chance of being the next."""
    deck = () if state.phase is Phase.OVER else state.deck
    return [
        Outlook(
            event,
            EVENTS[event].kind,
            Fraction(1, len(deck)),
            state.force(event),
            {system: loss_odds(state, event, system) for system in state.targets(event)},
        )
        for event in deck
    ]


def risks(state: Empire) -> dict[str, Fraction]:
    """For each system in danger, HOME included, the chance that the next event takes it."""
    found: dict[str, Fraction] = {}
    for coming in outlook(state):
        for system, falls in coming.targets.items():
            if falls:
                found[system] = found.get(system, Fraction(0)) + coming.chance * falls / len(coming.targets)
    return found


def after(state: Empire, move: Move) -> Empire:
    """A copy on which a legal move is made, to show what a purchase changes."""
    return state.after(move)
