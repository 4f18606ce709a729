"""The coach's cards for trade, meeting a planet, and seats."""

from typing import Final

from game.career.school import has_ridden_along
from game.rules.board import BODIES, PLANETS
from game.rules.planner import Forecast, forecast
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import SEAT
from game.rules.track import ELECT, PRICES
from game.text import Words, _, name
from game.ui.screens.school import forks, market
from game.ui.screens.school.cards import CoachCard, InputHint, LessonPosition, Mistake

_SHORT_WAIT: Final = 4


def choice_of_planet(hint: InputHint) -> CoachCard:
    words = _(
        "The exchange shows what you can sell and buy on each planet, and for how much. "
        "Look for a resource that costs little on one and sells for much on another."
    )
    task = _("Compare all five, and start on the best.")
    return CoachCard(_("Read the markets"), words, task, ("planets",), hint)


def trade(position: LessonPosition[Plutocracy]) -> CoachCard:
    if position.state.phase == t.STARTING:
        return choice_of_planet(InputHint.CHOOSE)._replace(task=_("Where will you start? You choose."))
    return (
        market.sale(position, InputHint.AMOUNT)
        or forks.answer_to_the_start(position)
        or forks.how_many(position)
        or market.delivery(position, InputHint.FLY)
        or market.nothing_to_do(InputHint.FLY)
    )


def meeting(position: LessonPosition[Plutocracy]) -> CoachCard:
    return (
        forks.answer_to_the_way(position)
        or _sale_after_a_ride(position)
        or market.sale(position)
        or forks.how_many(position, InputHint.NOTHING)
        or forks.choice_of_way(position)
        or _flight_to_a_market(position)
        or market.nothing_to_do(InputHint.FLY)
    )


