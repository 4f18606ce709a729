"""Seats and queues as single numbers, with tables of what delivering and boarding do to them.

Who may sit where is asked of the engine, once for each mix of free seats and waiting classes.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import Final

import numpy as np

from game.rules.board import WORLDS
from game.rules.rescue import boardings
from game.rules.solo import CARDS, CLASSES, LONGEST_QUEUE, SEATS_PER_CLASS, Solo, bound_for, is_first_class

STAYS: Final = len(CLASSES)
"""In place of a class, for a passenger who is left waiting."""


def _groups(kinds: range, most: int) -> list[tuple[int, ...]]:
    return [group for size in range(most + 1) for group in combinations_with_replacement(kinds, size)]


# Once seated, only a passenger's destination matters.
_ROWS = _groups(WORLDS, SEATS_PER_CLASS)
_ROW_NUMBER = {row: number for number, row in enumerate(_ROWS)}
_QUEUES = _groups(range(len(CARDS)), LONGEST_QUEUE)
_QUEUE_NUMBER = {queue: number for number, queue in enumerate(_QUEUES)}


def seats_number(seats: list[tuple[int, ...]]) -> int:
    first, second = (_ROW_NUMBER[tuple(sorted(map(bound_for, row)))] for row in seats)
    return first * len(_ROWS) + second


def queue_number(queue: tuple[int, ...]) -> int:
    return _QUEUE_NUMBER[tuple(sorted(queue))]


_first, _second = np.divmod(np.arange(len(_ROWS) ** 2), len(_ROWS))
_size = np.array([len(row) for row in _ROWS])
_bound = np.array([sum(1 << world for world in set(row)) for row in _ROWS])
_without = np.array([[_ROW_NUMBER[tuple(w for w in row if w != world)] for world in WORLDS] for row in _ROWS])
_with = np.array(
    [[_ROW_NUMBER.get(tuple(sorted((*row, bound_for(card)))), 0) for card in range(len(CARDS))] for row in _ROWS]
)

SEATED: Final = _size[_first] + _size[_second]
BOUND_FOR: Final = _bound[_first] | _bound[_second]
"""[seats]: a bit for each world that somebody on board is bound for."""
DELIVERED: Final = _without[_first] * len(_ROWS) + _without[_second]
"""[seats, world]: the seats after delivering."""
SIT: Final = np.stack(
    [
        _with[_first] * len(_ROWS) + _second[:, None],
        _first[:, None] * len(_ROWS) + _with[_second],
        np.repeat(np.arange(len(_first))[:, None], len(CARDS), axis=1),
    ]
)
"""[class or STAYS, seats, card]: the seats after boarding."""

WAITING: Final = np.array([len(queue) for queue in _QUEUES])
CARD_AT: Final = np.array([(*queue, *[0] * LONGEST_QUEUE)[:LONGEST_QUEUE] for queue in _QUEUES])
JOINED: Final = np.array(
    [
        [_QUEUE_NUMBER.get(tuple(sorted((*queue, card))), number) for card in range(len(CARDS))]
        for number, queue in enumerate(_QUEUES)
    ]
)
"""[queue, card]: the queue after a deal. A full one stays as it is; the search counts that as a loss."""
LEFT: Final = np.array(
    [
        [
            _QUEUE_NUMBER[tuple(card for place, card in enumerate(queue) if staying >> place & 1)]
            for staying in range(1 << LONGEST_QUEUE)
        ]
        for queue in _QUEUES
    ]
)
"""[queue, a bit for each place that stays]: the queue after boarding."""

_MIXES = [mix for size in range(LONGEST_QUEUE + 1) for mix in product((False, True), repeat=size)]
_LOADS = list(product(range(SEATS_PER_CLASS + 1), repeat=len(CLASSES)))


def _patterns() -> Iterator[list[list[int]]]:
    """For each load and mix, the ways to board, as the class taken from each place in the queue."""
    state = Solo.from_setup({})
    state.turn = 0
    state.place_ship(0, None)
    for load, mix in product(_LOADS, _MIXES):
        state.seats = [(0,) * taken for taken in load]
        state.waiting[0] = queue = tuple(2 * (place + 1) + first for place, first in enumerate(mix))
        taken = [{CARDS.index(move.name): CLASSES.index(move.other) for move in way} for way, _ in boardings(state)]
        yield [[rows.get(card, STAYS) for card in (*queue, *[-1] * (LONGEST_QUEUE - len(mix)))] for rows in taken]


_ways = list(_patterns())
LOAD: Final = (_size[_first] * (SEATS_PER_CLASS + 1) + _size[_second]) * len(_MIXES)
MIX: Final = np.array([_MIXES.index(tuple(map(is_first_class, queue))) for queue in _QUEUES])
"""LOAD[seats] + MIX[queue] is a situation."""
WAY_COUNT: Final = np.array([len(ways) for ways in _ways])
FIRST_WAY: Final = np.cumsum(WAY_COUNT) - WAY_COUNT
"""[situation]: where its ways to board begin in WAYS."""
WAYS: Final = np.array([way for ways in _ways for way in ways])
STAYING: Final = (WAYS == STAYS) @ (1 << np.arange(LONGEST_QUEUE))
MOST_BOARDING: Final = np.maximum.reduceat((WAYS != STAYS).sum(axis=1), FIRST_WAY)
"""[situation]: how many passengers can board."""
