"""What one player has in hand: the chosen step, its amounts, and the flight being planned."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from controllers.intents import DIRECTIONS, Action
from game.ui.kit.geometry import HEADINGS, turned
from game.ui.voyage.chart import Chart
from game.ui.voyage.plan import Plan


@dataclass
class Desk:
    player: int
    step: str = ""
    """The chosen step's key; "" leaves it to the likely one."""
    amounts: dict[str, int] = field(default_factory=dict)
    plan: Plan | None = None
    planning: bool = False


def bodies_in_a_row(plan: Plan, chart: Chart, side: int) -> list[int]:
    """From left to right, as seen from a side. The chips stand in this order, so they and the map agree."""
    return sorted(plan.bodies, key=lambda body: turned(chart.spot(plan.state.spot_of(body)), -side))


def steer(plan: Plan, action: Action, chart: Chart, side: int) -> None:
    """Pick the body, or in a free choice the hex, that lies in a direction as seen from a side."""
    hx, hy = HEADINGS[(DIRECTIONS.index(action) + side) % 4]

    def nearest(start: int, spots: Iterable[int], spread: float) -> int | None:
        """Within a cone this many times as wide as it is long, to either side."""
        x, y = chart.spot(start)
        offsets = ((spot, chart.spot(spot)[0] - x, chart.spot(spot)[1] - y) for spot in spots if spot != start)
        seen = ((dx * hx + dy * hy, abs(dx * hy - dy * hx), spot) for spot, dx, dy in offsets)
        return min(((ahead + aside, spot) for ahead, aside, spot in seen if ahead * spread > aside), default=(0, None))[
            1
        ]

    if plan.free:
        if (spot := nearest(plan.spot, range(plan.state.destinations), 1.001)) is not None:
            plan.pick_spot(spot)
    elif action in (Action.LEFT, Action.RIGHT):
        row = bodies_in_a_row(plan, chart, side)
        plan.pick_body(row[(row.index(plan.body) + (1 if action is Action.RIGHT else -1)) % len(row)])
    elif (spot := nearest(plan.state.spot_of(plan.body), map(plan.state.spot_of, plan.bodies), 6)) is not None:
        plan.pick_body(plan.state.body_on(spot))
