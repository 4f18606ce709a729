"""The cards on trading and flying that the lessons of Plutocracy share, and the questions that they ask the engine."""

from game.career.challenge import Challenge
from game.rules.board import BODIES, PLANETS
from game.rules.planner import Forecast, ways_to
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage import Voyage
from game.rules.voyage_events import TurnBegan
from game.rules.words import N_, Problem
from game.ui.screens.school.cards import Card, How, Moment


def buyer_of(state: Plutocracy, planet: int) -> int:
    """The planet that demands what this one supplies."""
    return t.DEMANDS.index(state.supplies[planet])


def can(state: Plutocracy, verb: str) -> bool:
    return any(move.verb == verb for move in state.actions())


def way_in_time(challenge: Challenge, state: Voyage, body: int) -> Forecast | None:
    """The quickest, if it leads to a turn within the lesson."""
    way = next(iter(ways_to(state, body)), None)
    return way if way and not challenge.limit.is_past(TurnBegan(state.turn), way.future) else None


def best_market(moment: Moment[Plutocracy]) -> Forecast | None:
    """The way to the planet that pays the most for the cargo, of those that can be reached in time."""
    state = moment.state
    worth = {planet: state.cargo[moment.player][t.DEMANDS[planet]] * state.demand[planet] for planet in PLANETS}
    markets = sorted((planet for planet in PLANETS if worth[planet]), key=lambda planet: -worth[planet])
    return next(filter(None, (way_in_time(moment.challenge, state, planet) for planet in markets)), None)


def sale(moment: Moment[Plutocracy], how: How = How.NOTHING) -> Card | None:
    state, here = moment.state, moment.state.here
    if not can(state, "sell"):
        return None
    resource = t.RESOURCES[t.DEMANDS[here]]
    words = Problem(
        N_(
            "{planet} demands {resource}, and pays {price} S€ a unit. A sale lowers the price by one, "
            "however much you sell, so sell it all at once."
        ),
        planet=BODIES[here],
        resource=resource,
        price=state.demand[here],
    )
    return Card(N_("Sell dearly"), words, Problem(N_("Sell your {resource}."), resource=resource), (BODIES[here],), how)


def purchase(moment: Moment[Plutocracy], how: How = How.NOTHING) -> Card | None:
    """Only where it pays within the lesson."""
    state, here = moment.state, moment.state.here
    if not can(state, "buy"):
        return None
    buyer = buyer_of(state, here)
    if state.demand[buyer] <= state.supply[here] or not way_in_time(moment.challenge, state, buyer):
        return None
    words = Problem(
        N_(
            "{resource}: a unit costs {supply} S€ here, and sells for {demand} S€ on {planet}. "
            "Your hold takes five of each resource."
        ),
        resource=t.RESOURCES[state.supplies[here]],
        supply=state.supply[here],
        planet=BODIES[buyer],
        demand=state.demand[buyer],
    )
    return Card(N_("Buy cheaply"), words, Problem(N_("Buy as much as you can.")), (BODIES[here], BODIES[buyer]), how)


def delivery(moment: Moment[Plutocracy], how: How = How.NOTHING) -> Card | None:
    way = best_market(moment)
    if way is None:
        return None
    words = Problem(
        N_(
            "Every turn ends with a flight, which moves your disk along the time track. "
            "A planet that demands your cargo shows its price in green."
        )
    )
    task = Problem(N_("Fly to the planet that demands {resource}."), resource=t.RESOURCES[t.DEMANDS[way.body]])
    return Card(N_("Time is the price"), words, task, ("track", BODIES[way.body]), how)


def nothing_to_do(how: How = How.NOTHING) -> Card:
    words = Problem(N_("Nothing more can be gained here. If you are unsure where to go, ask for a hint: it is free."))
    return Card(N_("Onwards"), words, Problem(N_("Fly on.")), ("track",), how)


def rivals_turn(state: Plutocracy, player: int) -> Card:
    words = Problem(
        N_(
            "Whoever is furthest behind on the time track acts next. Your disk is on {own}, "
            "and your rival’s on {other}."
        ),
        own=state.track.fields[player],
        other=state.track.fields[state.turn],
    )
    return Card(N_("Your rival’s turn"), words, Problem(N_("Watch the time track.")), ("track",))
