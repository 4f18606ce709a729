"""The coach's cards for trade, meeting a planet, and seats."""

from typing import Final

from game.career.school import has_ridden_along
from game.rules.board import BODIES, PLANETS
from game.rules.planner import Forecast, forecast
from game.rules.plutocracy import Plutocracy, politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import SEAT
from game.rules.track import ELECT, PRICES
from game.rules.words import N_, Problem
from game.ui.screens.school import market
from game.ui.screens.school.cards import Card, How, Moment, Slip

_SHORT_WAIT: Final = 4


def choice_of_planet(how: How) -> Card:
    words = Problem(
        N_(
            "Each planet shows what it demands and pays, and then what it supplies and charges. "
            "Look for a resource that costs little on one and sells for much on another."
        )
    )
    return Card(N_("Read the markets"), words, Problem(N_("Compare all five, and start on the best.")), ("own",), how)


def trade(moment: Moment[Plutocracy]) -> Card:
    if moment.state.phase == t.STARTING:
        return choice_of_planet(How.CHOOSE)
    return (
        market.sale(moment, How.AMOUNT)
        or market.purchase(moment, How.AMOUNT)
        or market.delivery(moment, How.FLY)
        or market.nothing_to_do(How.FLY)
    )


def meeting(moment: Moment[Plutocracy]) -> Card:
    return (
        _sale_after_a_ride(moment)
        or market.sale(moment)
        or market.purchase(moment)
        or _flight_to_a_market(moment)
        or market.nothing_to_do(How.FLY)
    )


def _sale_after_a_ride(moment: Moment[Plutocracy]) -> Card | None:
    card, state = market.sale(moment), moment.state
    if card is None or not has_ridden_along(moment.run):
        return None
    words = Problem(
        N_("{planet} has carried your ship along its path, at no cost. It pays {price} S€ a unit."),
        planet=BODIES[state.here],
        price=state.demand[state.here],
    )
    return card._replace(title=N_("A free ride"), words=words)


def wait_for_prices(state: Plutocracy, way: Forecast) -> Forecast | None:
    """The same flight with the short wait that lets PRICES go first, if there is one."""
    for wait in range(1, _SHORT_WAIT + 1):
        move = way.move._replace(number=way.move.number + wait)
        later = None if state.why_not(move) else forecast(state, move)
        if later and later.future.coming(PRICES) != way.future.coming(PRICES):
            return later
    return None


def _price_at(way: Forecast) -> int:
    assert isinstance(way.future, Plutocracy)
    return way.future.demand[way.body]


def _flight_to_a_market(moment: Moment[Plutocracy]) -> Card | None:
    state, way = moment.state, market.best_market(moment)
    if way is None:
        return None
    planet = BODIES[way.body]
    if later := wait_for_prices(state, way):
        words = Problem(
            N_(
                "You could be on {planet} at time {arrival}. But at {time}, PRICES raises its offer from {price} to "
                "{raised} S€, and a ship on a planet rides along when it moves."
            ),
            planet=planet,
            arrival=way.arrival,
            time=state.coming(PRICES)[0],
            price=_price_at(way),
            raised=_price_at(later),
        )
        task = Problem(N_("Pick {planet}, and add a wait until time {time}."), planet=planet, time=later.arrival)
        return Card(N_("A wait can pay"), words, task, ("track", planet), How.WAIT)
    if way.future.ships[moment.player] == state.spot_of(way.body):
        return market.delivery(moment, How.FLY)
    words = Problem(
        N_(
            "Every ten time units, each planet moves on to its arrowhead. The planner aims at where "
            "{planet} will be, and you meet it at time {arrival}."
        ),
        planet=planet,
        arrival=way.arrival,
    )
    return Card(N_("Aim ahead"), words, Problem(N_("Fly to meet {body}."), body=planet), (planet,), How.FLY)


def why_in_meeting(slip: Slip[Plutocracy]) -> Problem | None:
    state = slip.before.state
    if slip.move.verb != "fly" or slip.better[0].verb != "fly":
        return None
    way = forecast(state, slip.move)
    later = wait_for_prices(state, way)
    if later is None or way.body != forecast(state, slip.better[0]).body:
        return None
    return Problem(
        N_("At time {arrival}, {planet} pays {price} S€. At {time} it would pay {raised}, and have carried you along."),
        arrival=way.arrival,
        planet=BODIES[way.body],
        price=_price_at(way),
        time=later.arrival,
        raised=_price_at(later),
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


def seats(moment: Moment[Plutocracy]) -> Card:
    return _trade_before_seats(moment) or _parliament(moment) or _next_parliament(moment)


def _trade_before_seats(moment: Moment[Plutocracy]) -> Card | None:
    sale = market.sale(moment)
    if sale is None:
        purchase = market.purchase(moment)
        return purchase and purchase._replace(task=Problem(N_("Fill your hold first. A seat can come after that.")))
    if moment.state.now > moment.run.start.now:
        return sale
    words = Problem(
        N_(
            "A turn has an order: sell, buy, then seats. Money in seats cannot trade, "
            "so buy them late, and with what your cargo leaves over."
        )
    )
    return sale._replace(title=N_("Seats come last"), words=words, spotlight=("own",))


def _parliament(moment: Moment[Plutocracy]) -> Card | None:
    state, player, here = moment.state, moment.player, moment.state.here
    lead = price_of_the_lead(state) if here in PLANETS and not leads(state, player, here) else None
    if lead is None:
        return None
    [rival], members, planet = moment.run.others, state.parliaments[here], BODIES[here]
    task = Problem(N_("Choose Seat, and buy until you lead."))
    if rival not in members:
        words = Problem(
            N_(
                "At the election at time {time}, whoever has the most seats on a planet gains a Councilor. "
                "Nobody has one on {planet}, and the first costs {price} S€."
            ),
            time=state.coming(ELECT)[0],
            planet=planet,
            price=lead[0],
        )
        return Card(N_("One seat is enough"), words, task, (planet,), How.CHOOSE)
    words = Problem(
        N_(
            "Seats here: your rival {theirs}, you {yours}. Each costs more than the last, and a tie goes to whoever "
            "holds the dearest. So {price} S€ draws level, and wins."
        ),
        theirs=members.count(rival),
        yours=members.count(player),
        price=lead[0],
    )
    return Card(N_("The dearer seat wins"), words, task, (planet,), How.CHOOSE)


def _next_parliament(moment: Moment[Plutocracy]) -> Card:
    state, player = moment.state, moment.player
    to_win = (planet for planet in PLANETS if planet != state.here and not leads(state, player, planet))
    first, second, last = state.coming(ELECT)
    if not any(market.way_in_time(moment.challenge, state, planet) for planet in to_win):
        words = Problem(
            N_(
                "A game has elections at time {first}, {second} and {last}, and your seats stay. Trade between them, "
                "and buy seats just before. The most Councilors at THE END win."
            ),
            first=first,
            second=second,
            last=last,
        )
        return Card(N_("To the election"), words, Problem(N_("Fly anywhere, and the votes are counted.")), ("track",))
    words = Problem(
        N_(
            "The green number beside your Councilors is what the election would bring you now: {count}. "
            "More seats where you lead already add nothing."
        ),
        count=politics.coming_councilors(state, player),
    )
    task = Problem(N_("Fly to another parliament that you can win by time {time}."), time=first)
    return Card(N_("Count your votes"), words, task, ("own",), How.FLY)
