"""Picking a hex with the four directions."""

from collections.abc import Iterable
from typing import Final

from controllers.intents import DIRECTIONS, Action
from game.seat.voyage.plan import FlightPlan
from game.ui.board.voyage.chart import AT_SPOT
from game.ui.toolkit import HEADINGS, Point

_SPREAD: Final = 1.001
"""How many times as far aside as ahead a goal may lie."""


def steer(plan: FlightPlan, action: Action, side: int) -> None:
    """Pick the hex that lies in a direction, as seen from a side."""
    heading = HEADINGS[(DIRECTIONS.index(action) + side) % 4]
    if (spot := _nearest(plan.spot, heading, range(plan.state.destinations))) is not None:
        plan.pick_spot(spot)


def _nearest(start: int, heading: Point, spots: Iterable[int]) -> int | None:
    costs = {}
    for spot in spots:
        dx, dy = AT_SPOT[spot][0] - AT_SPOT[start][0], AT_SPOT[spot][1] - AT_SPOT[start][1]
        ahead = dx * heading[0] + dy * heading[1]
        aside = abs(dx * heading[1] - dy * heading[0])
        if ahead * _SPREAD > aside:
            costs[spot] = ahead + aside
    return min(costs, key=costs.__getitem__, default=None)
