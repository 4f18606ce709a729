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
from game.text.message import _, ngettext
from game.text.names import money, name, who
from game.text.plutocracy import moves_in_words
from game.ui.play.voyage.foresight import Foresight, Outlook, phrase
from game.ui.toolkit.panel import Icon, Phrase, Word
from sprites import theme

_ELECTION_IN_SIGHT: Final = 12
"""A seat gets its badge if the election follows the arrival within so much time."""


def _awaits(state: Plutocracy, player: int, way: Forecast) -> Outlook:
    if way.body == NOWHERE or way.future.over:
        return Outlook()
    future = future_of(way)
    own, rivals = prospects(future), forerunners(state, player, way)
    worth_a_seat = own.seats and own.seats.councilors and own.seats.election - way.arrival <= _ELECTION_IN_SIGHT
    signs = {
        "coin": own.sale,
        "passenger": own.delivery,
        "councilor": own.societies,
        "alien": own.alien,
        "seat": worth_a_seat,
    }
    phrases = [*_own(future, own)] or [phrase("", _("Nothing to do there yet."), theme.MUTED)]
    return Outlook(
        [sign for sign, shown in signs.items() if shown], [*phrases, *(_rival(state, each, own) for each in rivals)]
    )


def _own(future: Plutocracy, own: Opportunities) -> Iterator[Phrase]:
    here = future.here
    if own.sale:
        units, price, proceeds = own.sale
        words = _("Sell {count} × {price} = {sum}", count=units, price=price, sum=money(proceeds))
        yield phrase(t.RESOURCES[t.DEMANDS[here]], words, theme.GOOD)
    if own.delivery:
        yield phrase("passenger", _("Deliver your passenger"), theme.GOOD)
    if own.alien:
        yield phrase("alien", _("Save an alien"), theme.GOOD)
    for society, award in own.societies:
        key = t.SOCIETIES[society]
        yield *phrase(key, name(key), theme.GOOD), Icon("councilor"), Word(f"+{award}", theme.GOOD)
    if here in PLANETS:
        yield phrase(t.RESOURCES[future.supplies[here]], _("Buy at {sum}", sum=money(future.supply[here])))
    if seats := own.seats:
        cost = ngettext("{count} seat for {sum}", "{count} seats for {sum}", seats.number, sum=money(seats.cost))
        gain = Icon("councilor"), Word(f"+{seats.councilors}", theme.GOOD), *phrase("elect", str(seats.election))
        yield *phrase("seat", cost), *(gain if seats.councilors else ())


def _rival(state: Plutocracy, rival: Forerunner, own: Opportunities) -> Phrase:
    theirs, named, icon = rival.prospects, who(state, rival.player), state.players[rival.player]
    if own.sale and theirs.sale:
        return phrase(icon, _("{who} is there first, and can lower the price.", who=named), theme.WARNING)
    if dict(own.societies).keys() & dict(theirs.societies):
        return phrase(icon, _("{who} is there first, and can join before you.", who=named), theme.WARNING)
    if own.seats and theirs.seats:
        return phrase(icon, _("{who} is there first, and can buy that seat.", who=named), theme.WARNING)
    return phrase(icon, _("{who} is there first.", who=named), theme.MUTED)


def resale(state: Plutocracy, before: Plutocracy, after: Plutocracy) -> list[Phrase]:
    """For the purchase between two positions, which may lie in a sketch. `state` is the real one."""
    player, resource = before.mover, before.supplies[before.here]
    customer, way = way_to_sell(after)
    body = BODIES[customer]
    if way is None:
        return [phrase(f"@{body}", _("No time is left to sell it on {body}.", body=name(body)), theme.WARNING)]
    price = future_of(way).demand[customer]
    proceeds = sale(after.cargo[player][resource] - before.cargo[player][resource], price)[0]
    profit = proceeds - (before.money[player] - after.money[player])
    where = _("{body} pays {sum} each at time {time}", body=name(body), sum=money(price), time=way.arrival)
    result = _("Profit: {sum}", sum=money(profit)) if profit >= 0 else _("Loss: {sum}", sum=money(-profit))
    own = prospects(future_of(way))._replace(seats=None)
    sellers = [_rival(state, rival, own) for rival in forerunners(state, player, way) if rival.prospects.sale]
    return [phrase(f"@{body}", where), (Word(result, theme.GOOD if profit > 0 else theme.WARNING),), *sellers]


def _at_a_stop(state: Plutocracy, player: int, call: Call) -> list[Phrase]:
    if call.way and call.way.doomed:
        return [phrase("warning", _("Falls into the Sun"), theme.DANGER)]
    done = call.done
    assert isinstance(done, Plutocracy)
    phrases = [phrase("", words) for words in moves_in_words(call.stop.actions)]
    phrases.append((Icon("coin"), Word(str(done.money[player]))))
    for rival in forerunners(state, player, call.way) if call.way else ():
        phrases.append((Icon("warning", share=0.8), Icon(state.players[rival.player])))
    return phrases


FORESIGHT: Final = Foresight[Plutocracy](_awaits, _at_a_stop)
