"""What one player has in hand: the chosen step, its amounts, and the flight being planned."""

from dataclasses import dataclass, field

from controllers.intents import DIRECTIONS, Action
from game.ui.kit.geometry import HEADINGS, Box, nearest_toward, turned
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
    heading = HEADINGS[(DIRECTIONS.index(action) + side) % 4]

    def dot(spot: int) -> Box:
        return Box.around(chart.spot(spot), 1, 1)

    if plan.free:
        spot = nearest_toward(dot(plan.spot), heading, ((spot, dot(spot)) for spot in range(plan.state.destinations)))
        if spot is not None:
            plan.pick_spot(spot)
    elif action in (Action.LEFT, Action.RIGHT):
        row = bodies_in_a_row(plan, chart, side)
        plan.pick_body(row[(row.index(plan.body) + (1 if action is Action.RIGHT else -1)) % len(row)])
    else:
        dots = {body: dot(plan.state.spot_of(body)) for body in plan.bodies}
        body = nearest_toward(dots[plan.body], heading, dots.items())
        if body is not None:
            plan.pick_body(body)
