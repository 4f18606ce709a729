"""Why a turn is good, in one line. Every statement is read off the engine as the turn is played through."""

from collections.abc import Iterator
from typing import Final

from game.opponents.plutocracy.bundles import settle
from game.opponents.plutocracy.deals import may_yet_join
from game.opponents.plutocracy.flights import due_in
from game.rules.board import ASTEROID, BODIES, EARTH, NOWHERE, PLANETS
from game.rules.moves import Move
from game.rules.planner import ways_to
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import DELIVER, JOINS, RESCUE, SEAT
from game.rules.track import ELECT
from game.rules.words import N_, Problem

_INFLUENCERS: Final = t.SOCIETIES.index("influencers")
_EARLY: Final = 12
"""With at least this long to the next election, money can still be turned over before it."""

_FAVOR_USES: Final = {
    "subsidy": N_("Use {favor} now: money earns more than a favor in hand."),
    "election-fraud": N_("Use {favor}: it is a Councilor for nothing."),
    "lobbyism": N_("Use {favor} for a seat that costs you nothing."),
    "alchemy": N_("Use {favor} to turn your cargo into what is wanted here."),
    "speculation": N_("Use {favor}: the die pays 6.5 S€ a unit on average, and the price stays."),
    "quantum-physics": N_("Use {favor} to act on the world next to your ship."),
}


def reason(state: Plutocracy, plan: list[Move]) -> Problem:
    """The weightiest thing that a whole turn does or prepares."""
    *actions, last = plan
    if last.verb == "bid":
        if last.number:
            return Problem(N_("Place {place} is worth a bid of {amount}."), place=int(last.name), amount=last.number)
        return Problem(N_("Place {place} costs no time, and no other is worth a higher bid."), place=int(last.name))
    if last.verb == "start":
        template = N_("{planet} sells {resource} for {price} S€, and {buyer} pays {resale} S€.")
        return _margin(template, state, BODIES.index(last.name))
    done = state.copy()
    for move in actions:
        done.apply(move)
        settle(done)
    reasons = (*_favors(actions), *_politics(state, done, last), *_too_early(state, done))
    return reasons[0] if reasons else next(_onward(state, done, last))


def _margin(template: str, state: Plutocracy, planet: int) -> Problem:
    resource = state.supplies[planet]
    buyer = t.DEMANDS.index(resource)
    values = {
        "planet": BODIES[planet],
        "resource": t.RESOURCES[resource],
        "price": state.supply[planet],
        "buyer": BODIES[buyer],
        "resale": state.demand[buyer],
    }
    return Problem(template, **{name: value for name, value in values.items() if f"{{{name}}}" in template})


def _buys_at_a_profit(state: Plutocracy, done: Plutocracy) -> bool:
    if done.here not in PLANETS:
        return False
    player, resource = state.mover, state.supplies[done.here]
    bought = done.cargo[player][resource] > state.cargo[player][resource]
    return bought and state.supply[done.here] < state.demand[t.DEMANDS.index(resource)]


def _favors(actions: list[Move]) -> Iterator[Problem]:
    for move in actions:
        if move.verb == "deliver" and move.name:
            yield Problem(
                N_("Deliver your passenger and take {favor}, the most useful favor for you."), favor=move.name
            )
        elif move.verb in _FAVOR_USES:
            yield Problem(_FAVOR_USES[move.verb], favor=move.verb)


def _reaches_earth(done: Plutocracy, last: Move) -> bool:
    there = done.foresee(done.mover, last)
    return not there.over and (there.here == EARTH or bool(ways_to(there, EARTH)))


def _politics(state: Plutocracy, done: Plutocracy, last: Move) -> Iterator[Problem]:
    player, here = state.mover, done.here
    if done.societies != state.societies:
        gain = done.councilors[player] - state.councilors[player]
        yield Problem(N_("Join now: your Councilors rise by {gain}."), gain=gain)
    if done.aliens != state.aliens:
        yield Problem(N_("Save an alien: the Scientists on Earth ask for one."))
    if here not in PLANETS or done.parliaments[here] == state.parliaments[here]:
        return
    before, after = (politics.leaders(position.parliaments[here]) for position in (state, done))
    planet, time = BODIES[here], due_in(state, ELECT)
    count, needed = politics.society_progress(done, player)[_INFLUENCERS], t.SOCIETY_NEEDS[_INFLUENCERS]
    may_join = may_yet_join(state, _INFLUENCERS) and _reaches_earth(done, last)
    if player not in before and may_join and needed - 1 <= count <= needed:
        template = N_("This seat makes {count} of the {needed} parliaments that the Influencers ask for.")
        yield Problem(template, count=count, needed=needed)
    if after[0] == player and before[:1] != (player,):
        yield Problem(N_("Take the lead on {planet}. Time until the election: {time}."), planet=planet, time=time)
    elif after[0] == player:
        yield Problem(N_("Widen your lead on {planet}, so that it costs more to overtake you."), planet=planet)
    elif after[1] == player and before[1:2] != (player,):
        yield Problem(N_("Take second place on {planet}: it counts in the last election."), planet=planet)


