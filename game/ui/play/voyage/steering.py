"""Picking a body or a hex with the four directions."""

from collections.abc import Iterable
from typing import Final

from controllers.intents import DIRECTIONS, Action
from game.seat.voyage.plan import FlightPlan
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.toolkit import HEADINGS, Point, turned

_TO_A_HEX: Final = 1.001
_TO_A_BODY: Final = 6
"""How many times as far aside as ahead a goal may lie."""


def bodies_in_a_row(plan: FlightPlan, side: int) -> list[int]:
    """From left to right, as seen from a side. The chips stand in this order, so they and the map agree."""
    return sorted(plan.bodies, key=lambda body: turned(AT_SPOT[plan.state.spot_of(body)], -side))


def steer(plan: FlightPlan, action: Action, side: int) -> None:
    """Pick the body, or in a free choice the hex, that lies in a direction as seen from a side."""
    state = plan.state
    heading = HEADINGS[(DIRECTIONS.index(action) + side) % 4]
    if plan.free:
        if (spot := _nearest(plan.spot, heading, range(state.destinations), _TO_A_HEX)) is not None:
            plan.pick_spot(spot)
    elif action in (Action.LEFT, Action.RIGHT):
        row = bodies_in_a_row(plan, side)
        plan.pick_body(row[(row.index(plan.body) + (1 if action is Action.RIGHT else -1)) % len(row)])
    elif (spot := _nearest(state.spot_of(plan.body), heading, map(state.spot_of, plan.bodies), _TO_A_BODY)) is not None:
        plan.pick_body(state.body_on(spot))


def _nearest(start: int, heading: Point, spots: Iterable[int], spread: float) -> int | None:
    costs = {}
    for spot in spots:
        dx, dy = AT_SPOT[spot][0] - AT_SPOT[start][0], AT_SPOT[spot][1] - AT_SPOT[start][1]
        ahead = dx * heading[0] + dy * heading[1]
        aside = abs(dx * heading[1] - dy * heading[0])
        if ahead * spread > aside:
            costs[spot] = ahead + aside
    return min(costs, key=costs.__getitem__, default=None)
