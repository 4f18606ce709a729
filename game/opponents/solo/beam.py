"""Many beam searches at once, each for the best route after one opening under one guess at the coming deals.

Scores are in passengers delivered. The weights are estimates; a wide beam makes up for their errors.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.opponents.solo import cabin
from game.opponents.solo.timetable import Ints, Timetable
from game.rules.board import WORLDS
from game.rules.solo import DEAL_PERIOD, LONGEST_QUEUE

Floats = NDArray[np.float64]

NO_ROUTE = -100.0

_PER_TIME = 0.22
"""About what a time unit must yield to keep up with six new passengers every twenty."""
_SEATED = 0.6
_ABOUT_TO_BOARD = 0.45
_STUCK = 2.0
"""For standing at a full queue with no seat for any of it."""
_LOSS = 4.0
"""For a deal that loses in a guessed future. The route goes on, since the real cards may be kinder."""
_SURE_LOSS = 12.0
"""For losing at the very next deal, when no guessed card is to blame."""

_BITS = 1 << np.arange(len(WORLDS))
_SETS = (np.arange(1 << len(WORLDS)) & _BITS[:, None] > 0).astype(float)
"""Multiplying by this turns a number for each world into a sum for each set of worlds."""
_SET_SIZE = _SETS.sum(axis=0)


class Routes(NamedTuple):
    """Routes under way, one to a row."""

    search: Ints
    """Which of the searches it belongs to."""
    stop: Ints
    deals: Ints
    seats: Ints
    queues: Ints
    """A column for each world."""
    spare: Ints
    """Cards in pile and discard."""
    gain: Floats
    """Passengers delivered, less the penalties for deals that would lose."""

    def take(self, rows: Ints) -> "Routes":
        return Routes._make(column.take(rows, axis=0) for column in self)


class Prospects:
    """What being at each stop promises, beyond what has been delivered."""

    def __init__(self, table: Timetable) -> None:
        here = table.world[:, None] == np.array(WORLDS)
        away = np.where(here, 0, table.soonest - table.time[:, None])
        slack = ((table.deals + 1) * DEAL_PERIOD - table.time)[:, None] - away
        deals_left = (table.end // DEAL_PERIOD - table.deals)[:, None]
        share = np.where(here, 0.3, 1)
        # A queue weighs more the less slack there is to reach it, and little once the ship is there.
        full = np.where(slack < 0, 3.0, 0.35 + 0.8 * np.exp(-np.abs(slack) / 12)) * (deals_left > 0)
        nearly_full = (0.08 + 0.35 * np.exp(-np.maximum(slack + 5, -20) / 20)) * (deals_left > 1)
        self.full = -(full * share) @ _SETS
        self.nearly_full = -(nearly_full * share) @ _SETS
        self.bound = -(0.05 + 0.015 * away) @ _SETS
        # Distinct positions get distinct scores, so that equal scores reveal the same position reached twice.
        jitter = np.random.default_rng(0)
        self.seats = _SEATED * cabin.SEATED + 0.01 * jitter.random(len(cabin.SEATED))
        self.stop = -_PER_TIME * table.time - 0.03 * away.mean(axis=1) + 0.01 * jitter.random(len(away))


_prospects = lru_cache(maxsize=4)(Prospects)


def _runs(counts: Ints) -> tuple[Ints, Ints]:
    """Each row repeated by its count, and the repeats of each numbered from 0."""
    rows = np.repeat(np.arange(len(counts)), counts)
    return rows, np.arange(len(rows)) - (np.cumsum(counts) - counts)[rows]


def _best_rows(search: Ints, score: Floats, width: int) -> Ints:
    """The rows with the highest distinct scores in each search. Sorting packed numbers is far quicker than lexsort."""
    packed = np.sort(search << 48 | ((200 - score) * 2**14).astype(np.intp) << 24 | np.arange(len(score)))
    packed = packed[np.diff(packed >> 24, prepend=-1) != 0]
    _, rank = _runs(np.bincount(packed >> 48))
    return np.asarray(packed[rank < width] & (1 << 24) - 1)


def _board(routes: Routes, world: Ints) -> Routes:
    """Each route once for every way to board."""
    queue = routes.queues[np.arange(len(world)), world]
    situation = cabin.LOAD[routes.seats] + cabin.MIX[queue]
    rows, nth = _runs(cabin.WAY_COUNT[situation])
    routes, queue, way = routes.take(rows), queue[rows], cabin.FIRST_WAY[situation][rows] + nth
    seats = routes.seats
    for place in range(LONGEST_QUEUE):
        seats = cabin.SIT[cabin.WAYS[way, place], seats, cabin.CARD_AT[queue, place]]
    routes.queues[np.arange(len(rows)), world[rows]] = cabin.LEFT[queue, cabin.STAYING[way]]
    return routes._replace(seats=seats)


def best_scores(
    table: Timetable, routes: Routes, dealt: Ints, horizon: int, width: int, strict: bool = False
) -> Floats:
    """The best score that each search reaches by the horizon.

    `routes` holds at least one route for each search, boarded and about to fly to its `stop`.
    `dealt[search, deal, world]` is the card guessed for that world. A `strict` search drops a route at a deal that
    would lose, and scores NO_ROUTE if none is left.
    """
    prospects = _prospects(table)
    best = np.full(len(dealt), NO_ROUTE)
    next_deal = routes.deals[0]
    rows, stops = np.arange(len(routes.stop)), routes.stop
    while len(rows):
        # Scoring comes before building, so that only the routes that stay in the beam are ever built.
        waiting = cabin.WAITING[routes.queues]
        crowded = np.array([(waiting == LONGEST_QUEUE - room) @ _BITS for room in range(3)])
        lacking = len(WORLDS) - routes.spare
        # Being one card short is not always fatal: a world is skipped if only its own cards are left.
        faults = _SET_SIZE[crowded[0]] + np.where(lacking > 0, 0.3 + 0.5 * lacking, 0)
        penalty = np.where(routes.deals == next_deal, _SURE_LOSS * faults, _LOSS * (faults + 0.1 * (lacking == 0)))
        world, time, deals = table.world[stops], table.time[stops], table.deals[stops]
        dealing = deals > routes.deals[rows]
        before = routes.seats[rows]
        seats = np.where(time > table.end, before, cabin.DELIVERED[before, world])
        delivered = cabin.SEATED[before] - cabin.SEATED[seats]
        gain = routes.gain[rows] + delivered - (0 if strict else dealing * penalty[rows])
        search = routes.search[rows]
        queue = routes.queues[rows, world]
        queue = np.where(dealing, cabin.JOINED[queue, dealt[search, deals, world]], queue)
        boarding = cabin.MOST_BOARDING[cabin.LOAD[seats] + cabin.MIX[queue]]
        room = dealing.astype(np.intp)
        promise = (
            prospects.stop[stops]
            + prospects.seats[seats]
            + prospects.bound[stops, cabin.BOUND_FOR[seats]]
            + prospects.full[stops, crowded[room, rows]]
            + prospects.nearly_full[stops, crowded[room + 1, rows]]
            + _ABOUT_TO_BOARD * boarding
            - _STUCK * ((boarding == 0) & (cabin.WAITING[queue] == LONGEST_QUEUE))
        )
        done = time > horizon
        going_on = ~done
        if strict:
            alive = ~dealing | (faults[rows] == 0)
            done &= alive
            going_on &= alive
        np.maximum.at(best, search[done], (gain if horizon == table.end else gain + promise)[done])

        going = np.flatnonzero(going_on)
        kept = going[_best_rows(search[going], (gain + promise)[going], width)]
        parents, search, deals, dealing = rows[kept], search[kept], deals[kept], dealing[kept]
        queues, spare = routes.queues[parents], routes.spare[parents]
        queues = np.where(dealing[:, None], cabin.JOINED[queues, dealt[search, deals]], queues)
        spare = np.maximum(0, spare - dealing * len(WORLDS)) + delivered[kept]
        routes = _board(Routes(search, stops[kept], deals, seats[kept], queues, spare, gain[kept]), world[kept])
        onward = table.onward[routes.stop]
        rows, flight = np.nonzero(onward >= 0)
        stops = onward[rows, flight]
    return best