def _too_early(state: Plutocracy, done: Plutocracy) -> Iterator[Problem]:
    tempting = not state.why_not(SEAT) or not done.why_not(SEAT)
    if tempting and done.parliaments == state.parliaments and due_in(state, ELECT) >= _EARLY:
        if _buys_at_a_profit(state, done):
            template = N_("Too early for seats: buy {resource} for {price} S€, as {buyer} pays {resale} S€.")
            yield _margin(template, state, done.here)
        elif not state.elections:
            template = N_("Too early for seats: keep money for trade. Time until the election: {time}.")
            yield Problem(template, time=due_in(state, ELECT))


def _onward(state: Plutocracy, done: Plutocracy, flight: Move) -> Iterator[Problem]:
    """What the flight leads to, if nobody interferes. There is always a first reason."""
    player = state.mover
    if flight.verb == "retire":
        yield Problem(N_("Retire: no flight promises more, and time left over wins a tie."))
    there = done.foresee(player, flight)
    if there.here == NOWHERE and (beside := there.could_act_on(player)) != NOWHERE:
        template = N_("Stop next to {body}: {favor} lets you act there sooner.")
        yield Problem(template, body=BODIES[beside], favor="quantum-physics")
    if there.here == NOWHERE:
        yield Problem(N_("Use {favor} as a short cut: it takes no time."), favor="astro-jump")
    body = BODIES[there.here]
    if flight.number < 0:
        template = N_("Use {favor} to reach {body} sooner. Time saved: {time}.")
        yield Problem(template, favor="hyper-drive", body=body, time=-flight.number)
    if not there.why_not(RESCUE):
        yield Problem(N_("Head for the Asteroid: an alien gets you into the Scientists’ Society."))
    if gain := sum(politics.society_award(there, index) for index, join in enumerate(JOINS) if not there.why_not(join)):
        yield Problem(N_("Head for Earth: the Societies would raise your Councilors by {gain}."), gain=gain)
    if not there.why_not(DELIVER):
        yield Problem(N_("Take your passenger to {body}, and earn a favor."), body=body)
    if there.here in (EARTH, ASTEROID):
        yield Problem(N_("Go by way of {body}: it is a good place to fly on from."), body=body)
    yield from _on_a_planet(state, done, there)


def _on_a_planet(state: Plutocracy, done: Plutocracy, there: Plutocracy) -> Iterator[Problem]:
    player, planet = state.mover, there.here
    name, wanted, price = BODIES[planet], t.DEMANDS[planet], there.demand[planet]
    proceeds = there.cargo[player][wanted] * price
    seat = politics.seat_price(there, planet)
    can_sit = seat is not None and seat <= there.money[player] + proceeds
    if can_sit and due_in(there, ELECT) == 0:
        yield Problem(N_("Be on {planet} just before the election, with money for a seat."), planet=name)
    if proceeds:
        template = N_("Take your {resource} to {planet}: at {price} S€ a unit it brings {total} S€.")
        yield Problem(template, resource=t.RESOURCES[wanted], planet=name, price=price, total=proceeds)
    if _buys_at_a_profit(state, done):
        yield _margin(N_("Buy {resource} for {price} S€: {buyer} pays {resale} S€."), state, done.here)
    if can_sit and due_in(there, ELECT) < _EARLY:
        yield Problem(N_("Head for {planet} before the election: a seat costs {price} S€."), planet=name, price=seat)
    if there.supply[planet] < there.demand[t.DEMANDS.index(there.supplies[planet])] and there.money[player]:
        yield _margin(
            N_("Head for {planet}: it sells {resource} for {price} S€, and {buyer} pays {resale} S€."), there, planet
        )
    yield Problem(N_("Head for {planet}: it leaves you the best chances."), planet=name)
