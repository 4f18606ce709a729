"""A small network that estimates the final score, at the start of a round or just before its event."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from game.opponents.threads import use_one_thread
from game.rules.empire import Empire, Phase, cards
from game.rules.empire.cards import EVENTS, SYSTEMS, TECHNOLOGIES

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]
Network = list[Floats]
"""Each layer's matrix and then its bias. The last layer has one output for each stage of the game."""

STAGES = 2 * cards.ROUNDS
HEADER = 3
"""A row starts with its stage and two sums of points in hand; the network's inputs follow."""
WEIGHTS = "weights.npz"


def _steps(number: int, most: int) -> list[bool]:
    return [number > step for step in range(most)]


@lru_cache(maxsize=1 << 15)
def _systems(held: tuple[str, ...], unaligned: tuple[str, ...]) -> tuple[bytes, bytes]:
    state = Empire()
    state.held, state.unaligned = held, unaligned
    state.unexplored = tuple(name for name in SYSTEMS if name not in held + unaligned)
    inputs = [name in group for group in (held, unaligned, held[-1:]) for name in SYSTEMS]
    resistances = [SYSTEMS[name].resistance - 3 for name in held]
    inputs += _steps(min(resistances, default=0), 5) + _steps(sum(resistances[-1:]), 7)
    inputs += _steps(sum(resistances[-2:-1]), 6)
    inputs += _steps(len(held), 10) + _steps(len(unaligned), 4) + _steps(len(state.unexplored), 10)
    for amount in state.production():
        inputs += _steps(amount - 1, 3)
    return bytes([state.breakdown().total]), bytes(inputs)


@cache
def _technologies(known: frozenset[str]) -> tuple[bytes, bytes]:
    state = Empire()
    state.technologies = known
    return bytes([state.breakdown().total]), bytes(name in known for name in TECHNOLOGIES)


@cache
def _stocks(metal: int, wealth: int, military: int, strike: bool, diplomacy: bool) -> bytes:
    return bytes([*_steps(metal, 5), *_steps(wealth, 5), *_steps(military, 5), strike, diplomacy])


@cache
def _calendar(round_: int, before_event: bool, deck: tuple[str, ...]) -> tuple[bytes, bytes]:
    inputs = [before_event, *_steps(round_ - 1, cards.ROUNDS - 1), *(name in deck for name in EVENTS)]
    return bytes([2 * (round_ - 1) + before_event]), bytes(inputs)


def _row(state: Empire) -> bytes:
    stage, calendar = _calendar(state.round, state.phase is Phase.EVENT, state.deck)
    system_points, systems = _systems(state.held, state.unaligned)
    science_points, technologies = _technologies(state.technologies)
    stocks = _stocks(state.metal, state.wealth, state.military, state.strike, state.diplomacy)
    return b"".join((stage, system_points, science_points, calendar, systems, technologies, stocks))


def describe(states: Sequence[Empire]) -> Rows:
    """One row for each state."""
    return np.frombuffer(b"".join(map(_row, states)), np.uint8).reshape(len(states), -1)


def forward(network: Network, rows: Rows) -> tuple[Floats, list[Floats]]:
    """The expected final scores, and each layer's input, which training needs."""
    layers = [rows[:, HEADER:].astype(np.float32)]
    for matrix, bias in zip(network[:-2:2], network[1:-2:2], strict=True):
        layers.append(np.maximum(layers[-1] @ matrix + bias, 0))
    stage = rows[:, 0]
    to_come = np.einsum("ij,ij->i", layers[-1], network[-2].T[stage]) + network[-1][stage]
    return to_come + rows[:, 1] + rows[:, 2], layers


def estimate(network: Network, states: Sequence[Empire]) -> list[float]:
    """The expected final score of each state, a loss counting 0."""
    guesses = forward(network, describe(states))[0].tolist()
    return [(s.score or 0) if s.result else guess for s, guess in zip(states, guesses, strict=True)]


@cache
def shipped() -> Network:
    """The weights that `tools.empire_train` wrote."""
    use_one_thread()
    with files(__package__).joinpath(WEIGHTS).open("rb") as file, np.load(file) as arrays:
        return [arrays[name].astype(np.float32) for name in arrays.files]
