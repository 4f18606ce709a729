"""The coach's cards for Passengers and the Initial Auction."""

from game.rules.board import BODIES, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.planner import forecast
from game.rules.plutocracy import Plutocracy, events, opening
from game.rules.plutocracy import tables as t
from game.rules.words import N_, Problem
from game.ui.screens.school import basics, market
from game.ui.screens.school.cards import Card, How, Moment, Slip


def passengers(moment: Moment[Plutocracy]) -> Card:
    state, player = moment.state, moment.player
    favor, bound_for = state.favors[player], state.passengers[player]
    if card := market.sale(moment):
        return card
    if favor and not state.why_not(Move(favor)):
        words = Problem(
            N_(
                "You hold {favor}, and may use it at any point of a turn. It then goes back on display. "
                "Your hand must be free before you can take another."
            ),
            favor=favor,
        )
        return Card(N_("One favor at a time"), words, Problem(N_("Choose Favor, and use it.")), ("own",), How.CHOOSE)
    if market.can(state, "deliver"):
        words = Problem(
            N_(
                "You take a favor with the coins on it, and put 1 S€ on each of the others. "
                "Subsidy pays {subsidy} S€, and Election Fraud gives a Councilor."
            ),
            subsidy=t.SUBSIDY,
        )
        return Card(N_("Name your price"), words, Problem(N_("Deliver, and choose a favor.")), ("extra",))
    if market.can(state, "board") and market.way_in_time(moment.challenge, state, state.waiting[state.here]):
        words = Problem(
            N_(
                "A ship carries one passenger, beside its cargo. The one here is bound for {body}. "
                "Taking them costs nothing."
            ),
            body=BODIES[state.waiting[state.here]],
        )
        task = Problem(N_("Take the passenger on board."))
        return Card(N_("Room for one"), words, task, (BODIES[state.here],))
    if bound_for == NOWHERE or not market.way_in_time(moment.challenge, state, bound_for):
        return market.nothing_to_do()
    words = Problem(
        N_(
            "The favor at the end of this trip is not quite free: it will cost you up to {price} S€. "
            "Do not spend it all on cargo."
        ),
        price=_dearest_favor(state),
    )
    task = Problem(N_("Fly your passenger to {body}."), body=BODIES[bound_for])
    return Card(N_("Keep some change"), words, task, ("own", BODIES[bound_for]))


def _dearest_favor(state: Plutocracy) -> int:
    """Once the favor in hand, if any, is back on display without coins."""
    coins = [*state.display.values(), *[0] * (t.FAVORS_IN_PLAY - len(state.display))]
    return len(coins) - 1 - min(coins)


def why_in_passengers(slip: Slip[Plutocracy]) -> Problem | None:
    state, player, move = slip.before.state, slip.before.player, slip.move
    if move.verb in ("buy", "seat") and slip.better[0].verb != "sell":
        return Problem(
            N_("That leaves you {money} S€, and the favor that you need will cost up to {price}."),
            money=slip.after.money[player],
            price=_dearest_favor(state),
        )
    bound_for = state.passengers[player]
    if move.verb == slip.better[0].verb == "fly" and bound_for not in (NOWHERE, forecast(state, move).body):
        return Problem(N_("Your passenger is bound for {body}, and gets off nowhere else."), body=BODIES[bound_for])
    if move.verb == "deliver" and not move.name:
        return Problem(N_("A favor can be taken only at the moment of delivery, and with a free hand."))
    if move.verb == "deliver":
        return Problem(N_("With {favor}, the stars cannot all be earned in the time that is left."), favor=move.name)
    return None


def auction(moment: Moment[Plutocracy]) -> Card:
    state = moment.state
    if state.phase == t.BIDDING:
        return _bidding(state)
    if state.phase == t.ACTING:
        return market.sale(moment) or market.purchase(moment) or market.delivery(moment) or market.nothing_to_do()
    paid = [bid.time for bid in moment.run.own(events.Bid)][-1]
    words = Problem(
        N_("Your bid of {bid} is paid in time: your own THE END is now at {end}. Make the choice worth it."),
        bid=paid,
        end=state.ends[moment.player],
    )
    return basics.choice_of_planet(How.NOTHING)._replace(title=N_("Sold!"), words=words, spotlight=("track",))


def _bidding(state: Plutocracy) -> Card:
    planet = max(PLANETS, key=lambda planet: state.demand[market.buyer_of(state, planet)] - state.supply[planet])
    words = Problem(
        N_(
            "Place 2 chooses a planet last, and so acts first. That matters: {resource} costs {supply} S€ on {planet} "
            "and sells for {demand}, but only the first buyer gets that price."
        ),
        resource=t.RESOURCES[state.supplies[planet]],
        supply=state.supply[planet],
        planet=BODIES[planet],
        demand=state.demand[market.buyer_of(state, planet)],
    )
    task = Problem(N_("Outbid your rival for place 2, by as little as you can."))
    return Card(N_("Last is first"), words, task, how=How.CHOOSE)


def why_in_auction(slip: Slip[Plutocracy]) -> Problem | None:
    state, move = slip.before.state, slip.move
    if move.verb != "bid":
        return None
    least = opening.bid_range(state, int(move.name) - 1).start
    if move.number == least:
        return Problem(N_("Place 1 chooses a planet first, so your rival will act first, and may buy before you."))
    return Problem(
        N_("A bid of {bid} moves your own THE END back to {end}. A bid of {least} would have taken that place."),
        bid=move.number,
        end=opening.end_after_bid(state, move.number),
        least=least,
    )
