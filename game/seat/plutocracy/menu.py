"""Which steps a turn of Plutocracy offers, and in what order."""

from typing import Final

from game.rules.moves import Move
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import markets_for_cargo
from game.rules.plutocracy.state import SEAT
from game.seat.plutocracy import facts, passengers, steps
from game.seat.plutocracy.foresight import FORESIGHT
from game.seat.plutocracy.listings import listings
from game.seat.plutocracy.standings import summarise
from game.seat.steps import Step
from game.seat.voyage.controller import Menu, VoyageSeat
from game.seat.voyage.foresight import Danger
from game.seat.voyage.plan import FlightPlan
from game.seat.voyage.sketch import DONE
from game.text import _
from game.text import plutocracy as words

_ALWAYS_LIKELY: Final = frozenset({"sell", "deliver", "rescue", *t.SOCIETIES})
_LIKELY: Final = _ALWAYS_LIKELY | {"board", "buy", "fly"}
"""The steps that the focus walks through by itself. Seats and favors are left to a deliberate choice."""
_LIKELY_IN_A_LAST_TURN: Final = _ALWAYS_LIKELY | {"seat", "retire"}


def _steps(turn: VoyageSeat[Plutocracy]) -> list[Step]:
    state = turn.position
    if state.phase == t.BIDDING:
        return steps.bid_steps(turn)
    if state.phase == t.STARTING:
        return steps.start_steps(turn)
    local = steps.local_steps(turn)
    if t.PASSENGERS in state.variants:
        # A sale comes first, since it may be what pays for a favor.
        sales = sum(step.key == "sell" for step in local)
        local = [*local[:sales], *passengers.passenger_steps(turn), *local[sales:], *passengers.favor_steps(turn)]
    fly = turn.fly_step()
    return [*local, *steps.variant_steps(turn), fly, steps.retire_step(turn, forced=bool(fly.why_not))]


def _likely(offered: list[Step], last_move: Move | None) -> Step:
    usable = [step for step in offered if not step.why_not]
    if any(step.key == DONE for step in offered) and all(step.key != "fly" for step in usable):
        return next(step for step in usable if step.key in (*_ALWAYS_LIKELY, DONE))
    wanted = _LIKELY if any(step.key == "fly" for step in usable) else _LIKELY_IN_A_LAST_TURN
    another_seat = [step for step in usable if step.move == last_move == SEAT]
    free_places = [step for step in usable if step.icon == "bid"]
    return (another_seat or [step for step in usable if step.key in wanted] or free_places or usable or offered)[0]


def _step_for(move: Move) -> tuple[str, int | None]:
    if move.verb in ("start", "join"):
        return move.name, None
    if move.verb == "bid":
        return f"place{move.name}", move.number
    return "favor" if move.verb in t.FAVORS else move.verb, move.number


def _favourites(state: Plutocracy, player: int) -> list[int]:
    return [*markets_for_cargo(state, player), state.passengers[player]]


def _danger(state: Plutocracy, plan: FlightPlan) -> Danger | None:
    if plan.forecast and plan.forecast.doomed:
        return Danger(_("Fly into the Sun?"), _("The Asteroid would carry you into the Sun, and out of the game!"))
    return None


MENU: Final = Menu[Plutocracy](
    _steps,
    _likely,
    _step_for,
    _favourites,
    _danger,
    words.moves_in_words,
    words.log_line,
    words.standing,
    listings,
    summarise,
    FORESIGHT,
    facts.own_ends,
)
