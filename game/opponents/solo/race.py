"""Racing the possible turns against each other over guessed deals, dropping those that fall behind."""

import random
from typing import NamedTuple

import numpy as np

from game.opponents.solo import cabin
from game.opponents.solo.beam import Routes, best_scores
from game.opponents.solo.timetable import Timetable, deals_done, stop_at, timetable_of
from game.rules.board import BODIES, NOWHERE, WORLDS
from game.rules.moves import Move
from game.rules.rescue import boardings
from game.rules.solo import CARDS, DEAL_PERIOD, Solo, bound_for

_LAP_WORK = 480
"""The beam widths of all the searches in a lap add up to about this."""
_OUT_OF_REACH = 5.0
"""How far behind an opening may be after one guess. The allowance shrinks as the guesses add up."""
_DELIVER = Move("deliver")


class Opening(NamedTuple):
    """A whole turn."""

    moves: tuple[Move, ...]
    boarded: Solo
    """The position just before the last move."""
    stop: int


def openings(state: Solo, table: Timetable) -> list[Opening]:
    if state.ships[0] == NOWHERE:
        return [Opening((Move("start", BODIES[world]),), state, int(stop_at(0, 0, world))) for world in WORLDS]
    first: tuple[Move, ...] = ()
    if not state.why_not(_DELIVER):
        state, first = state.after(_DELIVER), (_DELIVER,)
    flights = table.flights(state)
    return [
        Opening((*first, *moves, flight), boarded, stop)
        for moves, boarded in boardings(state)
        for flight, stop in flights
    ]


def routes_of(turns: list[Opening]) -> Routes:
    """A route for each, all in the first search and with nothing gained yet."""
    positions = [turn.boarded for turn in turns]
    return Routes(
        search=np.zeros(len(positions), np.intp),
        stop=np.array([turn.stop for turn in turns]),
        deals=np.full(len(positions), deals_done(positions[0])),
        seats=np.array([cabin.seats_number(position.seats) for position in positions]),
        queues=np.array([[cabin.queue_number(queue) for queue in position.waiting] for position in positions]),
        spare=np.array([sum(map(sum, position.deck)) for position in positions]),
        gain=np.zeros(len(positions)),
    )


def guess_deals(state: Solo, rng: random.Random) -> list[list[int]]:
    """A card for each world in each deal of the game; those of past deals mean nothing.

    Which cards come back depends on the route, which is not chosen yet. So this supposes the usual order: the pile,
    then the discards with those on board, then those still waiting, and round again.
    """

    def cards(counts: tuple[int, ...]) -> list[int]:
        return [card for card in range(len(CARDS)) for _ in range(counts[card])]

    lots = (
        cards(state.deck.pile),
        cards(state.deck.discards) + [card for row in state.seats for card in row],
        [card for queue in state.waiting for card in queue],
    )
    line = [card for lot in lots for card in rng.sample(lot, len(lot))]
    deals = [[0] * len(WORLDS)] * (deals_done(state) + 1)
    while len(deals) <= state.the_end // DEAL_PERIOD:
        deal = []
        for world in WORLDS:
            card = next(card for card in line if bound_for(card) != world)
            line.remove(card)
            deal.append(card)
        line += rng.sample(deal, len(deal))
        deals.append(deal)
    return deals


class Race:
    """Each lap takes about the same time, and the leader can be read after any of them."""

    def __init__(self, state: Solo, lookahead: int, rng: random.Random) -> None:
        self.state, self.rng = state, rng
        self.table = timetable_of(state)
        # A horizon just short of the end would reward passengers that there is no time left to deliver.
        self.horizon = state.now + lookahead if state.now + lookahead * 1.3 < state.the_end else state.the_end
        self.openings = openings(state, self.table)
        self.routes = routes_of(self.openings)
        self.running = np.arange(len(self.openings))
        """The openings still in the race, the leader first."""
        self.totals = np.zeros(len(self.openings))
        self.guesses = 0
        self.laps = 0

    @property
    def leader(self) -> list[Move]:
        return list(self.openings[self.running[0]].moves)

    @property
    def decided(self) -> bool:
        return len(self.running) == 1

    def lap(self) -> None:
        count = len(self.running)
        width = max(2, min(8 + 2 * self.laps, 40, _LAP_WORK // count))
        guesses = max(1, _LAP_WORK // (count * width))
        dealt = np.repeat([guess_deals(self.state, self.rng) for _ in range(guesses)], count, axis=0)
        routes = self.routes.take(np.tile(self.running, guesses))._replace(search=np.arange(count * guesses))
        scores = best_scores(self.table, routes, dealt, self.horizon, width)
        self.totals[self.running] += scores.reshape(guesses, count).sum(axis=0)
        self.guesses += guesses
        self.laps += 1
        ranked = self.running[np.argsort(-self.totals[self.running], kind="stable")]
        behind = (self.totals[ranked[0]] - self.totals[ranked]) / self.guesses
        self.running = ranked[behind < _OUT_OF_REACH / self.guesses**0.5][: max(3, 16 // self.laps)]
