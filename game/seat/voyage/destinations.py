"""Where one player could fly, as the exchange shows it."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.moves import FLIGHTS
from game.rules.voyage import Voyage
from game.seat.steps import Offer
from game.seat.voyage.plan import FlightPlan


class Destinations(NamedTuple):
    arrivals: Mapping[int, int | None] = {}
    """For each body, when the player would act there; None if no flight fits. Empty without forecasts."""
    futures: Mapping[int, Voyage] = {}
    """While they plan, the position in which they would arrive."""
    badges: Mapping[int, tuple[str, ...]] = {}
    """Icons for what awaits them."""
    chosen: int = NOWHERE
    open: bool = False
    """Whether a body can be chosen now."""


class DestinationFinder:
    """Remembers its last search. Trades change no flight, so that is not made again after them."""

    def __init__(self) -> None:
        self._arrivals: tuple[object, dict[int, int | None]] = None, {}

    def arrivals_in_a_turn(self, state: Voyage) -> dict[int, int | None]:
        facts = state.now, [move for move in state.legal_moves() if move.verb in FLIGHTS], state.most_cut(state.turn)
        if self._arrivals[0] != facts:
            self._arrivals = facts, _arrivals(FlightPlan(state.copy(), True, []))
        return self._arrivals[1]


def _arrivals(plan: FlightPlan) -> dict[int, int | None]:
    return {body: ways[0].arrival if ways else None for body, ways in plan.ways.items() if plan.assisted}


def of_a_plan(plan: FlightPlan, offer: Offer | None) -> Destinations:
    arrivals, futures = _arrivals(plan), {body: ways[0].future for body, ways in plan.ways.items() if ways}
    if plan.assisted and (way := plan.forecast) and way.body != NOWHERE:
        arrivals[way.body], futures[way.body] = way.arrival, way.future
    steps = offer.steps if offer else ()
    badges = {BODIES.index(step.key): tuple(step.badges) for step in steps if step.key in BODIES}
    return Destinations(arrivals, futures, badges, plan.body, open=offer is not None)
