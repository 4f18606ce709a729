"""What the planner says of Passengers Solo's future. It knows only of those who are waiting already."""

from typing import Final

from game.rules.board import BODIES, NOWHERE
from game.rules.planner import Forecast
from game.rules.sketch import Call
from game.rules.solo import CARDS, Solo, bound_for, is_first_class
from game.rules.track import PRICES
from game.rules.voyage import Voyage
from game.seat.context import SeatContext
from game.seat.steps import Figure, figure
from game.seat.voyage.foresight import Arrival, Foresight
from game.text import Words, _, name, ngettext


def _solo(state: Voyage) -> Solo:
    assert isinstance(state, Solo)
    return state


def _deals_until(state: Voyage, future: Voyage) -> int:
    return len(state.coming(PRICES)) - len(future.coming(PRICES))


def peril(state: Solo, before: Voyage, way: Forecast) -> Words:
    """How a deal during a flight would lose the game. `before` may lie in a sketch; `state` is the real one."""
    deals = _deals_until(state, way.future) if _deals_until(before, way.future) else 0
    loss = _solo(before).loss_ahead(state.coming(PRICES)[:deals])
    if loss is None:
        return ""
    if loss.no_card_left:
        return _("New passengers come first, and too few cards are left!")
    return _("New passengers come first, and {body} has no room!", body=name(BODIES[loss.full_world]))


def passenger(card: int) -> Figure:
    goal = BODIES[bound_for(card)]
    return figure("star" if is_first_class(card) else "passenger", name(goal), goal)


def _delivery(count: int) -> list[Figure]:
    return [figure("check", _("Deliver {number}", number=count), "good")] * bool(count)


def _awaits(context: SeatContext[Solo], player: int, way: Forecast) -> Arrival:
    state = context.flow.state
    if way.body == NOWHERE or way.future.over:
        return Arrival()
    future = _solo(way.future)
    arrivals, deals = len(future.arrivals(way.body)), _deals_until(state, future)
    queue = [*map(passenger, future.waiting[way.body])]
    queue += [figure("", ngettext("{count} newcomer", "{count} newcomers", deals), "muted")] * bool(deals)
    waiting = [figure("", _("Waiting:"), "muted"), *queue] if queue else [figure("", _("Nobody is waiting."), "muted")]
    badges = ["check"] * bool(arrivals) + ["warning"] * (way.body in future.full_worlds(deals + 1))
    return Arrival(badges, [*_delivery(arrivals), *waiting])


def _at_a_stop(state: Solo, player: int, call: Call) -> list[Figure]:
    arrived, done = _solo(call.arrived), _solo(call.done)
    figures = _delivery(done.delivered - arrived.delivered)
    boarded = [CARDS.index(move.name) for move in call.stop.actions if move.verb == "board"]
    figures += [(*figure("plus"), *passenger(card)) for card in boarded]
    if warning := call.way and peril(state, call.before, call.way):
        figures.append(figure("warning", warning, "warning"))
    return figures


FORESIGHT: Final = Foresight[Solo](_awaits, _at_a_stop)
