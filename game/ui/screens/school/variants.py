"""The coach's cards for Passengers and the Initial Auction."""

from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy import tables as t
from game.text import Words, _, name
from game.ui.screens.school import basics, market
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition, Mistake


def passengers(position: LessonPosition[Plutocracy]) -> CoachCard:
    state, player = position.state, position.player
    favor, bound_for = state.favors[player], state.passengers[player]
    if card := market.sale(position):
        return card
    if favor and not state.why_not(Move(favor)):
        words = _(
            "You hold {favor}, and may use it at any point of a turn. It then goes back on display. "
            "Your hand must be free before you can take another.",
            favor=name(favor),
        )
        return CoachCard(_("One favor at a time"), words, _("Choose Favor, and use it."), ("own",), InputHint.CHOOSE)
    if market.can(state, "deliver"):
        words = _(
            "You take a favor with the coins on it, and put 1 S€ on each of the others. "
            "Subsidy pays {subsidy} S€, and Election Fraud gives a Councilor.",
            subsidy=t.SUBSIDY,
        )
        task = _("Choose Deliver, and then a favor from the tabs.")
        return CoachCard(_("Name your price"), words, task, ("display",), InputHint.CHOOSE)
    if market.can(state, "board") and market.way_in_time(position.challenge, state, state.waiting[state.here]):
        words = _(
            "A ship carries one passenger, beside its cargo. The one here is bound for {body}. "
            "Taking them costs nothing.",
            body=name(BODIES[state.waiting[state.here]]),
        )
        task = _("Take the passenger on board.")
        return CoachCard(_("Room for one"), words, task, (BODIES[state.here],))
    if bound_for == NOWHERE or not market.way_in_time(position.challenge, state, bound_for):
        return market.nothing_to_do()
    words = _(
        "The favor at the end of this trip is not quite free: it will cost you up to {price} S€. "
        "Do not spend it all on cargo.",
        price=_dearest_favor(state),
    )
    task = _("Fly your passenger to {body}.", body=name(BODIES[bound_for]))
    return CoachCard(_("Keep some change"), words, task, ("own", BODIES[bound_for]))


def _dearest_favor(state: Plutocracy) -> int:
    """Once the favor in hand, if any, is back on display without coins."""
    coins = [*state.display.values(), *[0] * (t.FAVORS_IN_PLAY - len(state.display))]
    return len(coins) - 1 - min(coins)


def why_in_passengers(mistake: Mistake[Plutocracy]) -> Words | None:
    state, player, move = mistake.before.state, mistake.before.player, mistake.move
    if move.verb in ("buy", "seat") and mistake.better[0].verb != "sell":
        sums = {"money": mistake.after.money[player], "price": _dearest_favor(state)}
        return _("That leaves you {money} S€, and the favor that you need will cost up to {price}.", **sums)
    bound_for = state.passengers[player]
    if move.verb == mistake.better[0].verb == "fly" and bound_for not in (NOWHERE, forecast(state, move).body):
        return _("Your passenger is bound for {body}, and gets off nowhere else.", body=name(BODIES[bound_for]))
    if move.verb == "deliver" and not move.name:
        return _("A favor can be taken only at the moment of delivery, and with a free hand.")
    if move.verb == "deliver":
        return _("With {favor}, the stars cannot all be earned in the time that is left.", favor=name(move.name))
    return None


def auction(position: LessonPosition[Plutocracy]) -> CoachCard:
    state = position.state
    if state.phase == t.BIDDING:
        return _bidding(state)
    if state.phase == t.ACTING:
        return market.sale(position) or market.purchase(position) or market.delivery(position) or market.nothing_to_do()
    paid = {"bid": [*position.run.own(events.Bid)][-1].time, "end": state.ends[position.player]}
    words = _("Your bid of {bid} is paid in time: your own THE END is now at {end}. Make the choice worth it.", **paid)
    return basics.choice_of_planet(InputHint.NOTHING)._replace(title=_("Sold!"), words=words, spotlight=("disk",))


def _bidding(state: Plutocracy) -> CoachCard:
    planet = max(PLANETS, key=lambda planet: state.demand[market.buyer_of(state, planet)] - state.supply[planet])
    words = _(
        "Place 2 chooses a planet last, and so acts first. That matters: {resource} costs {supply} S€ on {planet} "
        "and sells for {demand}, but only the first buyer gets that price.",
        planet=name(BODIES[planet]),
        **market.trade_from(state, planet),
    )
    task = _("Outbid your rival for place 2, by as little as you can.")
    return CoachCard(_("Last is first"), words, task, hint=InputHint.CHOOSE)


def why_in_auction(mistake: Mistake[Plutocracy]) -> Words | None:
    state, move = mistake.before.state, mistake.move
    if move.verb != "bid":
        return None
    least = opening.bid_range(state, int(move.name) - 1).start
    if move.number == least:
        return _("Place 1 chooses a planet first, so your rival will act first, and may buy before you.")
    bids = {"bid": move.number, "end": opening.end_after_bid(state, move.number), "least": least}
    return _(
        "A bid of {bid} moves your own THE END back to {end}. A bid of {least} would have taken that place.", **bids
    )
