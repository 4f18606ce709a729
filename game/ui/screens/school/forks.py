"""The choices that the first two lessons leave to the learner: how each is put, answered, and summed up at the end."""

from typing import NamedTuple

from game.career.school import has_ridden_along
from game.rules.board import BODIES, PLANETS
from game.rules.planner import Forecast, ways_to
from game.rules.plutocracy import Plutocracy
from game.rules.plutocracy import tables as t
from game.rules.voyage_events import Departed, ShipPlaced
from game.text import Words, _, join, name
from game.ui.screens.school import market
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition, Mistake


def _margin(state: Plutocracy, planet: int) -> int:
    """What a unit that is bought there earns."""
    return state.demand[market.buyer_of(state, planet)] - state.supply[planet]


def _widest(state: Plutocracy) -> int:
    return max(PLANETS, key=lambda planet: _margin(state, planet))


def _start_compared(state: Plutocracy, planet: int) -> Words:
    values, best = {"planet": name(BODIES[planet]), "margin": _margin(state, planet)}, _widest(state)
    if planet == best:
        return _("You found the best trade: from {planet}, each unit earns {margin} S€.", **values)
    others = {"other": name(BODIES[best]), "more": _margin(state, best)}
    return _("From {planet}, each unit earns {margin} S€. From {other} it would earn {more}.", **values, **others)


def _earnings(position: LessonPosition[Plutocracy]) -> Words:
    before, after = (state.money[position.player] for state in (position.run.start, position.state))
    return _("You began with {before} S€ and ended with {after}.", before=before, after=after)


def how_many(position: LessonPosition[Plutocracy], hint: InputHint = InputHint.AMOUNT) -> CoachCard | None:
    card = market.purchase(position, hint)
    return card and card._replace(task=_("How many units will you take?"))


def answer_to_the_start(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    """In the first turn. From a poor start there may still be time to fly to the best market."""
    state, purchase = position.state, how_many(position)
    if purchase is None or position.run.own(Departed):
        return None
    here, best = state.here, _widest(state)
    if here == best:
        return purchase._replace(title=_("Well spotted"), words=_("No trade earns more.") + " " + purchase.words)
    detour = market.way_in_time(position.challenge, state, best)
    if not (detour and market.way_in_time(position.challenge, detour.future, market.buyer_of(state, best))):
        return purchase
    words = _start_compared(state, here) + " " + _("You could be there at time {time}.", time=detour.arrival)
    task = _("Buy here, or fly there empty? You choose.")
    return CoachCard(_("A thin profit"), words, task, (BODIES[here], BODIES[best]), InputHint.CHOOSE)


def why_in_trade(mistake: Mistake[Plutocracy]) -> Words | None:
    if mistake.move.verb != "start":
        return None
    compared = _start_compared(mistake.before.state, BODIES.index(mistake.move.name))
    return compared + " " + _("Play on, and see what you can make of it.")


def debrief_of_trade(position: LessonPosition[Plutocracy]) -> Words:
    start = next(iter(position.run.own(ShipPlaced)), None)
    return _start_compared(position.run.start, BODIES.index(start.world)) + " " + _earnings(position) if start else ""


class _TwoWays(NamedTuple):
    """To one planet: to where it will be, and to where it is now."""

    aimed: Forecast
    carried: Forecast

    @property
    def values(self) -> dict[str, object]:
        return {"planet": name(BODIES[self.aimed.body]), "sooner": self.aimed.arrival, "later": self.carried.arrival}


def _first_ways(position: LessonPosition[Plutocracy]) -> _TwoWays:
    """From the lesson's first position, to the planet that demands what is on offer there."""
    start = position.run.start
    aimed, carried, *_later = ways_to(start, market.buyer_of(start, start.here))
    return _TwoWays(aimed, carried)


def choice_of_way(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    state, ways = position.state, _first_ways(position)
    if position.run.own(Departed) or not state.cargo[position.player][t.DEMANDS[ways.aimed.body]]:
        return None
    words = _(
        "The planets move every ten time units. Aim at where {planet} will be, and you arrive at time {sooner}. "
        "Fly to where it is now, and it carries you along: you arrive at {later}.",
        **ways.values,
    )
    task = _("Sooner, or with a ride? You choose.")
    return CoachCard(_("Two ways there"), words, task, ("rotate", BODIES[ways.aimed.body]), InputHint.OTHER_WAY)


def _way_compared(position: LessonPosition[Plutocracy]) -> Words:
    """Nothing, if the first flight was neither of the two."""
    ways, first = _first_ways(position), next(iter(position.run.own(Departed)), None)
    taken = first and (first.destination, first.acts)
    if taken == (ways.aimed.move.name, ways.aimed.arrival):
        return _("You aimed ahead, and met {planet} at time {sooner} instead of {later}.", **ways.values)
    if taken == (ways.carried.move.name, ways.carried.arrival):
        return _("You let {planet} carry you, and arrived at time {later} instead of {sooner}.", **ways.values)
    return ""


def answer_to_the_way(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    card, compared = market.sale(position), _way_compared(position)
    if not (card and compared) or len(position.run.own(Departed)) > 1:
        return None
    if has_ridden_along(position.run):
        return card._replace(
            title=_("A free ride"), words=compared + " " + _("A ride costs no money, and earns a star.")
        )
    return card._replace(title=_("Well aimed"), words=compared + " " + _("The star for a ride is still to be earned."))


def debrief_of_meeting(position: LessonPosition[Plutocracy]) -> Words:
    return join(" ", (_way_compared(position), _earnings(position)))
