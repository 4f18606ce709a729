"""The cards on trading and flying that the lessons of Plutocracy share, and the questions that they ask the engine."""

from game.career.challenge import Challenge
from game.rules.board import BODIES
from game.rules.planner import Forecast, ways_to
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.prospects import markets_for_cargo
from game.rules.voyage import Voyage
from game.rules.voyage_events import TurnBegan
from game.text import _, name
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition


def buyer_of(state: Plutocracy, planet: int) -> int:
    """The planet that demands what this one supplies."""
    return t.DEMANDS.index(state.supplies[planet])


def trade_from(state: Plutocracy, planet: int) -> dict[str, object]:
    """The values for a sentence on what a planet supplies: the resource, its price here, and its price when sold."""
    resource, demand = t.RESOURCES[state.supplies[planet]], state.demand[buyer_of(state, planet)]
    return {"resource": name(resource), "supply": state.supply[planet], "demand": demand}


def can(state: Plutocracy, verb: str) -> bool:
    return any(move.verb == verb for move in state.actions())


def way_in_time(challenge: Challenge, state: Voyage, body: int) -> Forecast | None:
    """The quickest, if it leads to a turn within the lesson."""
    way = next(iter(ways_to(state, body)), None)
    return way if way and not challenge.limit.is_past(TurnBegan(state.turn), way.future) else None


def best_market(position: LessonPosition[Plutocracy]) -> Forecast | None:
    """The way to the planet that pays the most for the cargo, of those that can be reached in time."""
    state = position.state
    markets = markets_for_cargo(state, position.player)
    return next(filter(None, (way_in_time(position.challenge, state, planet) for planet in markets)), None)


def sale(position: LessonPosition[Plutocracy], hint: InputHint = InputHint.NOTHING) -> CoachCard | None:
    state, here = position.state, position.state.here
    if not can(state, "sell"):
        return None
    resource = name(t.RESOURCES[t.DEMANDS[here]])
    words = _(
        "{planet} demands {resource}, and pays {price} S€ a unit. A sale lowers the price by one, "
        "however much you sell, so sell it all at once.",
        planet=name(BODIES[here]),
        resource=resource,
        price=state.demand[here],
    )
    return CoachCard(_("Sell dearly"), words, _("Sell your {resource}.", resource=resource), (BODIES[here],), hint)


def purchase(position: LessonPosition[Plutocracy], hint: InputHint = InputHint.NOTHING) -> CoachCard | None:
    """Only where it pays within the lesson."""
    state, here = position.state, position.state.here
    if not can(state, "buy"):
        return None
    buyer = buyer_of(state, here)
    if state.demand[buyer] <= state.supply[here] or not way_in_time(position.challenge, state, buyer):
        return None
    words = _(
        "{resource}: a unit costs {supply} S€ here, and sells for {demand} S€ on {planet}. "
        "Your hold takes five of each resource.",
        planet=name(BODIES[buyer]),
        **trade_from(state, here),
    )
    return CoachCard(_("Buy cheaply"), words, _("Buy as much as you can."), (BODIES[here], BODIES[buyer]), hint)


def delivery(position: LessonPosition[Plutocracy], hint: InputHint = InputHint.NOTHING) -> CoachCard | None:
    way = best_market(position)
    if way is None:
        return None
    words = _(
        "Every turn ends with a flight, which moves your disk on round the rim. "
        "The exchange shows when you would arrive, and marks in green where your cargo sells."
    )
    task = _("Fly to the planet that demands {resource}.", resource=name(t.RESOURCES[t.DEMANDS[way.body]]))
    return CoachCard(_("Time is the price"), words, task, ("disk", BODIES[way.body]), hint)


def nothing_to_do(hint: InputHint = InputHint.NOTHING) -> CoachCard:
    words = _("Nothing more can be gained here. If you are unsure where to go, ask for a hint: it is free.")
    return CoachCard(_("Onwards"), words, _("Fly on."), (), hint)


def rivals_turn(state: Plutocracy, player: int) -> CoachCard:
    words = _(
        "Whoever is furthest behind in time acts next. On the rim your disk is on {own}, and your rival’s on {other}.",
        own=state.track.fields[player],
        other=state.track.fields[state.turn],
    )
    return CoachCard(_("Your rival’s turn"), words, _("Watch the order of play."), ("order", "disks"))