def _sale_after_a_ride(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    card, state = market.sale(position), position.state
    if card is None or not has_ridden_along(position.run):
        return None
    values = {"planet": name(BODIES[state.here]), "price": state.demand[state.here]}
    words = _("{planet} has carried your ship along its path, at no cost. It pays {price} S€ a unit.", **values)
    return card._replace(title=_("A free ride"), words=words)


def wait_for_prices(state: Plutocracy, way: Forecast) -> Forecast | None:
    """The same flight with the short wait that lets PRICES go first, if there is one."""
    for wait in range(1, _SHORT_WAIT + 1):
        move = way.move._replace(number=way.move.number + wait)
        later = None if state.why_not(move) else forecast(state, move)
        if later and later.future.coming(PRICES) != way.future.coming(PRICES):
            return later
    return None


def _gain_by_waiting(way: Forecast, later: Forecast) -> dict[str, object]:
    """The values for a sentence that compares a flight with the same one after a wait."""
    assert isinstance(way.future, Plutocracy) and isinstance(later.future, Plutocracy)
    price, raised = way.future.demand[way.body], later.future.demand[later.body]
    return {"planet": name(BODIES[way.body]), "arrival": way.arrival, "price": price, "raised": raised}


def _flight_to_a_market(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    state, way = position.state, market.best_market(position)
    if way is None:
        return None
    planet = BODIES[way.body]
    if later := wait_for_prices(state, way):
        words = _(
            "You could be on {planet} at time {arrival}. But at {time}, PRICES raises its offer from {price} to "
            "{raised} S€, and a ship on a planet rides along when it moves.",
            time=state.coming(PRICES)[0],
            **_gain_by_waiting(way, later),
        )
        task = _("Sell sooner, or wait until time {time}? You choose.", time=later.arrival)
        return CoachCard(_("Is a wait worth it?"), words, task, ("prices", planet), InputHint.WAIT)
    if way.future.ships[position.player] == state.spot_of(way.body):
        return market.delivery(position, InputHint.FLY)
    words = _(
        "Every ten time units the orrery turns, and each planet moves on. The planner aims at where "
        "{planet} will be, and you meet it at time {arrival}.",
        planet=name(planet),
        arrival=way.arrival,
    )
    return CoachCard(
        _("Aim ahead"), words, _("Fly to meet {body}.", body=name(planet)), ("rotate", planet), InputHint.FLY
    )


def why_in_meeting(mistake: Mistake[Plutocracy]) -> Words | None:
    state = mistake.before.state
    if mistake.move.verb != "fly" or mistake.better[0].verb != "fly":
        return None
    way = forecast(state, mistake.move)
    later = wait_for_prices(state, way)
    if later is None or way.body != forecast(state, mistake.better[0]).body:
        return None
    return _(
        "At time {arrival}, {planet} pays {price} S€. At {time} it would pay {raised}, and have carried you along.",
        time=later.arrival,
        **_gain_by_waiting(way, later),
    )


def price_of_the_lead(state: Plutocracy) -> tuple[int, Plutocracy] | None:
    """What it costs the mover to lead the parliament here, and the position then. None if they cannot."""
    future = state.copy()
    while not leads(future, state.mover, state.here):
        if future.why_not(SEAT):
            return None
        future.apply(SEAT)
    return state.money[state.mover] - future.money[state.mover], future


def leads(state: Plutocracy, player: int, planet: int) -> bool:
    return politics.leader(state, planet) == player


def seats(position: LessonPosition[Plutocracy]) -> CoachCard:
    return _trade_before_seats(position) or _parliament(position) or _next_parliament(position)


def _trade_before_seats(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    sale = market.sale(position)
    if sale is None:
        purchase = market.purchase(position)
        return purchase and purchase._replace(task=_("Fill your hold first. A seat can come after that."))
    if position.state.now > position.run.start.now:
        return sale
    words = _(
        "A turn has an order: sell, buy, then seats. Money in seats cannot trade, "
        "so buy them late, and with what your cargo leaves over."
    )
    return sale._replace(title=_("Seats come last"), words=words, spotlight=("own",))


def _parliament(position: LessonPosition[Plutocracy]) -> CoachCard | None:
    state, player, here = position.state, position.player, position.state.here
    lead = price_of_the_lead(state) if here in PLANETS and not leads(state, player, here) else None
    if lead is None:
        return None
    [rival], members, planet = position.run.others, state.parliaments[here], BODIES[here]
    task = _("Choose Seat, and buy until you lead.")
    if rival not in members:
        words = _(
            "At the election at time {time}, whoever has the most seats on a planet gains a Councilor. "
            "Nobody has one on {planet}, and the first costs {price} S€.",
            time=state.coming(ELECT)[0],
            planet=name(planet),
            price=lead[0],
        )
        return CoachCard(_("One seat is enough"), words, task, (planet,), InputHint.CHOOSE)
    words = _(
        "Seats here: your rival {theirs}, you {yours}. Each costs more than the last, and a tie goes to whoever "
        "holds the dearest. So {price} S€ draws level, and wins.",
        theirs=members.count(rival),
        yours=members.count(player),
        price=lead[0],
    )
    return CoachCard(_("The dearer seat wins"), words, task, (planet,), InputHint.CHOOSE)


def _next_parliament(position: LessonPosition[Plutocracy]) -> CoachCard:
    state, player = position.state, position.player
    to_win = (planet for planet in PLANETS if planet != state.here and not leads(state, player, planet))
    first, second, last = state.coming(ELECT)
    if not any(market.way_in_time(position.challenge, state, planet) for planet in to_win):
        words = _(
            "A game has elections at time {first}, {second} and {last}, and your seats stay. Trade between them, "
            "and buy seats just before. The most Councilors at THE END win.",
            first=first,
            second=second,
            last=last,
        )
        return CoachCard(_("To the election"), words, _("Fly anywhere, and the votes are counted."), ("elect",))
    words = _(
        "Where you already lead, more seats add nothing. The green number beside your "
        "Councilors is what the election would bring you now: {count}.",
        count=politics.coming_councilors(state, player),
    )
    task = _("Fly to another parliament that you can win by time {time}.", time=first)
    return CoachCard(_("Count your votes"), words, task, ("own",), InputHint.FLY)
