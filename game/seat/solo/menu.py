"""The steps of a turn in Passengers Solo."""

from typing import Final

from game.rules.board import BODIES, NOWHERE, WORLDS
from game.rules.moves import Move
from game.rules.solo import CARDS, CLASSES, Solo, bound_for, is_first_class
from game.seat.solo.foresight import FORESIGHT, peril
from game.seat.solo.listings import listings, summarise
from game.seat.steps import Step
from game.seat.voyage.controller import Menu, VoyageSeat
from game.seat.voyage.foresight import Danger
from game.seat.voyage.plan import FlightPlan
from game.text import _, name, ngettext
from game.text.solo import about_queue, log_line, moves_in_words, standing


def _steps(turn: VoyageSeat[Solo]) -> list[Step]:
    state = turn.position
    if state.ships[0] == NOWHERE:
        return [_start(turn, BODIES[world]) for world in WORLDS]
    if state.here == NOWHERE:
        return [turn.fly_step()]
    boardings = [_boarding(turn, card) for card in dict.fromkeys(state.waiting[state.here])]
    delivery = [_delivery(turn)] if state.arrivals(state.here) else []
    return [*delivery, *boardings, turn.fly_step()]


def _start(turn: VoyageSeat[Solo], world: str) -> Step:
    headline = _("Start on {body}", body=name(world))
    step = turn.move_step(Move("start", world), world, f"@{world}", name(world), headline, about_queue())
    step.words = _("Choose where your ship starts.")
    step.verb = _("Start")
    return step


def _delivery(turn: VoyageSeat[Solo]) -> Step:
    count = len(turn.position.arrivals(turn.position.here))
    headline = ngettext("Deliver {count} passenger", "Deliver {count} passengers", count)
    step = turn.move_step(Move("deliver"), "deliver", "passenger", _("Deliver"), headline, about_queue())
    step.words = _("Their seats become free.")
    return step


def _boarding(turn: VoyageSeat[Solo], card: int) -> Step:
    """Second class is offered first, to keep first class free; the amount buttons change the class."""
    key, goal = CARDS[card], BODIES[bound_for(card)]
    moves = [Move("board", key, other=row) for row in reversed(CLASSES)]
    allowed = [move for move in moves if not turn.position.why_not(move)] or [moves[is_first_class(card)]]
    chosen = turn.amounts.get(key, 0) % len(allowed)
    icon = "star" if is_first_class(card) else f"@{goal}"
    headline = _("Take the passenger for {body}", body=name(goal))
    step = turn.move_step(allowed[chosen], key, icon, name(goal), headline, about_queue())
    step.words = name(allowed[chosen].other)
    step.verb = step.title = _("Board")
    if len(allowed) > 1:
        step.unit = "first-class"
        step.adjust = lambda change: turn.amounts.update({key: chosen + change})
    return step


def _likely(steps: list[Step], last_move: Move | None) -> Step:
    return next((step for step in steps if not step.why_not), steps[0])


def _step_for(move: Move) -> tuple[str, int | None]:
    return move.name or move.verb, int(move.other == "first")


def _favourites(state: Solo, player: int) -> list[int]:
    awaited = sorted(filter(state.arrivals, WORLDS), key=lambda world: -len(state.arrivals(world)))
    return [*state.full_worlds(), *awaited]


def _danger(state: Solo, plan: FlightPlan) -> Danger | None:
    warning = plan.forecast and peril(state, plan.state, plan.forecast)
    return Danger(_("Risk the game?"), warning) if warning else None


MENU: Final = Menu[Solo](
    _steps, _likely, _step_for, _favourites, _danger, moves_in_words, log_line, standing, listings, summarise, FORESIGHT
)
