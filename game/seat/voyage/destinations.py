"""Where one player could fly, as the exchange shows it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.rules.board import BODIES, NOWHERE
from game.rules.moves import FLIGHTS
from game.rules.voyage import Voyage
from game.seat.commands import Command
from game.seat.steps import Offer
from game.seat.voyage.controller import VoyageSeat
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
    """Follows one seat. Its answer is the same object for as long as nothing has changed."""

    def __init__(self, seat: VoyageSeat[Any]) -> None:
        self._seat = seat
        self._found: tuple[object, Destinations] = None, Destinations()
        self._arrivals: tuple[object, dict[int, int | None]] = None, {}

    def find(self) -> Destinations:
        facts = self._seat.offer(), self._seat.state.turn
        if self._found[0] != facts:
            self._found = facts, self._find(facts[0])
        return self._found[1]

    def _find(self, offer: Offer | None) -> Destinations:
        seat = self._seat
        if plan := seat.open_plan:
            return _of_a_plan(plan, None if seat.question else offer)
        if offer and (move := offer.chosen.move) and move.verb == "start":
            return Destinations(chosen=BODIES.index(move.name), open=True)
        is_open = seat.can_plan and not (seat.question or seat.context.halt)
        forecasts = offer and seat.moving and seat.can_plan and seat.context.settings.forecasts and not seat.sketching
        return Destinations(self._arrivals_in_a_turn() if forecasts else {}, open=is_open)

    def _arrivals_in_a_turn(self) -> dict[int, int | None]:
        """Trades change no flight, so the search is not made again after them."""
        state = self._seat.state
        facts = state.now, [move for move in state.legal_moves() if move.verb in FLIGHTS], state.most_cut(state.turn)
        if self._arrivals[0] != facts:
            self._arrivals = facts, _arrivals(FlightPlan(state.copy(), True, []))
        return self._arrivals[1]


def _arrivals(plan: FlightPlan) -> dict[int, int | None]:
    return {body: ways[0].arrival if ways else None for body, ways in plan.ways.items() if plan.assisted}


def _of_a_plan(plan: FlightPlan, offer: Offer | None) -> Destinations:
    arrivals, futures = _arrivals(plan), {body: ways[0].future for body, ways in plan.ways.items() if ways}
    if plan.assisted and (way := plan.forecast) and way.body != NOWHERE:
        arrivals[way.body], futures[way.body] = way.arrival, way.future
    steps = offer.steps if offer else ()
    badges = {BODIES.index(step.key): tuple(step.badges) for step in steps if step.key in BODIES}
    return Destinations(arrivals, futures, badges, plan.body, open=offer is not None)


def choose(seat: VoyageSeat[Any], world: str) -> None:
    """A touch on a world of the exchange."""
    if not seat.question:
        seat.plan_flight()
        if (plan := seat.open_plan) and not plan.assisted:
            plan.pick_body(BODIES.index(world))
        else:
            seat.send(Command("select", world))
