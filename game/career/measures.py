"""What the goals of Plutocracy count. Each asks the engine's position or its events."""

from typing import Final

from game.career.goals import Do, GoalMeasure
from game.career.run import Run
from game.rules.board import BODIES, PLANETS
from game.rules.plutocracy import events, politics
from game.rules.plutocracy import tables as t
from game.rules.words import N_


def _led(run: Run) -> list[int]:
    return [planet for planet in PLANETS if politics.leader(run.state, planet) == run.player]


def _taken_over(run: Run) -> int:
    return sum(politics.leader(run.start, planet) in run.others for planet in _led(run))


def _kept(run: Run) -> int:
    return sum(politics.leader(run.start, planet) == run.player for planet in _led(run))


def _margin(run: Run) -> int:
    councilors: list[int] = run.state.councilors
    return max(0, councilors[run.player] - max(councilors[other] for other in run.others))


def _first_places(run: Run) -> int:
    return sum(joined.councilors == t.SOCIETY_AWARDS[0] for joined in run.own(events.Joined))


def _is_first(run: Run) -> bool:
    return run.over and politics.ranking(run.state)[:1] == [run.player]


MONEY: Final = GoalMeasure("coin", lambda run: run.state.money[run.player])
UNITS_SOLD: Final = GoalMeasure("sell", lambda run: sum(sale.units for sale in run.own(events.Sold)))
BEST_SALE: Final = GoalMeasure("coin", lambda run: max((sale.total for sale in run.own(events.Sold)), default=0))
COUNCILORS: Final = GoalMeasure("councilor", lambda run: run.state.councilors[run.player])
MARGIN: Final = GoalMeasure("councilor", _margin)
"""Over the best of the others."""
SEATS_TAKEN: Final = GoalMeasure("seat", lambda run: len(run.own(events.SeatTaken)))
LEADS: Final = GoalMeasure("elect", lambda run: len(_led(run)))
TAKEN_OVER: Final = GoalMeasure("elect", _taken_over)
"""The parliaments that the person leads, and a rival led at the start."""
KEPT: Final = GoalMeasure("elect", _kept)
"""Those that the person leads, and led at the start."""
SOCIETIES_JOINED: Final = GoalMeasure("@earth", lambda run: len(run.own(events.Joined)))
FIRST_PLACES: Final = GoalMeasure("@earth", _first_places)
"""The Societies that the person was the first to join."""
DELIVERIES: Final = GoalMeasure("passenger", lambda run: len(run.own(events.Delivered)))
FAVORS_USED: Final = GoalMeasure("subsidy", lambda run: len({used.favor for used in run.own(events.FavorUsed)}))
"""Different ones."""
OVERRUNS: Final = GoalMeasure("time", lambda run: len(run.own(events.Overrun)))
TIME_BID: Final = GoalMeasure("bid", lambda run: max((bid.time for bid in run.own(events.Bid)), default=0))

WIN: Final = Do(N_("Win the game"), _is_first)
LEAD: Final = Do(N_("Be ahead after the second election"), _is_first)


def sales_below(price: int) -> GoalMeasure:
    return GoalMeasure("sell", lambda run: sum(sale.total < price * sale.units for sale in run.own(events.Sold)))


def lead_on(planet: str) -> GoalMeasure:
    return GoalMeasure(f"@{planet}", lambda run: int(BODIES.index(planet) in _led(run)))


def join(text: str, society: str, first: bool = False) -> Do:
    index = t.SOCIETIES.index(society)
    places = 1 if first else len(t.SOCIETY_AWARDS)
    return Do(
        text,
        done=lambda run: run.player in run.state.societies[index][:places],
        lost=lambda run: len(run.state.societies[index]) >= places,
    )
