"""What awaits a player at the end of a flight, read off the engine's forecast."""

from typing import NamedTuple

from game.rules.board import PLANETS
from game.rules.planner import Forecast, uses_favor, ways_to
from game.rules.plutocracy import politics
from game.rules.plutocracy import tables as t
from game.rules.plutocracy.state import DELIVER, JOINS, RESCUE, SEAT, SELLS, Plutocracy
from game.rules.track import ELECT


class Sale(NamedTuple):
    units: int
    price: int
    proceeds: int


class Seats(NamedTuple):
    """The fewest that bring more Councilors at the next election; or else a single one, which brings none."""

    number: int
    cost: int
    councilors: int
    election: int
    """Its time."""


class Opportunities(NamedTuple):
    sale: Sale | None = None
    delivery: bool = False
    alien: bool = False
    societies: tuple[tuple[int, int], ...] = ()
    """Each that can be joined, and the Councilors that it gives."""
    seats: Seats | None = None
    """If the money is there, after the sale."""


class Forerunner(NamedTuple):
    """A rival whose next turn is on the same body, and sooner."""

    player: int
    prospects: Opportunities


def prospects(state: Plutocracy) -> Opportunities:
    """For the player to move, where they are."""
    if state.over:
        return Opportunities()
    societies = ((s, politics.society_award(state, s)) for s, join in enumerate(JOINS) if not state.why_not(join))
    found = Opportunities(None, not state.why_not(DELIVER), not state.why_not(RESCUE), tuple(societies))
    if state.here not in PLANETS:
        return found
    player, sold = state.mover, state.copy()
    units = state.cargo[player][t.DEMANDS[state.here]]
    if units and not state.why_not(SELLS[units - 1]):
        sold.apply(SELLS[units - 1])
        found = found._replace(sale=Sale(units, state.demand[state.here], sold.money[player] - state.money[player]))
    return found._replace(seats=_seats(sold))


def _seats(state: Plutocracy) -> Seats | None:
    player, seated, offers = state.mover, state.copy(), list[Seats]()
    while not seated.why_not(SEAT):
        seated.apply(SEAT)
        gain = politics.coming_councilors(seated, player) - politics.coming_councilors(state, player)
        offers.append(
            Seats(len(offers) + 1, state.money[player] - seated.money[player], gain, state.track.fields[ELECT])
        )
    return next((offer for offer in offers if offer.councilors), offers[0] if offers else None)


def future_of(way: Forecast) -> Plutocracy:
    assert isinstance(way.future, Plutocracy)
    return way.future


def forerunners(state: Plutocracy, player: int, way: Forecast) -> list[Forerunner]:
    """`state` is the position as it really is. On one field, the disk that is placed later acts first."""
    rivals = (other for other in state.track.order if other < len(state.players) and other != player)
    stops = [(rival, state.foresee(rival)) for rival in rivals if state.track.fields[rival] < way.arrival]
    return [Forerunner(rival, prospects(stop)) for rival, stop in stops if stop.here == way.body >= 0 and not stop.over]


def markets_for_cargo(state: Plutocracy, player: int) -> list[int]:
    """The planets that demand something in a player's hold, those that pay the most now first."""
    worth = {planet: state.cargo[player][t.DEMANDS[planet]] * state.demand[planet] for planet in PLANETS}
    return sorted((planet for planet in PLANETS if worth[planet]), key=lambda planet: -worth[planet])


def way_to_sell(state: Plutocracy) -> tuple[int, Forecast | None]:
    """The planet that demands what is on offer here, and the quickest way there without a favor."""
    customer = t.DEMANDS.index(state.supplies[state.here])
    return customer, next((way for way in ways_to(state, customer) if not uses_favor(way)), None)
