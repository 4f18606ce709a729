"""What the planner says of Plutocracy's future: what awaits at a destination, and what a cargo will fetch."""

from collections.abc import Iterator
from typing import Final

from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.planner import Forecast
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import Forerunner, Opportunities, forerunners, future_of, prospects, way_to_sell
from game.rules.plutocracy.trade import sale
from game.rules.sketch import Call
from game.seat.context import SeatContext
from game.seat.steps import Figure, figure
from game.seat.view import Span
from game.seat.voyage.foresight import Arrival, Foresight, happens_too_late
from game.text import _, money, name, ngettext, who
from game.text.plutocracy import moves_in_words

_ELECTION_IN_SIGHT: Final = 12
"""A seat gets its badge if the election follows the arrival within so much time."""


def _awaits(context: SeatContext[Plutocracy], player: int, way: Forecast) -> Arrival:
    state = context.flow.state
    if way.body == NOWHERE or way.future.over:
        return Arrival()
    future = future_of(way)
    own, rivals = prospects(future), forerunners(state, player, way)
    if own.seats and happens_too_late(context, future, own.seats.election):
        own = own._replace(seats=own.seats._replace(councilors=0))
    worth_a_seat = own.seats and own.seats.councilors and own.seats.election - way.arrival <= _ELECTION_IN_SIGHT
    signs = {
        "coin": own.sale,
        "passenger": own.delivery,
        "councilor": own.societies,
        "alien": own.alien,
        "seat": worth_a_seat,
    }
    figures = [*_own(future, own)] or [figure("", _("Nothing to do there yet."), "muted")]
    return Arrival(
        [sign for sign, shown in signs.items() if shown], [*figures, *(_rival(state, each, own) for each in rivals)]
    )


def _own(future: Plutocracy, own: Opportunities) -> Iterator[Figure]:
    here = future.here
    if own.sale:
        units, price, proceeds = own.sale
        words = _("Sell {count} × {price} = {sum}", count=units, price=price, sum=money(proceeds))
        yield figure(t.RESOURCES[t.DEMANDS[here]], words, "good")
    if own.delivery:
        yield figure("passenger", _("Deliver your passenger"), "good")
    if own.alien:
        yield figure("alien", _("Save an alien"), "good")
    for society, award in own.societies:
        key = t.SOCIETIES[society]
        yield *figure(key, name(key), "good"), *figure("councilor", f"+{award}", "good", strong=True)
    if here in PLANETS:
        yield figure(t.RESOURCES[future.supplies[here]], _("Buy at {sum}", sum=money(future.supply[here])))
    if seats := own.seats:
        cost = ngettext("{count} seat for {sum}", "{count} seats for {sum}", seats.number, sum=money(seats.cost))
        gain = _("+{count} at the election at {time}", count=seats.councilors, time=seats.election)
        yield (
            *figure("seat", cost),
            *[Span(gain, "councilor", "good", short=f"+{seats.councilors}")] * bool(seats.councilors),
        )


def _rival(state: Plutocracy, rival: Forerunner, own: Opportunities) -> Figure:
    theirs, named, icon = rival.prospects, who(state, rival.player), state.players[rival.player]
    short = _("{who} is there first.", who=named)
    if own.sale and theirs.sale:
        words = _("{who} is there first, and can lower the price.", who=named)
    elif dict(own.societies).keys() & dict(theirs.societies):
        words = _("{who} is there first, and can join before you.", who=named)
    elif own.seats and theirs.seats:
        words = _("{who} is there first, and can buy that seat.", who=named)
    else:
        return figure(icon, short, "muted")
    return (Span(words, icon, "warning", short=short),)


def resale(context: SeatContext[Plutocracy], before: Plutocracy, after: Plutocracy) -> list[Figure]:
    """For the purchase between two positions, which may lie in a sketch."""
    state = context.flow.state
    player, resource = before.mover, before.supplies[before.here]
    customer, way = way_to_sell(after)
    body = BODIES[customer]
    if way is None or context.is_too_late(way.future):
        return [figure(f"@{body}", _("No time is left to sell it on {body}.", body=name(body)), "warning")]
    price = future_of(way).demand[customer]
    proceeds = sale(after.cargo[player][resource] - before.cargo[player][resource], price)[0]
    profit = proceeds - (before.money[player] - after.money[player])
    where = _("{body} pays {sum} each at time {time}", body=name(body), sum=money(price), time=way.arrival)
    result = _("Profit: {sum}", sum=money(profit)) if profit >= 0 else _("Loss: {sum}", sum=money(-profit))
    own = prospects(future_of(way))._replace(seats=None)
    sellers = [_rival(state, rival, own) for rival in forerunners(state, player, way) if rival.prospects.sale]
    return [figure(f"@{body}", where), figure("", result, "good" if profit > 0 else "warning", strong=True), *sellers]


def _at_a_stop(state: Plutocracy, player: int, call: Call) -> list[Figure]:
    if call.way and call.way.doomed:
        return [figure("warning", _("Falls into the Sun"), "danger")]
    done = call.done
    assert isinstance(done, Plutocracy)
    figures = [figure("", words) for words in moves_in_words(call.stop.actions)]
    figures.append(figure("coin", str(done.money[player]), strong=True))
    for rival in forerunners(state, player, call.way) if call.way else ():
        figures.append((*figure("warning"), *figure(state.players[rival.player])))
    return figures


FORESIGHT: Final = Foresight[Plutocracy](_awaits, _at_a_stop)
